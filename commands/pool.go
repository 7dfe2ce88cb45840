package commands

import (
	"context"
	"errors"
	"io"
	"runtime"
	"sync"

	"hanoi/solver"
)

const (
	maxHeavyJobs     = 32
	maxJobsPerUser   = 2
	heavyFileSize    = 256 << 10
	mostHeavyWorkers = 4
)

// A pool bounds heavy work: searches, animations and large files. Jobs take the
// workers in order of arrival and a user may have only two, so nobody waits
// behind one person's pile. Games never enter it.
type pool struct {
	workers chan struct{}

	mu     sync.Mutex
	jobs   int
	byUser map[string]int
}

func newPool() *pool {
	// One core is left for games.
	workers := min(max(runtime.GOMAXPROCS(0)-1, 1), mostHeavyWorkers)
	return &pool{workers: make(chan struct{}, workers), byUser: map[string]int{}}
}

// admit counts a job against its user's allowance until leave is called.
func (p *pool) admit(user string) (leave func(), err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byUser[user] >= maxJobsPerUser {
		return nil, failure("I am busy with {} of yours. Please ask again when one is done.", count(p.byUser[user], "large job"))
	}
	if p.jobs >= maxHeavyJobs {
		return nil, failure("I am busy with other large jobs. Please try again in a moment.")
	}
	return p.enter(user), nil
}

func (p *pool) enter(user string) (leave func()) {
	p.jobs++
	p.byUser[user]++
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.jobs--
		if p.byUser[user]--; p.byUser[user] == 0 {
			delete(p.byUser, user)
		}
	}
}

// work runs an admitted job when a worker is free.
func (p *pool) work(ctx context.Context, job func() error) error {
	select {
	case p.workers <- struct{}{}:
		defer func() { <-p.workers }()
		return job()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *pool) run(ctx context.Context, user string, job func() error) error {
	leave, err := p.admit(user)
	if err != nil {
		return err
	}
	defer leave()
	return p.work(ctx, job)
}

// meter makes a large file count as a job while it is being sent. It holds no
// worker, since the time goes in waiting for the network.
func (p *pool) meter(user string, file *File) error {
	if file.Size < heavyFileSize {
		return nil
	}
	leave, err := p.admit(user)
	if err != nil {
		return err
	}
	leave()
	write := file.Write
	file.Write = func(w io.Writer) error {
		p.mu.Lock()
		leave := p.enter(user)
		p.mu.Unlock()
		defer leave()
		return write(w)
	}
	return nil
}

// solution queues for the pool only if a search table has to be built.
func (h *Handler) solution(ctx context.Context, r Request, puzzle solver.Puzzle) (*solver.Solution, error) {
	solution, err := h.solutionAtOnce(puzzle)
	if solution == nil && err == nil {
		err = h.pool.run(ctx, r.User, func() (err error) {
			solution, err = h.solver.Solve(ctx, puzzle)
			return err
		})
	}
	return solution, err
}

// solutionAtOnce returns neither solution nor error if a search is needed.
func (h *Handler) solutionAtOnce(puzzle solver.Puzzle) (*solver.Solution, error) {
	done, cancel := context.WithCancel(context.Background())
	cancel()
	solution, err := h.solver.Solve(done, puzzle)
	if tooLarge, ok := errors.AsType[*solver.TooLargeError](err); ok {
		return nil, mistake("That puzzle is too large: {}.", plain(tooLarge.Error()))
	}
	if errors.Is(err, context.Canceled) {
		return nil, nil
	}
	return solution, err
}

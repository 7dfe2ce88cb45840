package solver

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

// The search is breadth-first from the goal, with moves reversed, and handles up
// to 64 states at a time. A word holds one bit for each arrangement of the two
// or three smallest disks; its index is the arrangement of the others. A small
// disk's move stays within the word. A large disk's move carries over to another
// word those bits in which no small disk is in its way.
type searcher struct {
	*table
	smallDisks, wordStates int
	// within[i][b] is where byte i of a word, holding b, spreads in one move.
	within [8][256]uint64
	steps  []step
	// weight[d] is the place value of the d-th large disk in a word's index.
	weight [MaxDisks]int
	seen   []uint64
}

// A step is a way that the search lets a disk go.
type step struct {
	from, to int
	// unblocked has the states in which no small disk is on either peg.
	unblocked uint64
}

// A frontier is the states reached in one round, with a bit for each word in use.
type frontier struct{ words, used []atomic.Uint64 }

func newFrontier(words int) *frontier {
	return &frontier{make([]atomic.Uint64, words), make([]atomic.Uint64, (words+63)/64)}
}

func (f *frontier) add(word int, states uint64) {
	if old := f.words[word].Load(); states&^old != 0 {
		f.words[word].Or(states)
		if old == 0 {
			f.used[word/64].Or(1 << (word % 64))
		}
	}
}

func smallDisksOf(key tableKey) int {
	if key.pegs == 4 {
		return min(key.disks, 3)
	}
	return min(key.disks, 2)
}

// scratchBytes is what a search needs beside its table: seen and two frontiers.
func scratchBytes(key tableKey) int {
	return 25 * power(key.pegs, key.disks-smallDisksOf(key))
}

func search(ctx context.Context, key tableKey) (*table, error) {
	s := newSearcher(key)
	current, next := newFrontier(len(s.seen)), newFrontier(len(s.seen))
	current.add(key.goal/s.wordStates, 1<<(key.goal%s.wordStates))
	for distance, expanded := 0, 1; expanded > 0; distance++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// A thin round is over before another core could wake.
		const wordsPerWorker, mostWorkers = 1000, 4
		workers := min(1+expanded/wordsPerWorker, runtime.GOMAXPROCS(0), mostWorkers)
		expanded = s.round(current, next, distance, workers)
		current, next = next, current
	}
	return s.table, nil
}

func newSearcher(key tableKey) *searcher {
	s := &searcher{table: &table{key: key, low: make([]uint8, key.states())}, smallDisks: smallDisksOf(key)}
	if key.wide() {
		s.high = make([]uint8, key.states())
	}
	s.wordStates = power(key.pegs, s.smallDisks)
	s.seen = make([]uint64, key.states()/s.wordStates)
	for disk := range key.disks - s.smallDisks {
		s.weight[disk] = power(key.pegs, disk)
	}
	for from := range key.pegs {
		for to := range key.pegs {
			if key.rule.allows(Peg(to), Peg(from), key.pegs) {
				s.steps = append(s.steps, step{from: from, to: to})
			}
		}
	}
	for state := range s.wordStates {
		s.learnSmallMoves(state)
	}
	return s
}

func (s *searcher) learnSmallMoves(state int) {
	top := topsOf(state, s.smallDisks, s.key.pegs)
	var neighbours uint64
	for i, step := range s.steps {
		if disk := top[step.from]; disk < top[step.to] {
			neighbours |= 1 << (state + (step.to-step.from)*power(s.key.pegs, int(disk)))
		} else if disk == top[step.to] {
			s.steps[i].unblocked |= 1 << state
		}
	}
	for b := range 256 {
		if b>>(state%8)&1 != 0 {
			s.within[state/8][b] |= neighbours
		}
	}
}

// topsOf returns each peg's lowest digit place in a state, or disks for none.
func topsOf(state, disks, pegs int) (top [MaxPegs]uint8) {
	for peg := range top {
		top[peg] = uint8(disks)
	}
	rest, base := uint32(state), uint32(pegs)
	for disk := range uint8(disks) {
		peg := rest % base % MaxPegs
		top[peg] = min(top[peg], disk)
		rest /= base
	}
	return top
}

// round records the current frontier's distance, fills the next, and returns the
// number of words that held new states. Each word belongs to one worker.
func (s *searcher) round(current, next *frontier, distance, workers int) int {
	const share = 64
	var claimed, expanded atomic.Int64
	work := func() {
		count := 0
		for {
			first := int(claimed.Add(share)) - share
			if first >= len(current.used) {
				expanded.Add(int64(count))
				return
			}
			for group := first; group < min(first+share, len(current.used)); group++ {
				count += s.expandGroup(current, next, group, distance)
			}
		}
	}
	var helpers sync.WaitGroup
	for range workers - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	// Requests waiting for this core need not sit out a whole time slice.
	runtime.Gosched()
	return int(expanded.Load())
}

func (s *searcher) expandGroup(current, next *frontier, group, distance int) (expanded int) {
	if current.used[group].Load() == 0 {
		return 0
	}
	for used := current.used[group].Swap(0); used != 0; used &= used - 1 {
		word := group*64 + bits.TrailingZeros64(used)
		if fresh := current.words[word].Swap(0) &^ s.seen[word]; fresh != 0 {
			s.seen[word] |= fresh
			s.record(word, fresh, distance)
			s.spread(next, word, fresh)
			expanded++
		}
	}
	return expanded
}

func (s *searcher) record(word int, states uint64, distance int) {
	for ; states != 0; states &= states - 1 {
		state := word*s.wordStates + bits.TrailingZeros64(states)
		s.low[state] = uint8(distance)
		if s.high != nil {
			s.high[state] = uint8(distance >> 8)
		}
	}
}

func (s *searcher) spread(next *frontier, word int, states uint64) {
	var near uint64
	for i := range s.within {
		near |= s.within[i][uint8(states>>(8*i))]
	}
	next.add(word, near&^s.seen[word])
	top := topsOf(word, s.key.disks-s.smallDisks, s.key.pegs)
	for _, step := range s.steps {
		if disk := top[step.from]; disk < top[step.to] && states&step.unblocked != 0 {
			next.add(word+(step.to-step.from)*s.weight[disk], states&step.unblocked)
		}
	}
}

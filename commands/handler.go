// Package commands is the game as its users meet it: it checks a request, runs it,
// and words the reply. It sends nothing and knows no front end, so Discord and the
// terminal share it.
package commands

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"hanoi/internal/render"
	"hanoi/internal/store"
	"hanoi/solver"
)

// Settings configure a Handler. The zero value keeps games in memory.
type Settings struct {
	// Database is an SQLite file's path or a postgres:// URL.
	Database string
	// KeepDays is how long an untouched, unfinished game is kept; 0 is for ever.
	KeepDays   int
	PrivacyURL string
	// Log receives news of the database. Failed requests are left to the caller.
	Log *slog.Logger
}

// A Handler answers requests. It is safe for concurrent use, and any number of
// them may share a database.
type Handler struct {
	settings Settings
	commands map[string]Command
	db       *store.DB
	solver   *solver.Solver
	renderer render.Renderer
	pool     *pool

	stopSweeping context.CancelFunc
	sweeping     sync.WaitGroup
}

// Open returns a Handler. It fails only for a database that waiting will not
// mend: one that is merely away is tried again by each request that needs it.
func Open(ctx context.Context, settings Settings) (*Handler, error) {
	db, err := store.Open(settings.Database)
	if err != nil {
		return nil, err
	}
	if settings.Log == nil {
		settings.Log = slog.New(slog.DiscardHandler)
	}
	h := &Handler{settings: settings, commands: map[string]Command{}, db: db, solver: solver.New(), pool: newPool(), stopSweeping: func() {}}
	for _, command := range List() {
		h.commands[command.Name] = command
	}
	if settings.Database == "" {
		return h, nil
	}
	switch err := db.Ping(ctx); {
	case errors.Is(err, store.ErrUnusable):
		return nil, errors.Join(fmt.Errorf("%s: %w", db, err), db.Close())
	case err != nil:
		settings.Log.Warn("games must wait until the database answers", "database", db.String(), "error", err)
	default:
		settings.Log.Info("database open", "database", db.String(), "new", db.Created())
	}
	ctx, h.stopSweeping = context.WithCancel(context.WithoutCancel(ctx))
	h.sweeping.Go(func() { h.sweepHourly(ctx) })
	return h, nil
}

func (h *Handler) sweepHourly(ctx context.Context) {
	for {
		if err := h.db.Sweep(ctx, time.Now(), h.settings.KeepDays); err != nil && ctx.Err() == nil {
			h.settings.Log.Warn("old games were not cleared; trying again in an hour", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}

// Ping reports whether the database answers.
func (h *Handler) Ping(ctx context.Context) error { return h.db.Ping(ctx) }

// Remember keeps a value for a front end, from one run to the next.
func (h *Handler) Remember(ctx context.Context, name, value string) error {
	return h.db.SetNote(ctx, name, value)
}

// Recall returns what Remember kept under a name, or "".
func (h *Handler) Recall(ctx context.Context, name string) (string, error) {
	return h.db.Note(ctx, name)
}

// Close closes the database. Requests in progress should have ended.
func (h *Handler) Close() error {
	h.stopSweeping()
	h.sweeping.Wait()
	return h.db.Close()
}

// Private reports whether a command's reply is normally private, for a front
// end that must say so before the reply is ready.
func (h *Handler) Private(r Request) bool {
	asked, _ := r.flag("private")
	return asked || h.commands[r.Command].private
}

// Handle answers a request. The Reply is always fit to show. An error is the
// bot's own failure, for the log, and comes with an apology; a user's mistake is
// no error.
func (h *Handler) Handle(ctx context.Context, r Request) (reply Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			reply = apology(err)
		}
	}()
	if r.Time.IsZero() {
		r.Time = time.Now()
	}
	if r.Action != "" {
		reply, err = h.act(ctx, r)
	} else if command, known := h.commands[r.Command]; known {
		reply, err = command.run(h, ctx, r)
		reply.Private = reply.Private || h.Private(r)
	} else {
		err = mistake("There is no command {}. {} lists them.", quote(r.Command), example("help"))
	}
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.reply, nil
	}
	if err != nil {
		return apology(err), err
	}
	return reply, nil
}

// A refusal is a private answer that travels up as an error.
type refusal struct{ reply Reply }

func (r *refusal) Error() string { return phrase(r.reply.Text).String() }

func mistake(template string, parts ...phrase) *refusal {
	return &refusal{Reply{Text: say(template, parts...), Private: true, Outcome: Mistaken}}
}

func failure(template string, parts ...phrase) *refusal {
	return &refusal{Reply{Text: say(template, parts...), Private: true, Outcome: Failed}}
}

func (r *refusal) offering(buttons ...Button) *refusal {
	r.reply.Buttons = [][]Button{buttons}
	return r
}

func apology(err error) Reply {
	text := "Sorry, that went wrong on my side. Please try again."
	switch {
	case errors.Is(err, store.ErrFull):
		text = "Sorry, I could not save that: the bot's disk is full or failing. Your game is as it was last shown. Please tell whoever runs the bot."
	case errors.Is(err, store.ErrLocked):
		text = "Sorry, I could not save that: the bot's database is locked. Your game is as it was last shown. Please try again in a moment."
	case errors.Is(err, store.ErrAway), errors.Is(err, store.ErrUnusable):
		text = "Sorry, I cannot reach the bot's database just now. No move you have seen is lost. Please try again in a moment."
	case errors.Is(err, store.ErrDamaged):
		text = "Sorry, that game's record is damaged, so I cannot open it. Please start another."
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		text = "Sorry, I had to stop before that was done. Please try again."
	}
	return Reply{Text: plain(text), Private: true, Outcome: Failed}
}

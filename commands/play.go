package commands

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/solver"
)

func (h *Handler) play(ctx context.Context, r Request) (Reply, error) {
	puzzle, _, err := h.puzzle(r)
	if err != nil {
		return Reply{}, err
	}
	scramble, scrambleErr := r.flag("scramble")
	shared, sharedErr := r.flag("shared")
	picture, pictureErr := r.flag("picture")
	if err := errors.Join(scrambleErr, sharedErr, pictureErr); err != nil {
		return Reply{}, err
	}
	if _, whole := puzzle.Goal.TowerPeg(); !whole {
		return Reply{}, mistake("A game ends with the whole tower on one peg, so {} must be a peg. Try {}.", code("to"), example("play disks:3 from:BBA to:C"))
	}
	if scramble && r.option("from") != "" {
		return Reply{}, mistake("{} chooses the start, so leave out {}. Try {}.", code("scramble"), code("from"), example("play disks:5 scramble:True"))
	}
	if scramble {
		if puzzle, err = play.Scramble(ctx, h.solver, puzzle, r.ID+r.Time.String()); err != nil {
			return Reply{}, err
		}
	}
	return h.start(ctx, r, play.Setup{Puzzle: puzzle, Shared: shared, Picture: picture})
}

func tryButton(g *play.Game) Button {
	privacy := ""
	if g.Day != "" {
		privacy = "p"
	}
	return Button{ID: actionID(verbTry, pack(g.Puzzle), privacy), Label: "Try this puzzle"}
}

func (h *Handler) pressTry(ctx context.Context, r Request, a *arguments) (Reply, error) {
	puzzle, private := a.puzzle(), a.text() == "p"
	if _, whole := puzzle.Goal.TowerPeg(); a.bad || !whole || puzzle.Goal.Disks() > maxPlayDisks || puzzle.Goal.Pegs() > maxPlayPegs {
		return Reply{}, unknownAction()
	}
	reply, err := h.start(ctx, r, play.Setup{Puzzle: puzzle})
	reply.Private = private
	return reply, err
}

// start stores and shows a new game for whoever made the request.
func (h *Handler) start(ctx context.Context, r Request, setup play.Setup) (Reply, error) {
	if setup.Puzzle.Start == setup.Puzzle.Goal {
		on := setup.Puzzle.Goal.PegOf(1)
		return Reply{}, mistake("The tower would start on its goal, peg {}. Choose another peg for {}, such as {}.", peg(on), code("to"), peg((on+1)%solver.MinPegs))
	}
	// A random ID cannot be taken for that of a game from before a restore.
	setup.ID, setup.Owner, setup.Server, setup.Channel = 1+rand.Int64N(math.MaxInt64), r.User, r.Server, r.Channel
	g, err := play.New(setup)
	if err != nil {
		return Reply{}, err
	}
	switch err = h.db.Create(ctx, g, r.cause()); {
	case errors.Is(err, store.ErrConflict) && g.Day != "":
		g, err = h.db.DailyGame(ctx, r.User, g.Day)
	case errors.Is(err, store.ErrConflict):
		g, err = h.db.ChangedBy(ctx, r.ID)
	case errors.Is(err, store.ErrTooMany):
		err = h.tooManyGames(ctx, r)
	}
	if err != nil {
		return Reply{}, err
	}
	return h.draw(ctx, r, g)
}

func (r Request) cause() store.Cause { return store.Cause{RequestID: r.ID, Time: r.Time} }

// tooManyGames offers a way out even if the old games' channels are gone.
func (h *Handler) tooManyGames(ctx context.Context, r Request) error {
	oldest, err := h.db.Stalest(ctx, r.User)
	if err != nil {
		return err
	}
	return mistake("You have {}, which is the most I keep. Finish one, end one with {}, or quit the oldest ({}) here.",
		count(play.MaxUnfinished, "unfinished game"), example("quit"), puzzleKind(oldest.Puzzle)).
		offering(Button{ID: actionID(verbQuit, base36(oldest.ID), base36(oldest.Version)), Label: "Quit my oldest game"})
}

package commands

import (
	"context"
	"errors"
	"strings"

	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/solver"
)

// daily starts the user's one attempt at today's puzzle, or shows it again.
func (h *Handler) daily(ctx context.Context, r Request) (Reply, error) {
	day := play.DayOf(r.Time)
	g, err := h.db.DailyGame(ctx, r.User, day)
	if errors.Is(err, store.ErrNotFound) {
		puzzle, err := h.db.Daily(ctx, day, func() (solver.Puzzle, error) { return play.Daily(ctx, h.solver, r.Time) })
		if err != nil {
			return Reply{}, err
		}
		return h.start(ctx, r, play.Setup{Puzzle: puzzle, Day: day})
	}
	if err == nil && !g.Over() {
		// Typed moves must find it here, ahead of any other game.
		if g.Channel = r.Channel; r.Server != "" {
			g.Server = r.Server
		}
		err = h.db.Relocate(ctx, g, r.cause())
	}
	if err != nil {
		return Reply{}, err
	}
	return h.draw(ctx, r, g)
}

func dailyButton() [][]Button {
	return [][]Button{{{ID: actionID(verbDaily), Label: "Play today's puzzle", Primary: true}}}
}

// pressPost tells the channel how a daily puzzle went, without a single move.
func (h *Handler) pressPost(ctx context.Context, r Request, a *arguments) (Reply, error) {
	g, err := h.finishedGame(ctx, r, a)
	if err != nil {
		return Reply{}, err
	}
	if g.Day == "" || !g.Solved() {
		return Reply{}, unknownAction()
	}
	review, err := g.Review(ctx, h.solver)
	if err != nil {
		return Reply{}, err
	}
	text := strong("Daily puzzle, {}", plain(g.Day))
	text.line("{} solved it in {}, {}", mention(g.Owner), count(g.Score(), "move"), againstPar(g.Score()-review.Distances[0]))
	if hints := g.Tally().Hints; hints > 0 {
		text.add(", with {}", count(hints, "hint"))
	}
	text.add(".")
	text.line("{}", plain(progressSquares(review)))
	return Reply{Text: text, Buttons: dailyButton()}, nil
}

// progressSquares cuts the game in ten, and marks the parts that hold a mistake.
func progressSquares(review play.Review) string {
	moves := len(review.Distances) - 1
	squares := strings.Split(strings.Repeat("🟦", min(moves, 10)), "")
	for _, m := range review.Mistakes {
		squares[(m.Number-1)*len(squares)/moves] = "🟧"
	}
	return strings.Join(squares, "")
}

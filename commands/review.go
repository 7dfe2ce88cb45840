package commands

import (
	"context"
	"errors"
	"slices"
	"strings"

	"hanoi/internal/play"
	"hanoi/internal/render"
	"hanoi/internal/store"
)

// mistakesPerPage is four rows of three buttons, which leaves a row for paging.
const mistakesPerPage = 12

func (h *Handler) review(ctx context.Context, r Request) (Reply, error) {
	g, err := h.db.LastFinished(ctx, r.User, r.Channel)
	if errors.Is(err, store.ErrNotFound) {
		return Reply{}, mistake("You have no finished game here to review. Win one, or end yours with {}.", example("quit"))
	}
	if err != nil {
		return Reply{}, err
	}
	return h.reviewOf(ctx, r, g, 0)
}

// finishedGame loads a game that this user may look back on.
func (h *Handler) finishedGame(ctx context.Context, r Request, a *arguments) (*play.Game, error) {
	id := int64(a.number())
	if err := a.err(); err != nil {
		return nil, err
	}
	g, err := h.game(ctx, id)
	if err == nil && (!g.Over() || (g.Day != "" && g.Owner != r.User)) {
		return nil, unknownAction()
	}
	return g, err
}

func (h *Handler) pressReview(ctx context.Context, r Request, a *arguments) (Reply, error) {
	g, err := h.finishedGame(ctx, r, a)
	if err != nil {
		return Reply{}, err
	}
	if a.rest == "" {
		return h.reviewOf(ctx, r, g, 0)
	}
	reply, err := h.reviewOf(ctx, r, g, int(min(a.number(), play.MaxActions)))
	reply.Replace = true
	return reply, err
}

func (h *Handler) pressPlayOn(ctx context.Context, r Request, a *arguments) (Reply, error) {
	g, err := h.finishedGame(ctx, r, a)
	if err != nil {
		return Reply{}, err
	}
	puzzle, ok := g.Before(int(min(a.number(), play.MaxActions+1)))
	if !ok {
		return Reply{}, unknownAction()
	}
	reply, err := h.start(ctx, r, play.Setup{Puzzle: puzzle, Picture: g.Picture})
	reply.Private = g.Day != ""
	return reply, err
}

// reviewOf shows a page of mistakes, leaving out the first skip.
func (h *Handler) reviewOf(ctx context.Context, r Request, g *play.Game, skip int) (Reply, error) {
	var review play.Review
	replay := func() (err error) {
		review, err = g.Review(ctx, h.solver)
		return err
	}
	var err error
	if longGame := 5000; len(g.Turns()) > longGame {
		err = h.pool.run(ctx, r.User, replay)
	} else {
		err = replay()
	}
	if err != nil {
		return Reply{}, err
	}
	skip = min(skip, len(review.Mistakes))
	page := review.Mistakes[skip:min(skip+mistakesPerPage, len(review.Mistakes))]
	reply := Reply{Private: true, Buttons: reviewButtons(g, page, skip, len(review.Mistakes))}
	text := reviewWords(g, review, page)
	if r.Limits.Pictures {
		chart, err := h.renderer.Chart(review.Distances)
		if err != nil {
			return Reply{}, err
		}
		reply.File = pictureFile("review.png", say("Chart of the distance to the goal, from {} to {} over {}, with {}. Perfect play falls by one each move.",
			number(review.Distances[0]), number(review.Distances[len(review.Distances)-1]), count(len(g.Turns()), "move"), count(len(review.Mistakes), "mistake")).String(), chart)
	} else {
		text.line("Distance to the goal, move by move:")
		text.block(sparklines(review.Distances))
	}
	reply.Text = text
	return reply, nil
}

func reviewWords(g *play.Game, review play.Review, page []play.Mistake) phrase {
	par, left := review.Distances[0], review.Distances[len(review.Distances)-1]
	lost := g.Score() + left - par
	text := say("{} · {}", strong("Review"), puzzleKind(g.Puzzle))
	text.line("{}", count(g.Score(), "move"))
	if left > 0 {
		text.add(" and {} still to go,", number(left))
	}
	text.add(" against a par of {}: ", number(par))
	if lost == 0 {
		text.add("no move was wasted.")
		return text
	}
	text.add("{} lost.", number(lost))
	unlisted := lost - review.TakenBack
	for _, m := range page {
		text.line("Move {}: {} cost {}. Better was {}.", number(m.Number),
			plain(arrowLabel(m.Played.From, m.Played.To)), strong("{}", number(m.Cost)), plain(arrowLabel(m.Better.From, m.Better.To)))
		unlisted -= m.Cost
	}
	if others := len(review.Mistakes) - len(page); others > 0 {
		text.line("{} on other pages cost {}.", count(others, "mistake"), strong("{}", number(unlisted)))
	}
	if review.TakenBack > 0 {
		text.line("Moves taken back cost {}.", strong("{}", number(review.TakenBack)))
	}
	return text
}

func reviewButtons(g *play.Game, page []play.Mistake, skip, total int) [][]Button {
	id := base36(g.ID)
	var retries []Button
	for _, m := range page {
		retries = append(retries, Button{ID: actionID(verbPlayOn, id, base36(m.Number)), Label: say("Play on from {}", number(m.Number)).String()})
	}
	rows := slices.Collect(slices.Chunk(retries, 3))
	if total > mistakesPerPage {
		rows = append(rows, []Button{
			{ID: actionID(verbReview, id, base36(max(skip-mistakesPerPage, 0)), "B"), Label: "Back", Disabled: skip == 0},
			{ID: actionID(verbReview, id, base36(skip+len(page)), "N"), Label: "Next", Disabled: skip+len(page) == total},
		})
	}
	return rows
}

// sparklines is the chart for a front end without pictures.
func sparklines(distances []int) string {
	par, highest := distances[0], slices.Max(distances)
	stride := max(len(distances), par+1)/render.Columns + 1
	bar := func(distance int) rune { return []rune("_▁▂▃▄▅▆▇█")[(distance*8+highest-1)/highest] }
	var yours, perfect strings.Builder
	for move := 0; move < len(distances); move += stride {
		yours.WriteRune(bar(distances[move]))
	}
	for move := 0; move <= par; move += stride {
		perfect.WriteRune(bar(par - move))
	}
	return "you\n" + yours.String() + "\nperfect\n" + perfect.String()
}

package play

import (
	"context"

	"hanoi/solver"
)

// A Review measures each move that stands against perfect play.
//
// A move costs 1 plus the change it makes to the distance from the goal. So the
// costs, with TakenBack, add up to the score minus par, plus any distance left.
type Review struct {
	// Distances has the distance to the goal at the start, and after each move.
	Distances []int
	Mistakes  []Mistake
	// TakenBack counts undone moves that the score includes.
	TakenBack int
}

// A Mistake is a move that cost something, numbered from 1.
type Mistake struct {
	Number         int
	Played, Better solver.Move
	Cost           int
}

// Review replays the game beside the solver.
func (g *Game) Review(ctx context.Context, s *solver.Solver) (Review, error) {
	review := Review{TakenBack: g.Score() - len(g.turns)}
	board, err := solver.NewGame(g.Puzzle)
	if err != nil {
		return review, err
	}
	var better solver.Move
	for made := 0; ; made++ {
		best, left, err := s.Hint(ctx, board.Remaining())
		if err != nil {
			return review, err
		}
		if made > 0 {
			if cost := 1 + int(left) - review.Distances[made-1]; cost > 0 {
				review.Mistakes = append(review.Mistakes, Mistake{made, g.turns[made-1].Move, better, cost})
			}
		}
		review.Distances, better = append(review.Distances, int(left)), best
		if made == len(g.turns) {
			return review, nil
		}
		if _, err := board.Play(g.turns[made].Move); err != nil {
			return review, err
		}
	}
}

// Before returns the puzzle as it stood before a move, numbered from 1.
func (g *Game) Before(number int) (solver.Puzzle, bool) {
	board, err := solver.NewGame(g.Puzzle)
	if err != nil || number < 1 || number > len(g.turns) {
		return solver.Puzzle{}, false
	}
	for _, turn := range g.turns[:number-1] {
		if _, err := board.Play(turn.Move); err != nil {
			return solver.Puzzle{}, false
		}
	}
	return board.Remaining(), true
}

package play

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hanoi/solver"
)

// A log is a stored format: entries with a space between them. A move is its two
// peg letters. "@2" says that seat 2 acts from here on; seat 0 does at first.
const (
	undoEntry    = "u"
	hintEntry    = "h"
	restartEntry = "r"
	quitEntry    = "q"
)

func seatEntry(seat int) string { return "@" + strconv.Itoa(seat) }

// Log returns the game's history, for Restore.
func (g *Game) Log() string { return string(g.log) }

// Restore replays a log through the rules, and rejects one that breaks them.
func Restore(setup Setup, log string, seats []string) (*Game, error) {
	g, err := New(setup)
	if err != nil {
		return nil, err
	}
	// Leave room for the action that usually follows.
	g.Seats, g.log = seats, append(make([]byte, 0, len(log)+8), log...)
	g.turns = make([]Turn, 0, len(log)/3+2)
	for entry := range strings.FieldsSeq(log) {
		if err := g.apply(entry); err != nil {
			return nil, fmt.Errorf("log entry %d, %q: %w", g.actions+1, entry, err)
		}
	}
	return g, nil
}

func (g *Game) append(entry string) error {
	if err := g.apply(entry); err != nil {
		return err
	}
	if len(g.log) > 0 {
		g.log = append(g.log, ' ')
	}
	g.log = append(g.log, entry...)
	return nil
}

func (g *Game) apply(entry string) (err error) {
	if g.Over() {
		return ErrOver
	}
	switch {
	case entry[0] == '@':
		if g.seat, err = strconv.Atoi(entry[1:]); err != nil || g.seat < 0 || g.seat > MaxActions {
			return errors.New("not a seat")
		}
		return nil
	case len(entry) == 2:
		move, err := g.board.Play(solver.Move{From: solver.Peg(entry[0] - 'A'), To: solver.Peg(entry[1] - 'A')})
		if err != nil {
			return err
		}
		g.turns = append(g.turns, Turn{move, g.seat})
		g.tally.Moves++
	case entry == undoEntry:
		err = g.takeBack()
	case entry == restartEntry:
		g.board, err = solver.NewGame(g.Puzzle)
		g.turns = g.turns[:0]
		g.tally.Restarts++
	case entry == hintEntry:
		g.tally.Hints++
	case entry == quitEntry:
		g.quit = true
	default:
		return errors.New("not an action")
	}
	g.hinted = entry == hintEntry
	g.actions++
	// Forgotten players leave no row, so their seats come back as gaps.
	for g.Shared && len(g.Seats) <= g.seat && entry != quitEntry {
		g.Seats = append(g.Seats, "")
	}
	return err
}

func (g *Game) takeBack() error {
	if len(g.turns) == 0 {
		return ErrNothingToUndo
	}
	last := g.turns[len(g.turns)-1]
	// Only the classic rule is sure to allow the way back.
	free, err := solver.NewGame(solver.Puzzle{Start: g.board.Position(), Goal: g.Puzzle.Goal})
	if err != nil {
		return err
	}
	if _, err := free.Play(solver.Move{From: last.To, To: last.From}); err != nil {
		return err
	}
	g.turns = g.turns[:len(g.turns)-1]
	g.tally.Undos++
	g.board, err = solver.NewGame(solver.Puzzle{Rule: g.Puzzle.Rule, Start: free.Position(), Goal: g.Puzzle.Goal})
	return err
}

package commands

import (
	"context"
	"strconv"
	"strings"

	"hanoi/internal/notation"
	"hanoi/solver"
)

// An action is the ID of a button or form: "1", a verb and its arguments, joined
// by colons. Old messages keep their IDs for ever, so a verb and its arguments
// never change meaning. Numbers are in base 36, and puzzles as in packed.go.
const actionFormat = "1"

const (
	verbPage    = "p"  // puzzle, format (a capital if the file is attached) and slot, moves to skip, names
	verbStep    = "s"  // puzzle, move, slot
	verbGoTo    = "g"  // puzzle
	verbGoForm  = "gf" // puzzle
	verbCheck   = "c"  // puzzle, names
	verbMove    = "m"  // game, version, two peg letters
	verbUndo    = "u"  // game, version
	verbHint    = "h"  // game, version
	verbRestart = "r"  // game, version
	verbView    = "v"  // game, version
	verbQuit    = "q"  // game, version
	verbReview  = "rv" // game; to turn a page, also mistakes to skip and a slot
	verbPlayOn  = "on" // game, move
	verbPost    = "po" // game
	verbTry     = "t"  // puzzle, and "p" to play in private
	verbDaily   = "d"
	verbForget  = "f" // user
	verbKeep    = "k"
)

func actionID(verb string, arguments ...string) string {
	return actionFormat + ":" + verb + ":" + strings.Join(arguments, ":")
}

func base36[N int | int64 | uint64](n N) string { return strconv.FormatUint(uint64(n), 36) }

// arguments hands out an ID's arguments in order. An ID is untrusted input: check
// err once they are all taken.
type arguments struct {
	rest string
	bad  bool
}

func (a *arguments) text() (argument string) {
	argument, a.rest, _ = strings.Cut(a.rest, ":")
	return argument
}

func (a *arguments) number() uint64 {
	n, err := strconv.ParseUint(a.text(), 36, 64)
	a.bad = a.bad || err != nil
	return n
}

func (a *arguments) puzzle() solver.Puzzle {
	puzzle, ok := unpack(a.text())
	a.bad = a.bad || !ok
	return puzzle
}

func (a *arguments) names(puzzle solver.Puzzle) notation.Names {
	text := a.text()
	if text == "" {
		return nil
	}
	names, err := notation.ParseNames(text, puzzle.Start.Pegs())
	a.bad = a.bad || err != nil
	return names
}

func (a *arguments) err() error {
	if a.bad {
		return unknownAction()
	}
	return nil
}

func unknownAction() error {
	return mistake("I do not know that button. Please run the command again; {} lists them.", example("help"))
}

func (h *Handler) act(ctx context.Context, r Request) (Reply, error) {
	a := &arguments{rest: r.Action}
	if a.text() != actionFormat || len(r.Action) > 400 {
		return Reply{}, unknownAction()
	}
	switch verb := a.text(); verb {
	case verbMove, verbUndo, verbHint, verbRestart, verbView, verbQuit:
		return h.pressOnBoard(ctx, r, verb, a)
	case verbPage:
		return h.pressPage(ctx, r, a)
	case verbStep:
		return h.pressStep(ctx, r, a)
	case verbGoTo:
		return pressGoTo(a)
	case verbGoForm:
		return h.stepInPlace(ctx, r, a, a.puzzle(), r.Input)
	case verbCheck:
		return h.submitCheck(ctx, r, a)
	case verbReview:
		return h.pressReview(ctx, r, a)
	case verbPlayOn:
		return h.pressPlayOn(ctx, r, a)
	case verbPost:
		return h.pressPost(ctx, r, a)
	case verbTry:
		return h.pressTry(ctx, r, a)
	case verbDaily:
		return h.daily(ctx, r)
	case verbForget:
		return h.pressForget(ctx, r, a)
	case verbKeep:
		return Reply{Text: plain("Nothing was erased."), Private: true, Replace: true}, nil
	}
	return Reply{}, unknownAction()
}

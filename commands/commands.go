package commands

import (
	"context"

	"hanoi/solver"
)

// A Command describes a subcommand of /hanoi, for a front end to offer.
type Command struct {
	Name, Description string
	Options           []Option
	// ChatOnly says that it makes no sense as a program of its own.
	ChatOnly bool

	private bool
	run     func(*Handler, context.Context, Request) (Reply, error)
}

// An Option describes a value that a command takes.
type Option struct {
	Name, Description string
	Type              OptionType
	Required          bool
	// Min and Max bound an Integer, and Choices lists what a String may be.
	Min, Max int
	Choices  []string
	ChatOnly bool
}

// An OptionType is the kind of value that an option takes.
type OptionType int

// The option types. A Boolean is "true" or "false".
const (
	String OptionType = iota
	Integer
	Boolean
	Attachment
)

const (
	maxPlayDisks = 10
	maxPlayPegs  = 4
)

func disksOption(most int) Option {
	return Option{Name: "disks", Description: say("How many disks, 1 to {}", number(most)).String(), Type: Integer, Required: true, Min: 1, Max: most}
}

func puzzleOptions(mostDisks, mostPegs int, more ...Option) []Option {
	to := "Where the disks end: a peg, or a position such as BBA (default: the last peg)"
	if mostDisks == maxPlayDisks {
		to = "The peg to build the tower on (default: the last peg)"
	}
	return append([]Option{
		disksOption(mostDisks),
		{Name: "pegs", Description: say("How many pegs, 3 to {} (default: 3)", number(mostPegs)).String(), Type: Integer, Min: solver.MinPegs, Max: mostPegs},
		{Name: "rule", Description: "classic (default), adjacent (to a neighbouring peg) or cyclic (A to B to C to A)", Choices: []string{"classic", "adjacent", "cyclic"}},
		{Name: "from", Description: "Where the disks start: a peg, or a position such as BBA, smallest disk first (default: A)"},
		{Name: "to", Description: to},
	}, more...)
}

// List returns every command, in the order to show them.
func List() []Command {
	names := Option{Name: "names", Description: "Other names for the pegs, such as X,Y,Z"}
	return []Command{
		{Name: "solve", Description: "List the shortest solution", run: (*Handler).solve, Options: puzzleOptions(solver.MaxDisks, solver.MaxPegs,
			Option{Name: "format", Description: "sentence (default), short, json, or count for the number alone", Choices: []string{"sentence", "short", "json", "count"}},
			names,
			Option{Name: "animate", Description: "Show the solution as a GIF, up to 255 moves", Type: Boolean},
			Option{Name: "private", Description: "Show the answer to you alone", Type: Boolean, ChatOnly: true},
		)},
		{Name: "play", Description: "Start a game", run: (*Handler).play, Options: puzzleOptions(maxPlayDisks, maxPlayPegs,
			Option{Name: "scramble", Description: "Start from a random position", Type: Boolean},
			Option{Name: "shared", Description: "Let anyone in this channel move", Type: Boolean, ChatOnly: true},
			Option{Name: "picture", Description: "Show the board as a picture", Type: Boolean, ChatOnly: true},
		)},
		{Name: "daily", Description: "Play today's four-peg puzzle", private: true, run: (*Handler).daily},
		{Name: "move", Description: "Type one move or many in your game", ChatOnly: true, run: (*Handler).move, Options: []Option{
			{Name: "moves", Description: "Such as AC, or A to C, or AC AB CB", Required: true},
		}},
		{Name: "board", Description: "Bring your game back down", ChatOnly: true, run: (*Handler).board},
		{Name: "undo", Description: "Take back the last move", ChatOnly: true, run: (*Handler).undo},
		{Name: "hint", Description: "Show the best next move", ChatOnly: true, run: (*Handler).hint},
		{Name: "quit", Description: "Give up your game", ChatOnly: true, run: (*Handler).quit},
		{Name: "review", Description: "See which moves cost you in your last game", ChatOnly: true, private: true, run: (*Handler).review},
		{Name: "step", Description: "Go through a solution move by move", run: (*Handler).step, Options: puzzleOptions(solver.MaxDisks, solver.MaxPegs,
			Option{Name: "move", Description: "The move to show (default: the start)"},
		)},
		{Name: "explain", Description: "See how the textbook methods find the moves", run: (*Handler).explain, Options: []Option{
			disksOption(solver.MaxDisks),
			{Name: "method", Description: "recursive (default) or loop", Choices: []string{"recursive", "loop"}},
		}},
		{Name: "check", Description: "Check the moves that your program printed", private: true, run: (*Handler).check, Options: puzzleOptions(solver.MaxDisks, solver.MaxPegs,
			Option{Name: "moves", Description: "The moves, on one line"},
			Option{Name: "file", Description: "A text file with the moves", Type: Attachment},
			names,
		)},
		{Name: "stats", Description: "Your games, bests and daily streak", ChatOnly: true, private: true, run: (*Handler).stats},
		{Name: "top", Description: "This server's table for the daily puzzle", ChatOnly: true, run: (*Handler).top},
		{Name: "forget", Description: "See what is stored about you, and erase it", ChatOnly: true, private: true, run: (*Handler).forget},
		{Name: "help", Description: "The rules, and what the bot can do", ChatOnly: true, private: true, run: (*Handler).help},
	}
}

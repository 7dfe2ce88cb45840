// Package render draws positions as text, PNG and GIF.
package render

import (
	"strconv"
	"strings"

	"hanoi/solver"
)

// A Board is what a drawing shows.
type Board struct {
	Position, Goal solver.Position
	// Last is the move just made, or the zero Move.
	Last solver.Move
	// Caption heads a picture.
	Caption string
	// Names replaces the pegs' letters in a picture.
	Names []string
}

func (b Board) name(peg solver.Peg) string {
	if int(peg) < len(b.Names) {
		return b.Names[peg]
	}
	return peg.String()
}

// Words describes the position for someone who cannot see it, bottom disk first:
// "A: 3. B: 2 1. C: empty."
func (b Board) Words() string {
	parts := make([]string, b.Position.Pegs())
	for peg := range solver.Peg(len(parts)) {
		disks := strings.Join(stackWords(b.Position.Stack(peg)), " ")
		if disks == "" {
			disks = "empty"
		}
		parts[peg] = b.name(peg) + ": " + disks + "."
	}
	return strings.Join(parts, " ")
}

// stackWords shortens a long run of disks to "64..13".
func stackWords(stack []int) []string {
	const shortestRun = 6
	var words []string
	for len(stack) > 0 {
		run := 1
		for run < len(stack) && stack[run] == stack[0]-run {
			run++
		}
		word := strconv.Itoa(stack[0])
		if run >= shortestRun {
			word += ".." + strconv.Itoa(stack[run-1])
		} else {
			run = 1
		}
		words, stack = append(words, word), stack[run:]
	}
	return words
}

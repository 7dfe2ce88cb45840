package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/render"
	"hanoi/solver"
)

// Up to shownDisks, a whole run fits in a message. Up to runDisks, the code is
// run for its counts; above that, its recurrence gives them.
const (
	shownDisks = 4
	runDisks   = 16
)

func (h *Handler) explain(_ context.Context, r Request) (Reply, error) {
	disks, err := h.integer(r, "disks")
	if err != nil {
		return Reply{}, err
	}
	method, err := h.choice(r, "method")
	if err != nil {
		return Reply{}, err
	}
	call := solver.Call{Disks: disks, From: 0, To: 2, Spare: 1}
	if method == "loop" {
		return Reply{Text: explainLoop(call)}, nil
	}
	return Reply{Text: explainRecursion(call)}, nil
}

func movesOf(call solver.Call) uint64 {
	if call.Disks > runDisks {
		return 2*movesOf(call.Before()) + 1
	}
	return solver.Recursive(call, func(solver.Move) {})
}

func explainRecursion(call solver.Call) phrase {
	text := strong("The recursion, for {}", count(call.Disks, "disk"))
	text.line("hanoi(n, from, to) moves n-1 disks to the spare peg, then disk n, then the n-1 disks onto it. Each call returns its number of moves.")
	levels := call.Disks
	if levels > shownDisks {
		levels = 3
	}
	text.block(strings.Join(callTree(call, levels, ""), "\n"))
	if levels < call.Disks {
		text.line("These are the top {} of {} levels. The rest follow the same pattern.", number(levels), number(call.Disks))
	}
	text.line("{} {} and as many calls, which is 2^n - 1.", strong("Time:"), count(movesOf(call), "move"))
	text.line("{} at most {} open at once, which is n.", strong("Memory:"), count(call.Disks, "call"))
	return text
}

func callTree(call solver.Call, levels int, indent string) []string {
	if levels == 0 {
		return nil
	}
	head := fmt.Sprintf("%s%s = %s", indent, callWords(call), number(movesOf(call)))
	if levels == 1 && call.Disks > 1 {
		return []string{head}
	}
	indent += "| "
	own := fmt.Sprintf("%sdisk %d: %s to %s", indent, call.Disks, call.From, call.To)
	return slices.Concat([]string{head}, callTree(call.Before(), levels-1, indent), []string{own}, callTree(call.After(), levels-1, indent))
}

func explainLoop(call solver.Call) phrase {
	text := strong("The loop, for {}", count(call.Disks, "disk"))
	text.line("Each round makes a new array: the last one with {} and {} swapped, the next disk's move, and the last one with {} and {} swapped. 1AC is disk 1 from A to C.",
		peg(call.Spare), peg(call.To), peg(call.From), peg(call.Spare))
	var lines []string
	heading := func(round int, moves uint64) {
		lines = append(lines, fmt.Sprintf("Round %d: %s", round, count(moves, "move")))
	}
	round := 0
	for moves := range solver.Doubling(call) {
		round++
		heading(round, uint64(len(moves)))
		if half := len(moves) / 2; round <= shownDisks {
			lines = slices.Concat(lines,
				arrayLines(fmt.Sprintf("swap %s,%s", call.Spare, call.To), moves[:half]),
				arrayLines("new disk", moves[half:half+1]),
				arrayLines(fmt.Sprintf("swap %s,%s", call.From, call.Spare), moves[half+1:]))
		}
		if round == 2*shownDisks {
			break
		}
	}
	if round+1 < call.Disks {
		lines = append(lines, "...")
	}
	if round < call.Disks {
		heading(call.Disks, movesOf(call))
	}
	text.block(strings.Join(lines, "\n"))
	text.line("{} {}, each twice the one before, so in proportion to 2^n.", strong("Time:"), count(call.Disks, "round"))
	text.line("{} an array of {}, which is 2^n - 1, and no stack.", strong("Memory:"), count(movesOf(call), "move"))
	return text
}

func arrayLines(label string, moves []solver.Move) (lines []string) {
	const labelWidth, entryWidth = 11, 4
	for row := range slices.Chunk(moves, (render.Columns-labelWidth)/entryWidth) {
		line := fmt.Sprintf("  %-*s", labelWidth-2, label)
		for _, move := range row {
			line += fmt.Sprintf(" %d%s%s", move.Disk, move.From, move.To)
		}
		lines, label = append(lines, line), ""
	}
	return lines
}

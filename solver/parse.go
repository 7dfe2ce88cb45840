package solver

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// ParsePosition reads a position of the given size, in any letter case:
//
//	C                 the whole tower on one peg
//	BBA               a peg for each disk, smallest disk first
//	3 / 2 1 / -       the disks of each peg, bottom first
//	[[3],[2,1],[]]    the same
//
// An error says which disk or peg is wrong.
func ParsePosition(text string, disks, pegs int) (Position, error) {
	if err := checkSize(disks, pegs); err != nil {
		return Position{}, err
	}
	text = strings.TrimSpace(text)
	switch {
	case strings.ContainsAny(text, "/|"):
		return parseStacks(strings.Split(strings.ReplaceAll(text, "|", "/"), "/"), disks, pegs)
	case strings.HasPrefix(text, "["):
		stacks, err := splitBrackets(text)
		if err != nil {
			return Position{}, err
		}
		return parseStacks(stacks, disks, pegs)
	}
	return parseLetters(text, disks, pegs)
}

func isSpacer(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func parseLetters(text string, disks, pegs int) (Position, error) {
	var pegOfDisk []Peg
	for _, letter := range strings.ToUpper(text) {
		if isSpacer(letter) {
			continue
		}
		if letter < 'A' || letter >= 'A'+rune(pegs) {
			return Position{}, noSuchPeg(printable(string(letter)), pegs)
		}
		pegOfDisk = append(pegOfDisk, Peg(letter-'A'))
	}
	switch given := len(pegOfDisk); {
	case given == 1:
		return Tower(disks, pegs, pegOfDisk[0])
	case given < disks:
		return Position{}, fmt.Errorf("disk %d has no peg: %d disks need %d letters, and there are %d", given+1, disks, disks, given)
	case given > disks:
		return Position{}, fmt.Errorf("there is no disk %d: there are %d letters, and the largest disk is %d", disks+1, given, disks)
	}
	return NewPosition(pegs, pegOfDisk)
}

// splitBrackets returns what is inside each innermost pair of brackets.
func splitBrackets(text string) ([]string, error) {
	if inner, nested := strings.CutSuffix(strings.TrimSpace(text[1:]), "]"); nested && strings.HasPrefix(inner, "[") {
		text = inner
	}
	var stacks []string
	for text != "" {
		stack, rest, closed := strings.Cut(text[1:], "]")
		if text[0] != '[' || !closed || strings.Contains(stack, "[") {
			return nil, errors.New("the brackets do not pair up as they do in [[3],[2,1],[]]")
		}
		stacks = append(stacks, stack)
		text = strings.TrimLeftFunc(rest, isSpacer)
	}
	return stacks, nil
}

func parseStacks(stacks []string, disks, pegs int) (Position, error) {
	if len(stacks) > pegs {
		return Position{}, fmt.Errorf("%d pegs are listed, but %w", len(stacks), noSuchPeg(Peg(pegs).String(), pegs))
	}
	if len(stacks) < pegs {
		return Position{}, fmt.Errorf("peg %s is missing: list all %d pegs, the empty ones too", Peg(len(stacks)), pegs)
	}
	pegOfDisk := make([]Peg, disks)
	var placed uint64
	for i, stack := range stacks {
		peg, below := Peg(i), disks
		for _, word := range strings.FieldsFunc(stack, isSpacer) {
			if strings.Trim(word, "-–—_") == "" {
				continue
			}
			disk, err := strconv.Atoi(word)
			switch {
			case err != nil || disk < 1 || disk > disks:
				return Position{}, fmt.Errorf("there is no disk %s for peg %s, as the disks are 1 to %d", printable(word), peg, disks)
			case placed&only(disk) != 0:
				return Position{}, fmt.Errorf("disk %d is listed twice", disk)
			case disk > below:
				return Position{}, fmt.Errorf("disk %d lies on the smaller disk %d on peg %s: list each peg bottom first", disk, below, peg)
			}
			placed |= only(disk)
			pegOfDisk[disk-1], below = peg, disk
		}
	}
	for disk := 1; disk <= disks; disk++ {
		if placed&only(disk) == 0 {
			return Position{}, fmt.Errorf("disk %d is on no peg", disk)
		}
	}
	return NewPosition(pegs, pegOfDisk)
}

// printable keeps a piece of input short and free of control characters.
func printable(word string) string {
	const most = 12
	if runes := []rune(word); len(runes) > most {
		word = string(runes[:most]) + "…"
	}
	if strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return strconv.Quote(word)
	}
	return word
}

// Package notation writes move lists, and reads them as people write them.
package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi/solver"
)

// MaxNamesLength is what page buttons can carry, commas included.
const MaxNamesLength = 36

// Names is what the pegs are called, in order. Nil means A, B, C and so on.
type Names []string

// ParseNames reads "X,Y,Z", "X Y Z" or "XYZ".
func ParseNames(text string, pegs int) (Names, error) {
	names := Names(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;/，、\"'“”[]", r)
	}))
	if len(names) == 1 && utf8.RuneCountInString(names[0]) == pegs {
		names = strings.Split(names[0], "")
	}
	if len(names) != pegs {
		return nil, fmt.Errorf("%d pegs need %d names of one word each, not %d", pegs, pegs, len(names))
	}
	if utf8.RuneCountInString(names.String()) > MaxNamesLength {
		return nil, fmt.Errorf("the names may take up %d characters in all", MaxNamesLength)
	}
	for i, name := range names {
		if strings.ContainsFunc(name, func(r rune) bool { return !isLetter(r) && !unicode.IsDigit(r) }) {
			return nil, fmt.Errorf("name %d has something other than letters and digits in it", i+1)
		}
		if first, _ := names.Find(name); int(first) != i {
			return nil, fmt.Errorf("two pegs are both called %s", name)
		}
	}
	return names, nil
}

// Of returns a peg's name.
func (n Names) Of(peg solver.Peg) string {
	if int(peg) < len(n) {
		return n[peg]
	}
	return peg.String()
}

// Find returns the peg that has a name, in any letter case.
func (n Names) Find(name string) (solver.Peg, bool) {
	i := slices.IndexFunc(n, func(own string) bool { return strings.EqualFold(own, name) })
	return solver.Peg(max(i, 0)), i >= 0
}

func (n Names) String() string { return strings.Join(n, ",") }

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

package commands

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/notation"
	"hanoi/solver"
)

func (r Request) option(name string) string { return strings.TrimSpace(r.Options[name]) }

func (r Request) flag(name string) (bool, error) {
	if r.option(name) == "" {
		return false, nil
	}
	set, err := strconv.ParseBool(r.option(name))
	if err != nil {
		return false, mistake("{} must be true or false, not {}.", code(name), quote(r.option(name)))
	}
	return set, nil
}

// described returns the table's entry for one of the command's options.
func (h *Handler) described(r Request, name string) Option {
	options := h.commands[r.Command].Options
	return options[slices.IndexFunc(options, func(o Option) bool { return o.Name == name })]
}

// integer returns an option's least value if it may be left out and was.
func (h *Handler) integer(r Request, name string) (int, error) {
	option, typed := h.described(r, name), r.option(name)
	if typed == "" && !option.Required {
		return option.Min, nil
	}
	value, err := strconv.Atoi(typed)
	if err == nil && value >= option.Min && value <= option.Max {
		return value, nil
	}
	instead := r.Command + " disks:5"
	if name != "disks" {
		instead += " " + name + ":4"
	}
	return 0, mistake("The number of {} must be a whole number from {} to {}, and I got {}. Try {}.",
		plain(name), number(option.Min), number(option.Max), quote(typed), example(instead))
}

// choice returns the first choice if none was made.
func (h *Handler) choice(r Request, name string) (string, error) {
	choices, typed := h.described(r, name).Choices, strings.ToLower(r.option(name))
	if typed == "" {
		return choices[0], nil
	}
	if !slices.Contains(choices, typed) {
		return "", mistake("{} must be one of {}, not {}. Try {}.",
			code(name), plain(strings.Join(choices, ", ")), quote(r.option(name)), example(r.Command+" disks:3 "+name+":"+choices[1]))
	}
	return typed, nil
}

// puzzle reads the options that solve, step, play and check share.
func (h *Handler) puzzle(r Request) (puzzle solver.Puzzle, names notation.Names, err error) {
	disks, err := h.integer(r, "disks")
	if err != nil {
		return puzzle, nil, err
	}
	pegs, err := h.integer(r, "pegs")
	if err != nil {
		return puzzle, nil, err
	}
	rule, err := h.choice(r, "rule")
	if err != nil {
		return puzzle, nil, err
	}
	if puzzle.Rule, err = solver.ParseRule(rule); err != nil {
		return puzzle, nil, err
	}
	if typed := r.option("names"); typed != "" {
		if names, err = notation.ParseNames(typed, pegs); err != nil {
			return puzzle, nil, mistake("I cannot use the names {}: {}. Try {}.", quote(typed), plain(err.Error()), code("S,T,U,V,W,X,Y,Z"[2*(solver.MaxPegs-pegs):]))
		}
	}
	if puzzle.Start, err = r.position("from", disks, pegs, 0, names); err != nil {
		return puzzle, nil, err
	}
	puzzle.Goal, err = r.position("to", disks, pegs, solver.Peg(pegs-1), names)
	return puzzle, names, err
}

func (r Request) position(option string, disks, pegs int, usual solver.Peg, names notation.Names) (solver.Position, error) {
	typed := strings.Trim(r.option(option), "\"'“”‘’`")
	if typed == "" {
		return solver.Tower(disks, pegs, usual)
	}
	if named, ok := names.Find(typed); ok {
		return solver.Tower(disks, pegs, named)
	}
	if numbered, err := strconv.Atoi(typed); err == nil && numbered >= 1 && numbered <= pegs {
		return solver.Tower(disks, pegs, solver.Peg(numbered-1))
	}
	position, err := solver.ParsePosition(typed, disks, pegs)
	if err != nil {
		return position, mistake("I cannot use {} for {}: {}. Give a peg from A to {}, or a peg for each disk, smallest disk first. Try {}.",
			quote(typed), code(option), plain(err.Error()), peg(solver.Peg(pegs-1)), example(r.Command+" disks:3 from:BBA to:C"))
	}
	return position, nil
}

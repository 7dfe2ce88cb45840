package solver

// maxStates bounds a search.
const maxStates = 1 << 24

func searchableDisks(pegs int) int {
	disks := 0
	for states := pegs; states <= maxStates; states *= pegs {
		disks++
	}
	return disks
}

func power(base, exponent int) int {
	result := 1
	for range exponent {
		result *= base
	}
	return result
}

// A tableKey names a table. A state is a number in base pegs, with disk 1's peg
// as its lowest digit.
type tableKey struct {
	rule        Rule
	disks, pegs int
	goal        int
}

func (k tableKey) states() int { return power(k.pegs, k.disks) }

// wide reports whether distances can pass 255. They stay under 100 for the
// classic rule, and under 65,536 for the others (4 pegs, cyclic: about 5,000).
func (k tableKey) wide() bool { return k.rule != Classic }

func (k tableKey) bytes() int {
	if k.wide() {
		return 2 * k.states()
	}
	return k.states()
}

// A table holds every state's distance to one goal.
type table struct {
	key       tableKey
	low, high []uint8
}

// A guide reads a table on behalf of one puzzle. Pegs are relabelled on the way
// in, so that goals which differ only by a symmetry of the rule share a table.
type guide struct {
	*table
	label [MaxPegs]Peg
}

// canonicalLabels returns the relabelling that turns the goal into the one
// member of its symmetry class that gets a table.
func canonicalLabels(p Puzzle, active int) (label [MaxPegs]Peg) {
	pegs, home := Peg(p.Goal.size.pegs), p.Goal.PegOf(active)
	if p.Rule == Classic {
		// Any permutation will do: number the pegs in the order of their largest disk.
		var labelled [MaxPegs]bool
		var next Peg
		assign := func(peg Peg) {
			if !labelled[peg] {
				labelled[peg], label[peg] = true, next
				next++
			}
		}
		for disk := active; disk > 0; disk-- {
			assign(p.Goal.PegOf(disk))
		}
		for peg := range pegs {
			assign(peg)
		}
		return label
	}
	for peg := range pegs {
		switch {
		case p.Rule == Cyclic:
			label[peg] = (peg + pegs - home) % pegs
		case home >= pegs/2:
			label[peg] = pegs - 1 - peg
		default:
			label[peg] = peg
		}
	}
	return label
}

func stateOf(p Position, disks int, label *[MaxPegs]Peg) int {
	state := 0
	for disk := disks; disk > 0; disk-- {
		state = state*p.Pegs() + int(label[p.PegOf(disk)])
	}
	return state
}

func (g *guide) distance(p Position) int {
	state := stateOf(p, g.key.disks, &g.label)
	if g.high == nil {
		return int(g.low[state])
	}
	return int(g.high[state])<<8 | int(g.low[state])
}

// downhill returns a move that brings an unsolved position one step closer.
func (g *guide) downhill(p Position) Move {
	game := Game{puzzle: Puzzle{Rule: g.key.rule}, position: p}
	want := g.distance(p) - 1
	for from := range Peg(p.size.pegs) {
		for to := range Peg(p.size.pegs) {
			if disk := p.top(from); game.CanPlay(from, to) && g.distance(p.with(only(disk), to)) == want {
				return Move{disk, from, to}
			}
		}
	}
	panic("solver: a distance table has no way down from " + p.String())
}

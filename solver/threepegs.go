package solver

import "slices"

// On three pegs a disk can move only while all smaller ones stand on the third
// peg. So a shortest list gathers the smaller disks into a tower, takes the
// largest misplaced disk across, and spreads the tower out again. The only
// choice is whether that disk goes straight or by way of the third peg; under
// the classic rule either can be shorter.

// A route is that choice, with its outcome.
type route struct {
	disk     int
	from, to Peg
	detour   bool
	length   tally
	first    Move
}

// ends returns where the smaller disks stand before and after the crossing.
func (r route) ends() (before, after Peg) {
	if r.detour {
		return r.to, r.from
	}
	return third(r.from, r.to), third(r.from, r.to)
}

// shortestRoute does not allocate, so that it can serve as a hint.
func (t *transfers) shortestRoute(p Puzzle, active int) route {
	from, to := p.Start.PegOf(active), p.Goal.PegOf(active)
	via := third(from, to)
	straight := route{disk: active, from: from, to: to, length: tally{overflow: true}}
	detour := straight
	detour.detour = true
	canGoStraight := t.rule.allows(from, to, MinPegs)
	if canGoStraight {
		t.measure(p, &straight, tally{n: 1}, to)
		if _, toTower := p.Goal.towerOf(active); toTower {
			return straight
		}
	}
	if t.rule == Classic || !canGoStraight {
		t.measure(p, &detour, t.length(towerLeg(active-1, to, from)).plus(tally{n: 2}), via)
	}
	if detour.length.less(straight.length) {
		return detour
	}
	return straight
}

func (t *transfers) measure(p Puzzle, r *route, crossing tally, firstStop Peg) {
	before, after := r.ends()
	r.length, r.first = crossing, Move{Disk: r.disk, From: r.from, To: firstStop}
	t.gather(p.Start, r.disk-1, before, false, func(l leg) {
		r.length = r.length.plus(t.length(l))
		if l.single {
			r.first = l.move()
		}
	})
	if peg, whole := p.Goal.towerOf(r.disk - 1); whole && peg != after {
		r.length = r.length.plus(t.length(towerLeg(r.disk-1, after, peg)))
		return
	}
	t.gather(p.Goal, r.disk-1, after, true, func(l leg) { r.length = r.length.plus(t.length(l.reversed())) })
}

// gather visits, last first, the legs that bring disks 1 to n onto one peg.
// Run backwards in time, they spread a tower out to the position instead.
func (t *transfers) gather(p Position, n int, target Peg, backwards bool, visit func(leg)) {
	for disk := n; disk > 0; disk-- {
		peg := p.PegOf(disk)
		if peg == target {
			continue
		}
		spare := third(peg, target)
		straight := t.rule.allows(peg, target, MinPegs)
		if backwards {
			straight = t.rule.allows(target, peg, MinPegs)
		}
		if straight {
			visit(towerLeg(disk-1, spare, target))
			visit(moveLeg(disk, peg, target))
			target = spare
			continue
		}
		visit(towerLeg(disk-1, peg, target))
		visit(moveLeg(disk, spare, target))
		visit(towerLeg(disk-1, target, peg))
		visit(moveLeg(disk, peg, spare))
	}
}

func (t *transfers) legs(p Puzzle, r route) []leg {
	from, startsWhole := p.Start.towerOf(r.disk)
	if to, endsWhole := p.Goal.towerOf(r.disk); startsWhole && endsWhole {
		return []leg{towerLeg(r.disk, from, to)}
	}
	before, after := r.ends()
	legs := make([]leg, 0, 4*r.disk)
	t.gather(p.Start, r.disk-1, before, false, func(l leg) { legs = append(legs, l) })
	slices.Reverse(legs)
	if via := third(r.from, r.to); r.detour {
		legs = append(legs, moveLeg(r.disk, r.from, via), towerLeg(r.disk-1, before, after), moveLeg(r.disk, via, r.to))
	} else {
		legs = append(legs, moveLeg(r.disk, r.from, r.to))
	}
	t.gather(p.Goal, r.disk-1, after, true, func(l leg) { legs = append(legs, l.reversed()) })
	return legs
}

// overflowError names the most disks of this puzzle, smallest first, whose
// count fits.
func (t *transfers) overflowError(p Puzzle) error {
	for {
		active := p.activeDisks()
		p.Start = p.Start.with(only(active), p.Goal.PegOf(active))
		if rest := p.activeDisks(); rest == 0 || !t.shortestRoute(p, rest).length.overflow {
			return &TooLargeError{MaxDisks: active - 1, cause: "the number of moves does not fit in 64 bits"}
		}
	}
}

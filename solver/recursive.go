package solver

// A Call is one call of the textbook recursion: move disks 1 to Disks from one
// peg to another.
type Call struct {
	Disks           int
	From, To, Spare Peg
}

// Before returns the inner call that clears the way for the largest disk.
func (c Call) Before() Call { return Call{c.Disks - 1, c.From, c.Spare, c.To} }

// Move returns the move that the call makes itself.
func (c Call) Move() Move { return Move{c.Disks, c.From, c.To} }

// After returns the inner call that puts the smaller disks back on top.
func (c Call) After() Call { return Call{c.Disks - 1, c.Spare, c.To, c.From} }

// Recursive is the textbook recursion. It reports each move to visit and returns
// their number. It takes time 2^n and memory n; it is here to be read and
// taught, and [Solver.Solve] gives the same list far sooner.
func Recursive(call Call, visit func(Move)) uint64 {
	if call.Disks <= 0 {
		return 0
	}
	before := Recursive(call.Before(), visit)
	visit(call.Move())
	after := Recursive(call.After(), visit)
	return before + 1 + after
}

package solver

import "iter"

// blockMoves is the longest transfer whose text is kept for reuse. At a dozen
// disks a block fills a pipe's buffer and the few in use stay in the CPU's cache.
const blockMoves = 1<<12 - 1

// Encode yields the text of the whole list in pieces, each holding whole moves.
// appendMove must depend on the move alone: the text of a small tower's transfer
// is built once and yielded again whenever it recurs. Do not change a piece.
func (s *Solution) Encode(appendMove func(text []byte, move Move) []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		e := encoder{s.transfers, appendMove, map[leg][]byte{}}
		e.emit(s.legs, yield)
	}
}

// EncodedLen returns the number of bytes that Encode would yield, without
// producing them, and false if that does not fit a uint64.
func (s *Solution) EncodedLen(appendMove func(text []byte, move Move) []byte) (uint64, bool) {
	known := map[leg]tally{}
	var scratch []byte
	var sizeOf func(legs []leg) tally
	sizeOf = func(legs []leg) (total tally) {
		for _, l := range legs {
			size, ok := known[l]
			if !ok {
				if l.single {
					scratch = appendMove(scratch[:0], l.move())
					size.n = uint64(len(scratch))
				} else {
					parts, n := s.transfers.split(l)
					size = sizeOf(parts[:n])
				}
				known[l] = size
			}
			total = total.plus(size)
		}
		return total
	}
	total := sizeOf(s.legs)
	return total.n, !total.overflow
}

type encoder struct {
	transfers  *transfers
	appendMove func([]byte, Move) []byte
	blocks     map[leg][]byte
}

func (e *encoder) emit(legs []leg, yield func([]byte) bool) bool {
	for _, l := range legs {
		switch length := e.transfers.length(l).n; {
		case length > blockMoves:
			if parts, n := e.transfers.split(l); !e.emit(parts[:n], yield) {
				return false
			}
		case length > 0:
			if !yield(e.block(l)) {
				return false
			}
		}
	}
	return true
}

func (e *encoder) block(l leg) []byte {
	text, known := e.blocks[l]
	if known {
		return text
	}
	if l.single {
		text = e.appendMove(nil, l.move())
	} else {
		parts, n := e.transfers.split(l)
		for _, part := range parts[:n] {
			text = append(text, e.block(part)...)
		}
	}
	e.blocks[l] = text
	return text
}

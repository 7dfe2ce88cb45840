package notation

import (
	"bytes"
	"io"
	"math"
	"strconv"

	"hanoi/solver"
)

// A Format is a way to write a list of moves.
type Format string

// The formats.
const (
	Sentence Format = "sentence"
	Short    Format = "short"
	JSON     Format = "json"
)

// A Style writes moves, one to a line.
type Style struct {
	Format Format
	Names  Names
}

const (
	jsonOpen, jsonClose = "[\n", "]\n"
	jsonLineEnd         = ",\n"
)

// AppendMove appends one line. Names need no escaping: they are letters and digits.
func (s Style) AppendMove(text []byte, move solver.Move) []byte {
	before, between, after := " from ", " to ", "\n"
	switch s.Format {
	case Short:
		before, between = "", " -- "
	case JSON:
		text = strconv.AppendInt(append(text, `{"disk":`...), int64(move.Disk), 10)
		before, between, after = `,"from":"`, `","to":"`, `"}`+jsonLineEnd
	default:
		text = strconv.AppendInt(append(text, "Move disk "...), int64(move.Disk), 10)
	}
	text = append(append(text, before...), s.Names.Of(move.From)...)
	text = append(append(text, between...), s.Names.Of(move.To)...)
	return append(text, after...)
}

// Page returns up to count moves, leaving out the first skip.
func (s Style) Page(solution *solver.Solution, skip uint64, count int) string {
	text := make([]byte, 0, 2048)
	if s.Format == JSON {
		text = append(text, jsonOpen...)
	}
	for move := range solution.MovesAfter(skip) {
		text = s.AppendMove(text, move)
		if count--; count == 0 {
			break
		}
	}
	if s.Format == JSON {
		text = closeJSON(text)
	}
	return string(text)
}

func closeJSON(text []byte) []byte {
	if bytes.HasSuffix(text, []byte(jsonLineEnd)) {
		text = append(text[:len(text)-len(jsonLineEnd)], '\n')
	}
	return append(text, jsonClose...)
}

// Size returns the number of bytes that Write would write, or math.MaxInt64 if
// there are more.
func (s Style) Size(solution *solver.Solution) int64 {
	size, fits := solution.EncodedLen(s.AppendMove)
	if !fits || size > math.MaxInt64-uint64(len(jsonOpen+jsonClose)) {
		return math.MaxInt64
	}
	if s.Format == JSON {
		size += uint64(len(jsonOpen+jsonClose)) - min(solution.Len(), 1)
	}
	return int64(size)
}

// Write writes the whole list, in memory that does not grow with it.
func (s Style) Write(w io.Writer, solution *solver.Solution) error {
	// A piece this large is worth a write of its own, which spares copying it.
	const large = 16 << 10
	// The last line ending waits in the buffer, where closeJSON can change it.
	const held = len(jsonLineEnd)
	var buffer []byte
	if s.Format == JSON {
		buffer = append(buffer, jsonOpen...)
	}
	for piece := range solution.Encode(s.AppendMove) {
		if len(piece) >= large || len(buffer) >= 4*large {
			for _, ready := range [][]byte{buffer, piece[:len(piece)-held]} {
				if _, err := w.Write(ready); err != nil {
					return err
				}
			}
			buffer, piece = buffer[:0], piece[len(piece)-held:]
		}
		buffer = append(buffer, piece...)
	}
	if s.Format == JSON {
		buffer = closeJSON(buffer)
	}
	_, err := w.Write(buffer)
	return err
}

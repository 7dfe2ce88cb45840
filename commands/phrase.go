package commands

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/notation"
	"hanoi/solver"
)

// A phrase is text on its way into a reply. Users' words enter only as parts,
// never as templates, so nothing they type can become markup.
type phrase []Span

// say fills each {} in a template with the next part.
func say(template string, parts ...phrase) phrase {
	p := make(phrase, 0, 2*len(parts)+1)
	for _, part := range parts {
		var before string
		before, template, _ = strings.Cut(template, "{}")
		p = append(append(p, Span{Plain, before}), part...)
	}
	return append(p, Span{Plain, template})
}

// line starts a new line.
func (p *phrase) line(template string, parts ...phrase) {
	if len(*p) > 0 {
		*p = append(*p, Span{Plain, "\n"})
	}
	p.add(template, parts...)
}

// add continues the line.
func (p *phrase) add(template string, parts ...phrase) { *p = append(*p, say(template, parts...)...) }

func (p *phrase) block(lines string) { p.line("{}", phrase{{Block, strings.TrimSuffix(lines, "\n")}}) }

// String drops the styles.
func (p phrase) String() string {
	var text strings.Builder
	for _, span := range p {
		text.WriteString(span.Text)
	}
	return text.String()
}

func plain(text string) phrase   { return phrase{{Plain, text}} }
func code(text string) phrase    { return phrase{{Code, text}} }
func mention(user string) phrase { return phrase{{Mention, user}} }
func example(rest string) phrase { return phrase{{Example, "/hanoi " + rest}} }
func peg(p solver.Peg) phrase    { return plain(p.String()) }

func strong(template string, parts ...phrase) phrase {
	return phrase{{Strong, say(template, parts...).String()}}
}

// quote shows what a user typed, shortened.
func quote(typed string) phrase {
	if typed = notation.Excerpt(typed); typed == "" {
		return plain("nothing")
	}
	return code(typed)
}

// number groups digits in threes.
func number[N int | int64 | uint64](n N) phrase {
	digits := []byte(strconv.FormatUint(uint64(n), 10))
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = slices.Insert(digits, at, ',')
	}
	return plain(string(digits))
}

// count gives "1 move" or "2 moves".
func count[N int | uint64](n N, noun string) phrase {
	if n != 1 {
		noun += "s"
	}
	return plain(number(n)[0].Text + " " + noun)
}

// moveWords gives "disk 1 from A to C".
func moveWords(move solver.Move) phrase {
	return plain("disk " + strconv.Itoa(move.Disk) + " from " + move.From.String() + " to " + move.To.String())
}

func arrowLabel(from, to solver.Peg) string { return from.String() + " → " + to.String() }

// list gives "a", "a and b" or "a, b and c".
func list(items []phrase) phrase {
	var p phrase
	for i, item := range items {
		switch {
		case i == 0:
			p = append(p, item...)
		case i == len(items)-1:
			p.add(" and {}", item)
		default:
			p.add(", {}", item)
		}
	}
	return p
}

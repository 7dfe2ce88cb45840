package commands

import "io"

// A Reply is a message for a front end to show. Its text stays under 2,000
// characters, with room for markup.
type Reply struct {
	Text    []Span
	Buttons [][]Button
	File    *File
	// Form, if set, is shown in place of a message.
	Form *Form

	// Private is for the user who asked, alone.
	Private bool
	// Replace puts the reply in place of the message whose button was pressed.
	Replace bool
	// KeepFile leaves the replaced message's file attached.
	KeepFile bool
	Outcome  Outcome
}

// An Outcome says how a request went.
type Outcome int

// The outcomes.
const (
	Done     Outcome = iota
	Failed           // a checked list is no solution, or the work could not be done
	Mistaken         // the user asked for something impossible, and Text says why
)

// A Span is a run of text. Its Text is literal: a front end must escape it.
type Span struct {
	Style Style
	Text  string
}

// A Style says what a Span is. Show one that you do not know as Plain.
type Style int

// The styles.
const (
	Plain   Style = iota
	Strong        // the words that matter most
	Code          // something typed or quoted
	Example       // a command, such as "/hanoi solve disks:5"
	Block         // whole lines in a fixed-width font, with line breaks in the spans around it
	Mention       // the User of some request, to be named and not notified
	Link          // a web address
)

// A Button makes a [Request] whose Action is its ID. IDs are unique in a reply,
// have at most 100 characters, and keep working in later releases.
type Button struct {
	ID, Label string
	Primary   bool
	Disabled  bool
}

// A File goes with a reply.
type File struct {
	Name string
	// Description is a picture's alternative text, and empty for other files.
	Description string
	// Size is in bytes, and at most math.MaxInt64. Lines counts a list's moves.
	Size  int64
	Lines uint64
	// Write produces the content, afresh each time it is called.
	Write func(io.Writer) error
}

// A Form asks for one piece of text, and makes a [Request] whose Action is its ID.
type Form struct {
	ID, Title, Label, Placeholder string
	Multiline                     bool
}

func pictureFile(name, description string, content []byte) *File {
	return &File{Name: name, Description: description, Size: int64(len(content)), Write: func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}}
}

package bot

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// A link is the gateway's socket, watched on its way to discordgo. It holds back
// the few frames that discordgo mishandles, and ends the connection instead:
//
//   - op 7 or op 11 during the handshake deadlocks it;
//   - op 9 makes it log in again at once, without limit;
//   - it drops a close code, and notices silence only after five heartbeats;
//   - it closes with code 1000, which voids the session that it then resumes.
type link struct {
	net.Conn
	incoming *bufio.Reader
	// upgraded is set after the HTTP header. unread is what is left of the line
	// or frame being passed on.
	upgraded bool
	unread   uint64
	passed   int
	// patience is how long Discord may take to acknowledge a heartbeat.
	patience time.Duration
	muted    atomic.Bool

	ended  chan struct{}
	ending sync.Once
	cause  error
}

// Gateway opcodes.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAcknowledge    = 11
)

const (
	linkBuffer = 16 << 10
	// Apart from Hello, the frames that matter are far shorter than this.
	longestControl = 256
)

func newLink(conn net.Conn) *link {
	return &link{Conn: conn, incoming: bufio.NewReaderSize(conn, linkBuffer), ended: make(chan struct{})}
}

// end closes the socket without a word, which leaves the session open to resume.
func (l *link) end(cause error) {
	l.ending.Do(func() {
		l.cause = cause
		close(l.ended)
		_ = l.Conn.Close()
	})
}

func (l *link) why() error {
	<-l.ended
	return l.cause
}

// mute passes nothing more on. Discord's answer to a goodbye still ends the link.
func (l *link) mute() { l.muted.Store(true) }

func (l *link) Close() error {
	l.end(net.ErrClosed)
	return nil
}

// Write hides a failure, which the reader reports: discordgo is not safe against
// closing from both sides at once.
func (l *link) Write(data []byte) (int, error) {
	if _, err := l.Conn.Write(data); err != nil {
		// The close code that explains it may be waiting to be read.
		_ = l.SetReadDeadline(time.Now().Add(time.Second))
	}
	return len(data), nil
}

func (l *link) Read(buffer []byte) (n int, err error) {
	for l.unread == 0 && err == nil {
		err = l.admitNext()
	}
	if err == nil {
		n, err = l.incoming.Read(buffer[:min(uint64(len(buffer)), l.unread)])
		l.unread -= uint64(n)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		err = errors.New("the link went silent")
	}
	if err != nil {
		l.end(err)
	}
	return n, err
}

// admitNext looks at what comes next, and either sets unread or discards it.
func (l *link) admitNext() error {
	if !l.upgraded {
		return l.admitHeader()
	}
	kind, headerSize, size, err := l.peekFrame()
	if err != nil {
		return err
	}
	pass := true
	if size <= longestControl || (l.passed == 0 && size < linkBuffer/2) {
		frame, err := l.incoming.Peek(int(headerSize + size))
		if err == nil {
			pass, err = l.inspect(kind, frame[headerSize:])
		}
		if err != nil {
			return err
		}
	} else if start, err := l.incoming.Peek(longestControl / 4); err == nil && kind == websocket.TextMessage {
		disguiseInteraction(start)
	}
	if !pass || l.muted.Load() {
		_, err := l.incoming.Discard(int(headerSize + size))
		return err
	}
	// Heartbeats begin after Hello and one more message.
	if l.unread = headerSize + size; kind == websocket.TextMessage || kind == lastPiece {
		if l.passed++; l.passed == 2 {
			return l.expectAcknowledgement()
		}
	}
	return nil
}

const (
	interactionEvent = "INTERACTION_CREATE"
	disguisedEvent   = "interaction_create"
)

// disguiseInteraction renames the event at the start of a frame to one that
// discordgo does not know. It then passes the JSON on as it is, instead of first
// decoding it into structs that we cannot use, at a quarter of the bot's CPU time.
func disguiseInteraction(start []byte) {
	const field = `"t":"`
	if at := bytes.Index(start, []byte(field+interactionEvent+`"`)); at >= 0 {
		copy(start[at+len(field):], disguisedEvent)
	}
}

func (l *link) admitHeader() error {
	const blankLine = "\r\n\r\n"
	for size := len(blankLine); ; size++ {
		header, err := l.incoming.Peek(size)
		if err != nil {
			return err
		}
		if !bytes.HasSuffix(header, []byte(blankLine)) {
			continue
		}
		if status, _, _ := bytes.Cut(header, []byte("\r")); !bytes.Contains(status, []byte(" 101")) {
			return fmt.Errorf("the gateway answered %.40q", status)
		}
		l.upgraded, l.unread = true, uint64(size)
		return nil
	}
}

// The kinds of frame that make up a message sent in pieces.
const (
	earlyPiece = -1
	lastPiece  = 0
)

// peekFrame reads a frame's header (RFC 6455, section 5.2). A server's frames are
// not masked.
func (l *link) peekFrame() (kind int, headerSize, size uint64, err error) {
	header, err := l.incoming.Peek(2)
	if err != nil {
		return 0, 0, 0, err
	}
	if kind = earlyPiece; header[0]&0x80 != 0 {
		kind = int(header[0] & 0x0f)
	}
	switch size = uint64(header[1] & 0x7f); size {
	case 126:
		if header, err = l.incoming.Peek(4); err == nil {
			size = uint64(binary.BigEndian.Uint16(header[2:]))
		}
	case 127:
		if header, err = l.incoming.Peek(10); err == nil {
			size = binary.BigEndian.Uint64(header[2:]) &^ (1 << 63)
		}
	}
	return kind, uint64(len(header)), size, err
}

func (l *link) inspect(kind int, payload []byte) (pass bool, err error) {
	if kind == websocket.CloseMessage {
		if len(payload) < 2 {
			return false, closeCode(websocket.CloseNoStatusReceived)
		}
		return false, closeCode(binary.BigEndian.Uint16(payload))
	}
	var message struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	if kind == websocket.TextMessage && json.Unmarshal(payload, &message) != nil {
		return false, errors.New("the gateway sent something other than JSON")
	}
	switch message.Op {
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if string(message.Data) == "true" {
			return false, errSessionPaused
		}
		return false, errSessionRefused
	case opAcknowledge:
		if l.passed < 2 {
			return false, nil
		}
		return true, l.expectAcknowledgement()
	case opHello:
		var hello struct {
			IntervalMS int64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(message.Data, &hello) != nil || hello.IntervalMS <= 0 {
			return false, errors.New("the gateway gave no heartbeat interval")
		}
		// A beat goes out within one interval, and its answer is due before the next.
		l.patience = 2 * time.Duration(hello.IntervalMS) * time.Millisecond
	}
	return true, nil
}

func (l *link) expectAcknowledgement() error {
	if l.patience == 0 {
		return nil
	}
	return l.SetReadDeadline(time.Now().Add(l.patience))
}

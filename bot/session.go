package bot

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one login, with all the connections that resume it.
type session struct {
	discord *discordgo.Session
	tls     *tls.Config
	// address is where to connect next, and cached where discordgo would.
	address      atomic.Pointer[string]
	cached       string
	ready, reset chan struct{}
}

func (s *shard) newSession(address string) *session {
	n := &session{tls: s.api.transport.TLSClientConfig.Clone(), ready: make(chan struct{}, 1), reset: make(chan struct{}, 1)}
	if n.address.Store(&address); n.tls != nil {
		// A websocket cannot start over HTTP/2.
		n.tls.NextProtos = nil
	}
	// New has no way to fail.
	d, _ := discordgo.New("Bot " + s.settings.Token)
	d.Client = &http.Client{Transport: n}
	d.LogLevel, d.StateEnabled, d.SyncEvents, d.ShouldReconnectOnError = silent, false, true, false
	d.Identify.Intents, d.Identify.Compress, d.Identify.Properties.OS = 0, false, runtime.GOOS
	d.ShardID, d.ShardCount = s.id, s.count
	d.AddHandler(func(_ *discordgo.Session, _ *discordgo.Disconnect) { signal(n.reset) })
	d.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		switch event.Type {
		case "READY", "RESUMED":
			n.noteReady(event.RawData)
		case interactionEvent, disguisedEvent:
			in := new(interaction)
			if err := json.Unmarshal(event.RawData, in); err != nil {
				s.log.Warn("cannot read an interaction", "error", err)
				return
			}
			s.accept(in, func() {})
		}
	})
	n.discord = d
	return n
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (s *session) noteReady(data []byte) {
	var ready struct {
		ResumeAt string `json:"resume_gateway_url"`
	}
	if json.Unmarshal(data, &ready) == nil && ready.ResumeAt != "" {
		s.address.Store(&ready.ResumeAt)
	}
	signal(s.ready)
}

// RoundTrip answers the one REST call that discordgo makes here, for the gateway's
// address, which is already known.
func (s *session) RoundTrip(*http.Request) (*http.Response, error) {
	s.cached = *s.address.Load()
	body, err := json.Marshal(map[string]string{"url": s.cached})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}

// errMoved fails a dial on purpose. That is the only thing that makes discordgo
// ask for the address again, and so resume where Discord told it to.
var errMoved = errors.New("the gateway has moved")

// open logs in or resumes. If ctx ends first, closing the link frees discordgo,
// which has no deadline of its own.
func (s *session) open(ctx context.Context) (*link, error) {
	for _, stale := range []chan struct{}{s.ready, s.reset} {
		select {
		case <-stale:
		default:
		}
	}
	var l *link
	stopWatching := func() bool { return true }
	through := func(dial func(context.Context, string, string) (net.Conn, error)) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			if s.cached != *s.address.Load() {
				return nil, errMoved
			}
			conn, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			opened := newLink(conn)
			l, stopWatching = opened, context.AfterFunc(ctx, func() { opened.end(context.Cause(ctx)) })
			return opened, nil
		}
	}
	// The link has to see plain text, so it sits above the encryption.
	s.discord.Dialer = &websocket.Dialer{NetDialContext: through(new(net.Dialer).DialContext), NetDialTLSContext: through((&tls.Dialer{Config: s.tls}).DialContext)}
	err := s.discord.Open()
	if errors.Is(err, errMoved) {
		err = s.discord.Open()
	}
	if stopWatching(); err != nil && l != nil {
		if l.end(err); !errors.Is(l.why(), net.ErrClosed) {
			err = l.why()
		}
	}
	return l, err
}

// awaitReset waits for discordgo to tidy up after a link has ended, which takes
// it a second. Until then it cannot be opened again.
func (s *session) awaitReset() {
	select {
	case <-s.reset:
	case <-time.After(5 * time.Second):
	}
}

// close ends the session properly, so that the bot shows as offline at once.
func (s *session) close(l *link) {
	l.mute()
	// Close sleeps for a second after saying goodbye, which is when the link ends.
	go func() { _ = s.discord.Close() }()
	select {
	case <-l.ended:
	case <-time.After(time.Second):
		l.end(net.ErrClosed)
	}
}

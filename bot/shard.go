package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"
)

// A shard keeps one gateway connection alive. discordgo speaks the protocol; when
// and how to connect again is decided here, as its own loop ignores close codes,
// has no limit, and cannot be stopped.
type shard struct {
	*fleet
	id int
	// session is nil when the next connection has to log in.
	session *session
}

const (
	// steadyAfter is how long a connection must last to count as a recovery.
	steadyAfter = time.Minute
	// Half of longestLoginPause is over 87 seconds, which keeps any loop of
	// refused logins under Discord's 1,000 a day.
	longestLoginPause  = 5 * time.Minute
	longestResumePause = time.Minute
	mostFailedResumes  = 3
)

func (s *shard) supervise(ctx context.Context) error {
	pauses := backoff{next: s.timing.firstRetry}
	failedResumes := 0
	for {
		loginDone, resuming := func() {}, s.session != nil
		if !resuming {
			address, done, err := s.awaitLogin(ctx, s.id)
			if err != nil {
				return err
			}
			s.session, loginDone = s.newSession(address), done
			s.metrics.logins.Inc()
		}
		uptime, err := s.connect(ctx, loginDone)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		s.metrics.disconnects.Inc()
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		if failedResumes++; uptime > 0 {
			failedResumes = 0
		}
		if (uptime == 0 && !resuming) || failedResumes >= mostFailedResumes || voidsSession(err) {
			s.session = nil
		}
		if uptime > steadyAfter {
			pauses.next = s.timing.firstRetry
		}
		if pauses.most = longestResumePause; s.session == nil {
			pauses.most = longestLoginPause
		}
		pause := pauses.take()
		// Discord moves healthy connections now and then.
		level := slog.LevelWarn
		if uptime > steadyAfter {
			level = slog.LevelInfo
		}
		s.log.Log(ctx, level, "gateway connection ended", "shard", s.id, "cause", err, "resuming", s.session != nil, "retry_in", pause.Round(time.Millisecond))
		if err := sleep(ctx, pause); err != nil {
			return err
		}
	}
}

// connect returns when the connection has ended, with how long it was ready.
func (s *shard) connect(ctx context.Context, loginDone func()) (uptime time.Duration, cause error) {
	handshake, cancel := context.WithTimeoutCause(ctx, s.timing.handshake, errors.New("the handshake took too long"))
	defer cancel()
	link, err := s.session.open(handshake)
	if loginDone(); err != nil {
		return 0, err
	}
	select {
	case <-s.session.ready:
		since := time.Now()
		s.countUp(+1)
		select {
		case <-link.ended:
		case <-ctx.Done():
		}
		s.countUp(-1)
		uptime = max(time.Since(since), 1)
	case <-link.ended:
	case <-handshake.Done():
		link.end(context.Cause(handshake))
	}
	if ctx.Err() != nil {
		s.session.close(link)
	} else {
		s.session.awaitReset()
	}
	return uptime, link.why()
}

// A closeCode is Discord's reason for closing the gateway.
type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("close code %d", int(c)) }

var (
	errReconnect      = errors.New("asked to reconnect")
	errSessionPaused  = errors.New("session interrupted")
	errSessionRefused = errors.New("session refused")
)

func voidsSession(err error) bool {
	code, _ := errors.AsType[closeCode](err)
	return errors.Is(err, errSessionRefused) || code == 4003 || code == 4007 || code == 4009
}

func fatalClose(err error) error {
	switch code, _ := errors.AsType[closeCode](err); code {
	case 4004:
		return rejectedToken(code.Error())
	case 4010:
		return problem("HANOI_SHARD_COUNT", "or HANOI_SHARD_IDS gives a shard that Discord calls invalid (close code 4010). Remove both, or use the count that hanoi doctor shows.")
	case 4011:
		return errReshard
	case 4012:
		return problem("", "Discord no longer accepts this version of its gateway (close code 4012). Upgrade hanoi.")
	case 4013, 4014:
		return problem("", "Discord refused the gateway intents ("+code.Error()+"), though this bot asks for none. Check any proxy in DISCORD_API_URL, and upgrade hanoi.")
	}
	return nil
}

package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Logins struct {
		Total          int   `json:"total"`
		Remaining      int   `json:"remaining"`
		ResetAfterMS   int64 `json:"reset_after"`
		MaxConcurrency int   `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

func (a *api) gateway(ctx context.Context) (info gatewayInfo, err error) {
	answer, err := a.asBot(ctx, http.MethodGet, "/gateway/bot", nil)
	if err == nil && (json.Unmarshal(answer, &info) != nil || info.URL == "") {
		err = errors.New("the answer names no gateway")
	}
	info.Shards, info.Logins.MaxConcurrency = max(info.Shards, 1), max(info.Logins.MaxConcurrency, 1)
	return info, err
}

func (b *bot) awaitGateway(ctx context.Context) (info gatewayInfo, err error) {
	err = b.persist(ctx, "find the gateway", func() (err error) {
		info, err = b.api.gateway(ctx)
		return err
	})
	return info, err
}

// errReshard is Discord's demand for more shards.
var errReshard = errors.New("more shards are needed")

func (b *bot) serveGateway(ctx context.Context) error {
	for previous := 0; ; {
		info, err := b.awaitGateway(ctx)
		if err != nil {
			return err
		}
		count := b.settings.ShardCount
		if count == 0 {
			count = info.Shards
		}
		if count <= previous {
			return problem("HANOI_SHARD_COUNT", fmt.Sprintf("must be raised: Discord requires more than %d shards (close code 4011), and recommends %d.", previous, info.Shards))
		}
		if err := b.runShards(ctx, count, info.Logins.MaxConcurrency); !errors.Is(err, errReshard) {
			return err
		}
		previous = count
	}
}

// A fleet is the shards of this process.
type fleet struct {
	*bot
	count, size int
	// Shards with the same remainder take turns to log in. A turn holds the time
	// of the last login.
	turns []chan time.Time

	mu sync.Mutex
	up int
}

func (b *bot) runShards(ctx context.Context, count, concurrency int) error {
	ids := b.settings.ShardIDs
	if ids == nil {
		for id := range count {
			ids = append(ids, id)
		}
	}
	f := &fleet{bot: b, count: count, size: len(ids), turns: make([]chan time.Time, concurrency)}
	for i := range f.turns {
		f.turns[i] = make(chan time.Time, 1)
		f.turns[i] <- time.Time{}
	}
	shards, ctx := errgroup.WithContext(ctx)
	for _, id := range ids {
		shards.Go(func() error { return (&shard{fleet: f, id: id}).supervise(ctx) })
	}
	return shards.Wait()
}

func (f *fleet) countUp(change int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.up += change
	f.metrics.shards.Set(float64(f.up))
	if f.connected.Store(f.up == f.size); f.up == f.size {
		f.log.Info("ready", "shards", f.size)
	}
}

// awaitLogin waits until a shard may start a new session, and returns where. The
// shard calls done once it has tried.
func (f *fleet) awaitLogin(ctx context.Context, id int) (address string, done func(), err error) {
	turn := f.turns[id%len(f.turns)]
	var last time.Time
	select {
	case last = <-turn:
	case <-ctx.Done():
		return "", nil, ctx.Err()
	}
	done = func() { turn <- time.Now() }
	err = sleep(ctx, time.Until(last.Add(f.timing.loginGap)))
	for granted := false; err == nil && !granted; {
		var info gatewayInfo
		if info, err = f.awaitGateway(ctx); err != nil {
			break
		}
		var pause time.Duration
		if pause, granted = info.loginPause(len(f.turns)); pause > 0 {
			f.log.Warn("few of the day's logins are left, so this one waits", "left", info.Logins.Remaining, "wait", pause.Round(time.Second))
		}
		address, err = info.URL, sleep(ctx, pause)
	}
	return address, done, err
}

// loginPause spreads the last fifth of the day's logins over the time left, and
// never spends the last few: Discord would reset the token. The count is Discord's,
// so this holds across crashes and processes. If not granted, ask again after the pause.
func (g gatewayInfo) loginPause(concurrency int) (pause time.Duration, granted bool) {
	const reserve = 4
	logins, untilReset := g.Logins, time.Duration(g.Logins.ResetAfterMS)*time.Millisecond
	spare := logins.Remaining - concurrency - min(reserve, logins.Total/100)
	switch {
	case logins.Total == 0 || logins.Remaining > max(logins.Total/5, concurrency):
		return 0, true
	case spare <= 0:
		return max(untilReset, time.Second), false
	}
	return untilReset / time.Duration(spare) * time.Duration(min(concurrency, spare)), true
}

package bot

import (
	"context"
	"math/rand/v2"
	"time"
)

// A backoff gives pauses that double. Each is cut by up to half at random, so
// that processes which failed together do not return together.
type backoff struct{ next, most time.Duration }

func (b *backoff) take() time.Duration {
	pause := min(b.next, b.most)
	b.next = 2 * pause
	return pause - rand.N(pause/2)
}

func sleep(ctx context.Context, pause time.Duration) error {
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
	return ctx.Err()
}

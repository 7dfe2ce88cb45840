package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// A change is one all-or-nothing write.
type change struct {
	apply func(context.Context, *sql.Tx) error
	// single says that it is one statement, which needs no savepoint.
	single bool
	done   chan error
}

// write returns once the change is on disk.
func (db *DB) write(ctx context.Context, apply func(context.Context, *sql.Tx) error) error {
	return db.use(ctx, func(ctx context.Context) error {
		if db.isSQLite() {
			return db.committer.commit(change{apply: apply})
		}
		tx, err := db.writer.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		if err := apply(ctx, tx); err != nil {
			return err
		}
		return tx.Commit()
	})
}

// A committer puts all the changes that are waiting into one transaction, so
// that they share one flush to disk.
type committer struct {
	pool    *sql.DB
	queue   chan change
	stopped chan struct{}

	mu     sync.RWMutex
	closed bool
}

const maxBatch = 256

func startCommitter(pool *sql.DB) *committer {
	c := &committer{pool: pool, queue: make(chan change, maxBatch), stopped: make(chan struct{})}
	go c.run()
	return c
}

func (c *committer) commit(ch change) error {
	ch.done = make(chan error, 1)
	c.mu.RLock()
	if c.closed {
		ch.done <- sql.ErrConnDone
	} else {
		c.queue <- ch
	}
	c.mu.RUnlock()
	return <-ch.done
}

func (c *committer) stop() {
	c.mu.Lock()
	if !c.closed {
		c.closed = true
		close(c.queue)
	}
	c.mu.Unlock()
	<-c.stopped
}

func (c *committer) run() {
	defer close(c.stopped)
	var batch []change
	for first := range c.queue {
		batch = append(batch[:0], first)
		for len(c.queue) > 0 && len(batch) < maxBatch {
			batch = append(batch, <-c.queue)
		}
		refusals := make([]error, len(batch))
		err := c.transact(context.Background(), batch, refusals)
		for i, ch := range batch {
			if err != nil {
				// Even a refusal may have rested on a change that was not kept.
				refusals[i] = err
			}
			ch.done <- refusals[i]
		}
		clear(batch)
	}
}

func (c *committer) transact(ctx context.Context, batch []change, refusals []error) error {
	tx, err := c.pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	for i, ch := range batch {
		if ch.single {
			err = ch.apply(ctx, tx)
		} else {
			err = applyOrUndo(ctx, tx, ch)
		}
		if refusals[i] = err; err != nil && !isRefusal(err) {
			return err
		}
	}
	return tx.Commit()
}

func isRefusal(err error) bool { return errors.Is(err, ErrConflict) || errors.Is(err, ErrTooMany) }

func applyOrUndo(ctx context.Context, tx *sql.Tx, ch change) error {
	if _, err := tx.ExecContext(ctx, `SAVEPOINT change`); err != nil {
		return err
	}
	refusal, finish := ch.apply(ctx, tx), `RELEASE change`
	if refusal != nil {
		if !isRefusal(refusal) {
			return refusal
		}
		finish = `ROLLBACK TO change; RELEASE change`
	}
	if _, err := tx.ExecContext(ctx, finish); err != nil {
		return err
	}
	return refusal
}

// changedOneRow turns a conditional statement that changed nothing into ErrConflict.
func changedOneRow(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	if rows, err := result.RowsAffected(); err != nil || rows > 0 {
		return err
	}
	return ErrConflict
}

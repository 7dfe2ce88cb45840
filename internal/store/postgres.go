package store

import (
	"context"
	"fmt"
	"net"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

func (db *DB) openPostgres(location string) error {
	config, err := pgx.ParseConfig(location)
	if err != nil {
		// The parser's own message quotes the URL, and may miss the password in it.
		return fmt.Errorf("%w: the URL is not of the form postgres://user:password@host:5432/name, or has a bad option", ErrUnusable)
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = queryTimeout
	}
	db.where = "postgres://" + net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))) + "/" + config.Database
	db.writer = stdlib.OpenDB(*config)
	// PostgreSQL allows 100 by default: room for several processes.
	const connections = 10
	db.writer.SetMaxOpenConns(connections)
	db.writer.SetMaxIdleConns(connections)
	db.reader = db.writer
	return nil
}

// lockMigrations makes processes that start together take turns.
func (db *DB) lockMigrations(ctx context.Context) (unlock func(), err error) {
	tx, err := db.writer.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = tx.Rollback() }
	const key = 0x68616e6f69 // "hanoi"
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, int64(key)); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

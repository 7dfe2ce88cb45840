package store

import (
	"database/sql"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlitecode "modernc.org/sqlite/lib"
)

// Outcomes that are no fault of the database.
var (
	ErrNotFound = errors.New("no such game")
	// ErrConflict means that someone else wrote first, and nothing was changed.
	ErrConflict = errors.New("the game has changed")
	ErrTooMany  = errors.New("too many unfinished games")
	// ErrDamaged is a stored game that breaks the rules.
	ErrDamaged = errors.New("a stored game is damaged")
)

// Every other error wraps one of these.
var (
	ErrFull   = errors.New("the database's disk is full or failing")
	ErrLocked = errors.New("the database is locked")
	ErrAway   = errors.New("the database is not answering")
	// ErrUnusable is a fault that neither waiting nor restarting will mend.
	ErrUnusable = errors.New("the database cannot be used")
)

func classify(err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	for _, known := range []error{ErrNotFound, ErrConflict, ErrTooMany, ErrDamaged, ErrFull, ErrLocked, ErrAway, ErrUnusable} {
		if errors.Is(err, known) {
			return err
		}
	}
	kind := ErrAway
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		switch cause.Code() & 0xff {
		case sqlitecode.SQLITE_FULL, sqlitecode.SQLITE_IOERR:
			kind = ErrFull
		case sqlitecode.SQLITE_BUSY, sqlitecode.SQLITE_LOCKED:
			kind = ErrLocked
		case sqlitecode.SQLITE_CANTOPEN, sqlitecode.SQLITE_NOTADB, sqlitecode.SQLITE_READONLY, sqlitecode.SQLITE_PERM, sqlitecode.SQLITE_CORRUPT:
			kind = ErrUnusable
		}
	}
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch cause.Code {
		case "53100": // disk_full
			kind = ErrFull
		case "28000", "28P01", "3D000", "42501": // login refused, no such database, no privilege
			kind = ErrUnusable
		}
	}
	return fmt.Errorf("%w: %w", kind, err)
}

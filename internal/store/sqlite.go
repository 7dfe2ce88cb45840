package store

import (
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// synchronous(FULL) puts a move on disk before it is shown. secure_delete makes
// what a user has erased leave the file too. The cache is small because every
// commit empties the readers' anyway.
const sqliteSettings = "_txlock=immediate&_pragma=busy_timeout(2000)&_pragma=foreign_keys(1)" +
	"&_pragma=synchronous(FULL)&_pragma=secure_delete(1)&_pragma=journal_size_limit(16777216)&_pragma=cache_size(-512)"

func (db *DB) openSQLite(path string) (err error) {
	source := ":memory:?" + sqliteSettings
	if db.where = "memory"; path != "" {
		if db.where, err = filepath.Abs(path); err != nil {
			return fmt.Errorf("%w: %w", ErrUnusable, err)
		}
		source = fileURL(db.where, sqliteSettings)
	}
	if db.writer, err = sql.Open("sqlite", source); err != nil {
		return err
	}
	db.writer.SetMaxOpenConns(1)
	if db.reader = db.writer; path != "" {
		if db.reader, err = sql.Open("sqlite", source); err != nil {
			return err
		}
		const readers = 4
		db.reader.SetMaxOpenConns(readers)
		db.reader.SetMaxIdleConns(readers)
	}
	db.committer = startCommitter(db.writer)
	return nil
}

// createPrivately makes a missing file first, as SQLite would let every account on
// the machine read it. Any failure is left for SQLite to report.
func (db *DB) createPrivately() {
	if db.reader == db.writer {
		return
	}
	if file, err := os.OpenFile(db.where, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close()
	}
}

// fileURL keeps a "?", "#" or "%" in a path from being read as syntax.
func fileURL(absolutePath, query string) string {
	path := "/" + strings.TrimPrefix(filepath.ToSlash(absolutePath), "/")
	return (&url.URL{Scheme: "file", Path: path, RawQuery: query}).String()
}

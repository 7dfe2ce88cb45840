package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

func (db *DB) migrate(ctx context.Context) error {
	if !db.isSQLite() {
		unlock, err := db.lockMigrations(ctx)
		if err != nil {
			return err
		}
		defer unlock()
		return db.migrateAs(ctx, goose.DialectPostgres)
	}
	db.createPrivately()
	// SQLite has no such lock: of two processes, one fails and finds the work done.
	for attempt := 1; ; attempt++ {
		err := db.migrateAs(ctx, goose.DialectSQLite3)
		if err == nil {
			_, err = db.writer.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		}
		if err == nil || attempt == 4 || errors.Is(classify(err), ErrUnusable) {
			return err
		}
		time.Sleep(rand.N(200 * time.Millisecond))
	}
}

func (db *DB) migrateAs(ctx context.Context, dialect goose.Dialect) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db.writer, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	current, err := db.SchemaVersion(ctx)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return err
	}
	db.created.Store(current == 0)
	return nil
}

// SchemaVersion returns 0 for an empty database and an error for one from a newer
// release. It changes nothing in the database.
func (db *DB) SchemaVersion(ctx context.Context) (int, error) {
	exists := `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`
	if !db.isSQLite() {
		exists = `SELECT count(to_regclass('goose_db_version'))`
	}
	var version int
	if err := db.writer.QueryRowContext(ctx, exists).Scan(&version); err != nil || version == 0 {
		return 0, classify(err)
	}
	if err := db.writer.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, classify(err)
	}
	known, err := migrations.ReadDir("migrations")
	if err == nil && version > len(known) {
		err = fmt.Errorf("%w: a newer version of hanoi wrote it (schema %d, and this one knows %d). Upgrade hanoi, or restore an older backup", ErrUnusable, version, len(known))
	}
	return version, err
}

package store

import (
	"context"
	"database/sql"

	"hanoi/internal/play"
)

// A Kind is a user's wins at one kind of puzzle, not counting shared boards.
type Kind struct {
	Rule        string
	Pegs, Disks int
	FromTower   bool
	Wins        int
	// Best is the fewest moves over par without a hint or, if Hinted, with one.
	Best   int
	Hinted bool
}

// Stats is what a user has achieved.
type Stats struct {
	Kinds []Kind
	// Days lists the daily puzzles solved, in order.
	Days []string
}

// Stats returns a user's results, hardest kind first.
func (db *DB) Stats(ctx context.Context, user string) (stats Stats, err error) {
	err = db.use(ctx, func(ctx context.Context) error {
		err := eachRow(db.reader.QueryContext(ctx, `
			SELECT rule, pegs, disks, from_tower, count(*),
				coalesce(min(CASE WHEN hints = 0 THEN moves - par END), min(moves - par)), min(hints) > 0
			FROM results WHERE user_id = $1 AND NOT shared
			GROUP BY disks, pegs, rule, from_tower ORDER BY disks DESC, pegs DESC, rule, from_tower`, user))(func(rows *sql.Rows) error {
			var k Kind
			err := rows.Scan(&k.Rule, &k.Pegs, &k.Disks, &k.FromTower, &k.Wins, &k.Best, &k.Hinted)
			stats.Kinds = append(stats.Kinds, k)
			return err
		})
		if err != nil {
			return err
		}
		return eachRow(db.reader.QueryContext(ctx, `SELECT day FROM results WHERE user_id = $1 AND day > '' ORDER BY day`, user))(func(rows *sql.Rows) error {
			var day string
			err := rows.Scan(&day)
			stats.Days = append(stats.Days, day)
			return err
		})
	})
	return stats, err
}

// Records sums each player's daily results in one server, from one day to another.
func (db *DB) Records(ctx context.Context, server, firstDay, lastDay string) (records []play.Record, err error) {
	err = db.use(ctx, func(ctx context.Context) error {
		// Summing here is quicker than SQLite's sort for a GROUP BY.
		place := map[string]int{}
		return eachRow(db.reader.QueryContext(ctx, `SELECT user_id, hints, moves - par FROM results
			WHERE server = $1 AND day BETWEEN $2 AND $3 AND day <> ''`, server, firstDay, lastDay))(func(rows *sql.Rows) error {
			var user string
			var hints, over int64
			if err := rows.Scan(&user, &hints, &over); err != nil {
				return err
			}
			i, seen := place[user]
			if !seen {
				i, place[user], records = len(records), len(records), append(records, play.Record{User: user})
			}
			if r := &records[i]; hints > 0 {
				r.HintedGames, r.HintedOver = r.HintedGames+1, r.HintedOver+int(over)
			} else {
				r.Games, r.Over = r.Games+1, r.Over+int(over)
			}
			return nil
		})
	})
	return records, err
}

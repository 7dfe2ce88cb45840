package play

import (
	"cmp"
	"slices"
	"time"
)

// Streaks returns the run of daily puzzles that is still alive today, and the
// longest ever. Days must be in order. Today's puzzle may still be unplayed.
func Streaks(days []string, now time.Time) (current, longest int) {
	var previous time.Time
	for _, day := range days {
		date, _ := time.Parse(time.DateOnly, day)
		if date.Sub(previous) != 24*time.Hour {
			current = 0
		}
		current++
		longest, previous = max(longest, current), date
	}
	if DayOf(previous) < DayOf(now.Add(-24*time.Hour)) {
		current = 0
	}
	return current, longest
}

// A Record sums one player's daily puzzles over some days.
type Record struct {
	User string
	// Games and Over count the unhinted games and their moves over par.
	Games, Over             int
	HintedGames, HintedOver int
}

// A Standing is a line of a table. Hinted games count only for a player who has
// no others.
type Standing struct {
	Rank        int
	User        string
	Games, Over int
	Hinted      bool
}

// Rank orders players by average moves over par, hinted ones last. Ties share a
// rank, and among them whoever played more is listed first.
func Rank(records []Record) []Standing {
	table := make([]Standing, len(records))
	for i, r := range records {
		if table[i] = (Standing{User: r.User, Games: r.Games, Over: r.Over}); r.Games == 0 {
			table[i] = Standing{User: r.User, Games: r.HintedGames, Over: r.HintedOver, Hinted: true}
		}
	}
	slices.SortFunc(table, func(a, b Standing) int {
		return cmp.Or(compareMerit(a, b), b.Games-a.Games, cmp.Compare(a.User, b.User))
	})
	for i := range table {
		if table[i].Rank = i + 1; i > 0 && compareMerit(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

func compareMerit(a, b Standing) int {
	switch {
	case a.Hinted == b.Hinted:
		return cmp.Compare(a.Over*b.Games, b.Over*a.Games)
	case a.Hinted:
		return 1
	}
	return -1
}

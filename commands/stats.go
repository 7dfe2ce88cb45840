package commands

import (
	"context"
	"slices"
	"strconv"

	"hanoi/internal/play"
)

func (h *Handler) stats(ctx context.Context, r Request) (Reply, error) {
	held, err := h.db.Holdings(ctx, r.User)
	if err != nil {
		return Reply{}, err
	}
	stats, err := h.db.Stats(ctx, r.User)
	if err != nil {
		return Reply{}, err
	}
	text := strong("Your games")
	text.line("Started: {} · Solved: {} · Unfinished: {}", number(held.Started), number(held.Wins), number(held.Unfinished))
	streak, longest := play.Streaks(stats.Days, r.Time)
	text.line("Daily streak: {} · Longest: {} · Dailies solved: {}", count(streak, "day"), number(longest), number(len(stats.Days)))
	if len(stats.Kinds) == 0 {
		text.line("No win of your own yet. Try {}.", example("play disks:3"))
		return Reply{Text: text}, nil
	}
	const mostKinds = 18
	text.line("{}", strong("Your bests"))
	for _, kind := range stats.Kinds[:min(len(stats.Kinds), mostKinds)] {
		text.line("{}", kindWords(kind.Disks, kind.Pegs, kind.Rule))
		if !kind.FromTower {
			text.add(", scrambled")
		}
		if text.add(": {}", againstPar(kind.Best)); kind.Hinted {
			text.add(" with hints")
		}
		text.add(" ({})", count(kind.Wins, "win"))
	}
	if smaller := len(stats.Kinds) - mostKinds; smaller > 0 {
		text.line("and {} of puzzle.", count(smaller, "smaller kind"))
	}
	return Reply{Text: text}, nil
}

func (h *Handler) top(ctx context.Context, r Request) (Reply, error) {
	if r.Server == "" {
		return Reply{}, mistake("Each server has a table of its own, so ask in a server. Your own results are in {}.", example("stats"))
	}
	var text phrase
	for _, days := range []int{1, 30} {
		records, err := h.db.Records(ctx, r.Server, play.DayOf(r.Time.UTC().AddDate(0, 0, 1-days)), play.DayOf(r.Time))
		if err != nil {
			return Reply{}, err
		}
		if days == 1 {
			text.line("{}", strong("Daily puzzle, {}", plain(play.DayOf(r.Time))))
		} else {
			text.line("{}, by average", strong("Last {}", count(days, "day")))
		}
		text.line("{}", tableWords(play.Rank(records), r.User, days > 1))
	}
	return Reply{Text: text, Buttons: dailyButton()}, nil
}

// tableWords shows the first ten, and the asker wherever they stand.
func tableWords(table []play.Standing, asker string, averaged bool) phrase {
	const leaders = 10
	if len(table) == 0 {
		return plain("Nobody here has solved one yet.")
	}
	shown := slices.Clone(table[:min(len(table), leaders)])
	if own := slices.IndexFunc(table, func(s play.Standing) bool { return s.User == asker }); own >= leaders {
		shown = append(shown, table[own])
	}
	var text phrase
	for _, s := range shown {
		// "1." would start a Markdown list, which renumbers shared ranks.
		text.line("#{} {}: ", number(s.Rank), mention(s.User))
		if averaged {
			text.add("{} over par in {}", plain(strconv.FormatFloat(float64(s.Over)/float64(s.Games), 'f', 1, 64)), count(s.Games, "game"))
		} else {
			text.add("{}", againstPar(s.Over))
		}
		if s.Hinted {
			text.add(", with hints")
		}
	}
	if rest := len(table) - len(shown); rest > 0 {
		text.line("and {} more.", number(rest))
	}
	return text
}

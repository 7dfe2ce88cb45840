package commands

import "context"

func (h *Handler) help(context.Context, Request) (Reply, error) {
	text := strong("Tower of Hanoi")
	text.line("Bring the whole tower to the goal peg. Move one disk at a time, from the top of a peg, and never onto a smaller disk. Par is the fewest moves that can do it.")
	text.line("\n{} starts a game: one tap is one move, or type {}.", example("play disks:3"), example("move moves:AC AB"))
	text.line("{} has no known trick, and {} is one such puzzle for everyone.", example("play disks:7 pegs:4 scramble:True"), example("daily"))
	text.line("{} lists the moves, {} walks through them, and {} shows how they are found.", example("solve disks:5"), example("step disks:5"), example("explain disks:3"))
	text.line("{} marks what your own program printed.", example("check disks:3"))
	text.line("In a game: {}, {}, {}, {}. After it: {}, {}, {}.", code("board"), code("undo"), code("hint"), code("quit"), code("review"), code("stats"), code("top"))
	text.line("\nGames are stored under your Discord ID")
	if h.settings.KeepDays > 0 {
		text.add(", and an unfinished one is dropped after {} untouched", count(h.settings.KeepDays, "day"))
	}
	text.add(". {} erases them all.", example("forget"))
	if h.settings.PrivacyURL != "" {
		text.line("Privacy policy: {}", phrase{{Link, h.settings.PrivacyURL}})
	}
	return Reply{Text: text}, nil
}

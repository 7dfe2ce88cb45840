package commands

import (
	"context"
	"errors"

	"hanoi/internal/store"
)

func (h *Handler) forget(ctx context.Context, r Request) (Reply, error) {
	held, err := h.db.Holdings(ctx, r.User)
	if err != nil {
		return Reply{}, err
	}
	if held == (store.Holdings{}) {
		return Reply{Text: plain("Nothing is stored about you.")}, nil
	}
	text := say("Stored under your Discord ID: {} that you started, your part in {}, and {}.",
		count(held.Started, "game"), count(held.Joined, "shared game"), count(held.Wins, "result"))
	text.line("Each has its moves, a time, and the IDs of its server and channel. No name or message is stored.")
	text.line("Erasing it all ends your games, streak and places in the tables, and cannot be undone.")
	return Reply{Text: text, Buttons: [][]Button{{
		{ID: actionID(verbForget, r.User), Label: "Erase everything"},
		{ID: actionID(verbKeep), Label: "Keep it", Primary: true},
	}}}, nil
}

func (h *Handler) pressForget(ctx context.Context, r Request, a *arguments) (Reply, error) {
	if a.text() != r.User || r.User == "" {
		return Reply{}, mistake("That button is someone else's. Use {} for your own data.", example("forget"))
	}
	if err := h.db.Forget(ctx, r.User, r.cause()); err != nil && !errors.Is(err, store.ErrConflict) {
		return Reply{}, err
	}
	return Reply{Text: plain("Erased. Nothing is stored about you now."), Private: true, Replace: true}, nil
}

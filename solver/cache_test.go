package solver

import (
	"context"
	"errors"
	"testing"
)

func TestShelfStaysWithinItsBudget(t *testing.T) {
	key := tableKey{disks: 7, pegs: 4}
	s := shelf{budget: 3*key.bytes() + scratchBytes(key), building: make(chan struct{}, 1)}
	first, _ := s.get(t.Context(), key)
	for goal := 1; goal < 10; goal++ {
		if _, err := s.get(t.Context(), tableKey{disks: 7, pegs: 4, goal: goal}); err != nil || len(s.tables) > 3 {
			t.Fatalf("%d tables kept: %v", len(s.tables), err)
		}
		if again, _ := s.get(t.Context(), key); again != first {
			t.Fatal("the table in constant use was rebuilt")
		}
	}
}

func TestEveryTableFitsItsShelf(t *testing.T) {
	for pegs := 4; pegs <= MaxPegs; pegs++ {
		key := tableKey{rule: Cyclic, disks: searchableDisks(pegs), pegs: pegs}
		if need := key.bytes() + scratchBytes(key); need > largeShelfBytes {
			t.Errorf("%d pegs need %d bytes", pegs, need)
		}
	}
}

func TestSymmetricGoalsShareATable(t *testing.T) {
	for rule, want := range map[Rule]int{Classic: 1, Adjacent: 2, Cyclic: 1} {
		s := New()
		for peg := range Peg(4) {
			start, _ := Tower(5, 4, (peg+1)%4)
			goal, _ := Tower(5, 4, peg)
			if _, _, err := s.Hint(t.Context(), Puzzle{rule, start, goal}); err != nil {
				t.Fatal(err)
			}
		}
		if got := len(s.tables.small.tables); got != want {
			t.Errorf("%s: %d tables, want %d", rule, got, want)
		}
	}
}

func TestSmallTablesDoNotWaitForLargeOnes(t *testing.T) {
	s := New()
	s.tables.large.building <- struct{}{}
	hint := func(ctx context.Context, disks int) error {
		start, _ := Tower(disks, 4, 0)
		goal, _ := Tower(disks, 4, 3)
		_, _, err := s.Hint(ctx, Puzzle{Start: start, Goal: goal})
		return err
	}
	if err := hint(t.Context(), 10); err != nil {
		t.Error(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if err := hint(ctx, 12); !errors.Is(err, context.Canceled) {
		t.Errorf("a waiting search ended with %v", err)
	}
}

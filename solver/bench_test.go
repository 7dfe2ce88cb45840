package solver_test

import (
	"math/rand/v2"
	"testing"

	"hanoi/solver"
)

func BenchmarkHint(b *testing.B) {
	random, s := rand.New(rand.NewPCG(5, 6)), solver.New()
	for name, disks := range map[string]int{"10 disks": 10, "64 disks": 64} {
		puzzles := make([]solver.Puzzle, 1024)
		for i := range puzzles {
			puzzles[i] = puzzleOf(b, solver.Classic, disks, 3, randomPosition(random, disks, 3).String(), "C")
		}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, _, err := s.Hint(b.Context(), puzzles[i%len(puzzles)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkTable(b *testing.B) {
	const disks, towerToTower = 12, 81
	b.Run("plain search", func(b *testing.B) {
		oracle := naive{solver.Classic, disks, 4}
		for b.Loop() {
			if got := oracle.distancesFrom(0)[oracle.states()-1]; got != towerToTower {
				b.Fatal(got)
			}
		}
	})
	b.Run("solver", func(b *testing.B) {
		puzzle := puzzleOf(b, solver.Classic, disks, 4, "A", "D")
		for b.Loop() {
			if _, got, err := solver.New().Hint(b.Context(), puzzle); got != towerToTower {
				b.Fatal(got, err)
			}
		}
	})
}

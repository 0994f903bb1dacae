// Package optimise evolves the expand instruction by GEPA (arXiv 2507.19457):
// a model rewrites a candidate after reading the scorer's feedback on a few
// cases, and parents are drawn from those that are best on some case.
package optimise

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/crux/crux/evals/internal/corpus"
)

const batchSize = 3

// A Trial is how one instruction did on one case.
type Trial struct {
	Request string `json:"request"`
	// Reply is what the model made of the instruction.
	Reply    string   `json:"reply"`
	Feedback []string `json:"feedback"`
	Score    float64  `json:"score"`
}

// A Lab is the costly half of the search.
type Lab interface {
	Try(ctx context.Context, instruction string, cases []corpus.Case) ([]Trial, error)
	// Reflect returns a better instruction, or "" if it has none.
	Reflect(ctx context.Context, step int, instruction string, trials []Trial) (string, error)
}

// A Candidate is an instruction that beat its parent on a few cases.
type Candidate struct {
	Instruction string `json:"instruction"`
	// Parent is an index into the candidates, or -1 for the first.
	Parent int     `json:"parent"`
	Train  float64 `json:"train"`
	trials []Trial
}

// A Result names the winner. It is chosen on the training cases alone.
type Result struct {
	Budget int `json:"budget"`
	// Spent counts runs of one instruction on one case.
	Spent      int         `json:"spent"`
	Proposals  int         `json:"proposals"`
	TrainCases []string    `json:"train_cases"`
	HeldCases  []string    `json:"held_out_cases"`
	Candidates []Candidate `json:"candidates"`
	Winner     int         `json:"winner"`
	// The scores on the held-out cases.
	SeedHeld   float64 `json:"seed_held_out"`
	WinnerHeld float64 `json:"winner_held_out"`
}

type search struct {
	Result
	lab    Lab
	train  []corpus.Case
	random *rand.Rand
}

// Split holds out a third of the cases. It fails unless the budget is enough to
// try one new instruction: the first and the new one each run on every case.
func Split(cases []corpus.Case, budget int, seed uint64) (train, held []corpus.Case, err error) {
	switch {
	case len(cases) < 3:
		return nil, nil, fmt.Errorf("%d labelled cases are too few to hold any out; give at least 3", len(cases))
	case budget < 2*len(cases):
		return nil, nil, fmt.Errorf("--budget %d is too small for %d cases; give at least %d, or use --sample", budget, len(cases), 2*len(cases))
	}
	held, train = corpus.Split(cases, len(cases)/3, seed)
	return train, held, nil
}

// Run searches from an instruction until the budget is spent. Equal seeds and
// replies give equal searches, so a recording can be resumed.
func Run(ctx context.Context, lab Lab, instruction string, train, held []corpus.Case, budget int, seed uint64) (Result, error) {
	s := search{lab: lab, train: train, random: rand.New(rand.NewPCG(seed, 1))}
	s.Budget, s.TrainCases, s.HeldCases = budget, ids(train), ids(held)
	trials, err := s.try(ctx, instruction, train)
	if err != nil {
		return s.Result, err
	}
	s.Candidates = []Candidate{{Instruction: instruction, Parent: -1, Train: mean(trials), trials: trials}}

	// A proposal that runs no case still costs a call, so proposals are capped too.
	for s.Spent+len(train)+2*len(held) <= budget && s.Proposals < budget/batchSize && s.Candidates[s.Winner].Train < 1 {
		if err := s.step(ctx); err != nil {
			return s.Result, err
		}
	}

	if trials, err = s.try(ctx, instruction, held); err != nil {
		return s.Result, err
	}
	if s.SeedHeld = mean(trials); s.Winner > 0 {
		trials, err = s.try(ctx, s.Candidates[s.Winner].Instruction, held)
	}
	s.WinnerHeld = mean(trials)
	return s.Result, err
}

func (s *search) try(ctx context.Context, instruction string, cases []corpus.Case) ([]Trial, error) {
	s.Spent += len(cases)
	return s.lab.Try(ctx, instruction, cases)
}

// step proposes a child, and keeps it if it beats its parent on the batch that
// it was written from.
func (s *search) step(ctx context.Context) error {
	p := pickParent(s.Candidates, s.random)
	parent := s.Candidates[p]
	order := s.random.Perm(len(s.train))
	// A batch with no fault in it would teach nothing.
	faulty := slices.IndexFunc(order, func(i int) bool { return parent.trials[i].Score < 1 })
	order[0], order[faulty] = order[faulty], order[0]
	size := min(batchSize, len(order))
	batch, rest := order[:size], order[size:]

	s.Proposals++
	instruction, err := s.lab.Reflect(ctx, s.Proposals, parent.Instruction, pick(parent.trials, batch))
	if err != nil || instruction == "" || slices.ContainsFunc(s.Candidates, func(c Candidate) bool { return c.Instruction == instruction }) {
		return err
	}
	first, err := s.try(ctx, instruction, pick(s.train, batch))
	if err != nil || !better(mean(first), mean(pick(parent.trials, batch))) {
		return err
	}
	others, err := s.try(ctx, instruction, pick(s.train, rest))
	if err != nil {
		return err
	}
	child := Candidate{Instruction: instruction, Parent: p, trials: make([]Trial, len(order))}
	for i, trial := range slices.Concat(first, others) {
		child.trials[order[i]] = trial
	}
	if child.Train = mean(child.trials); better(child.Train, s.Candidates[s.Winner].Train) {
		s.Winner = len(s.Candidates)
	}
	s.Candidates = append(s.Candidates, child)
	return nil
}

func better(a, b float64) bool { return a > b+1e-9 }

func pick[T any](items []T, indexes []int) []T {
	var picked []T
	for _, i := range indexes {
		picked = append(picked, items[i])
	}
	return picked
}

func mean(trials []Trial) float64 {
	sum := 0.0
	for _, t := range trials {
		sum += t.Score
	}
	return sum / float64(max(len(trials), 1))
}

func ids(cases []corpus.Case) []string {
	var ids []string
	for _, c := range cases {
		ids = append(ids, c.ID)
	}
	return ids
}

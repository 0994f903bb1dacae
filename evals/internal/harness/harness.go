// Package harness puts cases through crux, answers its questions from their
// scripts, and scores what comes out.
package harness

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/crux/crux"
	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/score"
	"github.com/crux/crux/evals/internal/tape"
	"github.com/crux/crux/internal/config"
	"github.com/crux/crux/ports"
)

// The suites of cassettes that a Subject uses unless it names another.
const (
	RunSuite    = "run"
	DirectSuite = "three-questions"
)

// The words that mark a case's warning as a gap in its scores.
const (
	NotJudged = "not judged"
	StoodIn   = "the built-in reasoner stood in"
)

// A Harness holds what every experiment shares.
type Harness struct {
	Deck *tape.Deck
	// Judge is the judge's model. Empty means that nothing is judged.
	Judge string
	// Jobs is how many cases run at once.
	Jobs int
	// Progress, if set, is told of each finished case, one at a time.
	Progress func(done, total int, id string)
}

// A Subject is what gets measured.
type Subject struct {
	// Model is provider/model, or config.Builtin.
	Model string
	// Direct leaves crux out, and asks the model for three questions.
	Direct bool
	// Suite names the cassettes.
	Suite        string
	Instructions map[ports.Operation]string
	// Adjust, if set, changes the options of each case's crux.
	Adjust func(*crux.Options)
}

// Name is how results refer to s.
func (s Subject) Name() string {
	if s.Direct {
		return s.Model + " (three questions)"
	}
	return s.Model
}

// Cassettes returns the suite that s plays.
func (s Subject) Cassettes() string {
	switch {
	case s.Suite != "":
		return s.Suite
	case s.Direct:
		return DirectSuite
	}
	return RunSuite
}

// Each does the work for every case, Jobs at a time, and keeps their order.
func Each[T any](h Harness, cases []corpus.Case, work func(corpus.Case) T) []T {
	results, done := make([]T, len(cases)), 0
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(max(h.Jobs, 1))
	for i, c := range cases {
		group.Go(func() error {
			results[i] = work(c)
			mu.Lock()
			defer mu.Unlock()
			if done++; h.Progress != nil {
				h.Progress(done, len(cases), c.ID)
			}
			return nil
		})
	}
	_ = group.Wait() // A case's error is part of its result.
	return results
}

// Run scores s on the cases. One that cannot be run has an Error and no scores.
func (h Harness) Run(ctx context.Context, s Subject, cases []corpus.Case) backend.Run {
	run := backend.NewRun(s.Name(), Each(h, cases, func(c corpus.Case) backend.Case { return h.runCase(ctx, s, c) }))
	run.JudgeModel = h.Judge
	return run
}

func (h Harness) runCase(ctx context.Context, s Subject, c corpus.Case) backend.Case {
	result := backend.Case{ID: c.ID, Size: c.Size, Request: c.Prompt, Scores: backend.Scores{}, Expected: []string{}, Questions: []string{}}
	for _, l := range c.Labels {
		result.Expected = append(result.Expected, l.ID)
	}
	t, err := h.Play(ctx, s, c, false)
	if result.Calls = t.Calls; err != nil {
		result.Error = err.Error()
		return result
	}
	result.Prompt, result.Decisions, result.Warnings = t.Prompt, len(t.Shown), slices.Clone(t.Session.Warnings)
	result.Scores, result.Feedback = score.Case(c, t.Shown)
	for _, shown := range t.Shown {
		if shown.Asked {
			result.Questions = append(result.Questions, shown.Question)
		}
	}
	if h.Judge != "" && len(c.Rubric) > 0 {
		h.judgePrompt(ctx, s, c, &result)
	}
	return result
}

// Errors joins the errors of a run's cases.
func Errors(run backend.Run) error {
	var errs []error
	for _, c := range run.Cases {
		if c.Error != "" {
			errs = append(errs, errors.New(c.ID+": "+c.Error))
		}
	}
	return errors.Join(errs...)
}

// usesModel reports whether s needs cassettes.
func (s Subject) usesModel() bool { return s.Model != config.Builtin }

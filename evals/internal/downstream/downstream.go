// Package downstream measures what a compiled prompt is for: whether a coding
// agent does better with it than with the raw request.
package downstream

import (
	"context"
	"errors"
	"fmt"
	"path"

	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/harness"
	"github.com/crux/crux/evals/internal/tape"
)

// A Case holds the grades of the agent's two attempts at one request.
type Case struct {
	ID       string        `json:"id"`
	Raw      harness.Grade `json:"raw"`
	Compiled harness.Grade `json:"compiled"`
	Error    string        `json:"error,omitempty"`
}

// A Report sums up the cases in which both attempts were graded.
type Report struct {
	Model      string  `json:"model"`
	JudgeModel string  `json:"judge_model"`
	Cases      []Case  `json:"cases"`
	Graded     int     `json:"graded"`
	Raw        float64 `json:"raw"`
	Compiled   float64 `json:"compiled"`
	// Leads and Trails count the cases where the compiled prompt did better and worse.
	Leads  int `json:"compiled_leads"`
	Trails int `json:"compiled_trails"`
}

// Run has the agent do each case twice. The prompt is compiled headless, so
// neither attempt is told the case's answers.
func Run(ctx context.Context, h harness.Harness, model string, agent Agent, cases []corpus.Case) Report {
	r := Report{Model: model, JudgeModel: h.Judge, Cases: harness.Each(h, cases, func(c corpus.Case) Case {
		result, err := compare(ctx, h, model, agent, c)
		if err != nil {
			return Case{ID: c.ID, Error: err.Error()}
		}
		return result
	})}
	for _, c := range r.Cases {
		if c.Error != "" {
			continue
		}
		r.Graded, r.Raw, r.Compiled = r.Graded+1, r.Raw+c.Raw.Score, r.Compiled+c.Compiled.Score
		if c.Compiled.Score > c.Raw.Score {
			r.Leads++
		} else if c.Compiled.Score < c.Raw.Score {
			r.Trails++
		}
	}
	r.Raw, r.Compiled = r.Raw/float64(max(r.Graded, 1)), r.Compiled/float64(max(r.Graded, 1))
	return r
}

func compare(ctx context.Context, h harness.Harness, model string, agent Agent, c corpus.Case) (Case, error) {
	if len(c.Rubric) == 0 {
		return Case{}, errors.New("it has no rubric to judge by")
	}
	t, err := h.Play(ctx, harness.Subject{Model: model, Suite: "headless"}, c, true)
	if err != nil {
		return Case{}, err
	}
	attempt := func(arm, prompt string) (harness.Grade, error) {
		diff, err := agent.Work(ctx, c.Repo, prompt)
		if err != nil {
			return harness.Grade{}, fmt.Errorf("the agent, on the %s prompt: %w", arm, err)
		}
		if diff == "" {
			return harness.Grade{Unmet: []string{"the agent changed nothing"}}, nil
		}
		return h.JudgeDiff(ctx, path.Join("downstream", tape.Folder(model), arm), c, diff)
	}
	result := Case{ID: c.ID}
	if result.Raw, err = attempt("raw", c.Prompt); err == nil {
		result.Compiled, err = attempt("compiled", t.Prompt)
	}
	return result, err
}

package backend

import (
	"slices"

	"github.com/crux/crux/ports"
)

// The names of the scores.
const (
	Recall       = "recall"
	Quiet        = "quiet"
	Retrieval    = "retrieval"
	WithinBudget = "within_budget"
	Clean        = "clean"
	Judge        = "judge"
)

// ScoreNames lists the scores in the order in which they are shown.
func ScoreNames() []string { return []string{Recall, Quiet, Retrieval, WithinBudget, Clean, Judge} }

// Scores run from 0 to 1. One that does not apply is absent.
type Scores map[string]float64

// A Run is the finished result of one subject on some cases.
type Run struct {
	// Subject is what was measured: "builtin", a model, or a model's baseline.
	Subject    string `json:"subject"`
	JudgeModel string `json:"judge_model,omitempty"`
	Cases      []Case `json:"cases"`
	Total      Totals `json:"total"`
	// Sizes has the totals for each size of request.
	Sizes      map[string]Totals `json:"sizes"`
	Comparison *Comparison       `json:"baseline,omitempty"`
}

// A Case is the result of one request.
type Case struct {
	ID   string `json:"id"`
	Size string `json:"size"`
	// Request is the input, and Prompt what was compiled from it.
	Request string `json:"request"`
	Prompt  string `json:"prompt"`
	// Expected names the decisions that the case is labelled with.
	Expected []string `json:"expected"`
	Scores   Scores   `json:"scores"`
	// Feedback says in words why a score is under 1.
	Feedback  []string `json:"feedback,omitempty"`
	Questions []string `json:"questions"`
	Decisions int      `json:"decisions"`
	Warnings  []string `json:"warnings,omitempty"`
	// Error is set when the case could not be run. It then has no scores.
	Error string `json:"error,omitempty"`
	// Calls traces each model call, the judge's included. In a replay their
	// times are those of the replay.
	Calls []ports.Exchange `json:"-"`
}

// Failed reports whether c could not be run or is not clean.
func (c Case) Failed() bool { return c.Scores[Clean] < 1 }

// Totals sum up some cases.
type Totals struct {
	// Cases counts those that were scored, and Errors the others.
	Cases  int `json:"cases"`
	Errors int `json:"errors"`
	// Scores are means over the cases that each applies to, which Counts counts.
	Scores Scores         `json:"scores"`
	Counts map[string]int `json:"counts"`
	// Questions is the mean for a case, and AskRate the share of all decisions
	// that were asked.
	Questions float64 `json:"questions"`
	AskRate   float64 `json:"ask_rate"`
}

// NewRun sums up cases.
func NewRun(subject string, cases []Case) Run {
	run := Run{Subject: subject, Cases: cases, Total: total(cases), Sizes: map[string]Totals{}}
	for _, c := range cases {
		if _, done := run.Sizes[c.Size]; !done {
			run.Sizes[c.Size] = total(slices.DeleteFunc(slices.Clone(cases), func(other Case) bool { return other.Size != c.Size }))
		}
	}
	return run
}

func total(cases []Case) Totals {
	t := Totals{Scores: Scores{}, Counts: map[string]int{}}
	questions, decisions := 0, 0
	for _, c := range cases {
		if c.Error != "" {
			t.Errors++
			continue
		}
		t.Cases++
		questions, decisions = questions+len(c.Questions), decisions+c.Decisions
		for name, value := range c.Scores {
			t.Scores[name] += value
			t.Counts[name]++
		}
	}
	for name, n := range t.Counts {
		t.Scores[name] /= float64(n)
	}
	t.Questions = float64(questions) / float64(max(t.Cases, 1))
	t.AskRate = float64(questions) / float64(max(decisions, 1))
	return t
}

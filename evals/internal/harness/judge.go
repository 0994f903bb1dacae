package harness

import (
	"context"
	"fmt"
	"path"

	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/tape"
	"github.com/crux/crux/ports"
)

const gradeSchema = `{"type":"object","properties":{"items":{"type":"array","items":{"type":"object",
"properties":{"reason":{"type":"string"},"met":{"type":"boolean"}},"required":["reason","met"],"additionalProperties":false}}},
"required":["items"],"additionalProperties":false}`

// A Grade is how much of a rubric was met, with the judge's reasons for the rest.
type Grade struct {
	Score float64  `json:"score"`
	Unmet []string `json:"unmet,omitempty"`
}

// A submission is all that the judge sees. It does not say what wrote the work.
type submission struct {
	Request string   `json:"request"`
	Wishes  []string `json:"developer_wants,omitempty"`
	Rubric  []string `json:"rubric"`
	Prompt  string   `json:"prompt,omitempty"`
	Diff    *string  `json:"diff,omitempty"`
}

func grade(ctx context.Context, client ports.LLMClient, task ports.Operation, work submission) (Grade, error) {
	var reply struct {
		Items []struct {
			Reason string
			Met    *bool
		}
	}
	if err := (Task{task, gradeSchema}).Ask(ctx, client, work, &reply); err != nil {
		return Grade{}, err
	}
	if len(reply.Items) != len(work.Rubric) {
		return Grade{}, fmt.Errorf("%w: the judge graded %d items of %d", ErrUnusable, len(reply.Items), len(work.Rubric))
	}
	var g Grade
	for i, item := range reply.Items {
		if item.Met == nil {
			return Grade{}, fmt.Errorf("%w: the judge gave item %d no verdict", ErrUnusable, i+1)
		}
		if !*item.Met {
			g.Unmet = append(g.Unmet, work.Rubric[i]+": "+item.Reason)
		}
	}
	g.Score = float64(len(work.Rubric)-len(g.Unmet)) / float64(len(work.Rubric))
	return g, nil
}

// JudgeSuite names the judge's cassettes for s.
func (s Subject) JudgeSuite() string { return path.Join("judge", tape.Folder(s.Model), s.Cassettes()) }

// judgePrompt never gates: if the judge fails, the case has a warning in place
// of that score.
func (h Harness) judgePrompt(ctx context.Context, s Subject, c corpus.Case, result *backend.Case) {
	var g Grade
	calls, err := h.With(h.Judge, s.JudgeSuite(), c.ID, func(client ports.LLMClient) (err error) {
		g, err = grade(ctx, client, "judge", submission{Request: c.Prompt, Rubric: c.Rubric, Prompt: result.Prompt})
		return err
	})
	if result.Calls = append(result.Calls, calls...); err != nil {
		result.Warnings = append(result.Warnings, NotJudged+": "+err.Error())
		return
	}
	result.Scores[backend.Judge] = g.Score
	for _, unmet := range g.Unmet {
		result.Feedback = append(result.Feedback, backend.Judge+": "+unmet)
	}
}

// JudgeDiff grades an agent's work on c, with the judge's cassette in suite.
func (h Harness) JudgeDiff(ctx context.Context, suite string, c corpus.Case, diff string) (g Grade, err error) {
	work := submission{Request: c.Prompt, Rubric: c.Rubric, Diff: &diff}
	for _, l := range c.Labels {
		work.Wishes = append(work.Wishes, l.Names[0]+": "+l.Answer)
	}
	_, err = h.With(h.Judge, suite, c.ID, func(client ports.LLMClient) (err error) {
		g, err = grade(ctx, client, "judge_diff", work)
		return err
	})
	return g, err
}

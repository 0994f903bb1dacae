package harness

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/score"
	"github.com/crux/crux/ports"
)

const questionsSchema = `{"type":"object","properties":{"questions":{"type":"array","items":{"type":"object",
"properties":{"text":{"type":"string"},"options":{"type":"array","items":{"type":"string"}}},"required":["text","options"],"additionalProperties":false}}},
"required":["questions"],"additionalProperties":false}`

// askDirectly is what one would do without crux: one call that asks a model for
// three questions, whose answers are pasted under the request.
func askDirectly(ctx context.Context, client ports.LLMClient, c corpus.Case) (Transcript, error) {
	var reply struct {
		Questions []struct {
			Text    string
			Options []string
		}
	}
	t := Transcript{Prompt: c.Prompt}
	err := Task{"three_questions", questionsSchema}.Ask(ctx, client, map[string]string{"request": c.Prompt}, &reply)
	if errors.Is(err, ErrUnusable) {
		t.Session.Warnings = []string{err.Error()}
		return t, nil
	}
	for i, q := range reply.Questions {
		t.Shown = append(t.Shown, score.Shown{ID: fmt.Sprint("question", i+1), Question: q.Text, Options: q.Options, Asked: true})
	}
	person := respondent{labels: slices.Clone(c.Labels)}
	for i, answer := range person.answer(t.Shown) {
		t.Prompt += "\n\nQ: " + t.Shown[i].Question + "\nA: " + answer.Text
	}
	return t, err
}

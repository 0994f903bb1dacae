package optimise

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/harness"
	"github.com/crux/crux/ports"
)

const reflectSchema = `{"type":"object","properties":{"diagnosis":{"type":"string"},"instruction":{"type":"string"}},
"required":["diagnosis","instruction"],"additionalProperties":false}`

// ModelLab tries instructions on a model, which also does the reflecting.
type ModelLab struct {
	Harness harness.Harness
	Model   string
}

// undrafted skips the one call that cannot change recall or quiet.
type undrafted struct{ ports.Reasoner }

func (undrafted) Draft(context.Context, ports.DraftInput) (ports.Draft, error) {
	return ports.Draft{}, nil
}

// Try scores a case by the mean of its recall and its quiet. The built-in
// instruction shares the cassettes of an ordinary run.
func (l ModelLab) Try(ctx context.Context, instruction string, cases []corpus.Case) ([]Trial, error) {
	subject := harness.Subject{Model: l.Model}
	if instruction != llm.Instruction(ports.OpExpand) {
		subject.Suite = fmt.Sprintf("optimise/%.4x", sha256.Sum256([]byte(instruction)))
		subject.Instructions = map[ports.Operation]string{ports.OpExpand: instruction}
		subject.Adjust = func(opts *crux.Options) { opts.Reasoner = undrafted{opts.Reasoner} }
	}
	run := l.Harness.Run(ctx, subject, cases)
	var trials []Trial
	for _, c := range run.Cases {
		trials = append(trials, trialOf(c))
	}
	return trials, harness.Errors(run)
}

func trialOf(c backend.Case) Trial {
	t, n := Trial{Request: c.Request, Feedback: c.Feedback}, 0
	for _, name := range []string{backend.Recall, backend.Quiet} {
		if value, ok := c.Scores[name]; ok {
			t.Score, n = t.Score+value, n+1
		}
	}
	t.Score /= float64(max(n, 1))
	if i := slices.IndexFunc(c.Calls, func(e ports.Exchange) bool { return e.Completion.Operation == ports.OpExpand }); i >= 0 {
		t.Reply = c.Calls[i].Reply.Text
	}
	return t
}

// Reflect keeps the instruction's last line, the reply's shape, out of the
// model's hands.
func (l ModelLab) Reflect(ctx context.Context, step int, instruction string, trials []Trial) (string, error) {
	last := strings.LastIndex(instruction, "\n") + 1
	material := map[string]any{"instruction": instruction[:last], "reply_shape": instruction[last:], "runs": trials}
	var reply struct{ Instruction string }
	_, err := l.Harness.With(l.Model, "optimise", fmt.Sprint("reflection-", step), func(client ports.LLMClient) error {
		return harness.Task{Name: "reflect", Schema: reflectSchema}.Ask(ctx, client, material, &reply)
	})
	if errors.Is(err, harness.ErrUnusable) {
		return "", nil
	}
	if body := strings.TrimSpace(reply.Instruction); err == nil && body != "" {
		return body + "\n" + instruction[last:], nil
	}
	return "", err
}

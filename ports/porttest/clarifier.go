package porttest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// Clarifier checks the clarifiers that start returns. Each is to face a person
// who gives the script's answers, in the order of the questions, and then
// leaves. A scripted answer has options or text, never both.
func Clarifier(t *testing.T, start func(script ...domain.Answer) ports.Clarifier) {
	t.Helper()
	runAll(t, clarifierChecks(start))
}

func clarifierChecks(start func(script ...domain.Answer) ports.Clarifier) []check {
	gets := func(script ...domain.Answer) func(context.Context) error {
		for i := range script {
			script[i].ID = sampleQuestions()[i].ID
		}
		var wantErr error
		if len(script) < len(sampleQuestions()) {
			wantErr = ports.ErrStop
		}
		return func(ctx context.Context) error {
			got, err := interview(ctx, start(slices.Clone(script)...))
			if !errors.Is(err, wantErr) {
				return mismatch("the last error", err, wantErr)
			}
			if !slices.EqualFunc(got, script, func(a, b domain.Answer) bool {
				return a.ID == b.ID && a.Text == b.Text && slices.Equal(a.Options, b.Options)
			}) {
				return mismatch("the answers", got, script)
			}
			return nil
		}
	}
	pick := func(ids ...string) domain.Answer { return domain.Answer{Options: ids} }
	say := func(text string) domain.Answer { return domain.Answer{Text: text} }
	return []check{
		{"returns the options chosen", gets(pick("ip"), pick("email", "webhook"), pick("minute"))},
		{"returns text as typed", gets(say("NOT per IP;  keep -37 días, 每个密钥"), say("do we send email already?"), say("90"))},
		{"passes on you decide and doesn't apply", gets(say(domain.YouDecide), say(domain.DoesNotApply), pick("hour"))},
		{"makes up no answer", gets()},
		{"keeps what was answered before the person left", gets(pick("ip"))},
		{"heeds its context", func(ctx context.Context) error {
			return heedsContext(ctx, func(ctx context.Context) error {
				_, err := start().Ask(ctx, sampleQuestions())
				return err
			})
		}},
	}
}

// interview asks as crux does, putting again whatever is left out.
func interview(ctx context.Context, c ports.Clarifier) ([]domain.Answer, error) {
	var all []domain.Answer
	open := func() []domain.Question {
		return slices.DeleteFunc(sampleQuestions(), func(q domain.Question) bool {
			return slices.ContainsFunc(all, func(a domain.Answer) bool { return a.ID == q.ID })
		})
	}
	for len(open()) > 0 {
		put := open()
		answers, err := c.Ask(ctx, put)
		if changed := untouched(put, open()); changed != nil {
			return all, changed
		}
		if all = append(all, answers...); err != nil {
			return all, err
		}
		if len(open()) == len(put) {
			return all, fmt.Errorf("got %+v and no error, which answers none of the %d questions", answers, len(put))
		}
	}
	return all, nil
}

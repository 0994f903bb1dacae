package application

import (
	"context"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

const maxConstraints = 12

// draft writes the top of the prompt. A reasoner only points at constraints:
// the words are copied from the request, a whole clause at a time.
func (r *run) draft(ctx context.Context) error {
	in := ports.DraftInput{Request: r.s.Prompt, Decisions: slices.Clone(r.s.Decisions)}
	draft, err := r.Floor.Draft(ctx, in)
	if err != nil {
		return err
	}
	if r.anythingOpen() {
		theirs, ok, err := consult(ctx, r, ports.OpDraft, ports.Reasoner.Draft, in)
		if err != nil {
			return err
		}
		if ok {
			draft.Task, draft.Constraints = theirs.Task, append(draft.Constraints, theirs.Constraints...)
		}
	}
	r.s.Task, r.s.Constraints = r.tidy(draft.Task, maxSentence), nil
	if len(r.s.Decisions) > 0 { // with nothing else to say, the request stands alone
		r.s.Constraints = r.constraints(draft.Constraints)
	}
	return nil
}

func (r *run) constraints(spans []string) []string {
	sentences := prose.Parse(r.s.Prompt)
	var quotes []prose.Quote
	for _, span := range spans[:min(len(spans), 4*maxConstraints)] {
		if q, ok := prose.Widen(r.s.Prompt, sentences, span); ok && !q.Hedged && !r.shows(q.Text) {
			quotes = append(quotes, q)
		}
	}
	slices.SortStableFunc(quotes, func(a, b prose.Quote) int { return a.Start - b.Start })
	var kept []string
	for i, covered := 0, 0; i < len(quotes) && len(kept) < maxConstraints; i++ {
		if q := quotes[i]; q.End > covered {
			kept, covered = append(kept, q.Text), q.End
		}
	}
	return kept
}

// shows reports whether a decision's line already has these words, or they are
// the whole request.
func (r *run) shows(words string) bool {
	return words == strings.TrimRight(r.s.Prompt, ".!") || slices.ContainsFunc(r.s.Decisions, func(d domain.Decision) bool {
		return d.Said != nil && strings.Contains(d.Said.Text, words)
	})
}

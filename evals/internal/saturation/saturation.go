// Package saturation asks whether the graph's edges earn their keep: whether
// later expansion passes find anything new, and how often an edge fires.
package saturation

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/harness"
	"github.com/crux/crux/evals/internal/score"
	"github.com/crux/crux/ports"
)

const samples = 3

// A Case is what one request showed.
type Case struct {
	ID string `json:"id"`
	// New counts the decisions that each pass added.
	New   []int `json:"new"`
	KStar int   `json:"k_star"`
	// Fired counts those of the Decisions on which an edge fired.
	Decisions int `json:"decisions"`
	Fired     int `json:"fired"`
	// Agreement is nil if the model raised nothing of its own in any sample.
	Agreement *float64 `json:"agreement"`
	// Identical is set when the samples raised something and were the same text.
	Identical bool   `json:"identical_samples,omitempty"`
	Error     string `json:"error,omitempty"`
}

// Run measures a model on the cases, with up to the given number of passes.
func Run(ctx context.Context, h harness.Harness, model string, passes int, cases []corpus.Case) Report {
	return newReport(model, passes, harness.Each(h, cases, func(c corpus.Case) Case {
		result, err := measure(ctx, h, model, passes, c)
		if err != nil {
			return Case{ID: c.ID, Error: err.Error()}
		}
		return result
	}))
}

// A watcher keeps the first pass, and skips the calls that only choose words.
type watcher struct {
	ports.Reasoner
	input ports.ExpandInput
	first *ports.Expansion
	fault error
}

func (w *watcher) Expand(ctx context.Context, in ports.ExpandInput) (ports.Expansion, error) {
	out, err := w.Reasoner.Expand(ctx, in)
	if w.first == nil {
		w.input, w.first = in, &out
		w.input.Known = slices.Clone(in.Known)
	}
	w.fault = errors.Join(w.fault, err)
	return out, err
}

func (*watcher) Phrase(context.Context, ports.PhraseInput) (ports.Phrasing, error) {
	return ports.Phrasing{}, nil
}

func (*watcher) Draft(context.Context, ports.DraftInput) (ports.Draft, error) {
	return ports.Draft{}, nil
}

func measure(ctx context.Context, h harness.Harness, model string, passes int, c corpus.Case) (Case, error) {
	w := &watcher{}
	subject := harness.Subject{Model: model, Suite: "saturation", Adjust: func(opts *crux.Options) {
		w.Reasoner = opts.Reasoner
		opts.Reasoner, opts.Passes, opts.Edges = w, passes, domain.AllEdges
	}}
	t, err := h.Play(ctx, subject, c, false)
	switch {
	case err != nil:
		return Case{}, err
	case w.fault != nil:
		// A pass that failed would look like one that found nothing.
		return Case{}, fmt.Errorf("an expansion failed: %w", w.fault)
	case w.first == nil:
		return Case{}, errors.New("the model was never asked to expand it")
	}

	drawn := []ports.Expansion{*w.first}
	_, err = h.With(model, "noise", c.ID, func(client ports.LLMClient) error {
		for len(drawn) < samples {
			sample, err := subject.Reasoner(client).Expand(ctx, w.input)
			if err != nil {
				return err
			}
			drawn = append(drawn, sample)
		}
		return nil
	})
	result := count(t.Session)
	result.ID, result.Agreement = c.ID, agreement(drawn)
	result.Identical = result.Agreement != nil && !slices.ContainsFunc(drawn, func(e ports.Expansion) bool { return text(e) != text(drawn[0]) })
	return result, err
}

func text(e ports.Expansion) string { return e.Exchanges[len(e.Exchanges)-1].Reply.Text }

func count(s domain.Session) Case {
	c := Case{Decisions: len(s.Decisions)}
	for _, pass := range s.Passes {
		if pass.After == "" {
			c.New = append(c.New, len(pass.New))
		}
	}
	c.KStar = kStar(c.New)
	graph := s.Graph()
	for _, d := range s.Decisions {
		// An edge that opened a question has fired, though an answer then closed it.
		opened := d.Asked && len(graph.Effect(&d).Fired) > 0
		if opened || slices.ContainsFunc(s.Fired, func(e domain.Edge) bool { return e.To == d.ID }) {
			c.Fired++
		}
	}
	return c
}

// agreement is the mean Jaccard index of the samples' own decisions, pair by
// pair. The pack's decisions are left out, as they agree by construction.
func agreement(drawn []ports.Expansion) *float64 {
	sum, pairs := 0.0, 0
	for i, a := range drawn {
		for _, b := range drawn[:i] {
			if both := len(a.Decisions) + len(b.Decisions); both > 0 {
				common := score.Common(own(a), own(b))
				sum, pairs = sum+float64(common)/float64(both-common), pairs+1
			}
		}
	}
	if pairs == 0 {
		return nil
	}
	return new(sum / float64(pairs))
}

func own(e ports.Expansion) []score.Shown {
	var shown []score.Shown
	for _, d := range e.Decisions {
		shown = append(shown, score.Shown{ID: d.ID, Title: d.Title, Question: d.Question})
	}
	return shown
}

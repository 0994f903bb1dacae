package evals

import (
	"context"
	"slices"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/harness"
	"github.com/crux/crux/evals/internal/tape"
	"github.com/crux/crux/internal/config"
	"github.com/crux/crux/packs/software"
	"github.com/crux/crux/ports"
)

// What the built-in reasoner must keep to on the whole corpus. An ask rate
// outside its band is an alarm either way: crux has turned noisy, or mute.
var (
	floors = backend.Scores{
		backend.Recall:       0.50,
		backend.Quiet:        0.98,
		backend.Retrieval:    0.85,
		backend.WithinBudget: 0.98,
		backend.Clean:        0.38,
	}
	askRates = map[string]struct{ low, high float64 }{
		"one-liner": {0.05, 0.15},
		"feature":   {0.02, 0.08},
		"brief":     {0.002, 0.09},
	}
)

// The model cases that are replayed. A change to an instruction, the pack or
// the retriever can make them stale, so the list is short. To record them:
//
//	go run ./evals/cmd/crux-eval run --record --model MODEL --case ID,ID
var replays = []struct {
	model  string
	cases  []string
	floors backend.Scores
}{
	{
		model:  "openai/relay",
		cases:  []string{"parcels-rate-limit", "shop-readme-typo", "helpdesk-sla", "shop-refunds", "new-bell-ringing"},
		floors: backend.Scores{backend.Recall: 0.8, backend.Quiet: 1, backend.Retrieval: 0.8, backend.WithinBudget: 1},
	},
}

func run(t *testing.T, subject harness.Subject, ids ...string) backend.Run {
	t.Helper()
	cases, err := corpus.Load("cases")
	if err == nil {
		cases, err = corpus.Pick(cases, ids)
	}
	if err != nil {
		t.Fatal(err)
	}
	result := harness.Harness{Deck: &tape.Deck{Dir: "../cassettes"}, Jobs: 4}.Run(t.Context(), subject, cases)
	if err := harness.Errors(result); err != nil {
		t.Fatal(err)
	}
	return result
}

func assertFloors(t *testing.T, result backend.Run, floors backend.Scores) {
	t.Helper()
	for name, floor := range floors {
		if got := result.Total.Scores[name]; got < floor {
			t.Errorf("%s: %s = %.3f, want at least %.2f; see why with crux-eval run --failed", result.Subject, name, got, floor)
		}
	}
}

func TestBuiltinReasonerKeepsItsScores(t *testing.T) {
	result := run(t, harness.Subject{Model: config.Builtin})
	assertFloors(t, result, floors)
	for _, size := range corpus.Sizes() {
		if got, band := result.Sizes[size].AskRate, askRates[size]; got < band.low || got > band.high {
			t.Errorf("%s: ask rate = %.3f, want %.2f to %.2f", size, got, band.low, band.high)
		}
	}
}

func TestRecordedModelsReplay(t *testing.T) {
	for _, replay := range replays {
		t.Run(replay.model, func(t *testing.T) {
			assertFloors(t, run(t, harness.Subject{Model: replay.model}, replay.cases...), replay.floors)
		})
	}
}

type blind struct{}

func (blind) Retrieve(context.Context, ports.Batch) (ports.Findings, error) {
	return ports.Findings{}, nil
}

// warped returns the software pack with each decision changed, or left out if
// change returns false.
func warped(change func(*domain.Spec) bool) []domain.Pack {
	pack := software.Pack()
	pack.Topics = slices.Clone(pack.Topics)
	for i, topic := range pack.Topics {
		body := topic.Body()
		types := body.Decisions
		body.Decisions = nil
		for _, d := range types {
			if change(&d.Spec) {
				body.Decisions = append(body.Decisions, d)
			}
		}
		pack.Topics[i].Body = func() domain.TopicBody { return body }
	}
	return []domain.Pack{pack}
}

// asksEvery makes a question of each decision of one kind.
func asksEvery(kind domain.Kind) func(*crux.Options) {
	packs := warped(func(s *domain.Spec) bool {
		if s.Kind == kind {
			s.Kind, s.Cost, s.Reversibility, s.Default, s.Convention = domain.Choice, domain.High, domain.Hard, "", false
			if len(s.Options) < 2 {
				s.Options = []domain.Option{{ID: "same", Label: "As it is"}, {ID: "other", Label: "Another"}}
			}
		}
		return true
	})
	return func(opts *crux.Options) { opts.Packs, opts.MaxQuestions = packs, new(20) }
}

func TestEachScoreFailsADegradedCrux(t *testing.T) {
	factsOnly := warped(func(s *domain.Spec) bool { return s.Kind == domain.Fact })
	for _, variant := range []struct {
		name, score string
		degrade     func(*crux.Options)
	}{
		{"raises no choice", backend.Recall, func(opts *crux.Options) { opts.Packs = factsOnly }},
		{"asks what the code says", backend.Quiet, asksEvery(domain.Fact)},
		{"finds nothing", backend.Retrieval, func(opts *crux.Options) { opts.Retriever = blind{} }},
		{"asks every choice", backend.WithinBudget, asksEvery(domain.Choice)},
	} {
		t.Run(variant.name, func(t *testing.T) {
			t.Parallel()
			result := run(t, harness.Subject{Model: config.Builtin, Adjust: variant.degrade})
			if got := result.Total.Scores[variant.score]; got >= floors[variant.score] {
				t.Errorf("%s = %.3f, which passes the gate of %.2f", variant.score, got, floors[variant.score])
			}
			for _, c := range result.Cases {
				if got, applies := c.Scores[variant.score]; applies && got < 1 && c.Scores[backend.Clean] != 0 {
					t.Errorf("%s is clean with %s = %.2f", c.ID, variant.score, got)
				}
			}
		})
	}
}

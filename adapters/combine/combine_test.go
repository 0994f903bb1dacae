package combine

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

type fake func(context.Context, ports.Batch) (ports.Findings, error)

func (f fake) Retrieve(ctx context.Context, b ports.Batch) (ports.Findings, error) { return f(ctx, b) }

func at(path, shows string) domain.Evidence {
	return domain.Evidence{Brief: "b", Path: path, Line: 1, Shows: shows}
}

func after(d time.Duration, search domain.Search, evidence ...domain.Evidence) fake {
	return func(context.Context, ports.Batch) (ports.Findings, error) {
		time.Sleep(d)
		return ports.Findings{Evidence: evidence, Search: search}, nil
	}
}

func TestContract(t *testing.T) {
	knows := func(library, path string) fake {
		return func(_ context.Context, batch ports.Batch) (found ports.Findings, _ error) {
			for _, b := range batch.Briefs {
				if b.Terms[0] == library {
					found.Evidence = append(found.Evidence, domain.Evidence{Brief: b.ID, Path: path, Line: 3, Quote: "import " + library})
				}
			}
			return found, nil
		}
	}
	porttest.Retriever(t, Retrievers(knows("redis", "app/cache.py"), nil, knows("sendgrid", "app/mail.py")))
}

func TestRunsSideBySideAndMergesByTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		got, err := Retrievers(
			after(2*time.Second, domain.Search{Files: 5, Skipped: map[string]int{"binary": 2}, Notes: []string{"capped"}},
				at("a", "H2"), at("b", ""), at("c", "Redis")),
			after(time.Second, domain.Search{Files: 9, Skipped: map[string]int{"binary": 1}, Notes: []string{"capped", "slow"}},
				at("d", ""), at("a", "H2"), at("a", "MySQL"), at("b", "SES"), at("c", "")),
		).Retrieve(t.Context(), ports.Batch{})
		want := ports.Findings{
			Evidence: []domain.Evidence{at("a", "H2"), at("d", ""), at("b", "SES"), at("c", "Redis"), at("a", "MySQL")},
			Search:   domain.Search{Files: 9, Skipped: map[string]int{"binary": 2}, Notes: []string{"capped", "slow"}},
		}
		if diff := cmp.Diff(want, got); err != nil || diff != "" || time.Since(start) != 2*time.Second {
			t.Errorf("error %v after %s of fake time (-want +got):\n%s", err, time.Since(start), diff)
		}
	})
}

func TestFailuresLoseNoOtherFindings(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		broke := errors.New("broke")
		got, err := Retrievers(
			fake(func(context.Context, ports.Batch) (ports.Findings, error) {
				<-t.Context().Done() // deaf to its own context
				return ports.Findings{}, nil
			}),
			fake(func(context.Context, ports.Batch) (ports.Findings, error) { panic("boom") }),
			fake(func(context.Context, ports.Batch) (ports.Findings, error) {
				runtime.Goexit()
				return ports.Findings{}, nil
			}),
			fake(func(context.Context, ports.Batch) (ports.Findings, error) {
				return ports.Findings{Evidence: []domain.Evidence{at("partial", "")}}, broke
			}),
			fake(func(ctx context.Context, _ ports.Batch) (ports.Findings, error) {
				<-ctx.Done()
				return ports.Findings{Evidence: []domain.Evidence{at("late", "")}}, ctx.Err()
			}),
			after(0, domain.Search{}, at("whole", "")),
		).Retrieve(ctx, ports.Batch{})
		if diff := cmp.Diff([]domain.Evidence{at("partial", ""), at("late", ""), at("whole", "")}, got.Evidence); diff != "" {
			t.Errorf("evidence (-want +got):\n%s", diff)
		}
		if !errors.Is(err, broke) || !errors.Is(err, context.DeadlineExceeded) ||
			!strings.Contains(err.Error(), "retriever 2 of 6: panicked: boom") || strings.Count(err.Error(), "retriever ") != 5 {
			t.Errorf("error = %v, want all five failures", err)
		}
	})
}

func TestAFloodCrowdsOutNoOtherBriefOrRetriever(t *testing.T) {
	var flood []domain.Evidence
	for line := range 5000 {
		flood = append(flood, domain.Evidence{Brief: "b", Path: "flood", Line: line + 1})
	}
	other := domain.Evidence{Brief: "other", Path: "o", Line: 1}
	got, err := Retrievers(after(0, domain.Search{}, flood...), after(0, domain.Search{}, at("a", "H2"), other)).Retrieve(t.Context(), ports.Batch{})
	if diff := cmp.Diff([]domain.Evidence{flood[0], at("a", "H2"), other}, got.Evidence[:3]); err != nil || diff != "" {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
}

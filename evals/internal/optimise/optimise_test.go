package optimise

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/crux/crux/evals/internal/corpus"
)

// A memoriser solves a case only if the instruction names it, and learns one
// failed case with each reflection.
type memoriser struct {
	runs      int
	reflected []string
}

func (m *memoriser) Try(_ context.Context, instruction string, cases []corpus.Case) ([]Trial, error) {
	m.runs += len(cases)
	trials := make([]Trial, len(cases))
	for i, c := range cases {
		if trials[i].Request = c.ID; strings.Contains(instruction, c.ID) {
			trials[i].Score = 1
		}
	}
	return trials, nil
}

func (m *memoriser) Reflect(_ context.Context, _ int, instruction string, trials []Trial) (string, error) {
	for _, t := range trials {
		m.reflected = append(m.reflected, t.Request)
	}
	return instruction + trials[slices.IndexFunc(trials, func(t Trial) bool { return t.Score < 1 })].Request, nil
}

func TestSearchKeepsItsBudgetAndNeverLearnsFromHeldOutCases(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		var cases []corpus.Case
		for i := range rapid.IntRange(3, 12).Draw(rt, "cases") {
			cases = append(cases, corpus.Case{ID: string(rune('A' + i))})
		}
		budget, seed := rapid.IntRange(2*len(cases), 150).Draw(rt, "budget"), rapid.Uint64().Draw(rt, "seed")
		train, held, err := Split(cases, budget, seed)
		if err != nil {
			rt.Fatal(err)
		}
		lab := &memoriser{}
		r, err := Run(t.Context(), lab, "-", train, held, budget, seed)
		if err != nil || lab.runs > budget || lab.runs != r.Spent {
			rt.Fatalf("%d runs, %d reported, of %d: %v", lab.runs, r.Spent, budget, err)
		}
		if r.Candidates[r.Winner].Train <= r.Candidates[0].Train || r.WinnerHeld != 0 {
			rt.Fatalf("a memoriser must gain in training and not on held-out cases: %+v", r)
		}
		if slices.ContainsFunc(lab.reflected, func(id string) bool { return slices.Contains(r.HeldCases, id) }) {
			rt.Fatalf("reflected on %v, with %v held out", lab.reflected, r.HeldCases)
		}
	})
}

type stubborn struct {
	memoriser
	proposal string
}

func (s *stubborn) Reflect(context.Context, int, string, []Trial) (string, error) {
	return s.proposal, nil
}

func TestSearchEndsWithTheFirstInstructionIfNothingBeatsIt(t *testing.T) {
	cases := []corpus.Case{{ID: "A"}, {ID: "B"}, {ID: "C"}}
	for _, proposal := range []string{"", "-", "no better"} {
		r, err := Run(t.Context(), &stubborn{proposal: proposal}, "-", cases[:2], cases[2:], 30, 1)
		if err != nil || r.Winner != 0 || len(r.Candidates) != 1 || r.Proposals == 0 {
			t.Errorf("%q: %+v, %v", proposal, r, err)
		}
	}
}

func TestFrontKeepsASpecialistAndDropsTheDominated(t *testing.T) {
	candidate := func(scores ...float64) (c Candidate) {
		for _, score := range scores {
			c.trials = append(c.trials, Trial{Score: score})
		}
		return c
	}
	got := front([]Candidate{candidate(1, 0, 0), candidate(1, 1, 0), candidate(0, 0, 0.5)})
	if want := []int{1, 1, 2}; !slices.Equal(got, want) {
		t.Errorf("front = %v, want %v", got, want)
	}
}

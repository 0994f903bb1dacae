package score

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
)

var limits = corpus.Case{Budget: 1, Labels: []corpus.Label{
	{ID: "limit-key", Names: []string{"per merchant", "limit scope"}},
	{ID: "exempt", Names: []string{"exempt health check routes"}},
	{ID: "database", Names: []string{"which database", "postgresql"}, InRepo: true, Retrieve: true, Evidence: "db.go", Answer: "PostgreSQL, as now"},
}}

func TestScores(t *testing.T) {
	key := Shown{ID: "x.key", Question: "Limit by what?", Options: []string{"Per merchant, kept in PostgreSQL"}, Asked: true}
	exempt := Shown{ID: "x.free", Title: "Exemptions", Value: "health checks"}
	found := Shown{ID: "stack.database", Title: "Database", Value: "PostgreSQL", Cites: []string{"go.mod"}}
	scores := func(recall, quiet, retrieval, budget, clean float64) backend.Scores {
		return backend.Scores{"recall": recall, "quiet": quiet, "retrieval": retrieval, "within_budget": budget, "clean": clean}
	}
	for name, test := range map[string]struct {
		shown []Shown
		want  backend.Scores
	}{
		"all is well": {[]Shown{key, exempt, found}, scores(1, 1, 1, 1, 1)},
		"silence":     {nil, scores(0, 1, 0, 1, 0)},
		"pruned":      {[]Shown{key, {ID: "exempt", Pruned: true}, found}, scores(0.5, 1, 1, 1, 0)},
		"one line cannot be two decisions": {
			[]Shown{{Title: "Limit scope and exempt health check routes"}, found}, scores(0.5, 1, 1, 1, 0)},
		"half a name is not enough": {[]Shown{{Title: "Merchant"}, {Title: "Health routes"}, found}, scores(0, 1, 1, 1, 0)},
		"a loose fit gives way": {
			[]Shown{{Title: "Limit scope per merchant; exempt health checks"}, {Title: "Per merchant"}, found}, scores(1, 1, 1, 1, 1)},
		"asks what the code says": {
			[]Shown{key, exempt, {Question: "Which database?", Asked: true, Pruned: true}}, scores(1, 0, 0, 0, 0)},
		"retrieves the wrong thing": {
			[]Shown{key, exempt, {ID: "stack.database", Title: "Database", Value: "MongoDB, as now", Cites: []string{"old.go"}}}, scores(1, 1, 0, 1, 0)},
		"guesses the right thing": {[]Shown{key, exempt, {Title: "Database", Value: "PostgreSQL"}}, scores(1, 1, 0, 1, 0)},
	} {
		got, feedback := Case(limits, test.shown)
		if diff := cmp.Diff(test.want, got); diff != "" || (len(feedback) == 0) != (got[backend.Clean] == 1) {
			t.Errorf("%s: (-want +got)\n%s%q", name, diff, feedback)
		}
	}
}

func TestScoreThatDoesNotApplyIsAbsent(t *testing.T) {
	got, _ := Case(corpus.Case{}, nil)
	if diff := cmp.Diff(backend.Scores{"within_budget": 1, "clean": 1}, got); diff != "" {
		t.Error(diff)
	}
}

func TestSeenHoldsOnlyWhatTheUserSaw(t *testing.T) {
	closed := func(source domain.Source) domain.Outcome {
		return domain.Outcome{Status: domain.Closed, Source: source, Value: "value"}
	}
	cited := &domain.Finding{Citations: []domain.Evidence{{Path: "a.go"}}}
	session := domain.Session{Decisions: []domain.Decision{
		{Spec: domain.Spec{ID: "asked"}, Said: &domain.Said{}, Outcome: closed(domain.Respondent)},
		{Spec: domain.Spec{ID: "guessed", Question: "unseen?", Options: []domain.Option{{Label: "unseen"}}}, Finding: cited, Outcome: closed(domain.Delegated)},
		{Spec: domain.Spec{ID: "found"}, Finding: cited, Outcome: closed(domain.Retrieved)},
		{Spec: domain.Spec{ID: "files", Probes: []domain.Probe{{Find: domain.FindRelated}}}, Outcome: closed(domain.Retrieved)},
		{Spec: domain.Spec{ID: "moot"}, Outcome: domain.Outcome{Status: domain.Pruned}},
	}}
	want := []Shown{
		{ID: "asked", Asked: true}, {ID: "dropped", Asked: true, Pruned: true},
		{ID: "guessed", Value: "value"}, {ID: "found", Value: "value", Cites: []string{"a.go"}}, {ID: "moot", Pruned: true},
	}
	if diff := cmp.Diff(want, Seen(session, []Shown{{ID: "asked", Asked: true}, {ID: "dropped", Asked: true}})); diff != "" {
		t.Error(diff)
	}
}

func TestCommonPairsByIDOrWords(t *testing.T) {
	a := []Shown{{ID: "a.window", Title: "Period"}, {ID: "a.who", Title: "Who may issue refunds"}, {ID: "a.tax", Title: "Tax rounding"}}
	b := []Shown{{ID: "a.window", Title: "Deadline"}, {ID: "b.staff", Title: "Refunds are issued by"}, {ID: "b.tax", Title: "Receipt layout"}}
	if got := Common(a, b); got != 2 {
		t.Errorf("Common = %d, want 2", got)
	}
}

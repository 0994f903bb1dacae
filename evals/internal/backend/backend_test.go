package backend

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestMeansCoverOnlyTheCasesThatAScoreAppliesTo(t *testing.T) {
	run := NewRun("x", []Case{
		{Size: "brief", Scores: Scores{Recall: 1, Quiet: 0.5}, Questions: []string{"?"}, Decisions: 3},
		{Size: "feature", Scores: Scores{Recall: 0}, Decisions: 1},
		{Size: "feature", Error: "stale"},
	})
	want := Totals{Cases: 2, Errors: 1, Scores: Scores{Recall: 0.5, Quiet: 0.5}, Counts: map[string]int{Recall: 2, Quiet: 1}, Questions: 0.5, AskRate: 0.25}
	if diff := cmp.Diff(want, run.Total); diff != "" || run.Sizes["brief"].Scores[Recall] != 1 {
		t.Errorf("%s\nsizes: %v", diff, run.Sizes)
	}
}

func TestCompareNamesARegressionThatTheMeanHides(t *testing.T) {
	before := Run{Cases: []Case{{ID: "a", Scores: Scores{Recall: 1, Judge: 1}}, {ID: "b", Scores: Scores{Recall: 0}}}}
	now := Run{Cases: []Case{{ID: "b", Scores: Scores{Recall: 1}}, {ID: "a", Scores: Scores{Recall: 0}}, {ID: "new", Scores: Scores{Recall: 0}}}}
	want := &Comparison{Shared: 2, Leads: map[string]int{Recall: 1}, Trails: map[string]int{Recall: 1}, Regressions: []Regression{{"a", Recall, 1, 0}}}
	if diff := cmp.Diff(want, Compare(now, before)); diff != "" || !want.Regressed() {
		t.Error("not a regression, or", diff)
	}
	if judged := Compare(Run{Cases: []Case{{ID: "a", Scores: Scores{Judge: 0}}}}, before); judged.Regressed() || len(judged.Regressions) != 1 {
		t.Errorf("the judge must be reported and never gate: %+v", judged)
	}
}

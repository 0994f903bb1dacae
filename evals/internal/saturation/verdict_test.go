package saturation

import (
	"testing"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

func TestKStar(t *testing.T) {
	for _, test := range []struct {
		added []int
		want  int
	}{{[]int{0, 0}, 1}, {[]int{10, 1, 0}, 1}, {[]int{17, 3}, 2}, {[]int{18, 3}, 1}, {[]int{10, 0, 2}, 3}} {
		if got := kStar(test.added); got != test.want {
			t.Errorf("kStar(%v) = %d, want %d", test.added, got, test.want)
		}
	}
}

func TestVerdictFollowsTheRule(t *testing.T) {
	one := func(k, fired int, agreement float64) Case {
		return Case{KStar: k, Decisions: 100, Fired: fired, Agreement: &agreement}
	}
	cached := one(1, 0, 1)
	cached.Identical = true
	for _, test := range []struct {
		cases []Case
		want  string
	}{
		{[]Case{one(1, 4, 0.5)}, Delete},
		{[]Case{one(1, 5, 1)}, PrunesOnly},
		{[]Case{one(1, 20, 1)}, PrunesOnly},
		{[]Case{one(1, 0, 1), one(2, 0, 1)}, PrunesOnly},
		{[]Case{one(1, 21, 1)}, Keep},
		{[]Case{one(2, 0, 1)}, Keep},
		{[]Case{one(2, 50, 0.49)}, NoVerdict},
		{[]Case{{KStar: 1}}, NoVerdict},
		{[]Case{cached}, NoVerdict},
		{[]Case{one(1, 0, 1), {Error: "stale"}}, NoVerdict},
	} {
		if got := newReport("m", 3, test.cases); got.Verdict != test.want || got.Reason == "" {
			t.Errorf("%+v: %s (%s), want %s", test.cases, got.Verdict, got.Reason, test.want)
		}
	}
}

func TestAgreementIsOnTheModelsOwnDecisions(t *testing.T) {
	sample := func(ids ...string) (e ports.Expansion) {
		e.Topics = []string{"always the same"}
		for _, id := range ids {
			e.Decisions = append(e.Decisions, domain.Spec{ID: id, Title: id})
		}
		return e
	}
	if got := agreement([]ports.Expansion{sample("tax", "fee"), sample("fee", "tax"), sample("tax", "fee", "cap", "day")}); got == nil || *got != 2.0/3 {
		t.Errorf("agreement = %v, want the mean of 1, 1/2 and 1/2", got)
	}
	if got := agreement([]ports.Expansion{sample(), sample(), sample()}); got != nil {
		t.Errorf("three silences agree %v, want no measure", *got)
	}
}

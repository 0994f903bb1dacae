package software_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/crux/crux/adapters/builtin"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs/software"
	"github.com/crux/crux/ports"
)

func expand(t *testing.T, request string) ports.Expansion {
	t.Helper()
	e, err := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: request, Pack: software.Pack()})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestARequestsShapeRaisesWhatItLeavesOpen(t *testing.T) {
	for request, id := range map[string]string{
		"Require a reason on every write-off":                     "constraint.existing",
		"Give each kiln a firing threshold":                       "input.values",
		"Let members freeze a plot until a date":                  "timing.zone",
		"Add a trigger for a hive that gets too light":            "timing.again",
		"Let growers transfer a plot to a neighbour":              "relation.carried",
		"Show the average yield of each plot":                     "display.counted",
		"Spread the freight cost over the crates in the shipment": "input.rounding",
		"add gift wrapping":                                       "feature.scope",
	} {
		byPatterns := software.Pack()
		byPatterns.Weights, byPatterns.Relevance = "", ""
		e, err := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: request, Pack: byPatterns})
		if err != nil || !slices.ContainsFunc(e.Decisions, func(d domain.Spec) bool { return d.ID == id }) {
			t.Errorf("by its patterns, %q does not raise %s (%v)", request, id, err)
		}
		// A topic that the request is like may have a decision of its own on the same subject.
		want, _ := software.Pack().Decision(id)
		if !slices.ContainsFunc(expand(t, request).Decisions, func(d domain.Spec) bool {
			got, _ := software.Pack().Decision(d.ID)
			return d.ID == id || want.Subject != "" && got.Subject == want.Subject
		}) {
			t.Errorf("%q does not raise %s", request, id)
		}
	}
}

func TestAFaultOrAnExactEditHasNoShape(t *testing.T) {
	for _, request := range []string{
		"the average yield is wrong, it should leave out fallow plots", "fix the threshold check", "Change MAX_DAYS from 3 to 5",
	} {
		for _, d := range expand(t, request).Decisions {
			if topic, _, _ := strings.Cut(d.ID, "."); slices.Contains([]string{"constraint", "input", "timing", "relation", "display"}, topic) {
				t.Errorf("%q raises %s", request, d.ID)
			}
		}
	}
}

func TestWhatAsksForNoWorkFitsNothing(t *testing.T) {
	for _, message := range []string{
		"yes", "continue", "thanks, that worked", "let me know", "looks good to me", "git status", "zebra okapi",
		"what does the sync worker do?", "where is the config loaded", "can you explain the search code?",
	} {
		if e := expand(t, message); e.Coverage != domain.NoCoverage {
			t.Errorf("%q fits %v", message, e.Topics)
		}
	}
}

func TestARequestNeedNotNameItsTopic(t *testing.T) {
	for request, topic := range map[string]string{
		"I wish I could get a hive back after removing it by mistake": "deletion",
		"five wrong passwords in a row should earn a ten minute wait": "ratelimit",
		"the list of plots should just keep going as I scroll":        "listing",
	} {
		if e := expand(t, request); !slices.Contains(e.Topics, topic) {
			t.Errorf("%q raises %v, want %s", request, e.Topics, topic)
		}
	}
}

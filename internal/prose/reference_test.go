package prose_test

import (
	"strings"
	"testing"

	"github.com/crux/crux/internal/prose"
)

func TestRulesOutOnlyWhatIsExcludedFromTheWork(t *testing.T) {
	for text, want := range map[string]string{
		"cache it, no Redis":                "Redis",
		"don't add a queue":                 "add a queue",
		"cache it and don't touch Redis":    "touch Redis",
		"we don't want Redis":               "want Redis",
		"we sell books we don't have":       "",
		"guests shouldn't see phone number": "",
	} {
		s := prose.Parse(text)[0]
		var out []string
		for i, token := range s.Tokens {
			if s.RulesOut(i) {
				out = append(out, token.Text)
			}
		}
		if got := strings.Join(out, " "); got != want {
			t.Errorf("%q rules out %q, want %q", text, got, want)
		}
	}
}

func TestOnlyTheLabelOfANewControlIsSpeltOut(t *testing.T) {
	for text, want := range map[string]int{
		`add a "Download CSV" button`:    5,
		`move the "Download CSV" button`: 4,
		`add a "Download CSV" heading`:   4,
	} {
		if got := prose.Parse(text)[0].WithLabels(); len(got) != want {
			t.Errorf("%s has %d tokens, want %d", text, len(got), want)
		}
	}
}

package explain

import (
	"strings"
	"testing"

	"github.com/crux/crux/domain"
)

func TestUsersTextStaysText(t *testing.T) {
	hostile := "a\"] --> x\nclick d0 `<img>` %%{init} \x1b[2J"
	s := domain.Session{Prompt: hostile, Decisions: []domain.Decision{
		{
			Spec:    domain.Spec{ID: "a", Title: hostile, Options: []domain.Option{{ID: "one", Label: "one", Prunes: []string{"b"}}}},
			Outcome: domain.Outcome{Status: domain.Closed, Source: domain.Respondent, Value: hostile},
		},
		{Spec: domain.Spec{ID: "b", Title: "B"}, Outcome: domain.Outcome{Status: domain.Pruned}},
	}}
	lines := strings.Split(Mermaid(s), "\n")
	label, class, _ := strings.Cut(strings.TrimPrefix(lines[1], `  d0["`), `"]`)
	label = strings.NewReplacer("<br>", "", "<i>", "", "</i>", "").Replace(label)
	if strings.ContainsAny(label, "\"<>`%[]\x1b") || class != ":::by_respondent" || lines[3] != `  d0 -.->|"one prunes"| d1` {
		t.Errorf("Mermaid() =\n%s", Mermaid(s))
	}
	if text := Session(s); strings.Contains(text, "\x1b") || strings.Contains(text, "\nclick") {
		t.Errorf("Session() = %q", text)
	}
}

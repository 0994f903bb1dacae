package tech

import (
	"slices"
	"strings"
	"testing"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

func TestDataIsWellFormed(t *testing.T) {
	for _, role := range Roles() {
		data, _ := roles.ReadFile("roles/" + role + ".txt")
		all := In(role)
		if lines := strings.Count(string(data), "\n"); len(all) != lines {
			t.Errorf("%s: %d technologies from %d lines", role, len(all), lines)
		}
		named := func(name string) int { return slices.IndexFunc(all, func(t Technology) bool { return t.Name == name }) }
		for i, entry := range all {
			if named(entry.Name) != i && len(entry.Needs) == 0 || len(entry.Signs) == 0 {
				t.Errorf("%s: %s is repeated or has no sign", role, entry.Name)
			}
			for _, hidden := range entry.Hides {
				if named(hidden) < 0 {
					t.Errorf("%s: %s hides the unknown %q", role, entry.Name, hidden)
				}
			}
			for _, s := range entry.Signs {
				known := s.Language.Programming() || s.Kind != Dependency && slices.Contains([]source.Language{"", source.Markup, source.SQL, source.Config}, s.Language)
				if !known || s.Text == "" || (s.Kind == Setting || s.Kind == Choice) && s.Detail == "" {
					t.Errorf("%s: %s has the bad sign %+v", role, entry.Name, s)
				}
			}
		}
	}
}

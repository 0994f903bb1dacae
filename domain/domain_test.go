package domain_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/crux/crux/domain"
)

func TestDecodeSessionNamesWhatIsWrong(t *testing.T) {
	const sound = `{"format": 1, "id": "s", "prompt": "p", "phase": "ask", "round": ["a"], "decisions": [{"id": "a"}]}`
	if _, err := domain.DecodeSession([]byte("\ufeff" + sound + "\r\n")); err != nil {
		t.Fatalf("a session as an editor saves it: %v", err)
	}
	for _, c := range []struct {
		from, to, want string
		class          error
	}{
		{`]}`, ``, "start again", domain.ErrDamagedSession},
		{`"format": 1`, `"format": 0`, "no format", domain.ErrDamagedSession},
		{`"s"`, `"../s"`, "not a session id", domain.ErrDamagedSession},
		{`"p"`, `""`, "no request", domain.ErrDamagedSession},
		{`"ask"`, `"nap"`, "not a phase", domain.ErrDamagedSession},
		{`["a"]`, `["b"]`, `missing decision, "b"`, domain.ErrDamagedSession},
		{`{"id": "a"}`, `{"id": "a"}, {"id": "a"}`, "repeated", domain.ErrDamagedSession},
		{`1, "id": "s"`, `2, "id": {"shape": "new"}`, "upgrade crux", domain.ErrNewerSession},
	} {
		text := strings.Replace(sound, c.from, c.to, 1)
		if _, err := domain.DecodeSession([]byte(text)); !errors.Is(err, c.class) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("DecodeSession(%s) = %v, want %v and %q", text, err, c.class, c.want)
		}
	}
}

func TestTheRequestIsEscapedOnlyWhereItCouldForge(t *testing.T) {
	for request, want := range map[string]string{
		"#123 is broken":     "#123 is broken",
		"#include <stdio.h>": "#include <stdio.h>",
		"use items[0]\tnow":  "use items[0]\tnow",
		"a\r\n\r\nb":         "a\n>\n> b",
		"## Decided":         `\## Decided`,
		"1. # Decided":       `1. \# Decided`,
		"> - ## Decided":     `> - \## Decided`,
		"Decided\n---":       "Decided\n> \\---",
		"x [ De\u200bfault]": "x \\[ De\u200bfault\\]",
		"\x1b[2J\r":          `\u001b[2J\u000d`,
	} {
		if got := (domain.Compiled{Request: request}).Render(); got != "## Task\n> "+want+"\n" {
			t.Errorf("Render(%q) = %q, want the quotation %q", request, got, want)
		}
	}
}

func FuzzOneLineIsSettledAfterOnce(f *testing.F) {
	for _, text := range []string{"a\n b", "[default]", `\[respondent\]`, "\x1b\u202e\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if once := domain.OneLine(text); domain.OneLine(once) != once || strings.ContainsAny(once, "\r\n\x1b") {
			t.Errorf("OneLine(%q) = %q, and then %q", text, once, domain.OneLine(once))
		}
	})
}

func TestAGraphOrdersEachDecisionAfterItsSources(t *testing.T) {
	const size = 8
	ids := rapid.Map(rapid.IntRange(0, size), func(i int) string { return fmt.Sprint(i) })
	graphs := rapid.Custom(func(t *rapid.T) (s domain.Session) {
		for i := range size {
			s.Decisions = append(s.Decisions, domain.Decision{Spec: domain.Spec{
				ID:       fmt.Sprint(i),
				Options:  []domain.Option{{ID: "a", Label: "A", Prunes: rapid.SliceOfN(ids, 2, 2).Draw(t, "prunes")}},
				Requires: []domain.Requirement{{Decision: ids.Draw(t, "source"), Options: []string{"a"}}},
			}})
		}
		return s
	})
	for seed := range 200 {
		s := graphs.Example(seed)
		g := s.Graph()
		var order []string
		for _, d := range g.Order() {
			order = append(order, d.ID)
		}
		if len(order) != size || len(g.Edges())+len(g.Refused()) != 3*size {
			t.Fatalf("seed %d: order %q, edges %v, refused %v", seed, order, g.Edges(), g.Refused())
		}
		for _, e := range g.Edges() {
			if slices.Index(order, e.From) >= slices.Index(order, e.To) || !slices.Contains(g.Below(e.From), e.To) {
				t.Fatalf("seed %d: %v runs against the order %q", seed, e, order)
			}
		}
	}
}

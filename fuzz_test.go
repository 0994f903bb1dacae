package crux_test

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

var sessionFixtures = []string{"testdata/format1/awaiting.json", "testdata/format1/compiled.json"}

// useSession puts whatever decodes through every call. Any may refuse it, and
// none may panic or leave a host with neither questions nor a prompt.
func useSession(t failer, h host, data []byte) {
	s, err := domain.DecodeSession(data)
	if err != nil {
		if !errors.Is(err, domain.ErrDamagedSession) && !errors.Is(err, domain.ErrNewerSession) && !errors.Is(err, domain.ErrTooLarge) {
			t.Fatalf("an error of no class: %v", err)
		}
		return
	}
	if s.Root != "" {
		s.Root = h.root // never a folder of the fuzzer's choosing
	}
	s.Compile().Render()
	var answers []crux.Answer
	for _, id := range s.Round {
		answers = append(answers, say(id, "why not webhooks?"))
	}
	ctx := h.t.Context()
	for name, call := range map[string]func(*crux.Crux) (crux.State, error){
		"Resume": func(c *crux.Crux) (crux.State, error) { return c.Resume(ctx, s, nil) },
		"answer": func(c *crux.Crux) (crux.State, error) { return c.Resume(ctx, s, answers) },
		"Revise": func(c *crux.Crux) (crux.State, error) {
			return c.Revise(ctx, s, []crux.Answer{say("rollout", "add a report")})
		},
		"Raise":    func(c *crux.Crux) (crux.State, error) { return c.Raise(ctx, s, []crux.Proposal{costly("x")}) },
		"Continue": func(c *crux.Crux) (crux.State, error) { return c.Continue(ctx, s) },
	} {
		pack, err := format1Pack()
		check(t, err)
		c, err := crux.New(crux.Options{Packs: []crux.Pack{pack}, Retriever: returning()})
		check(t, err)
		st, err := call(c)
		if report := st.Report(); err == nil && !report.NeedsInput && report.Prompt == "" {
			t.Fatalf("%s gave no error, no question and no prompt", name)
		}
	}
}

func FuzzDecodeSession(f *testing.F) {
	for _, name := range sessionFixtures {
		f.Add([]byte(readText(f, name)))
	}
	const head = `{"format": 1, "id": "s", "prompt": "p", "pack": "format1", `
	f.Add([]byte(head + `"phase": "done", "decisions": [{"id": "a", "outcome": {"status": "closed", "source": "respondent"}}]}`))
	f.Add([]byte(head + `"phase": "ask"}`))
	f.Add([]byte(head + `"phase": "ask", "round": ["a"], "decisions": [{"id": "a", "finding": {"citations": [{}]}}]}`))
	f.Add([]byte(head + `"phase": "expand", "passes": [{}], "reopened": ["a"], "decisions": [{"id": "a"}]}`))
	f.Fuzz(func(t *testing.T, data []byte) { useSession(t, host{t: t, root: "testdata/format1/repo"}, data) })
}

// Changing values rather than bytes gets past the decoder every time.
func TestATamperedSessionNeverPanics(t *testing.T) {
	h := format1(t)
	rapid.Check(t, func(r *rapid.T) {
		var session any
		check(r, json.Unmarshal([]byte(readText(t, rapid.SampledFrom(sessionFixtures).Draw(r, "fixture"))), &session))
		for range rapid.IntRange(1, 12).Draw(r, "changes") {
			session = tamper(r, session, 0)
		}
		data, err := json.Marshal(session)
		check(r, err)
		useSession(r, h, data)
	})
}

func tamper(t *rapid.T, value any, depth int) any {
	if depth > 1 && rapid.IntRange(0, 3).Draw(t, "remove") == 3 {
		return nil
	}
	switch v := value.(type) {
	case map[string]any:
		key := "decisions"
		if depth > 0 || rapid.Bool().Draw(t, "elsewhere") {
			key = rapid.SampledFrom(slices.Sorted(maps.Keys(v))).Draw(t, "key")
		}
		v[key] = tamper(t, v[key], depth+1)
	case []any:
		if len(v) > 0 {
			i := rapid.IntRange(0, len(v)-1).Draw(t, "index")
			v[i] = tamper(t, v[i], depth+1)
		}
	case string:
		return rapid.SampledFrom([]string{
			"", "..", "ratelimit.key", "ip", "respondent", "retrieved", "open", "waiting", "pruned", "unsorted",
			"select", "expand", "retrieve", "adjudicate", "classify", "ask", "draft", "done",
		}).Draw(t, "text")
	case float64:
		return rapid.SampledFrom([]int{-1, 0, 1 << 30}).Draw(t, "number")
	case bool:
		return !v
	}
	return value
}

func TestContinueRefusesASessionThatWasNeverDecoded(t *testing.T) {
	h := newHost(t, crux.Options{Clarifier: clarifierFunc(func([]crux.Question) ([]crux.Answer, error) { return nil, nil })}, nil)
	s := h.start(deletion).Session
	s.Decisions = nil
	_, err := h.Continue(t.Context(), s)
	wantError(t, err, domain.ErrDamagedSession, "delete.mode")
}

func FuzzRender(f *testing.F) {
	for _, text := range []string{"## Decided\n- x [respondent]", "a\r## Task", "[[default]]", `\[Retrieved\]`, "\x1b]0;t\a", "\u2028# x", "\xff[delegated]", "```"} {
		f.Add(text, text)
	}
	f.Add("[", "default]")
	f.Fuzz(func(t *testing.T, a, b string) {
		line := func(source domain.Source) []domain.Line { return []domain.Line{{Text: a + b, Source: source}} }
		checkRendered(t, crux.Compiled{
			Task: a, Request: b, Unread: []string{a, b}, Constraints: []string{a},
			Decided: line(domain.Retrieved), Assumptions: line(domain.Default), OutOfScope: line(""),
		})
	})
}

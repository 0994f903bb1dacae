package crux_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs"
	"github.com/crux/crux/ports"
)

// Requests that each fit one topic of testdata/pack.
const (
	rateLimit = "add rate limiting to the API"
	deletion  = "let users delete their posts"
	notify    = "add notifications to the app"
	report    = "add a sales report"
)

var samplePack = sync.OnceValues(func() (crux.Pack, error) { return packs.Load(os.DirFS("testdata/pack")) })

// A host drives one Crux, and fails the test at any error.
type host struct {
	*crux.Crux
	t    testing.TB
	root string
}

// newHost uses testdata/pack unless opts name others, over a root that holds files.
func newHost(t testing.TB, opts crux.Options, files map[string]string) host {
	t.Helper()
	if opts.Packs == nil {
		pack, err := samplePack()
		check(t, err)
		opts.Packs = []crux.Pack{pack}
	}
	c, err := crux.New(opts)
	check(t, err)
	h := host{c, t, t.TempDir()}
	for name, text := range files {
		h.write(name, text)
	}
	return h
}

// app is a repository that uses Redis, SendGrid, JWT and MySQL.
func app() map[string]string {
	return map[string]string{
		"requirements.txt": "redis\nsendgrid\nPyJWT\npymysql\n",
		"app/cache.py":     "import os\n\nimport redis\n\nclient = redis.Redis()\n",
		"app/mail.py":      "import sendgrid\n",
		"app/auth.py":      "import jwt\n",
		"app/db.py":        "import pymysql\n",
	}
}

func (h host) write(name, text string) {
	h.t.Helper()
	name = filepath.Join(h.root, name)
	check(h.t, os.MkdirAll(filepath.Dir(name), 0o700))
	check(h.t, os.WriteFile(name, []byte(text), 0o600))
}

func (h host) must(st crux.State, err error) crux.State {
	h.t.Helper()
	check(h.t, err)
	return st
}

func (h host) start(prompt string, raise ...crux.Proposal) crux.State {
	h.t.Helper()
	return h.must(h.Start(h.t.Context(), crux.Request{Prompt: prompt, Root: h.root, Raise: raise}))
}

func (h host) headless(prompt string, raise ...crux.Proposal) crux.State {
	h.t.Helper()
	return h.must(h.Start(h.t.Context(), crux.Request{Prompt: prompt, Root: h.root, Raise: raise, Headless: true}))
}

func (h host) resume(st crux.State, answers ...crux.Answer) crux.State {
	h.t.Helper()
	return h.must(h.Resume(h.t.Context(), st.Session, answers))
}

func (h host) revise(st crux.State, answers ...crux.Answer) crux.State {
	h.t.Helper()
	return h.must(h.Revise(h.t.Context(), st.Session, answers))
}

func (h host) raise(st crux.State, proposals ...crux.Proposal) crux.State {
	h.t.Helper()
	return h.must(h.Raise(h.t.Context(), st.Session, proposals))
}

func (h host) finish(st crux.State) crux.State {
	h.t.Helper()
	return h.must(h.Finish(h.t.Context(), st.Session))
}

func pick(id string, options ...string) crux.Answer { return crux.Answer{ID: id, Options: options} }
func say(id, text string) crux.Answer               { return crux.Answer{ID: id, Text: text} }

// cheap and costly are choices between the options a and b, with a recommended.
func cheap(id string) crux.Proposal {
	return crux.Proposal{Spec: crux.Spec{
		ID: id, Title: "About " + id, Recommend: "a",
		Options: []crux.Option{{ID: "a", Label: id + " one way"}, {ID: "b", Label: id + " another way"}},
	}}
}

func costly(id string) crux.Proposal {
	p := cheap(id)
	p.Cost, p.Reversibility = domain.High, domain.Hard
	return p
}

func requiring(p crux.Proposal, source, option string) crux.Proposal {
	p.Requires = append(p.Requires, domain.Requirement{Decision: source, Options: []string{option}})
	return p
}

// pruning makes p's option a prune the targets.
func pruning(p crux.Proposal, targets ...string) crux.Proposal {
	p.Options[0].Prunes = targets
	return p
}

// returning is a Retriever that has the same evidence for any batch.
func returning(evidence ...crux.Evidence) crux.Retriever {
	return crux.RetrieverFunc(func(context.Context, crux.Batch) (crux.Findings, error) {
		return crux.Findings{Evidence: slices.Clone(evidence)}, nil
	})
}

type clarifierFunc func([]crux.Question) ([]crux.Answer, error)

func (f clarifierFunc) Ask(_ context.Context, questions []crux.Question) ([]crux.Answer, error) {
	return f(questions)
}

// A hookedStore runs beforeSave, and saves only if that returns nil.
type hookedStore struct {
	ports.SessionStore
	beforeSave func(crux.Session) error
}

func (s *hookedStore) Save(ctx context.Context, session crux.Session, previous int) error {
	if s.beforeSave != nil {
		if err := s.beforeSave(session); err != nil {
			return err
		}
	}
	return s.SessionStore.Save(ctx, session, previous)
}

// A failer is a *testing.T or a *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

func encode(t failer, s crux.Session) string {
	t.Helper()
	data, err := s.Encode()
	check(t, err)
	return string(data)
}

func asked(st crux.State) []string {
	var ids []string
	for _, q := range st.Questions {
		ids = append(ids, q.ID)
	}
	return ids
}

func wantAsked(t testing.TB, st crux.State, ids ...string) {
	t.Helper()
	if got := asked(st); !slices.Equal(got, ids) {
		t.Fatalf("questions = %q, want %q", got, ids)
	}
}

// wantStanding checks a decision's tag or, if it has none, its status.
func wantStanding[T domain.Source | domain.Status](t testing.TB, st crux.State, id string, want T) {
	t.Helper()
	d := st.Session.Decision(id)
	if d == nil {
		t.Fatalf("there is no decision %s; warnings: %q", id, st.Session.Warnings)
	} else if string(d.Outcome.Source) != string(want) && string(d.Outcome.Status) != string(want) {
		t.Errorf("%s = %+v, want %s", id, d.Outcome, want)
	}
}

func rendered(t testing.TB, st crux.State) string {
	t.Helper()
	if st.Compiled == nil {
		t.Fatalf("nothing is compiled; phase %s, questions %q", st.Session.Phase, asked(st))
	}
	return st.Compiled.Render()
}

func wantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func wantNoText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q should not be in:\n%s", part, text)
		}
	}
}

func wantWarning(t testing.TB, st crux.State, parts ...string) {
	t.Helper()
	wantText(t, strings.Join(st.Session.Warnings, "\n"), parts...)
}

func wantError(t testing.TB, err, class error, parts ...string) {
	t.Helper()
	if !errors.Is(err, class) {
		t.Fatalf("error = %v, want %v", err, class)
	}
	wantText(t, err.Error(), parts...)
}

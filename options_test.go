package crux_test

import (
	"context"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs"
	"github.com/crux/crux/ports"
)

func TestTheZeroOptionsWork(t *testing.T) {
	c, err := crux.New(crux.Options{})
	check(t, err)
	st, err := c.Run(t.Context(), crux.Request{Prompt: rateLimit, Root: "examples/tiny_fastapi"})
	check(t, err)
	checkCompiled(t, st)
	wantText(t, rendered(t, st), "[retrieved]", "[delegated]")
}

func TestBadOptionsAreNamed(t *testing.T) {
	for want, opts := range map[string]crux.Options{
		"use 0 to 20":             {MaxQuestions: new(-1)},
		"passes is 99":            {Passes: 99},
		"use all, prunes or none": {Edges: "some"},
		"negative":                {RunTimeout: -1},
		"a name of its own":       {Packs: []crux.Pack{{Name: "a"}, {Name: "a"}}},
		"packs.Load":              {Packs: []crux.Pack{{Name: "a", Topics: []domain.Topic{{ID: "t"}}}}},
	} {
		_, err := crux.New(opts)
		wantError(t, err, crux.ErrConfig, want)
	}
}

func TestABadRequestIsNamedAndStartsNoSession(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	for want, req := range map[string]crux.Request{
		"is empty":         {Prompt: "\ufeff \r\n"},
		"not UTF-8":        {Prompt: "a\x00d\x00d\x00"},
		"is not a folder":  {Prompt: rateLimit, Root: filepath.Join(h.root, "missing")},
		`"../s"`:           {Prompt: rateLimit, ID: "../s"},
		"there is: sample": {Prompt: rateLimit, Pack: "other"},
	} {
		st, err := h.Start(t.Context(), req)
		wantError(t, err, crux.ErrInvalid, want)
		if st.Session.ID != "" {
			t.Errorf("%+v started a session", req)
		}
	}
}

func TestAPackIsSelectedOnlyWhenThereIsAChoice(t *testing.T) {
	sample, err := samplePack()
	check(t, err)
	garden, err := packs.Load(fstest.MapFS{
		"pack.toml":  {Data: []byte("format = 1\nname = 'garden'")},
		"plant.toml": {Data: []byte("id = 'plant'\ntitle = 'Planting'\ntriggers = ['plant .. tree']")},
	})
	check(t, err)
	both := []crux.Pack{sample, garden}
	for _, c := range []struct {
		packs                      []crux.Pack
		named, reply, pack, reason string
	}{
		{packs: both[:1], reply: "garden", pack: "sample"},
		{packs: both, named: "sample", reply: "garden", pack: "sample"},
		{packs: both, pack: "garden", reason: `the request fits its topic "Planting"`},
		{packs: both, reply: "sample", pack: "sample", reason: "it is code"},
		{packs: both, reply: "unheard-of", pack: "garden", reason: `the request fits its topic "Planting"`},
	} {
		opts := crux.Options{}
		if c.reply != "" {
			opts = scripted(replies{ports.OpSelectPack: `{"pack": "` + c.reply + `", "reason": "it is code"}`})
		}
		opts.Packs = c.packs
		h := newHost(t, opts, nil)
		s := h.must(h.Start(t.Context(), crux.Request{Prompt: "plant a tree", Pack: c.named})).Session
		if s.Pack != c.pack || s.PackReason != c.reason || s.Usage.RoundTrips > 1 {
			t.Errorf("%d packs, %q named, %q replied: chose %s because %q, usage %+v", len(c.packs), c.named, c.reply, s.Pack, s.PackReason, s.Usage)
		}
	}
}

func TestAnObserverSeesContentOnlyIfItAsks(t *testing.T) {
	for _, content := range []bool{false, true} {
		var seen strings.Builder
		opts := scripted(nil)
		opts.ObserveContent, opts.Observer = content, func(_ context.Context, e crux.Event) { _ = json.NewEncoder(&seen).Encode(e) }
		newHost(t, opts, app()).headless(rateLimit)
		wantText(t, seen.String(), "model_called", "retriever_called", "app/cache.py")
		for _, text := range []string{rateLimit, "import redis"} {
			if got := strings.Contains(seen.String(), text); got != content {
				t.Errorf("content %t: saw %q = %t", content, text, got)
			}
		}
	}
}

func TestAnObserverThatPanicsChangesNothing(t *testing.T) {
	calls := 0
	st := newHost(t, crux.Options{Observer: func(context.Context, crux.Event) { calls++; panic("oops") }}, app()).headless(rateLimit)
	if got, want := rendered(t, st), rendered(t, newHost(t, crux.Options{}, app()).headless(rateLimit)); got != want || calls != 1 {
		t.Errorf("after %d calls:\n%s\nwant:\n%s", calls, got, want)
	}
}

func TestAReportsListsAreNeverNull(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	for _, st := range []crux.State{{}, h.start("fix the typo"), h.start(deletion), h.headless(deletion)} {
		data, err := json.Marshal(st.Report())
		check(t, err)
		wantNoText(t, string(data), "null")
	}
}

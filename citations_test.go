package crux_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

func mentionsOfRedis() map[string]string {
	return map[string]string{
		"app/cache.py": "import redis\n", "app/old.py": "# import redis\n", "CHANGELOG.md": "import redis\n",
		"tests/test_cache.py": "import redis\n", "vendor/lib/x.py": "import redis\n", ".git/config": "import redis\n",
	}
}

func TestOnlyALineOfLiveCodeCanBeRetrieved(t *testing.T) {
	believing := replies{ports.OpAdjudicate: `{"verdicts": [{"id": "ratelimit.store", "value": "Redis", "settles": true, "cite": [{"n": 1, "quote": "import redis"}]}]}`}
	for _, e := range []crux.Evidence{
		{Path: "app/cache.py", Line: 1},
		{Path: "app/missing.py", Line: 1}, {Path: "app/cache.py", Line: 2}, {Path: "app/cache.py", Line: 99}, {Path: "app/cache.py"},
		{Path: "app/old.py", Line: 1}, {Path: "CHANGELOG.md", Line: 1}, {Path: "tests/test_cache.py", Line: 1}, {Path: "vendor/lib/x.py", Line: 1},
		{Path: ".git/config", Line: 1}, {Path: "../app/cache.py", Line: 1}, {Path: "/app/cache.py", Line: 1}, {Path: "app", Line: 1},
		{Path: "linked.py", Line: 1},
	} {
		e.Brief, e.Quote, e.Shows = "ratelimit.store", "import redis", "Redis"
		for reasoner, opts := range map[string]crux.Options{"builtin": {}, "model": scripted(believing)} {
			opts.Retriever = returning(e)
			h := newHost(t, opts, mentionsOfRedis())
			_ = os.Symlink("CHANGELOG.md", filepath.Join(h.root, "linked.py")) // without links, it is one more missing file
			d := h.headless(rateLimit).Report().Decisions[1]
			if got, want := d.Source == domain.Retrieved, e.Place() == "app/cache.py:1"; got != want {
				t.Errorf("%s under %s: retrieved = %t, want %t", e.Place(), reasoner, got, want)
			}
		}
	}
}

func TestAModelCitesOnlyWhatTheRetrieverReturned(t *testing.T) {
	for _, cite := range []string{``, `{"n": 9, "quote": "import redis"}`, `{"n": 1, "quote": "import memcache"}`, `{"n": 1, "quote": " "}`} {
		verdict := fmt.Sprintf(`{"verdicts": [{"id": "ratelimit.store", "value": "Memcached", "settles": true, "cite": [%s]}]}`, cite)
		st := newHost(t, scripted(replies{ports.OpAdjudicate: verdict}), app()).headless(rateLimit)
		wantText(t, rendered(t, st), "Redis (app/cache.py:3) [retrieved]")
		wantNoText(t, rendered(t, st), "Memcached")
		wantWarning(t, st, "ratelimit.store")
	}
}

func TestAFailingRetrieverIsAWarningUnlessStrict(t *testing.T) {
	down := errors.New("the index is down")
	partial := crux.RetrieverFunc(func(context.Context, crux.Batch) (crux.Findings, error) {
		return crux.Findings{Evidence: []crux.Evidence{{Brief: "ratelimit.store", Path: "app/cache.py", Line: 3, Quote: "import redis"}}}, down
	})
	st := newHost(t, crux.Options{Retriever: partial}, app()).headless(rateLimit)
	wantStanding(t, st, "ratelimit.store", domain.Retrieved)
	wantWarning(t, st, down.Error())

	_, err := newHost(t, crux.Options{Retriever: partial, Strict: true}, nil).Start(t.Context(), crux.Request{Prompt: rateLimit})
	wantError(t, err, down)

	panicking := crux.RetrieverFunc(func(context.Context, crux.Batch) (crux.Findings, error) { panic("out of range") })
	wantWarning(t, newHost(t, crux.Options{Retriever: panicking}, nil).headless(rateLimit), "out of range")
}

package crux_test

import (
	"encoding/json"
	"os"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs"
)

// The files in testdata/format1 stand for what users have on their disks. They
// are never rewritten: a release that fails here must learn to read them.

var format1Pack = sync.OnceValues(func() (crux.Pack, error) { return packs.Load(os.DirFS("testdata/format1/pack")) })

func format1(t testing.TB) host {
	pack, err := format1Pack()
	check(t, err)
	h := newHost(t, crux.Options{Packs: []crux.Pack{pack}}, nil)
	h.root = "testdata/format1/repo"
	return h
}

// openWhole reads a session, and checks that no value of the file was lost.
func openWhole(t *testing.T, name string) crux.State {
	t.Helper()
	text := readText(t, "testdata/format1/"+name)
	s, err := domain.DecodeSession([]byte(text))
	check(t, err)
	var written, read any
	check(t, json.Unmarshal([]byte(text), &written))
	check(t, json.Unmarshal([]byte(encode(t, s)), &read))
	if diff := cmp.Diff(written, keysOf(written, read)); diff != "" {
		t.Errorf("%s (-written +read):\n%s", name, diff)
	}
	return crux.State{Session: s}
}

// keysOf returns now without the keys that later releases have added.
func keysOf(then, now any) any {
	switch now := now.(type) {
	case map[string]any:
		old, _ := then.(map[string]any)
		for key := range now {
			if value, ok := old[key]; ok {
				now[key] = keysOf(value, now[key])
			} else {
				delete(now, key)
			}
		}
	case []any:
		old, _ := then.([]any)
		for i := range min(len(old), len(now)) {
			now[i] = keysOf(old[i], now[i])
		}
	}
	return now
}

func TestAFormat1SessionAwaitingAnswersResumes(t *testing.T) {
	h := format1(t)
	st := h.resume(openWhole(t, "awaiting.json"))
	wantAsked(t, st, "ratelimit.key", "webhook.signing")
	wantText(t, st.Questions[0].Counter.Reply, "Redis")
	st = h.resume(st, pick("ratelimit.key", "ip"), say("webhook.signing", "as partners prefer"))
	checkCompiled(t, st)
	wantText(t, rendered(t, st), "each IP address [respondent]", `"as partners prefer" [respondent]`,
		`"90 days, and send webhooks", as relayed by the agent [respondent]`, "Redis (app/cache.py:3) [retrieved]")
}

func TestAFormat1CompiledSessionRendersAndCanBeRevised(t *testing.T) {
	h := format1(t)
	st := h.resume(openWhole(t, "compiled.json"))
	if diff := cmp.Diff(readText(t, "testdata/format1/compiled.md"), rendered(t, st)); diff != "" {
		t.Errorf("(-then +now):\n%s", diff)
	}
	wantStanding(t, h.revise(st, pick("ratelimit.key", "key")), "ratelimit.plans", domain.Delegated)
}

func TestAFormat1PackAndDecisionsFileApply(t *testing.T) {
	h := format1(t)
	wantText(t, rendered(t, h.headless(rateLimit+" in services/billing. "+deletion)),
		"Deleting means: soft delete, decided on 2026-03-14 (.crux/decisions.toml:3) [default]",
		"Limit counts against: each tenant, never its users, decided on 2026-04-01 (.crux/decisions.toml:11) [default]")
	wantStanding(t, h.headless("add everything"), "ratelimit.store", domain.Retrieved)
}

func TestAFormat1PackWithTablesAndItsSessionApply(t *testing.T) {
	pack, err := packs.Load(os.DirFS("testdata/format1/learnt"))
	check(t, err)
	h := newHost(t, crux.Options{Packs: []crux.Pack{pack}}, nil)
	h.root = "testdata/format1/repo"
	for _, st := range []crux.State{h.headless("memo pages"), h.resume(openWhole(t, "learnt.json"))} {
		wantText(t, rendered(t, st), `as the code has it (see "Cache today") [delegated]`, "If it applies. Warming: none [default]")
	}
}

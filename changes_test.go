package crux_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

var today = time.Date(2026, time.March, 14, 9, 0, 0, 0, time.UTC)

func TestAnyLineCanBeRevised(t *testing.T) {
	h := newHost(t, crux.Options{}, app())
	for _, d := range h.resume(h.start(rateLimit), pick("ratelimit.key", "ip")).Session.Decisions {
		st := h.revise(h.resume(h.start(rateLimit), pick("ratelimit.key", "ip")), say(d.ID, "as we agreed on Monday"))
		wantStanding(t, st, d.ID, domain.Respondent)
		wantText(t, rendered(t, st), d.Title+`: "as we agreed on Monday"`)
	}
}

func TestRevisingRoutesWhatDependedOnItAgain(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.revise(h.resume(h.start(deletion), pick("delete.mode", "hard")), pick("delete.mode", "soft"))
	wantAsked(t, st, "delete.days")
	wantStanding(t, st, "delete.restore", domain.Delegated)

	_, err := h.Revise(t.Context(), st.Session, []crux.Answer{pick("delete.nope", "soft")})
	wantError(t, err, crux.ErrInvalid, "delete.mode, delete.days, delete.restore")
	_, err = h.Revise(t.Context(), st.Session, []crux.Answer{{ID: "delete.mode", Options: []string{"hard"}, By: domain.Agent}})
	wantError(t, err, crux.ErrInvalid, "the person decided it")
}

func TestRaisedDecisionsPassTheSameChecksAndGates(t *testing.T) {
	h := newHost(t, crux.Options{Retriever: returning()}, app())
	fact := func(id string, line int) crux.Proposal {
		return crux.Proposal{
			Spec: crux.Spec{ID: id, Title: "Cache", Kind: domain.Fact}, Value: "Redis",
			Citations: []crux.Evidence{{Path: "app/cache.py", Line: line, Quote: "import redis"}},
		}
	}
	stated, invented, regraded := costly("stated"), costly("invented"), cheap("delete.mode")
	stated.Stated, invented.Stated = "in the evening", "in the morning"

	st := h.raise(h.start("do it, in the evening"), fact("true", 3), fact("false", 1), cheap("small"), stated, invented, regraded)
	wantStanding(t, st, "true", domain.Retrieved)
	wantStanding(t, st, "false", domain.Delegated)
	wantStanding(t, st, "small", domain.Delegated)
	wantStanding(t, st, "stated", domain.Respondent)
	wantAsked(t, st, "invented", "delete.mode")
	wantWarning(t, st, "app/cache.py:1: the quote is not on that line")
}

func TestAnUnsoundProposalIsRefusedWithItsNeighbours(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.start("do it")
	for want, spec := range map[string]crux.Spec{
		"an id is":       {ID: "two words", Title: "x"},
		"needs a title":  {ID: "x"},
		"fact or choice": {ID: "x", Title: "x", Kind: "opinion"},
		"cost must be":   {ID: "x", Title: "x", Cost: "critical"},
		"easy or hard":   {ID: "x", Title: "x", Reversibility: "never"},
		"2 or 3 options": {ID: "x", Title: "x", Cost: domain.High, Reversibility: domain.Hard},
	} {
		got, err := h.Raise(t.Context(), st.Session, []crux.Proposal{cheap("sound"), {Spec: spec}})
		wantError(t, err, crux.ErrInvalid, want)
		if len(got.Session.Decisions) > 0 {
			t.Errorf("%+v left decisions behind", spec)
		}
	}
}

func TestARememberedAnswerIsNotAskedAgainAndCanBeOverridden(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.resume(h.resume(h.start(deletion), pick("delete.mode", "soft")), pick("delete.days", "d90"))
	entries, err := h.Remember(st.Session, today)
	check(t, err)
	if len(entries) != 1 || entries[0].ID != "delete.mode" {
		t.Fatalf("remembered %+v, want only the standing choice", entries)
	}

	st = h.start("add project deletion")
	wantAsked(t, st, "delete.days")
	st = h.finish(st)
	wantText(t, rendered(t, st), "- Deleting means: soft delete, decided on 2026-03-14 (.crux/decisions.toml:")
	wantNoText(t, rendered(t, st), "assuming")
	wantText(t, rendered(t, h.revise(st, pick("delete.mode", "hard"))), "- Deleting means: hard delete [respondent]")
	wantStanding(t, h.start("add project deletion, as a hard delete"), "delete.mode", domain.Respondent)
}

func TestOnlyAPersonsAnswerIsRemembered(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	for _, st := range []crux.State{
		h.headless(rateLimit), h.start(rateLimit + " per key"), h.resume(h.start(rateLimit), say("ratelimit.key", domain.YouDecide)),
		h.resume(h.start(rateLimit), crux.Answer{ID: "ratelimit.key", Options: []string{"ip"}, By: domain.Agent}),
	} {
		if entries, err := h.Remember(st.Session, today); len(entries) > 0 || err != nil {
			t.Errorf("remembered %+v, %v, of:\n%s", entries, err, rendered(t, st))
		}
	}
	if written, err := os.ReadDir(h.root); len(written) > 0 || err != nil {
		t.Errorf("the root holds %v, %v", written, err)
	}
}

func TestAnEntryAppliesOnlyWhereTheRequestNamesItsScope(t *testing.T) {
	h := newHost(t, crux.Options{}, map[string]string{decisionsFile: teamFile(
		"id = 'delete.mode'\noptions = ['hard']\nscope = 'api'", "id = 'delete.mode'\noptions = ['soft']")})
	for where, want := range map[string]string{
		"": "soft", " rapidly": "soft", " in capital/": "soft", " in api-docs": "soft",
		" in api.": "hard", " in `./api/posts.py`": "hard",
	} {
		wantText(t, rendered(t, h.headless(deletion+where)), "Deleting means: "+want+" delete, decided on")
	}
}

func TestABrokenDecisionsFileIsNamedAndTheSessionGoesOnOnceMended(t *testing.T) {
	h := newHost(t, crux.Options{}, map[string]string{decisionsFile: "[[decision]\n"})
	st, err := h.Start(t.Context(), crux.Request{Prompt: deletion, Root: h.root})
	wantError(t, err, crux.ErrConfig, decisionsFile)
	h.write(decisionsFile, teamFile())
	wantAsked(t, h.resume(st), "delete.mode")
}

func TestACitedLineIsFollowedOrWithdrawnOnResume(t *testing.T) {
	for want, change := range map[string]func(host){
		"Redis (app/cache.py:1) [retrieved]":             func(h host) { h.write("app/cache.py", "import redis\r\n") },
		"Redis (app/cache.py:3, unverified) [retrieved]": func(h host) { check(t, os.RemoveAll(h.root)) },
		"is gone [delegated]":                            func(h host) { h.write("app/cache.py", "import os\n") },
		" is gone [delegated]":                           func(h host) { h.write("app/cache.py", "\n\n# import redis\n") },
		"cited is gone [delegated]":                      func(h host) { check(t, os.Remove(filepath.Join(h.root, "app/cache.py"))) },
	} {
		h := newHost(t, crux.Options{}, app())
		st := h.start(rateLimit)
		wantStanding(t, st, "ratelimit.store", domain.Retrieved)
		change(h)
		wantText(t, rendered(t, h.resume(st, pick("ratelimit.key", "ip"))), want)
	}
}

func TestAReportKeepsAPacksPatternsToItself(t *testing.T) {
	report, err := json.Marshal(newHost(t, crux.Options{}, nil).headless(notify).Report())
	check(t, err)
	wantText(t, string(report), `"label":"an in-app list"`)
	wantNoText(t, string(report), `"says"`, `"prunes"`)
}

func TestAReportListsWhatAnAssumptionCanBeRevisedTo(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.headless("do it", cheap("size"))
	other := st.Report().Decisions[0].Options[1]
	revised := h.revise(st, pick("size", other.ID)).Report().Decisions[0]
	if revised.Value != other.Label || revised.Options != nil {
		t.Errorf("revised to %+v: %+v", other, revised)
	}
}

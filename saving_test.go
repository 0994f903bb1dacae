package crux_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/jsonstore"
	"github.com/crux/crux/adapters/memstore"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

func TestResumingTwiceWithTheSameAnswersCallsAndSavesNothing(t *testing.T) {
	model, store := &script{}, &hookedStore{SessionStore: memstore.New()}
	h := newHost(t, crux.Options{Reasoner: model.reasoner(), Store: store}, app())
	before := h.start(notify)
	answer := say("notify.channel", "actually, webhooks")
	after, calls := h.resume(before, answer), model.operations()

	store.beforeSave = func(crux.Session) error { return errors.New("saved again") }
	for _, from := range []crux.State{before, after} {
		if again := h.resume(from, answer); encode(t, again.Session) != encode(t, after.Session) || model.operations() != calls {
			t.Errorf("from revision %d: called %s, and reached %s", from.Session.Revision, model.operations(), encode(t, again.Session))
		}
	}
}

func TestAnswersAreSavedBeforeAnyPortIsCalled(t *testing.T) {
	store := jsonstore.Open(t.TempDir())
	ctx, interrupt := context.WithCancel(t.Context())
	var onDisk crux.Session
	model := &script{before: func(_ context.Context, c ports.Completion) (err error) {
		if c.Operation == ports.OpClassify {
			onDisk, err = store.Load(t.Context(), "s")
			interrupt()
		}
		return errors.Join(err, ctx.Err())
	}}
	h := newHost(t, crux.Options{Reasoner: model.reasoner(), Store: store}, nil)
	st := h.must(h.Start(ctx, crux.Request{ID: "s", Prompt: rateLimit}))
	st, err := h.Resume(ctx, st.Session, []crux.Answer{say("ratelimit.key", "each of 37 tenants")})
	wantError(t, err, context.Canceled)

	// onDisk is what a process killed during the call leaves behind.
	for _, s := range []crux.Session{onDisk, st.Session} {
		wantText(t, rendered(t, newHost(t, crux.Options{}, nil).resume(crux.State{Session: s})), `"each of 37 tenants" [respondent]`)
	}
}

func TestAnAnswerSurvivesClassifyTimingOut(t *testing.T) {
	for _, strict := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			store := memstore.New()
			model := &script{before: func(ctx context.Context, c ports.Completion) error {
				if c.Operation == ports.OpClassify {
					<-ctx.Done()
				}
				return ctx.Err()
			}}
			h := newHost(t, crux.Options{Reasoner: model.reasoner(), Store: store, Strict: strict, RunTimeout: time.Second}, nil)
			st := h.start(rateLimit)
			if _, err := h.Resume(t.Context(), st.Session, []crux.Answer{say("ratelimit.key", "each tenant")}); (err != nil) != strict {
				t.Errorf("strict %t: error = %v", strict, err)
			}
			wantText(t, rendered(t, newHost(t, crux.Options{Store: store}, nil).resume(st)), `"each tenant" [respondent]`)
		})
	}
}

func TestAFailedSaveStillReturnsTheAnswers(t *testing.T) {
	full := errors.New("the disk is full")
	store := &hookedStore{SessionStore: memstore.New()}
	h := newHost(t, crux.Options{Store: store}, nil)
	st := h.start(rateLimit)

	store.beforeSave = func(crux.Session) error { return full }
	st, err := h.Resume(t.Context(), st.Session, []crux.Answer{pick("ratelimit.key", "ip")})
	wantError(t, err, full)
	store.beforeSave = nil
	wantStanding(t, h.resume(st), "ratelimit.key", domain.Respondent)
}

func TestAWriterThatLosesARaceLosesNoAnswer(t *testing.T) {
	// A call saves twice: with its answers, and at rest.
	for overtakenAt := 1; overtakenAt <= 2; overtakenAt++ {
		shared := jsonstore.Open(t.TempDir())
		slow := &hookedStore{SessionStore: shared}
		first, second := newHost(t, crux.Options{Store: slow}, nil), newHost(t, crux.Options{Store: shared}, nil)
		st := first.start("do it", costly("p"), costly("q"))
		saves := 0
		slow.beforeSave = func(crux.Session) error {
			if saves++; saves == overtakenAt {
				second.resume(st, pick("q", "b"))
			}
			return nil
		}
		wantText(t, rendered(t, first.resume(st, say("p", "mine"))), `"mine" [respondent]`, "q another way [respondent]")
	}
}

func TestWritersAnsweringAtOnceAllSurvive(t *testing.T) {
	dir := t.TempDir()
	h := newHost(t, crux.Options{Store: jsonstore.Open(dir)}, nil)
	st := h.start("do it", costly("p"), costly("q"), costly("r"))
	var wg sync.WaitGroup
	for _, id := range asked(st) {
		other := newHost(t, crux.Options{Store: jsonstore.Open(dir)}, nil)
		wg.Go(func() {
			if _, err := other.Resume(t.Context(), st.Session, []crux.Answer{pick(id, "b")}); err != nil {
				t.Errorf("answering %s: %v", id, err)
			}
		})
	}
	wg.Wait()
	if got := h.must(h.Load(t.Context(), st.Session.ID)); got.Compiled == nil || len(got.Compiled.Decided) != 3 {
		t.Errorf("stored: %s", encode(t, got.Session))
	}
}

func TestStartingATakenIDLeavesThatSessionAlone(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	h.must(h.Start(t.Context(), crux.Request{ID: "s", Prompt: deletion}))
	_, err := h.Start(t.Context(), crux.Request{ID: "s", Prompt: rateLimit})
	wantError(t, err, crux.ErrConflict)
	wantAsked(t, h.must(h.Load(t.Context(), "s")), "delete.mode")
	_, err = h.Load(t.Context(), "other")
	wantError(t, err, crux.ErrNotFound)
}

func TestAThousandSessionsShareOneCrux(t *testing.T) {
	h := newHost(t, scripted(replies{ports.OpPhrase: `{"questions": [{"id": "ratelimit.key", "options": [{"id": "ip", "label": "an address"}]}]}`}), app())
	var wg sync.WaitGroup
	for i := range 1000 {
		wg.Go(func() {
			own := fmt.Sprintf("tenant %d alone", i)
			st, err := h.Start(t.Context(), crux.Request{Prompt: rateLimit, Root: h.root})
			if err == nil {
				st, err = h.Resume(t.Context(), st.Session, []crux.Answer{say("ratelimit.key", own)})
			}
			if err != nil || st.Compiled == nil {
				t.Errorf("session %d: %v, in phase %s", i, err, st.Session.Phase)
				return
			}
			wantText(t, st.Compiled.Render(), `"`+own+`" [respondent]`, "(app/cache.py:3) [retrieved]")
		})
	}
	wg.Wait()
	// What the model reworded belongs to those sessions, and not to the pack.
	wantText(t, newHost(t, crux.Options{}, nil).start(rateLimit).Questions[0].Options[1].Label, "each IP address")
}

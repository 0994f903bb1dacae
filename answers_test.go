package crux_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs/software"
	"github.com/crux/crux/ports"
)

func TestEachKindOfAnswer(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	for want, a := range map[string]crux.Answer{
		`: each IP address [respondent]`:                      pick("ratelimit.key", " IP "),
		`: each IP address; "but not ours" [respondent]`:      {ID: "ratelimit.key", Options: []string{"ip"}, Text: "but not ours"},
		`: "each tenant, never -1" [respondent]`:              say("ratelimit.key", "\ufeffeach tenant, never -1\r\n"),
		`: your call; suggested: each API key [delegated]`:    say("ratelimit.key", "You decide"),
		`: "up to you", so your call; suggested: each API ke`: say("ratelimit.key", "up to you"),
		`, pruned by "doesn't apply"`:                         say("ratelimit.key", domain.DoesNotApply),
		`, pruned by "not relevant"`:                          say("ratelimit.key", "not relevant"),
	} {
		wantText(t, rendered(t, h.resume(h.start(rateLimit), a)), "- Limit counts against"+want)
	}
}

func TestFreeTextThatAmountsToAnOptionFiresItsEdges(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.resume(h.start(deletion), say("delete.mode", "just hard delete them"))
	wantText(t, rendered(t, st), `Deleting means: "just hard delete them" [respondent]`, `Restoring, pruned by "just hard delete them"`)
}

func TestAnAnswerAlsoSettlesWhatWaitsOnItUntilItIsRevised(t *testing.T) {
	h := newHost(t, crux.Options{Packs: []crux.Pack{software.Pack()}}, nil)
	st := h.finish(h.resume(h.start("let owners delete their projects"), say("deletion.mode", "hide it for 30 days, then erase")))
	wantText(t, rendered(t, st), `Retention period for trashed or soft-deleted data: "hide it for 30 days" [respondent]`)
	st = h.revise(st, say("deletion.mode", "hide it for 90 days"))
	wantText(t, rendered(t, st), `Retention period for trashed or soft-deleted data: "hide it for 90 days" [respondent]`)
	wantText(t, rendered(t, h.revise(st, pick("deletion.mode", "soft"))), "Retention period for trashed or soft-deleted data: your call")
	st = h.revise(h.revise(st, say("deletion.purge", "90 days")), pick("deletion.mode", "soft"))
	wantText(t, rendered(t, st), `Retention period for trashed or soft-deleted data: "90 days" [respondent]`)
}

func TestABlankOrMissingAnswerLeavesTheQuestionOpen(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.start("do it", costly("p"), costly("q"))
	for _, answers := range [][]crux.Answer{nil, {say("p", "")}, {say("p", " \t\r\n")}, {pick("p", "")}} {
		if got := h.resume(st, answers...); encode(t, got.Session) != encode(t, st.Session) {
			t.Errorf("%+v changed the session to %s", answers, encode(t, got.Session))
		}
	}
	wantAsked(t, h.resume(st, pick("p", "a")), "q")
}

func TestABadAnswerIsRefusedAndNoneOfItsRoundIsApplied(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.start("do it", costly("p"), costly("q"), cheap("closed"))
	for want, bad := range map[string]crux.Answer{
		`answer "qq": no such question; open: p, q`: pick("qq", "a"),
		`answer "closed": no such question`:         pick("closed", "a"),
		`no option "c"; it has: a, b`:               pick("q", "c"),
		"it takes one option":                       pick("q", "a", "b"),
		"not UTF-8":                                 say("q", "caf\xe9"),
		"person, relayed or agent":                  {ID: "q", Text: "x", By: "boss"},
	} {
		got, err := h.Resume(t.Context(), st.Session, []crux.Answer{pick("p", "a"), bad})
		wantError(t, err, crux.ErrInvalid, want)
		wantAsked(t, got, "p", "q")
	}
	_, err := h.Resume(t.Context(), h.resume(st, pick("p", "a")).Session, []crux.Answer{pick("p", "b")})
	wantError(t, err, crux.ErrAnswered, "revise")
}

func TestANumberIsAValueAndNeverAPlaceInTheList(t *testing.T) {
	for _, opts := range []crux.Options{{}, scripted(replies{ports.OpClassify: `{"kind": "decides", "options": ["d90"]}`})} {
		h := newHost(t, opts, nil)
		st := h.resume(h.start(deletion+", as a soft delete"), say("delete.days", "2"))
		wantText(t, rendered(t, st), `- Kept for: "2" [respondent]`)
		if options := st.Session.Decision("delete.days").Outcome.Options; options != nil {
			t.Errorf("2 was taken for %s", options)
		}
	}
}

func TestAnAnswerSurvivesADrafterThatLeavesItOut(t *testing.T) {
	h := newHost(t, scripted(replies{ports.OpDraft: `{"task": "Add deletion, keeping rows for a month.", "constraints": []}`}), nil)
	st := h.resume(h.start(deletion+", as a soft delete"), say("delete.days", "keep 37 days, never log tokens"))
	wantText(t, rendered(t, st), "## Task\nAdd deletion, keeping rows for a month.\n\n> ", `"keep 37 days, never log tokens" [respondent]`)
}

func TestAQuestionBackIsAnsweredFromTheEvidenceTwiceAtMost(t *testing.T) {
	h := newHost(t, crux.Options{MaxQuestions: new(1)}, app())
	st := h.resume(h.start(rateLimit), say("ratelimit.key", "do we have redis?"))
	wantAsked(t, st, "ratelimit.key")
	if c := st.Questions[0].Counter; c.Reply != "The code has Redis" || c.Citations[0].Place() != "app/cache.py:3" {
		t.Errorf("counter = %+v", c)
	}
	st = h.resume(st, say("ratelimit.key", "how many tenants are there?"))
	wantAsked(t, st, "ratelimit.key")
	wantText(t, st.Questions[0].Counter.Reply, "The code doesn't say")

	st = h.resume(st, say("ratelimit.key", "and why is that?"))
	wantText(t, rendered(t, st), "Costly if wrong. Limit counts against")
}

func TestAModelsReplyToAQuestionBackNeedsACitation(t *testing.T) {
	for quote, want := range map[string]string{"import redis": "Yes, Redis.", "import memcache": "The code doesn't say."} {
		h := newHost(t, scripted(replies{
			ports.OpClassify:      `{"kind": "asks_back"}`,
			ports.OpAnswerCounter: fmt.Sprintf(`{"text": "Yes, Redis.", "cite": [{"n": 1, "quote": %q}]}`, quote),
		}), app())
		wantText(t, h.resume(h.start(rateLimit), say("ratelimit.key", "is there a cache")).Questions[0].Counter.Reply, want)
	}
}

func TestAQuestionBackKeepsWhatTheRequestStated(t *testing.T) {
	h := newHost(t, crux.Options{}, app())
	st := h.start(report + " from Postgres")
	for _, back := range []string{"which version is it?", "who set that up?", "since when?"} {
		wantAsked(t, st, "report.database")
		st = h.resume(st, say("report.database", back))
	}
	wantText(t, rendered(t, st), `from Postgres"; but the code has MySQL (app/db.py:1) [respondent]`)
}

func TestAnAnswerThatBringsSomethingNewReopensExpansion(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.resume(h.start(notify, costly("p"), costly("q")), pick("p", "a"), pick("q", "a"), say("notify.channel", "actually, webhooks"))
	wantAsked(t, st, "webhook.signing")
	if got := fmt.Sprint(st.Session.Passes[1:]); got != "[{notify.channel [webhook] [webhook.signing]}]" {
		t.Errorf("later passes = %s", got)
	}
}

func TestAnswersThatKeepOpeningTopicsMeetTheCap(t *testing.T) {
	more := []string{"also webhooks", "add rate limiting", "add a sales report", deletion, "add auth for partners", "and so on"}
	for stopAfter := range len(more) + 1 {
		answered := 0
		h := newHost(t, crux.Options{Clarifier: clarifierFunc(func(q []crux.Question) ([]crux.Answer, error) {
			if answered == stopAfter {
				return nil, crux.ErrStop
			}
			answered++
			return []crux.Answer{say(q[0].ID, more[answered-1])}, nil
		})}, nil)
		st := h.must(h.Run(t.Context(), crux.Request{Prompt: notify, Raise: []crux.Proposal{costly("p")}}))
		checkCompiled(t, st)
		if answered != min(stopAfter, 5) || !st.Compiled.Assumptions[0].Guess {
			t.Errorf("stopping after %d, %d were answered:\n%s", stopAfter, answered, rendered(t, st))
		}
	}
}

func TestAClarifiersFailureKeepsItsAnswersAndTheRestOpen(t *testing.T) {
	interrupted := errors.New("interrupted")
	h := newHost(t, crux.Options{Clarifier: clarifierFunc(func([]crux.Question) ([]crux.Answer, error) {
		return []crux.Answer{pick("p", "a")}, interrupted
	})}, nil)
	_, err := h.Run(t.Context(), crux.Request{ID: "s", Prompt: "do it", Raise: []crux.Proposal{costly("p"), costly("q")}})
	wantError(t, err, interrupted)
	wantAsked(t, h.must(h.Load(t.Context(), "s")), "q")
}

func TestRunWithoutAClarifierIsHeadless(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	wantText(t, rendered(t, h.must(h.Run(t.Context(), crux.Request{Prompt: deletion}))), "Costly if wrong. Deleting means: your call; suggested: soft delete")
}

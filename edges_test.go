package crux_test

import (
	"fmt"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

func TestARequirementWaitsForItsOption(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.start(deletion)
	wantAsked(t, st, "delete.mode")
	wantStanding(t, st, "delete.days", domain.Waiting)

	st = h.resume(st, pick("delete.mode", "soft"))
	wantAsked(t, st, "delete.days")
	if got := fmt.Sprint(st.Session.Fired, st.Session.Passes); got != "[{requires delete.mode [soft] delete.days}] [{ [delete] [delete.mode delete.days delete.restore]}]" {
		t.Errorf("the session records %s", got)
	}
}

func TestAnotherOptionOrAPrunedSourcePrunes(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.start("do it", costly("p"), requiring(costly("q"), "p", "a"), requiring(costly("r"), "q", "a"))
	wantText(t, rendered(t, h.resume(st, pick("p", "b"))), `- About q, pruned by "p another way"`, `- About r, pruned by "About q" being out of scope`)
}

func TestFreeTextThatFitsNoOptionLeavesDependentsLive(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.resume(h.start(deletion), say("delete.mode", "move them to cold storage"))
	wantAsked(t, st, "delete.days")
	wantStanding(t, st, "delete.restore", domain.Delegated)
}

func TestAnEdgeThatCannotFireOrLoopsIsDropped(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	wantAsked(t, h.start("do it", requiring(costly("p"), "missing", "a"), requiring(costly("q"), "p", "missing"), requiring(costly("r"), "r", "a")), "p", "q", "r")
	wantAsked(t, h.start("do it", requiring(costly("p"), "q", "a"), requiring(costly("q"), "p", "a")), "q")
}

func TestAnEdgeMaySpellItsIDsInAnyCase(t *testing.T) {
	wantAsked(t, newHost(t, crux.Options{}, nil).start("do it", costly("P"), requiring(costly("q"), "P", "A")), "p")
}

func TestAGuessFiresEdgesProvisionallyAndPrunesNothingCostly(t *testing.T) {
	st := newHost(t, crux.Options{}, nil).headless("do it",
		pruning(costly("p"), "small", "big"), cheap("small"), costly("big"), requiring(cheap("next"), "p", "a"))
	wantText(t, rendered(t, st), `- About small, pruned by assuming p one way`, "next one way, assuming p one way [delegated]")
	wantStanding(t, st, "big", domain.Delegated)
}

func TestAnAnswerThatPrunesOutweighsAGuessThatDoes(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.start("do it", pruning(cheap("guess"), "middle"), pruning(costly("p"), "middle"), cheap("middle"), requiring(costly("last"), "middle", "a"))
	wantAsked(t, st, "p")
	st = h.resume(st, pick("p", "a"))
	wantText(t, rendered(t, st), `- About middle, pruned by "p one way"`+"\n")
	wantStanding(t, st, "last", domain.Pruned)
}

func TestOfSeveralOptionsOneThatNeedsADecisionKeepsIt(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	wantStanding(t, h.resume(h.start(notify), pick("notify.channel", "inapp")), "notify.optout", domain.Pruned)
	st := h.resume(h.start(notify), pick("notify.channel", "inapp", "email"))
	wantStanding(t, st, "notify.optout", domain.Default)
	wantText(t, rendered(t, st), "- Sent by: email and an in-app list [respondent]")
}

func TestAPersonsWordsAreNeverPruned(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.resume(h.start(deletion+", and keep them 90 days"), pick("delete.mode", "hard"))
	wantStanding(t, st, "delete.days", domain.Respondent)
}

func TestEdgesCanBeSwitchedOff(t *testing.T) {
	for mode, want := range map[domain.EdgeMode]string{domain.AllEdges: "pruned pruned", domain.PrunesOnly: "open pruned", domain.NoEdges: "open closed"} {
		h := newHost(t, crux.Options{Edges: mode}, nil)
		s := h.resume(h.start(deletion), pick("delete.mode", "hard")).Session
		if got := fmt.Sprint(s.Decision("delete.days").Outcome.Status, " ", s.Decision("delete.restore").Outcome.Status); got != want {
			t.Errorf("edges %s: the required and the pruned are %s, want %s", mode, got, want)
		}
	}
}

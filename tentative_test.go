package crux_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// withRelevance gives opts the sample pack, with a table by which a sales report may need notify.channel.
func withRelevance(t *testing.T, opts crux.Options) crux.Options {
	t.Helper()
	pack, err := samplePack()
	check(t, err)
	pack.Relevance = "* notify:-10\na report:0\nadd report:0\nnotify/* channel:0\nreport report:0\n"
	opts.Packs = []crux.Pack{pack}
	return opts
}

func TestATentativeAssumptionSaysSoAndComesLastUntilItIsRevised(t *testing.T) {
	h := newHost(t, withRelevance(t, crux.Options{}), nil)
	st := h.headless(report, cheap("size"))
	isTentative := func(d crux.DecisionReport) bool { return d.Tentative }
	last := st.Compiled.Assumptions[len(st.Compiled.Assumptions)-1]
	if !strings.HasPrefix(last.Text, "If it applies. Sent by: your call") || !slices.ContainsFunc(st.Report().Decisions, isTentative) {
		t.Errorf("the last assumption is %+v, in %+v", last, st.Report().Decisions)
	}
	st = h.revise(st, pick("notify.channel", "email"))
	wantStanding(t, st, "notify.channel", domain.Respondent)
	if wantNoText(t, rendered(t, st), "If it applies"); slices.ContainsFunc(st.Report().Decisions, isTentative) {
		t.Error("a revised line is still tentative")
	}
}

func TestADoubtedDecisionIsAskedOnceAModelNamesItsTopic(t *testing.T) {
	for reply, want := range map[string]bool{`{"topics": []}`: false, `{"topics": ["notify"]}`: true} {
		st := newHost(t, withRelevance(t, scripted(replies{ports.OpExpand: reply})), nil).start(report)
		if d := st.Session.Decision("notify.channel"); d == nil || d.Tentative == want || slices.Contains(asked(st), d.ID) != want {
			t.Errorf("after %s: asked %q, and the channel is %+v", reply, asked(st), d)
		}
	}
}

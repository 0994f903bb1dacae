package builtin_test

import (
	"fmt"
	"testing"

	"github.com/crux/crux/adapters/builtin"
	"github.com/crux/crux/ports"
)

func TestWeightsRaiseWhatNoPatternForesawAndDoubtChanceTriggers(t *testing.T) {
	pack := testPack(t)
	pack.Weights = "* -:20 vault:0 hooks:0 purge:0\na -:0\nadd -:0\nby -:0\neach -:0\nit -:0\n" +
		"lock vault:25\nping hooks:30\npong hooks:90\nspook purge:-90\nto -:0\n"
	for request, want := range map[string]string{
		// Likely and unnamed: no question, no quotation, and the fallback stays.
		"add a lock":                "[vault feature] vault.mode=medium vault.today=low",
		"add a lock by soft delete": "[vault feature] vault.today=low",
		"lock a vault":              "[vault] vault.mode=high vault.today=low",
		"a vault to ping":           "[hooks] hooks.mode=medium vault.today=low",
		// Certain: it may ask, but still not quote.
		"pong it":                "[hooks] hooks.mode=high",
		"pong it by soft delete": "[hooks]",
		// Beside a trigger, a topic must be sure, and never asks.
		"purge each door": "[purge] purge.mode=high",
		"purge each lock": "[purge vault] purge.mode=high vault.mode=medium vault.today=low",
		// A trigger that the other words speak against.
		"purge a spook":       "[purge] purge.mode=medium",
		"purge a spook pong":  "[hooks] hooks.mode=high",
		"le pong des amis":    "[]",
		"add a moon":          "[feature]",
		"what is a lock":      "[]",
		"pong it, what a day": "[hooks] hooks.mode=high",
		"fix a lock typo":     "[edit]",
	} {
		x, err := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: request, Pack: pack})
		got := fmt.Sprint(x.Topics)
		for _, d := range x.Decisions {
			got += fmt.Sprintf(" %s=%s", d.ID, d.Cost)
		}
		if err != nil || got != want || len(x.Stated) > 0 {
			t.Errorf("Expand(%q) = %s, stating %v, %v; want %s", request, got, x.Stated, err, want)
		}
	}
}

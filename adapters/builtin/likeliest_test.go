package builtin_test

import (
	"fmt"
	"testing"

	"github.com/crux/crux/adapters/builtin"
	"github.com/crux/crux/ports"
)

func TestWeightsRaiseWhatNoPatternForesaw(t *testing.T) {
	pack := testPack(t)
	pack.Weights = "* -:20 vault:0 hooks:0\nlock vault:40\nping hooks:60\n"
	for request, want := range map[string]string{
		"add a lock":                "[vault] vault.mode=medium vault.today=low",
		"add a lock by soft delete": "[vault] vault.today=low",
		"lock a vault":              "[vault] vault.mode=high vault.today=low",
		"a vault to ping":           "[hooks] hooks.mode=medium vault.today=low",
		"add a moon":                "[feature]",
		"purge each lock":           "[purge] purge.mode=high",
		"what is a lock":            "[]",
		"fix a lock typo":           "[edit]",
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

package builtin_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/crux/crux/adapters/builtin"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

func TestContract(t *testing.T) { porttest.Reasoner(t, builtin.New()) }

func testPack(t *testing.T) domain.Pack {
	t.Helper()
	costly := func(id, extra string) string {
		return fmt.Sprintf(`[[decision]]
id = %q
title = "T"
cost = "high"
reversibility = "hard"
header = "H"
question = "Q?"
why = "W"
recommend = "soft"
option = [
  { id = "soft", label = "soft", consequence = "C", says = ["soft delete"] },
  { id = "hard", label = "hard", consequence = "C", says = ["hard delete"] },
]
%s`, id, extra)
	}
	fsys := fstest.MapFS{"pack.toml": {Data: []byte("format = 1\nname = \"test\"")}}
	for id, text := range map[string]string{
		"deletion": `triggers = ["delete .. post"]` + "\n" + costly("deletion.mode", `subject = "mode"`),
		"purge":    `triggers = ["purge"]` + "\n" + costly("purge.mode", `subject = "mode"`),
		"hooks":    `triggers = ["webhook"]` + "\n" + costly("hooks.mode", `unless = ["internal"]`),
		"slow":     "general = true\n" + `triggers = ["slow"]` + "\n" + costly("slow.target", ""),
		"tidy":     `triggers = ["tidy"]` + "\n[[decision]]\nid = 'tidy.mode'\ntitle = 'T'\nkind = 'fact'\nsubject = 'mode'",
		"vault":    "triggers = ['seal']\nabout = ['vault']\n" + costly("vault.mode", "[[decision]]\nid = 'vault.today'\ntitle = 'T'\nkind = 'fact'\nabsent = 'none'"),
		"other":    "fallback = true\n" + `triggers = ["stay"]` + "\n",
		"request":  "unless = ['^ what']\n[raises]\ninclude = ['stack.clock']",
		"stack":    "[[decision]]\nid = 'stack.clock'\ntitle = 'T'\nkind = 'fact'\ncues = ['nightly']",
		"feature":  "fallback = true\n" + `triggers = ["^ add"]` + "\n",
		"repro":    "general = true\nreplaces = ['*']\n" + `triggers = ["^ bug"]` + "\n[[decision]]\nid = 'repro.proof'\ntitle = 'T'\nkind = 'fact'",
		"edit":     "exact = true\n" + `triggers = ["fix .. typo"]` + "\n",
	} {
		fsys[id+".toml"] = &fstest.MapFile{Data: fmt.Appendf(nil, "id = %q\ntitle = %[1]q\n%s", id, text)}
	}
	pack, err := packs.Load(fsys)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestExpand(t *testing.T) {
	pack := testPack(t)
	for request, want := range map[string]string{
		"delete old posts":                      "full [deletion] deletion.mode",
		"purge and delete posts":                "full [purge deletion] purge.mode",
		"tidy and purge":                        "full [tidy purge] purge.mode",
		"purge nightly":                         "full [purge] purge.mode stack.clock",
		"internal webhooks":                     "full [hooks]",
		"it is slow":                            "partial [slow] slow.target",
		"slow webhooks":                         "full [hooks slow] hooks.mode",
		"add a moon calendar":                   "partial [feature]",
		"Add webhooks. Add a moon calendar.":    "partial [hooks] hooks.mode",
		"Delete posts. Add it as a soft delete": "full [deletion] deletion.mode [soft]",
		"a vault for recipes":                   "partial [vault] vault.mode vault.today",
		"add a logo to the vault":               "partial [feature] vault.today",
		"add a logo to a vault page":            "partial [feature] vault.today",
		"vaults are slow":                       "partial [slow] slow.target vault.today",
		"webhooks for vaults":                   "full [hooks] hooks.mode vault.today",
		"bug in seal":                           "partial [repro] repro.proof vault.today",
		"Add a moon. What a purge does.":        "partial [feature]",
		"Add a moon. Purge, but what for.":      "partial [purge] purge.mode",
		"what is a vault":                       "none []",
		"no vault":                              "none []",
		"fix a vault typo":                      "full [edit]",
		"Add a moon calendar. Fix its typo.":    "partial [feature]",
		"Tokens stay valid. Fix a typo.":        "partial [edit]",
		"Delete posts. Purge the rest.":         "full [deletion purge] deletion.mode",
		"Delete posts. Each webhook is told.":   "full [deletion] deletion.mode",
		"fix the typo in the webhook docs":      "full [edit]",
		"ajoute une limite de débit":            "none []",
		"soft delete posts":                     "full [deletion] deletion.mode [soft]",
		"delete posts; don't hard delete":       "full [deletion] deletion.mode not [hard]",
		"delete posts. Soft delete?":            "full [deletion] deletion.mode",
		"delete posts, soft or hard delete":     "full [deletion] deletion.mode",
		"delete posts; maybe hard delete those": "full [deletion] deletion.mode",
	} {
		x, err := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: request, Pack: pack})
		got := fmt.Sprint(x.Coverage, " ", x.Topics)
		for _, d := range x.Decisions {
			got += " " + d.ID
		}
		for _, s := range x.Stated {
			got += map[bool]string{true: " not"}[s.RulesOut] + fmt.Sprint(" ", s.Options)
		}
		if err != nil || got != want {
			t.Errorf("Expand(%q) = %s, %v; want %s", request, got, err, want)
		}
	}
}

func TestPrecedent(t *testing.T) {
	for request, want := range map[string]string{
		"add webhooks like the export page, soon": "like the export page",
		`match terms like "go" in webhooks`:       "",
		"I would like the webhooks":               "",
		"it looks like the webhooks are slow":     "",
		"add webhooks, not like the old ones":     "",
	} {
		if x, _ := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: request, Pack: testPack(t)}); x.Precedent != want {
			t.Errorf("the precedent of %q = %q, want %q", request, x.Precedent, want)
		}
	}
}

func TestClassify(t *testing.T) {
	pack := testPack(t)
	mode, _ := pack.Decision("deletion.mode")
	for text, want := range map[string]string{
		"Up to you.":                       "delegates []",
		"you decide, but never log tokens": "decides []",
		"that doesn't apply":               "not_applicable []",
		"what do we do now":                "asks_back []",
		"soft delete?":                     "asks_back []",
		"Hard delete them":                 "decides [hard]",
		"soft":                             "decides [soft]",
		"don't hard delete":                "decides []",
		"actually, webhooks":               "decides [] reopens",
	} {
		c, err := builtin.New().Classify(t.Context(), ports.ClassifyInput{Pack: pack, Decision: domain.Decision{Spec: mode.Spec}, Text: text})
		if got := fmt.Sprint(c.Kind, " ", c.Options, map[bool]string{true: " reopens"}[c.Reopens]); err != nil || got != want {
			t.Errorf("Classify(%q) = %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestAdjudicate(t *testing.T) {
	fact := domain.Spec{ID: "db", Kind: domain.Fact, Absent: "no database"}
	choice := domain.Spec{ID: "auth", Kind: domain.Choice, Options: []domain.Option{{ID: "jwt", Label: "JWT"}, {ID: "key", Label: "keys"}}}
	convention := choice
	convention.Convention = true
	engines, several := fact, fact
	several.Multi = true
	engines.Probes = []domain.Probe{{Uses: "database"}}
	type found = []domain.Evidence
	for _, c := range []struct {
		spec     domain.Spec
		evidence found
		want     string
	}{
		{fact, found{{Shows: "MySQL"}, {Shows: "mysql"}}, "settles: MySQL"},
		{fact, found{{Shows: "MySQL", When: "optionally"}, {Shows: "H2", When: "by default"}}, "settles: H2 by default, optionally MySQL"},
		{fact, found{{Shows: "MySQL", Project: "a"}, {Shows: "SQLite", Project: "b"}}, "differs: MySQL, SQLite"},
		{fact, found{{Shows: "SES"}, {Shows: "Postmark"}}, "differs: SES, Postmark"},
		{engines, found{{Shows: "MySQL"}, {Shows: "SQLite"}}, "settles: MySQL, SQLite"},
		{engines, found{{Shows: "MySQL", Project: "a"}, {Shows: "SQLite", Project: "b"}}, "differs: MySQL, SQLite"},
		{several, found{{Shows: "the code names a"}, {Shows: "the code names b"}, {Shows: "the flag c"}, {Shows: "the flag d"}}, "settles: the code names a, b, the flag c, the flag d"},
		{fact, found{{Quote: "import pg"}}, "settles: `import pg`"},
		{fact, found{{Shows: "MySQL", Hint: true}}, "informs: no database (searched 9 files)"},
		{choice, found{{Option: "jwt"}}, "informs: JWT"},
		{convention, found{{Option: "jwt"}}, "settles: JWT"},
		{convention, found{{Option: "jwt"}, {Option: "key"}}, "informs: JWT, keys"},
	} {
		a, err := builtin.New().Adjudicate(t.Context(), ports.AdjudicateInput{
			Decisions: []domain.Decision{{Spec: c.spec, Evidence: c.evidence}}, Search: domain.Search{Files: 9},
		})
		if err != nil || len(a.Verdicts) != 1 {
			t.Fatalf("%v: %+v, %v", c.evidence, a, err)
		}
		v, verb := a.Verdicts[0], "informs"
		if v.Settles {
			verb = "settles"
		} else if len(v.Differs) == 2 {
			verb = "differs"
		}
		if got := verb + ": " + v.Value; got != c.want {
			t.Errorf("%v %s, want %s", c.evidence, got, c.want)
		}
	}
}

func TestDraftPicksWhatForbidsOrInsists(t *testing.T) {
	d, err := builtin.New().Draft(t.Context(), ports.DraftInput{Request: "Add limits. Keys never expire. Never log a key. Health checks must never be limited. Must it be Redis? Use a header, no new services here. Keep logs, metrics and traces, which the ops team reads."})
	if got, want := strings.Join(d.Constraints, "|"), "Never log a key|Health checks must never be limited|no new services here|Keep logs, metrics and traces"; err != nil || got != want {
		t.Errorf("constraints = %q, %v; want %q", got, err, want)
	}
}

func TestANamedSubjectAsksOnlyIfLittleElseIsSaid(t *testing.T) {
	for request, asks := range map[string]bool{"a vault for recipes": true, "Recipes get lost. Members keep them in a vault at home.": false} {
		e, err := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: request, Pack: testPack(t)})
		if err != nil || len(e.Decisions) == 0 || e.Decisions[0].Costly() != asks {
			t.Errorf("%q raises %+v (%v); want a first decision with Costly() = %t", request, e.Decisions, err, asks)
		}
	}
}

func TestAMentionDoesNotReportWhatIsAbsent(t *testing.T) {
	e, err := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: "add a logo to the vault", Pack: testPack(t)})
	if err != nil || len(e.Decisions) != 1 || e.Decisions[0].Absent != "" {
		t.Errorf("got %+v (%v), want one fact with no Absent", e.Decisions, err)
	}
}

func TestAFindingIsNotSaidUnderTwoTitles(t *testing.T) {
	fact := func(id string, shows ...string) domain.Decision {
		d := domain.Decision{Spec: domain.Spec{ID: id, Kind: domain.Fact, Multi: true}}
		for _, s := range shows {
			d.Evidence = append(d.Evidence, domain.Evidence{Path: "Gemfile", Line: 1, Shows: s})
		}
		return d
	}
	a, err := builtin.New().Adjudicate(t.Context(), ports.AdjudicateInput{
		Decisions: []domain.Decision{fact("runner", "Sidekiq"), fact("jobs", "Sidekiq"), fact("more", "Sidekiq", "Resque")},
	})
	if err != nil || len(a.Verdicts) != 2 || a.Verdicts[0].Decision != "runner" || a.Verdicts[1].Decision != "more" {
		t.Errorf("got %+v, %v; want verdicts on runner and more", a.Verdicts, err)
	}
}

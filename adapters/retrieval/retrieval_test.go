package retrieval_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/crux/crux/adapters/retrieval"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

func TestContract(t *testing.T) { porttest.Retriever(t, retrieval.New(retrieval.Options{})) }

func TestRoot(t *testing.T) {
	r := retrieval.New(retrieval.Options{})
	if findings, err := r.Retrieve(t.Context(), typicalBatch("")); err != nil || len(findings.Evidence) > 0 {
		t.Errorf("no root: got %v, %v; want nothing", findings, err)
	}
	missing := filepath.Join(t.TempDir(), "missing")
	if _, err := r.Retrieve(t.Context(), typicalBatch(missing)); err == nil || !strings.Contains(err.Error(), missing) {
		t.Errorf("a missing root: got %v, want an error that names it", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := r.Retrieve(ctx, typicalBatch(t.TempDir())); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v, want context.Canceled", err)
	}
}

func TestCapsAreReported(t *testing.T) {
	root := files{
		"long.js": strings.Repeat("é", 175_000) + " tenant " + strings.Repeat("é", 175_000),
		"many.py": strings.Repeat("tenant()\n", 50_000),
		"huge.py": strings.Repeat("tenant()\n", 200_000),
	}.write(t)
	var terms strings.Builder
	for i := range 100 {
		fmt.Fprintf(&terms, "term_%d ", i)
	}
	findings := retrieve(t, root, terms.String(), probing(domain.Probe{Words: list{"tenant"}}))
	if len(findings.Evidence) != 2 {
		t.Fatalf("got %d pieces of evidence, want 2", len(findings.Evidence))
	}
	for _, e := range findings.Evidence {
		if !strings.Contains(e.Quote, "tenant") || len(e.Context) > 1100 {
			t.Errorf("%s: quote %q with %d bytes of context; want the match, and little else", e.Place(), e.Quote, len(e.Context))
		}
	}
	want := domain.Search{Files: 2, Skipped: map[string]int{"over 1 MiB": 1}, Notes: list{
		`"tenant" matched 50001 times; only the best few are kept`, "a very long line of long.js was cut", "only the first 64 terms of up to 200 bytes were searched",
	}}
	if diff := cmp.Diff(want, findings.Search); diff != "" {
		t.Error(diff)
	}
}

func TestBadInputIsNoted(t *testing.T) {
	root := files{"web/package.json": `{"token": "hunter2"`, "a.js": "tenant\n"}.write(t)
	notes := strings.Join(retrieve(t, root, "", probing(uses("ui"), domain.Probe{Words: list{"tenant"}, Pattern: "("})).Search.Notes, "\n")
	if !strings.Contains(notes, "package.json could not be parsed") || !strings.Contains(notes, "missing closing )") || strings.Contains(notes, "hunter2") {
		t.Errorf("notes = %q, want the manifest and the pattern named, and no content", notes)
	}
}

func TestAnUnreadManifestIsReportedBesideTheFindings(t *testing.T) {
	for name, c := range map[string]struct{ content, want string }{
		"requirements.txt": {"\xff\xfef\x00l\x00a\x00s\x00k\x00", "requirements.txt is UTF-16"},
		"package.json":     {`{"dependencies": `, "package.json could not be parsed"},
	} {
		batch := ports.Batch{Root: files{name: c.content, "Gemfile": "gem 'pg'\n"}.write(t), Briefs: []domain.Brief{probing(uses("database"))}}
		findings, err := retrieval.New(retrieval.Options{}).Retrieve(t.Context(), batch)
		if got := summary(findings, false); got != "PostgreSQL" || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %s and %v, want PostgreSQL and %q", name, got, err, c.want)
		}
	}
}

func TestTheCapHidesNoOption(t *testing.T) {
	root := files{"a.py": "a_1\na_2\na_3\na_4\na_5\na_6\nhard\n"}.write(t)
	findings := retrieve(t, root, "", probing(
		domain.Probe{Words: list{"a_1", "a_2", "a_3", "a_4", "a_5", "a_6"}, Option: "soft"}, domain.Probe{Words: list{"hard"}, Option: "hard"}))
	if len(findings.Evidence) != 5 || findings.Evidence[1].Option != "hard" {
		t.Errorf("got %+v, want 5 with both options", findings.Evidence)
	}
}

// Whatever files hold, quotes are true and a second run gives the same findings.
func TestAnyContent(t *testing.T) {
	names := list{"a.py", "models.go", "a.ts", "a.rb", "A.java", "a.ex", "a.sql", "a.html", "config.yml", "settings.py", "AGENTS.md",
		"package.json", "Gemfile", "pom.xml", "setup.py", "build.gradle", "requirements.txt", "mix.exs", "CMakeLists.txt", "Dockerfile"}
	piece := rapid.SampledFrom(list{"\n", "\r\n", " ", "\t", "\"", "'", "`", `"""`, "\\", "#", "//", "/*", "*/", "<!--", "(", ")", "[", "]", "{", ":", "=", ".", ",", "- ",
		"class ", "def ", "import ", "from ", "gem ", "env", "os.getenv(", "invoice", "Invoice", "must ", "flask", "image", "é", "İ", "\xff", "\x1b", "/", "get", "end", "or"})
	probes := []domain.Probe{
		{Words: list{"invoice", "é"}}, {Config: list{"*"}}, {File: list{"*"}}, {Import: list{"flask"}}, {Dependency: list{"*"}},
		{Find: domain.FindRelated}, {Find: domain.FindFields}, {Find: domain.FindRules}, uses("framework"), uses("database"),
	}
	for seed := range 60 {
		tree := files{}
		for i, name := range names {
			if name == "package.json" || name == "pom.xml" {
				name = "app/" + name // a broken manifest at the top is an error
			}
			tree[name] = strings.Join(rapid.SliceOfN(piece, 0, 60).Example(seed*len(names)+i), "")
		}
		root := tree.write(t)
		for _, p := range probes {
			p.In = list{names[seed%len(names)], names[(seed*7+3)%len(names)]}[:seed%3]
			if diff := cmp.Diff(retrieve(t, root, "invoice", probing(p)), retrieve(t, root, "invoice", probing(p))); diff != "" {
				t.Fatalf("seed %d, probe %+v:\n%s", seed, p, diff)
			}
		}
	}
}

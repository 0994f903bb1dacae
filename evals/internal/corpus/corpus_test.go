package corpus

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const sound = `id = "a"
size = "brief"
repo = "."
budget = 0
prompt = """one
two"""
[[decision]]
id = "d"
names = ["n"]
`

func load(t *testing.T, dir, name, text string) ([]Case, error) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(dir)
}

func TestFileAsWindowsSavesItReadsTheSame(t *testing.T) {
	dir := t.TempDir()
	want, err1 := load(t, dir, "a.TOML", sound)
	got, err2 := load(t, dir, "a.TOML", "\ufeff"+strings.ReplaceAll(sound, "\n", "\r\n"))
	if err1 != nil || err2 != nil || len(want) != 1 || want[0].Repo != dir || !cmp.Equal(got, want) {
		t.Errorf("got %v, %v; want %v, %v", got, err2, want, err1)
	}
	if _, err := load(t, dir, "b.toml", sound); err == nil || !strings.Contains(err.Error(), "a.TOML") {
		t.Errorf("a repeated id gave %v", err)
	}
}

func TestBadCaseNamesItsFileAndFault(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{`id = "a"`, `id = "../a"`, "letters"},
		{`size = "brief"`, `size = "huge"`, "one-liner"},
		{`repo = "."`, `repo = "gone"`, "not a folder"},
		{"budget = 0", "", "needs a budget"},
		{"budget = 0", "budgt = 0", `unknown key "budgt"`},
		{"budget = 0", "budget = ", "line 4"},
		{`names = ["n"]`, "", "needs names"},
		{`names = ["n"]`, "names = [\"n\"]\nretrieve = true", "needs in_repo"},
		{`names = ["n"]`, "names = [\"n\"]\nevidence = \"gone.go\"", "gone.go"},
	} {
		_, err := load(t, t.TempDir(), "bad.toml", strings.Replace(sound, test.old, test.new, 1))
		if err == nil || !strings.Contains(err.Error(), test.want) || !strings.Contains(err.Error(), "bad.toml") {
			t.Errorf("%q: error %v, want %q", test.new, err, test.want)
		}
	}
}

func TestSplitIsEvenSeededAndNested(t *testing.T) {
	cases, err := Load("../../cases")
	if err != nil {
		t.Fatal(err)
	}
	drawn, rest := Split(cases, 12, 1)
	sizes := map[string]int{}
	for _, c := range drawn {
		sizes[c.Size]++
	}
	if !cmp.Equal(sizes, map[string]int{"one-liner": 4, "feature": 4, "brief": 4}) || len(rest) != len(cases)-12 {
		t.Errorf("drew %v and left %d", sizes, len(rest))
	}
	more, _ := Split(cases, 20, 1)
	for _, c := range drawn {
		if !slices.ContainsFunc(more, func(m Case) bool { return m.ID == c.ID }) {
			t.Errorf("a larger sample lost %s", c.ID)
		}
	}
	if other, _ := Split(cases, 12, 2); cmp.Equal(other, drawn) {
		t.Error("another seed drew the same cases")
	}
}

package crux_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

var tag = regexp.MustCompile(`(?i)\[(respondent|retrieved|default|delegated)\]`)

// checkCompiled holds a finished state to what every prompt promises.
func checkCompiled(t failer, st crux.State) {
	t.Helper()
	c := st.Compiled
	if c == nil {
		t.Fatalf("nothing is compiled; phase %s, questions %q", st.Session.Phase, asked(st))
		return
	}
	var shown, held []string
	for _, line := range slices.Concat(c.Decided, c.Assumptions, c.OutOfScope) {
		shown = append(shown, line.Decision)
	}
	for _, d := range st.Session.Decisions {
		held = append(held, d.ID)
		switch out := d.Outcome; {
		case out.Status != domain.Closed && out.Status != domain.Pruned:
			t.Fatalf("%s is %s at compile", d.ID, out.Status)
		case out.Source == domain.Retrieved && len(d.Finding.Citations) == 0:
			t.Fatalf("%s is retrieved and cites nothing", d.ID)
		case out.Source == domain.Delegated && d.Costly() && d.Said == nil && !out.Guess:
			t.Fatalf("%s is a costly guess, and is not marked", d.ID)
		case out.Status == domain.Pruned && d.Costly() && out.Assuming != "":
			t.Fatalf("%s is costly, and was pruned assuming %s", d.ID, out.Assuming)
		}
	}
	if slices.Sort(shown); !slices.Equal(shown, slices.Sorted(slices.Values(held))) {
		t.Fatalf("the prompt shows %q, want each of %q once", shown, held)
	}
	for i := 1; i < len(c.Assumptions); i++ {
		if c.Assumptions[i].Guess && !c.Assumptions[i-1].Guess {
			t.Fatalf("the costly guess %s does not come first", c.Assumptions[i].Decision)
		}
	}
	checkRendered(t, *c)
}

// checkRendered counts the headings, items and tags, which only crux may write.
func checkRendered(t failer, c crux.Compiled) {
	t.Helper()
	text := c.Render()
	tags := len(c.Constraints) + len(c.Decided) + len(c.Assumptions)
	headings := 1 + min(len(c.Constraints), 1) + min(len(c.Decided), 1) + min(len(c.Assumptions), 1) + min(len(c.OutOfScope), 1)
	got := [3]int{strings.Count("\n"+text, "\n#"), strings.Count(text, "\n- "), len(tag.FindAllString(text, -1))}
	if want := [3]int{headings, tags + len(c.OutOfScope), tags}; got != want {
		t.Fatalf("headings, items and tags = %v, want %v, in:\n%s", got, want, text)
	}
	if strings.ContainsFunc(text, func(r rune) bool {
		return r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r))
	}) {
		t.Fatalf("the prompt holds a control character: %q", text)
	}
}

var hostNames = regexp.MustCompile(`^(os\.(Getenv|LookupEnv|Environ|Setenv|ExpandEnv|Args|Exit|Chdir|Std\w+|User\w+)|fmt\.Print\w*|(log|slog|flag|signal)\.\w+)$`)

// hostUses lists where a package's source reaches for the environment, the
// standard streams or the process.
func hostUses(t *testing.T, dir string) (uses []string) {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(dir, "*.go"))
	check(t, err)
	fset := token.NewFileSet()
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(fset, name, nil, 0)
		check(t, err)
		for node := range ast.Preorder(file) {
			if s, ok := node.(*ast.SelectorExpr); ok {
				if used := fmt.Sprint(s.X, ".", s.Sel); hostNames.MatchString(used) {
					uses = append(uses, fmt.Sprintf("%s uses %s", fset.Position(s.Pos()), used))
				}
			}
		}
	}
	return uses
}

package tree

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func write(t *testing.T, root, name, content string) {
	t.Helper()
	name = filepath.Join(root, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func git(t *testing.T, root string, args ...string) string {
	t.Helper()
	cmd := exec.Command("git", append([]string{"-c", "core.excludesFile=", "-c", "core.ignoreCase=false"}, args...)...)
	cmd.Dir, cmd.Env = root, []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("git %v: %v", args, err)
	}
	return string(out)
}

func walkAll(t *testing.T, root string) []string {
	t.Helper()
	files, err := New(root).Walk(t.Context(), func(string) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func randomIgnoreFile(r *rand.Rand) string {
	names := []string{"a", "b", "w", "*", "**", "**", "?", "*.md", "a*", "*b*", "[ab]", "[!0-9]", "[^a]*", "[a-c]?", "[]a]", "[a-]", "[", "[[:digit:]]",
		"[[:alpha:]].md", `\#x`, "#x", `\!y`, `x\ `, "x y", "x.md", "1", "A.MD", `\a`, `a\`, "é", "*.*"}
	pick := func(from ...string) string { return from[r.IntN(len(from))] }
	text := pick("", "", "", "\ufeff")
	for range r.IntN(6) {
		parts := make([]string, 1+r.IntN(3)*r.IntN(2))
		for i := range parts {
			parts[i] = pick(names...)
		}
		text += pick("", "", "!") + pick("", "", "", "/") + strings.Join(parts, "/") + pick("", "", "", "/", " ") + pick("\n", "\n", "\r\n", "\n\n")
	}
	return text
}

func TestAgreesWithGit(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("no git")
	}
	root := t.TempDir()
	git(t, root, "init", "-q")
	folders := []string{"", "a/", "a/b/", "a/b/w/", "w/", "w/a/"}
	for _, folder := range folders {
		for _, name := range []string{"x.md", "A.MD", "ab", "1", "c", "#x", "!y", "x y", "]", "-", "é", ".h"} {
			write(t, root, folder+name, "")
		}
	}
	write(t, root, "w/nested/file", "")
	git(t, filepath.Join(root, "w/nested"), "init", "-q")
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		written := map[string]string{}
		for _, name := range []string{".git/info/exclude", ".gitignore", "a/.gitignore", "a/b/.gitignore", "w/.gitignore"} {
			written[name] = randomIgnoreFile(r)
			write(t, root, name, written[name])
		}
		want := strings.FieldsFunc(git(t, root, "ls-files", "-zco", "--exclude-standard"), func(r rune) bool { return r == 0 })
		want = slices.DeleteFunc(want, func(path string) bool { return path == "w/nested/" })
		if got := walkAll(t, root); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Fatalf("with %q\n got %q\nwant %q", written, got, want)
		}
	}
}

func TestAFolderOfCheckoutsIsEntered(t *testing.T) {
	root := t.TempDir()
	write(t, root, "one/.git/HEAD", "")
	write(t, root, "one/a.go", "")
	if got := walkAll(t, root); !slices.Equal(got, []string{"one/a.go"}) {
		t.Errorf("Walk = %q, want one/a.go", got)
	}
}

// No ignore file may panic or hang, and a later line for the very name has the last word.
func FuzzIgnore(f *testing.F) {
	f.Add("w/**\n!w/*.md\n[!0-9]\n", "w/a")
	f.Add(strings.Repeat("*a", 40)+"b\n"+strings.Repeat("**/", 40)+"b\n[[:x\n\\", strings.Repeat("a/", 60)+strings.Repeat("a", 90))
	f.Fuzz(func(t *testing.T, text, dir string) {
		path := dir + "/kept"
		if parseIgnore(nil, "", text+"\n!kept\n").ignores(path, "kept", false) || !parseIgnore(nil, "", "!kept\nkept\n").ignores(path, "kept", false) {
			t.Errorf("the last line of %q did not decide %q", text, path)
		}
		parseIgnore(nil, "", text).ignores(dir, dir[strings.LastIndexByte(dir, '/')+1:], true)
	})
}

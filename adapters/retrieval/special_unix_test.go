//go:build unix && !aix && !solaris

package retrieval_test

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/crux/crux/domain"
)

func TestLinksAndPipesAreSkipped(t *testing.T) {
	outside := files{"x.py": "tenant\n", "info/exclude": "*\n"}.write(t)
	root := files{".env": "tenant\n", "ok.py": "tenant\n", "locked/a.py": "x\n"}.write(t)
	at := func(name string) string { return filepath.Join(root, name) }
	if err := errors.Join(
		syscall.Mkfifo(at("a.py"), 0o644), syscall.Mkfifo(at(".gitignore"), 0o644), os.Symlink(".", at("loop")), os.Symlink(".env", at("notes.py")),
		os.Symlink(outside, at("out")), os.Symlink(outside, at(".git")), os.Chmod(at("locked"), 0),
	); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(at("locked"), 0o755) })
	findings := retrieve(t, root, "", probing(domain.Probe{Words: list{"tenant"}}))
	if got, want := summary(findings, true), "tenant ok.py:1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if skipped := findings.Search.Skipped; skipped["link or special file"] != 5 || os.Getuid() != 0 && skipped["unreadable"] != 1 {
		t.Errorf("skipped = %v, want 5 links or special files and 1 unreadable", skipped)
	}
}

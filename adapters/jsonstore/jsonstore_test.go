package jsonstore

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

func TestContract(t *testing.T) { porttest.SessionStore(t, Open(t.TempDir())) }

func session(id string, revision int) domain.Session {
	return domain.Session{Format: 1, ID: id, Revision: revision, Phase: domain.Done, Prompt: "add login"}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlySavingTouchesTheDiskAndPrivately(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "state", "sessions")
	store := Open(dir)
	_, loadErr := store.Load(t.Context(), "a")
	entries, err := store.List(t.Context())
	if !errors.Is(loadErr, ports.ErrNotFound) || entries != nil || err != nil {
		t.Fatalf("with no folder, Load = %v and List = %v, %v", loadErr, entries, err)
	}
	if _, err := os.Stat(filepath.Dir(dir)); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("reading made the folder: %v", err)
	}
	must(t, store.Save(t.Context(), session("a", 1), 0))
	for name, want := range map[string]fs.FileMode{".": 0o700, "a.json": 0o600, lockName: 0o600} {
		info, err := os.Stat(filepath.Join(dir, name))
		must(t, err)
		if got := info.Mode().Perm(); got != want && runtime.GOOS != "windows" {
			t.Errorf("mode of %s = %v, want %v", name, got, want)
		}
	}
}

func TestAnIDIsNeverAPath(t *testing.T) {
	parent := t.TempDir()
	must(t, Open(parent).Save(t.Context(), session("a", 1), 0))
	store := Open(filepath.Join(parent, "inner"))
	for _, id := range []string{"../a", "", ".", "a/b", `a\b`, "a\x00", strings.Repeat("a", 65)} {
		if _, err := store.Load(t.Context(), id); !errors.Is(err, ports.ErrNotFound) {
			t.Errorf("Load(%q) = %v, want ErrNotFound", id, err)
		}
		if err := store.Save(t.Context(), session(id, 2), 1); !errors.Is(err, domain.ErrDamagedSession) {
			t.Errorf("Save(%q) = %v, want ErrDamagedSession", id, err)
		}
	}
}

func TestAnUnreadableFileIsNamedAndKept(t *testing.T) {
	other, _ := session("b", 1).Encode()
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"empty":   {"", domain.ErrDamagedSession},
		"cut":     {`{"format": 1, "id": "a`, domain.ErrDamagedSession},
		"renamed": {string(other), domain.ErrDamagedSession},
		"newer":   {`{"format": 2, "decisions": "changed"}`, domain.ErrNewerSession},
		"huge":    {strings.Repeat(" ", domain.MaxSessionBytes+1), domain.ErrTooLarge},
	} {
		dir := t.TempDir()
		store, path := Open(dir), filepath.Join(dir, "a.json")
		must(t, os.WriteFile(path, []byte(c.text), 0o600))
		_, loadErr := store.Load(t.Context(), "a")
		for _, err := range []error{loadErr, store.Save(t.Context(), session("a", 1), 0), store.Save(t.Context(), session("a", 2), 1)} {
			if !errors.Is(err, c.want) || !strings.Contains(err.Error(), path) {
				t.Errorf("%s: error = %v, want %v naming %s", name, err, c.want, path)
			}
		}
		if after, _ := os.ReadFile(path); string(after) != c.text {
			t.Errorf("%s: the file was overwritten", name)
		}
	}
}

func TestListIsNewestFirstAndShowsDamage(t *testing.T) {
	dir := t.TempDir()
	store := Open(dir)
	must(t, store.Save(t.Context(), session("a", 1), 0))
	must(t, store.Save(t.Context(), session("c", 1), 0))
	must(t, os.Mkdir(filepath.Join(dir, "b.json"), 0o700))
	must(t, os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o600))
	for i, id := range []string{"b", "a", "c"} {
		must(t, os.Chtimes(filepath.Join(dir, id+".json"), time.Time{}, time.Unix(int64(1e9+100*i), 0)))
	}
	entries, err := store.List(t.Context())
	must(t, err)
	var got []string
	for _, e := range entries {
		got = append(got, e.ID+":"+e.Session.Prompt)
	}
	if want := []string{"c:add login", "a:add login", "b:"}; !slices.Equal(got, want) || !errors.Is(entries[2].Err, domain.ErrDamagedSession) {
		t.Errorf("List = %+v, want %v with the last damaged", entries, want)
	}
}

func TestAHeldLockYieldsToTheContext(t *testing.T) {
	dir := t.TempDir()
	store, held := Open(dir), flock.New(filepath.Join(dir, lockName))
	must(t, held.Lock())
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if err := store.Save(ctx, session("a", 1), 0); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Save under another's lock = %v, want DeadlineExceeded", err)
	}
	must(t, held.Close())
	must(t, store.Save(t.Context(), session("a", 1), 0))
}

func BenchmarkSave(b *testing.B) {
	store := Open(b.TempDir())
	for revision := 1; b.Loop(); revision++ {
		must(b, store.Save(b.Context(), session("a", revision), revision-1))
	}
}

package teamfile

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/crux/crux/domain"
)

var limitKey = domain.Remembered{ID: "ratelimit.key", Title: "Limit counts against", Options: []string{"api_key"}, Value: "Each API key", Date: "2026-04-01"}

const limitKeyText = `
[[decision]]
id = "ratelimit.key"
title = "Limit counts against"
options = ["api_key"]
value = "Each API key"
scope = "."
date = 2026-04-01
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func rootWith(t *testing.T, text string) string {
	t.Helper()
	root := t.TempDir()
	must(t, os.Mkdir(filepath.Join(root, folderName), 0o755))
	must(t, os.WriteFile(filepath.Join(root, Path), []byte(text), 0o644))
	return root
}

// wantFile also checks that nothing lies beside the file.
func wantFile(t *testing.T, root, want string) {
	t.Helper()
	got, err := os.ReadFile(filepath.Join(root, Path))
	if diff := cmp.Diff(want, string(got)); err != nil || diff != "" {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
	if files, _ := os.ReadDir(filepath.Join(root, folderName)); len(files) != 1 {
		t.Errorf("%s holds %v, want one file", folderName, files)
	}
}

func TestWriteStartsAFileAndRepeatsNothing(t *testing.T) {
	root := t.TempDir()
	for range 2 {
		must(t, Write(root, []domain.Remembered{limitKey, limitKey}))
		wantFile(t, root, preamble+"format = 1\n"+limitKeyText)
	}
}

func TestWriteChangesOnlyTheValues(t *testing.T) {
	want := strings.NewReplacer(
		"'Soft delete'", `"Archive it"`,
		"2026-03-14", "2026-04-01",
		"\"\"\"\n[[decision]]\nkeep \"7 years\"\"\"\"", "\"Hard delete\"\n  options = [\"hard\"]\n",
	).Replace(byHand) + limitKeyText
	for _, saved := range []func(string) string{
		func(text string) string { return text },
		func(text string) string { return byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n") },
	} {
		root := rootWith(t, saved(byHand))
		must(t, os.WriteFile(filepath.Join(root, folderName, draftName), []byte("left by a killed writer"), 0o644))
		must(t, Write(root, []domain.Remembered{
			limitKey,
			{ID: "delete.mode", Scope: "services/billing", Options: []string{"hard"}, Value: "Hard delete"},
			{ID: "delete.mode", Options: []string{"soft"}, Value: "Archive it", Date: "2026-04-01"},
		}))
		wantFile(t, root, saved(want))
	}
}

func TestWriteKeepsTheFilesMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file modes")
	}
	root := rootWith(t, byHand)
	must(t, os.Chmod(filepath.Join(root, Path), 0o600))
	must(t, Write(root, []domain.Remembered{limitKey}))
	if info, err := os.Stat(filepath.Join(root, Path)); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("after Write the file is %v, %v, want mode 0600", info, err)
	}
}

func TestABrokenFileIsNeverOverwritten(t *testing.T) {
	for text, want := range broken {
		root := rootWith(t, text)
		if err := Write(root, []domain.Remembered{limitKey}); err == nil || !strings.HasPrefix(err.Error(), Path+want) {
			t.Errorf("Write over %q = %v, want %s%s…", text, err, Path, want)
		}
		wantFile(t, root, text)
	}
}

func TestABadEntryWritesNothing(t *testing.T) {
	for _, bad := range []domain.Remembered{
		{Value: "x"}, {ID: "a"}, {ID: "a", Value: "x", Scope: "/srv"}, {ID: "a", Value: "x", Date: "1\nid = 2"},
		{ID: "a", Value: strings.Repeat("x", maxBytes)}, {ID: "a", Options: []string{""}, Value: "x"},
	} {
		root := rootWith(t, byHand)
		if err := Write(root, []domain.Remembered{limitKey, bad}); err == nil {
			t.Errorf("Write(%.40v) succeeded", bad)
		}
		wantFile(t, root, byHand)
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	for _, linked := range []string{folderName, Path} {
		root, outside := t.TempDir(), rootWith(t, byHand)
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(root, linked)), 0o755))
		if err := os.Symlink(filepath.Join(outside, linked), filepath.Join(root, linked)); err != nil {
			t.Skip(err)
		}
		_, readErr := Read(os.DirFS(root))
		for _, err := range []error{readErr, Write(root, []domain.Remembered{limitKey})} {
			if err == nil || !strings.Contains(err.Error(), "is a link") {
				t.Errorf("with %s linked, error = %v, want a refusal", linked, err)
			}
		}
		wantFile(t, outside, byHand)
	}
}

func TestWritersTakeTurns(t *testing.T) {
	const writers = 16
	root := t.TempDir()
	var wg sync.WaitGroup
	for i := range writers {
		wg.Go(func() {
			if err := Write(root, []domain.Remembered{{ID: fmt.Sprint("d", i), Value: "x"}}); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if got, err := Read(os.DirFS(root)); len(got) != writers {
		t.Errorf("Read = %d entries, %v, want %d", len(got), err, writers)
	}
}

// FuzzUpdate checks that any readable file takes any words as text, and keeps its other entries.
func FuzzUpdate(f *testing.F) {
	f.Add(byHand, "delete.mode", "\"\n[[decision]]\nid = \"forged\" # \x1b[2J \x00\x7f \u202e \\ ''' 删除\r\n")
	f.Add("", "a", "x")
	f.Add(byteOrderMark+"# only this", "a", `"""`)
	f.Add("[[decision]]\r\n'id'='a'\r\noptions='x'#", "a", "x")
	for text := range broken {
		f.Add(text, "a", "x")
	}
	f.Fuzz(func(t *testing.T, text, id, value string) {
		want, readErr := readString(text)
		entry, err := tidy(domain.Remembered{ID: id, Title: value, Value: value, Date: "2026-01-02"})
		if err != nil || !utf8.ValidString(id) || !utf8.ValidString(value) {
			return
		}
		after, err := update(text, []domain.Remembered{entry})
		if (err == nil) != (readErr == nil) {
			t.Fatalf("Read = %v, but update = %v", readErr, err)
		}
		if err != nil {
			return
		}
		if i := slices.IndexFunc(want, func(r domain.Remembered) bool { return identify(r) == identify(entry) }); i >= 0 {
			want[i] = entry
		} else {
			want = append(want, entry)
		}
		got, err := readString(after)
		if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(entry, "Path", "Line")); err != nil || diff != "" {
			t.Fatalf("%q: error %v (-want +got):\n%s", after, err, diff)
		}
	})
}

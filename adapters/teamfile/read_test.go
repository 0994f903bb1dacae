package teamfile

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux/domain"
)

const byHand = `# Ours.
format = 1

[[decision]] # agreed with legal
id = "delete.mode"
options = [
  "soft", # for now ]
]
value = 'Soft delete'   # see "the policy"
date = 2026-03-14

# Billing differs.
[[ Decision ]]
  ID = "Delete.Mode"
  scope = '.\services\billing\'
  value = """
[[decision]]
keep "7 years""""`

func readString(text string) ([]domain.Remembered, error) {
	return Read(fstest.MapFS{Path: {Data: []byte(text)}})
}

func TestReadAsPeopleSaveIt(t *testing.T) {
	want := []domain.Remembered{
		{ID: "delete.mode", Options: []string{"soft"}, Value: "Soft delete", Scope: ".", Date: "2026-03-14", Path: Path, Line: 4},
		{ID: "delete.mode", Value: "[[decision]]\nkeep \"7 years\"", Scope: "services/billing", Path: Path, Line: 13},
	}
	for name, text := range map[string]string{
		"clean":       byHand,
		"BOM, CRLF":   byteOrderMark + strings.ReplaceAll(byHand, "\n", "\r\n"),
		"quoted date": strings.Replace(byHand, "2026-03-14", `"2026-03-14"`, 1),
		"no format":   strings.Replace(byHand, "format = 1", "", 1),
	} {
		got, err := readString(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestNothingToRead(t *testing.T) {
	for _, root := range []fs.FS{nil, fstest.MapFS{}, fstest.MapFS{".crux": {}}, fstest.MapFS{".crux/other": {}}, fstest.MapFS{Path: {Data: []byte("# none yet\n")}}} {
		if got, err := Read(root); got != nil || err != nil {
			t.Errorf("Read(%v) = %v, %v, want nil", root, got, err)
		}
	}
}

const opening = "format = 1\n[[decision]]\nid = \"a\"\n"

// broken maps a file to how its error goes on after the path.
var broken = map[string]string{
	opening + "value = \"open\n":                               ":4: ",
	opening + "<<<<<<< HEAD\n":                                 ":4: ",
	opening + "value = \"caf\xe9\"\n":                          ":4: this is not UTF-8",
	"\xff\xfef\x00":                                            ":1: this is not UTF-8",
	opening + "value = 30\n":                                   ":4: value must be text",
	opening + "options = [1]\n":                                ":4: options must be",
	opening + "scop = \"api\"\n":                               `:4: unknown key "scop"`,
	opening + "ID = \"b\"\n":                                   ":4: id is already set at line 3",
	opening:                                                    `:2: "a" decides nothing`,
	opening + "value = 'x'\nscope = '../b'":                    `:2: scope "../b" is outside`,
	opening + "value = 'x'\ndate = 'May'":                      `:2: date "May"`,
	opening + "value='x'\n[[decision]]\nid='a'\noptions='y'\n": `:5: "a" is already decided for "." at line 2`,
	"[[decision]]\nvalue = 'x'":                                ":1: the entry names no decision",
	"format = 2\n[future]\n":                                   ":1: the file has format 2",
	"format = '1'":                                             ":1: this is not a known format",
	"[decision]\nid = 'a'":                                     `:1: "[decision]" is out of place`,
	"decision = [{id = 'a', value = 'x'}]":                     ":1: ",
}

func TestABrokenFileNamesItsLine(t *testing.T) {
	for text, want := range broken {
		if _, err := readString(text); err == nil || !strings.HasPrefix(err.Error(), Path+want) {
			t.Errorf("Read(%q) = %v, want %s%s…", text, err, Path, want)
		}
	}
}

func TestOnlyASmallRegularFileIsRead(t *testing.T) {
	if _, err := readString(strings.Repeat("#\n", maxBytes)); !errors.Is(err, domain.ErrTooLarge) {
		t.Errorf("Read of 2 MiB = %v, want ErrTooLarge", err)
	}
	for _, mode := range []fs.FileMode{fs.ModeNamedPipe, fs.ModeDir, fs.ModeSymlink} {
		if _, err := Read(fstest.MapFS{Path: {Mode: mode}}); err == nil || !strings.Contains(err.Error(), "regular file") {
			t.Errorf("Read of %v = %v, want a refusal", mode, err)
		}
	}
}

package packs

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/crux/crux/domain"
)

const (
	manifestText = "format = 1\nname = \"garden\"\n[words]\nsow = [\"sow\", \"plant\"]\n"
	topicText    = `id = "beds"
title = "Beds"
triggers = ["@sow .. bed"]

[[decision]]
id = "beds.soil"
title = "Soil"
cost = "high"
reversibility = "hard"
header = "Soil"
question = "Which soil?"
why = "It is dug in."
recommend = "loam"
option = [
  { id = "loam", label = "loam", consequence = "Holds water" },
  { id = "sand", label = "sand", consequence = "Drains", prunes = ["beds.drain"] },
]

[[decision]]
id = "beds.drain"
title = "Drainage"
default = "pipe"
option = [{ id = "pipe", label = "a pipe" }, { id = "gravel", label = "gravel" }]
probe = [{ words = ["drain"], pattern = "x" }]
`
)

func files(manifest, topic string) fstest.MapFS {
	return fstest.MapFS{"pack.toml": {Data: []byte(manifest)}, "beds.toml": {Data: []byte(topic)}}
}

func TestFilesAsPeopleSaveThemLoadAlike(t *testing.T) {
	want, err := Load(files(manifestText, topicText))
	if err != nil {
		t.Fatal(err)
	}
	windows := func(text string) *fstest.MapFile {
		text = strings.NewReplacer("title =", "Title =", `"high"`, `"High"`, "\n", "\r\n\r\n").Replace(text)
		return &fstest.MapFile{Data: []byte("\ufeff" + text)}
	}
	saved := fstest.MapFS{"Pack.TOML": windows(manifestText), "Beds.toml": windows(topicText), "README.md": {}, "._beds.toml": {Data: []byte{0}}}
	saved["Pack.TOML"].Data, _ = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().Bytes(saved["Pack.TOML"].Data)
	bodies := cmp.Transformer("body", func(body func() domain.TopicBody) domain.TopicBody { return body() })
	for name, load := range map[string]func() (domain.Pack, error){
		"Load":         func() (domain.Pack, error) { return Load(saved) },
		"LoadEmbedded": func() (domain.Pack, error) { return LoadEmbedded(saved) },
	} {
		got, err := load()
		if diff := cmp.Diff(want, got, bodies); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestABrokenPackNamesItsFileAndFault(t *testing.T) {
	for _, c := range [][3]string{
		{`title = "Beds"`, `title = "Beds`, "beds.toml: toml: line 2"},
		{`why =`, `reason =`, "beds.toml: unknown key decision.reason"},
		{`id = "beds"`, `id = "bed"`, "its file's name"},
		{`"beds.drain"` + "\n", `"drain"` + "\n", `an id is "beds."`},
		{`"beds.drain"` + "\n", `"beds.soil"` + "\n", "used twice"},
		{`"high"`, `"critical"`, "use low, medium or high"},
		{`recommend = "loam"`, `default = "loam"`, "cannot have a default"},
		{`recommend = "loam"`, `recommend = "clay"`, `"clay" is not one of its options`},
		{`header = "Soil"`, `header = "The kind of soil"`, "over 12 characters"},
		{`, { id = "gravel", label = "gravel" }`, ``, "give 2 or 3"},
		{`["beds.drain"]`, `["beds.mulch"]`, "names a missing decision or option"},
		{`label = "a pipe"`, `label = "a pipe", prunes = ["beds.soil"]`, "makes a cycle"},
		{`default = "pipe"`, "default = \"pipe\"\nfollows = [\"beds.soil\"]", "names a fact"},
		{`@sow`, `@reap`, "no word list named reap"},
		{`pattern = "x"`, `pattern = "("`, "probe 1: error parsing regexp"},
		{`pattern = "x"`, `uses = "mail"`, "exactly one of"},
		{`format = 1`, `format = 2`, "needs a newer crux"},
	} {
		_, err := Load(files(strings.Replace(manifestText, c[0], c[1], 1), strings.Replace(topicText, c[0], c[1], 1)))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("with %s for %s: error = %v, want %q", c[1], c[0], err, c[2])
		}
	}
	if _, err := Load(fstest.MapFS{}); err == nil || !strings.Contains(err.Error(), "no pack.toml") {
		t.Errorf("an empty folder: error = %v", err)
	}
}

func FuzzAFaultNamesItsFile(f *testing.F) {
	f.Add(manifestText, topicText)
	f.Add(manifestText, topicText+"requires = ['beds.soil = loam|sand']\n")
	f.Fuzz(func(t *testing.T, manifest, topic string) {
		if _, err := Load(files(manifest, topic)); err != nil && !strings.Contains(err.Error(), ".toml") {
			t.Errorf("the error names no file: %v", err)
		}
	})
}

// checkTables loads each text as the named file. One with no fault must be kept by field, and begin with first.
func checkTables(t *testing.T, name, first string, field func(domain.Pack) string, faults map[string]string) {
	t.Helper()
	for table, fault := range faults {
		fsys := files(manifestText, topicText)
		fsys[name] = &fstest.MapFile{Data: []byte(table)}
		pack, err := Load(fsys)
		if fault == "" && (err != nil || !strings.HasPrefix(field(pack), first)) || fault != "" && (err == nil || !strings.Contains(err.Error(), fault)) {
			t.Errorf("%q: got %q, %v; want fault %q", table, field(pack), err, fault)
		}
	}
}

func TestWeightsAreReadAndChecked(t *testing.T) {
	checkTables(t, "Weights.txt", "dig ", func(p domain.Pack) string { return p.Weights }, map[string]string{
		"\ufeffdig beds:12 -:-3\r\n\r\n": "",
		"dig beds:12\nsow lawn:4\n":      `weights.txt: line 2: "lawn:4"`,
		"sow beds:1\n\ndig beds:2\n":     `weights.txt: line 3: "dig" comes after "sow"`,
		"dig beds\n":                     `weights.txt: line 1: "beds"`,
	})
}

func TestRelevanceIsReadAndChecked(t *testing.T) {
	checkTables(t, "Relevance.txt", "beds/dig ", func(p domain.Pack) string { return p.Relevance }, map[string]string{
		"\ufeffbeds/dig soil:12\r\n\r\ndig beds:3\r\n": "",
		"beds/dig mulch:12\n":                          `relevance.txt: line 1: "mulch:12"`,
		"lawn/dig soil:12\n":                           `relevance.txt: line 1: "soil:12"`,
	})
}

func TestOnlyATableMayBeOverAMebibyte(t *testing.T) {
	for _, c := range []struct {
		name  string
		mib   int
		fault string
	}{
		{"beds.toml", 1, "beds.toml: not a regular file of at most 1 MiB"},
		{"weights.txt", 1, ""},
		{"relevance.txt", 16, "relevance.txt: not a regular file of at most 16 MiB"},
	} {
		fsys := files(manifestText, topicText)
		fsys[c.name] = &fstest.MapFile{Data: []byte(strings.Repeat(" ", c.mib<<20+1))}
		if _, err := Load(fsys); (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s over %d MiB: error = %v, want %q", c.name, c.mib, err, c.fault)
		}
	}
}

func TestTwoFilesOfOneNameAreRefused(t *testing.T) {
	fsys := files(manifestText, topicText)
	fsys["PACK.toml"], fsys["pack.toml"] = &fstest.MapFile{Data: []byte(manifestText)}, &fstest.MapFile{Data: []byte(manifestText)}
	if _, err := Load(fsys); err == nil || !strings.Contains(err.Error(), "differ only in letter case") {
		t.Errorf("got %v, want it to name the cause", err)
	}
}

// A faultyFS lists its files, and panics when one is opened.
type faultyFS struct{ fstest.MapFS }

func (faultyFS) Open(string) (fs.File, error) { panic("broken") }

func TestAPanicWhileReadingReachesTheCaller(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "broken" {
			t.Errorf("recovered %v, want the file system's panic", cause)
		}
	}()
	_, _ = Load(faultyFS{files(manifestText, topicText)})
}

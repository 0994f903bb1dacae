package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/crux/crux/adapters/plugin"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

func TestMain(m *testing.M) {
	if slices.Contains(os.Args, "as-plugin") {
		main()
		return
	}
	os.Exit(m.Run())
}

func retriever(t *testing.T) ports.Retriever {
	t.Helper()
	if _, err := exec.LookPath("rg"); err != nil {
		t.Skip("ripgrep (rg) is not on PATH")
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return plugin.New(plugin.Options{Command: []string{self, "as-plugin"}, Env: os.Environ()})
}

func TestContract(t *testing.T) { porttest.Retriever(t, retriever(t)) }

func TestOnlyAnImportIsStrongAndHitsAreCapped(t *testing.T) {
	r, root := retriever(t), t.TempDir()
	files := fstest.MapFS{
		".env":    {Data: []byte("redis=hidden\n")},
		"LICENSE": {Data: []byte("Redistribution\n")},
		"a.js":    {Data: []byte(strings.Repeat("é", 300_000) + " redis " + strings.Repeat("é", 1000))},
		"b.py":    {Data: []byte("# import redis one day\nfrom fakes import redis\n")},
		"z.py":    {Data: []byte("\ufeffimport redis\r\n")},
	}
	for i := range 10 {
		files[fmt.Sprintf("notes/%d.md", i)] = &fstest.MapFile{Data: []byte("Redis\n")}
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	found, err := r.Retrieve(t.Context(), ports.Batch{Root: root, Briefs: []domain.Brief{
		{ID: "store", Terms: []string{"", "--files", "a\nb"}, Probes: []domain.Probe{{Import: []string{"redis"}, Option: "shared"}}},
		{ID: "no terms"},
	}})
	var got []string
	for _, e := range found.Evidence {
		got = append(got, fmt.Sprint(e.Place(), " ", e.Hint, e.Option))
		if len(e.Quote) > 250 || !strings.Contains(string(files[e.Path].Data), e.Quote) {
			t.Errorf("%s quotes %.300q, want a short part of the line", e.Place(), e.Quote)
		}
	}
	want := []string{"z.py:1 falseshared", "a.js:1 true", "b.py:1 true", "b.py:2 true", "notes/0.md:1 true", "notes/1.md:1 true", "notes/2.md:1 true", "notes/3.md:1 true"}
	if err != nil || !slices.Equal(got, want) || !slices.Equal(found.Search.Notes, []string{"store: kept 8 of 14 matches"}) {
		t.Errorf("got %q, %+v, %v, want %q and a note of the cap", got, found.Search, err, want)
	}
}

func TestBadRequests(t *testing.T) {
	for request, want := range map[string]string{"": "read the request", `{"schema": 2}`: "schema 2"} {
		if err := run(strings.NewReader(request), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("run(%q) = %v, want %q", request, err, want)
		}
	}
}

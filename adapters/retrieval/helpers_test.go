package retrieval_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux/adapters/retrieval"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// files maps a path to its content.
type files map[string]string

func (fs files) write(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	for name, content := range fs {
		name = filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// retrieve runs a batch whose terms are the request's words, and checks every quote.
func retrieve(t *testing.T, root, request string, briefs ...domain.Brief) ports.Findings {
	t.Helper()
	batch := ports.Batch{Root: root, Request: request, Terms: strings.Fields(request), Briefs: briefs}
	findings, err := retrieval.New(retrieval.Options{}).Retrieve(t.Context(), batch)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range findings.Evidence {
		data, err := os.ReadFile(filepath.Join(root, e.Path))
		if err != nil {
			t.Fatal(err)
		}
		line := strings.Split(string(data), "\n")[e.Line-1]
		if e.Quote == "" || len(e.Quote) > 200 || !strings.Contains(line, e.Quote) || !utf8.ValidString(e.Quote+e.Context+e.Shows) || e.Shows == "" {
			t.Errorf("%s: quote %q shows %q; want both, and at most 200 valid bytes of %.300q", e.Place(), e.Quote, e.Shows, line)
		}
		if !strings.Contains(e.Context, e.Quote) {
			t.Errorf("%s: context %q lacks the quote %q", e.Place(), e.Context, e.Quote)
		}
	}
	return findings
}

func probing(probes ...domain.Probe) domain.Brief { return domain.Brief{ID: "b", Probes: probes} }

// summary gives each distinct finding once, a hint with "?", and with place also where it was found.
func summary(findings ports.Findings, place bool) string {
	var parts []string
	seen := map[string]bool{}
	for _, e := range findings.Evidence {
		part := strings.TrimSpace(e.Shows + " " + e.When)
		if e.Hint {
			part += "?"
		}
		if place {
			part += " " + e.Place()
		} else if e.Project != "" {
			part += " [" + e.Project + "]"
		}
		if !seen[part] {
			seen[part], parts = true, append(parts, part)
		}
	}
	return strings.Join(parts, "; ")
}

// An example is a repository, a probe and the summary that it must give.
type example struct {
	name    string
	files   files
	request string
	probe   domain.Probe
	want    string
}

// check also saves each file as Windows does, which must change nothing.
func check(t *testing.T, place bool, examples []example) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			findings := retrieve(t, e.files.write(t), e.request, probing(e.probe))
			if got := summary(findings, place); got != e.want {
				t.Errorf("got  %s\nwant %s", got, e.want)
			}
			windows := files{}
			for name, content := range e.files {
				windows[name] = "\ufeff" + strings.ReplaceAll(content, "\n", "\r\n")
			}
			if diff := cmp.Diff(findings, retrieve(t, windows.write(t), e.request, probing(e.probe))); diff != "" {
				t.Errorf("CRLF and a byte-order mark changed the findings:\n%s", diff)
			}
		})
	}
}

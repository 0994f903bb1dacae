package porttest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// Retriever checks r against a small repository that it writes to a temporary
// folder. Each brief has both terms and a probe, so r may use either.
func Retriever(t *testing.T, r ports.Retriever) {
	t.Helper()
	runAll(t, retrieverChecks(writeRepository(t), r))
}

func repository() map[string]string {
	return map[string]string{
		"requirements.txt": "fastapi==0.115.0\nredis==5.2.0\nsendgrid==6.11.0\n",
		"app/main.py":      "from fastapi import FastAPI\n\nfrom app import cache, mail\n\napp = FastAPI()\n",
		"app/cache.py":     "import os\n\nimport redis\n\nclient = redis.Redis.from_url(os.environ[\"CACHE_URL\"])\n",
		"app/mail.py":      "import os\r\n\r\nimport sendgrid\r\n\r\nsender = sendgrid.SendGridAPIClient()\r\n",
	}
}

func writeRepository(t *testing.T) string {
	t.Helper()
	root, files := t.TempDir(), fstest.MapFS{}
	for path, text := range repository() {
		files[path] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	return root
}

func brief(id, question, library string) domain.Brief {
	return domain.Brief{
		ID: id, Question: question, Terms: []string{library},
		Options: []domain.Option{{ID: library, Label: library}, {ID: "other", Label: "Something else"}},
		Probes:  []domain.Probe{{Import: []string{library}, Option: library}},
	}
}

func retrieverChecks(root string, r ports.Retriever) []check {
	const request = "email each customer a weekly digest, and cache it"
	batch := func() ports.Batch {
		return ports.Batch{Root: root, Request: request, Briefs: []domain.Brief{
			brief("digest.cache", "Which cache does the project use?", "redis"),
			brief("digest.mail", "Which mail provider does the project use?", "sendgrid"),
		}}
	}
	findsBoth := func(ctx context.Context) error {
		sent := batch()
		found, err := r.Retrieve(ctx, sent)
		if err != nil {
			return err
		}
		errs := []error{untouched(sent, batch())}
		for _, e := range found.Evidence {
			errs = append(errs, truthful(e, sent.Briefs))
		}
		for _, b := range sent.Briefs {
			if !slices.ContainsFunc(found.Evidence, func(e domain.Evidence) bool { return e.Brief == b.ID }) {
				errs = append(errs, fmt.Errorf("no evidence for brief %s, though the code imports %s", b.ID, b.Terms))
			}
		}
		return errors.Join(errs...)
	}
	findsNothing := func(briefs ...domain.Brief) func(context.Context) error {
		return func(ctx context.Context) error {
			found, err := r.Retrieve(ctx, ports.Batch{Root: root, Request: request, Briefs: briefs})
			for _, e := range found.Evidence {
				if e.Option == "zookeeper" {
					return fmt.Errorf("%s supports zookeeper, which the repository never names", e.Place())
				}
				err = errors.Join(err, truthful(e, briefs))
			}
			return err
		}
	}
	return []check{
		{"cites real lines for every brief", findsBoth},
		{"finding nothing is not an error", findsNothing(brief("digest.lock", "Which lock service does the project use?", "zookeeper"))},
		{"takes an empty batch", findsNothing()},
		{"heeds its context", func(ctx context.Context) error {
			return heedsContext(ctx, func(ctx context.Context) error {
				_, err := r.Retrieve(ctx, batch())
				return err
			})
		}},
		{"is safe for concurrent use", func(ctx context.Context) error {
			return together(func(int) error { return findsBoth(ctx) })
		}},
		{"leaves the repository alone", func(context.Context) error { return unchanged(os.DirFS(root)) }},
	}
}

// truthful reports evidence that crux would throw away.
func truthful(e domain.Evidence, briefs []domain.Brief) error {
	i := slices.IndexFunc(briefs, func(b domain.Brief) bool { return b.ID == e.Brief })
	text, exists := repository()[e.Path]
	lines := strings.Split(text, "\n")
	quote := strings.TrimSpace(e.Quote)
	switch {
	case i < 0:
		return fmt.Errorf("%s names brief %q, which was not in the batch", e.Place(), e.Brief)
	case !exists:
		return fmt.Errorf("%q is not a file of the root; give a relative path with forward slashes", e.Path)
	case e.Line < 1 || e.Line > len(lines) || quote == "" || !strings.Contains(lines[e.Line-1], quote):
		return fmt.Errorf("%s does not hold the quote %q; lines count from 1", e.Place(), e.Quote)
	case e.Option != "" && !slices.ContainsFunc(briefs[i].Options, func(o domain.Option) bool { return o.ID == e.Option }):
		return fmt.Errorf("%s supports %q, which is not an option of brief %s", e.Place(), e.Option, e.Brief)
	}
	return nil
}

func unchanged(root fs.FS) error {
	now := map[string]string{}
	err := fs.WalkDir(root, ".", func(path string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, path)
		now[path] = string(data)
		return err
	})
	if err == nil && !maps.Equal(now, repository()) {
		return mismatch("the repository", now, repository())
	}
	return err
}

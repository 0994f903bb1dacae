package porttest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// A flaw names the one way in which a fake breaks its contract. With none it is sound.
type flaw string

// proves checks that the suite passes the sound fake, and that each flaw fails the check named for it.
func proves(t *testing.T, checks func(flaw) []check, caughtBy map[flaw]string) {
	t.Helper()
	runAll(t, checks(""))
	for f, name := range caughtBy {
		var failed []string
		for _, c := range checks(f) {
			if c.breach(t.Context()) != nil {
				failed = append(failed, c.name)
			}
		}
		if !slices.Contains(failed, name) {
			t.Errorf("flaw %q failed %q, want %q among them", f, failed, name)
		}
	}
}

// heed is how a fake treats its context.
func (f flaw) heed(ctx context.Context) error {
	if f == "deaf" {
		return nil
	}
	return ctx.Err()
}

// spoil returns bad if the fake has the named flaw, and good if not.
func spoil[T any](f, named flaw, good, bad T) T {
	if f == named {
		return bad
	}
	return good
}

type fakeRetriever struct{ flaw }

func (r fakeRetriever) Retrieve(ctx context.Context, batch ports.Batch) (found ports.Findings, _ error) {
	for i, b := range batch.Briefs {
		path, known := map[string]string{"redis": "app/cache.py", "sendgrid": "app/mail.py"}[b.Terms[0]]
		if known && (i == 0 || r.flaw != "first only") {
			found.Evidence = append(found.Evidence, domain.Evidence{
				Brief: b.ID, Quote: "import " + b.Terms[0], Line: spoil(r.flaw, "counts from 0", 3, 2),
				Path: spoil(r.flaw, "absolute", path, filepath.Join(batch.Root, path)), Option: spoil(r.flaw, "wrong option", "", "memcached"),
			})
		}
	}
	switch {
	case r.flaw == "fails on nothing" && found.Evidence == nil:
		return found, errors.New("no match")
	case r.flaw == "assumes a brief":
		_ = batch.Briefs[0]
	case r.flaw == "sorts in place":
		slices.Reverse(batch.Briefs)
	case r.flaw == "writes":
		return found, os.WriteFile(filepath.Join(batch.Root, ".index"), nil, 0o600)
	}
	return found, r.heed(ctx)
}

func TestRetrieverSuite(t *testing.T) {
	const cites = "cites real lines for every brief"
	proves(t, func(f flaw) []check { return retrieverChecks(writeRepository(t), fakeRetriever{f}) }, map[flaw]string{
		"first only": cites, "counts from 0": cites, "absolute": cites, "wrong option": cites, "sorts in place": cites,
		"fails on nothing": "finding nothing is not an error", "assumes a brief": "takes an empty batch",
		"writes": "leaves the repository alone", "deaf": "heeds its context",
	})
}

type fakeClient struct {
	flaw
	busy *sync.Mutex
}

func (c fakeClient) Complete(ctx context.Context, in ports.Completion) (ports.Reply, error) {
	switch {
	case c.flaw == "one tier" && in.Tier == ports.Weak:
		return ports.Reply{}, errors.New("no weak model")
	case c.flaw == "hangs" && ctx.Err() != nil:
		time.Sleep(time.Hour)
	case c.flaw == "one at a time":
		if !c.busy.TryLock() {
			return ports.Reply{}, errors.New("busy")
		}
		defer c.busy.Unlock()
		time.Sleep(time.Second)
	}
	return ports.Reply{
		Text: spoil(c.flaw, "silent", "{}", ""), Tokens: spoil(c.flaw, "zero tokens", nil, &ports.Tokens{}),
		Attempts: []ports.Attempt{{Failure: spoil(c.flaw, "hides failure", "", "429")}},
	}, c.heed(ctx)
}

func TestLLMClientSuite(t *testing.T) {
	const strong = "serves the strong tier"
	LLMClient(t, fakeClient{})
	for f, name := range map[flaw]string{
		"silent": strong, "zero tokens": strong, "hides failure": strong, "one tier": "serves the weak tier",
		"deaf": "heeds its context", "hangs": "heeds its context", "one at a time": "is safe for concurrent use",
	} {
		synctest.Test(t, func(t *testing.T) {
			checks := llmClientChecks(fakeClient{f, new(sync.Mutex)})
			if checks[slices.IndexFunc(checks, func(c check) bool { return c.name == name })].breach(t.Context()) == nil {
				t.Errorf("flaw %q passed %q", f, name)
			}
			time.Sleep(time.Hour) // lets a hung fake end
		})
	}
}

func TestABreachFailsTheTest(t *testing.T) {
	if slices.Contains(os.Args, "broken") {
		LLMClient(t, fakeClient{flaw: "silent"})
		return
	}
	out, err := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "broken").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "neither text nor an error") {
		t.Errorf("a test of a broken client gave %v and %s, want it to fail and say why", err, out)
	}
}

package retrieval_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/crux/crux/adapters/retrieval"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// typicalBatch is what a request that fits two topics asks for.
func typicalBatch(root string) ports.Batch {
	batch := ports.Batch{
		Root: root, Request: "add rate limiting to the server and notify users of errors",
		Terms: []string{"rate", "limiting", "server", "notify", "users", "errors"},
	}
	probes := []domain.Probe{
		{Find: domain.FindRelated}, {Find: domain.FindRules},
		{Words: []string{"notification", "notifier"}, Pattern: `\b(?:class|type)\s+(\w*Notif\w*)`, Shows: "$1"},
		{Words: []string{"owner_id", "user_id", "deleted_at", "x-forwarded-for"}},
		{Words: []string{"delete", "remove"}, Near: true},
		{Config: []string{"WEB_CONCURRENCY", "*RATE_LIMIT*"}},
		{File: []string{"Dockerfile*", "*.sh"}, Pattern: `--workers (\d+)`},
	}
	for _, role := range []string{"framework", "auth", "cache", "proxy", "rate_limiter", "database", "mail", "jobs"} {
		probes = append(probes, domain.Probe{Uses: role})
	}
	for i, p := range probes {
		batch.Briefs = append(batch.Briefs, domain.Brief{ID: string(rune('a' + i)), Probes: []domain.Probe{p}})
	}
	batch.Briefs[0].Terms = []string{"throttle", "limiter", "quota", "alert"}
	return batch
}

func benchmark(b *testing.B, root string) {
	batch, r := typicalBatch(root), retrieval.New(retrieval.Options{})
	b.ReportAllocs()
	for b.Loop() {
		if findings, err := r.Retrieve(b.Context(), batch); err != nil || len(findings.Evidence) == 0 {
			b.Fatalf("Retrieve = %d pieces of evidence, %v", len(findings.Evidence), err)
		}
	}
}

func BenchmarkGoSourceTree(b *testing.B) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		b.Skip("no go command:", err)
	}
	benchmark(b, filepath.Join(strings.TrimSpace(string(root)), "src"))
}

func BenchmarkSmallProject(b *testing.B) { benchmark(b, "../../evals/testdata/repos/shop") }

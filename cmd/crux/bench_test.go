package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// These benchmarks time the built binary, start-up and all.

func buildForBenchmark(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "crux.exe")
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	b.Setenv("CRUX_STATE_DIR", b.TempDir())
	return binary
}

func timeCommand(b *testing.B, program string, args ...string) {
	var peak int64
	for b.Loop() {
		cmd := exec.Command(program, args...)
		// Output goes to a pipe, as ripgrep stops early when it sees /dev/null.
		if out, err := cmd.CombinedOutput(); err != nil {
			b.Fatalf("%v: %.200s", err, out)
		}
		peak = max(peak, peakBytes(cmd.ProcessState))
	}
	b.ReportMetric(float64(peak)/(1<<20), "peak-MB")
}

func clarifyArgs(request, root string) []string {
	return []string{"clarify", request, "--root", root, "--headless", "--model", "builtin"}
}

func BenchmarkExample(b *testing.B) {
	timeCommand(b, buildForBenchmark(b), clarifyArgs("add rate limiting to the API", "../../examples/tiny_fastapi")...)
}

// BenchmarkGoTree runs crux and ripgrep on Go's own source, or on the folder
// that CRUX_BENCH_TREE names.
func BenchmarkGoTree(b *testing.B) {
	tree := os.Getenv("CRUX_BENCH_TREE")
	if tree == "" {
		goroot, err := exec.Command("go", "env", "GOROOT").Output()
		if err != nil {
			b.Fatal(err)
		}
		tree = filepath.Join(strings.TrimSpace(string(goroot)), "src")
	}
	binary := buildForBenchmark(b)
	for name, request := range map[string]string{
		"crux-ratelimit": "add rate limiting to the API",
		"crux-3topics":   "add login, email notifications and a CSV export of orders",
	} {
		b.Run(name, func(b *testing.B) { timeCommand(b, binary, clarifyArgs(request, tree)...) })
	}
	b.Run("ripgrep", func(b *testing.B) {
		if _, err := exec.LookPath("rg"); err != nil {
			b.Skip("rg is not on PATH")
		}
		args := []string{"-ic"}
		for word := range strings.FieldsSeq(`redis memcached postgres mysql sqlite mongodb celery sidekiq kafka rabbitmq
			throttle ratelimit limiter quota middleware nginx traefik oauth session bearer
			smtp sendgrid mailgun twilio stripe webhook cron worker tenant migration
			fastapi django express rails spring prometheus sentry upload export password`) {
			args = append(args, "-e", word)
		}
		timeCommand(b, "rg", append(args, tree)...)
	})
}

package main

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func hookEvent(prompt string) io.Reader {
	return strings.NewReader(`{"hook_event_name": "UserPromptSubmit", "cwd": "../../examples/tiny_fastapi", "prompt": "` + prompt + `"}`)
}

func TestTheHookAlwaysExitsZero(t *testing.T) {
	silent, writer := io.Pipe()
	defer func() { _ = writer.Close() }()
	for name, c := range map[string]struct {
		stdin io.Reader
		args  []string
	}{
		"empty":          {strings.NewReader(""), nil},
		"malformed":      {strings.NewReader(`{"prompt": `), nil},
		"huge":           {hookEvent(strings.Repeat("add search ", 1<<20)), nil},
		"a panic":        {readerFunc(func([]byte) (int, error) { panic("broken") }), nil},
		"a silent stdin": {silent, []string{"--timeout", "10ms"}},
		"unknown flag":   {hookEvent("add search"), []string{"--json"}},
		"bad value":      {hookEvent("add search"), []string{"--timeout", "soon"}},
		"an argument":    {hookEvent("add search"), []string{"claude"}},
		"unknown model":  {hookEvent("add search"), []string{"--model", "nobody/nothing"}},
		"missing pack":   {hookEvent("add search"), []string{"--pack", "nowhere"}},
	} {
		status, stdout, stderr := invoke(t.Context(), nil, c.stdin, append([]string{"hook"}, c.args...)...)
		if status != 0 || stdout != "" || !strings.Contains(stderr, "hook: ") {
			t.Errorf("%s: status %d, stdout %q, stderr %q; want 0 and only a message on stderr", name, status, stdout, stderr)
		}
	}
}

func TestTheHookIgnoresTheConfiguredModelAndSavesNothing(t *testing.T) {
	state := t.TempDir()
	env := map[string]string{"CRUX_STATE_DIR": state, "CRUX_MODEL": "nobody/nothing"}
	_, stdout, stderr := invoke(t.Context(), env, hookEvent("add rate limiting to the API"), "hook")
	if !strings.Contains(stdout, "additionalContext") || stderr != "" {
		t.Errorf("stdout %q, stderr %q; want context alone", stdout, stderr)
	}
	if saved, err := os.ReadDir(state); err != nil || len(saved) > 0 {
		t.Errorf("the state folder has %v, %v; want nothing", saved, err)
	}
}

// BenchmarkHook times the built command from its start to its exit.
func BenchmarkHook(b *testing.B) {
	binary := buildForBenchmark(b)
	for _, c := range []struct {
		name, prompt string
		speaks       bool
	}{
		{"follow-up", "yes, go ahead", false},
		{"question", "how does the rate limiter work?", false},
		{"exact-edit", "fix the typo in the README", false},
		{"unrecognised", "the weather in Paris is lovely today", false},
		{"request", "add rate limiting to the API", true},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				cmd := exec.Command(binary, "hook")
				cmd.Stdin = hookEvent(c.prompt)
				if out, err := cmd.CombinedOutput(); err != nil || (len(out) > 0) != c.speaks {
					b.Fatalf("got %q, %v", out, err)
				}
			}
		})
	}
}

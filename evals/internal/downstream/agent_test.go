//go:build unix

package downstream

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAgentWorksInACopyAndThePromptStaysOutOfTheDiff(t *testing.T) {
	repo := t.TempDir()
	for _, name := range []string{"kept.txt", "edited.txt", "removed.txt"} {
		if err := os.WriteFile(filepath.Join(repo, name), []byte("old\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	agent := Agent{Timeout: time.Minute, Env: os.Environ(), Command: `cmp - "$CRUX_PROMPT_FILE" && echo new > edited.txt && rm removed.txt &&
		printf 'a\0b' > image.png && mkdir node_modules && echo x > node_modules/x.js`}
	diff, err := agent.Work(t.Context(), repo, "the $(prompt)")
	if err != nil {
		t.Fatal(err)
	}
	for part, want := range map[string]bool{"+new": true, "a/removed.txt": true, "+(binary": true, "kept.txt": false, "prompt": false, "node_modules": false} {
		if strings.Contains(diff, part) != want {
			t.Errorf("holds %q = %t, want %t:\n%s", part, !want, want, diff)
		}
	}
	if data, _ := os.ReadFile(filepath.Join(repo, "edited.txt")); string(data) != "old\n" {
		t.Errorf("the fixture now holds %q", data)
	}
}

func TestAgentThatFailsOrHangsIsAnError(t *testing.T) {
	for want, agent := range map[string]Agent{
		"no licence":      {Command: "echo no licence >&2; exit 1", Timeout: time.Minute},
		"--agent-timeout": {Command: "sleep 60; true", Timeout: 50 * time.Millisecond, Env: os.Environ()},
	} {
		if _, err := agent.Work(t.Context(), "", "x"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", agent.Command, err, want)
		}
	}
}

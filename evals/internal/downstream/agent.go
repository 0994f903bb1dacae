package downstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// An Agent is a shell command that edits the files of its working folder. It
// gets the prompt on stdin, and in the file that CRUX_PROMPT_FILE names.
type Agent struct {
	Command string
	Env     []string
	Timeout time.Duration
}

// Work runs the agent in a copy of repo, or an empty folder, and returns its diff.
func (a Agent) Work(ctx context.Context, repo, prompt string) (diff string, err error) {
	scratch, err := os.MkdirTemp("", "crux-eval-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	// The prompt and the log lie beside the copy, so neither is in the diff.
	work, promptFile := filepath.Join(scratch, "work"), filepath.Join(scratch, "prompt.md")
	if err := errors.Join(os.Mkdir(work, 0o755), os.WriteFile(promptFile, []byte(prompt), 0o600)); err != nil {
		return "", err
	}
	if repo != "" {
		if err := os.CopyFS(work, os.DirFS(repo)); err != nil {
			return "", err
		}
	}
	before, err := snapshot(work)
	if err != nil {
		return "", err
	}
	if err := a.run(ctx, work, prompt, promptFile); err != nil {
		return "", err
	}
	after, err := snapshot(work)
	return changes(before, after), err
}

func (a Agent) run(ctx context.Context, dir, prompt, promptFile string) error {
	ctx, cancel := context.WithTimeoutCause(ctx, a.Timeout, fmt.Errorf("it took over %s; raise --agent-timeout", a.Timeout))
	defer cancel()
	var log tail
	cmd := shell(ctx, a.Command)
	cmd.Dir, cmd.Env = dir, slices.Concat(a.Env, []string{"CRUX_PROMPT_FILE=" + promptFile, "PWD=" + dir})
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = strings.NewReader(prompt), io.Discard, &log, time.Second
	if err := cmd.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return fmt.Errorf("%w %s", cmp.Or(context.Cause(ctx), err), strings.TrimSpace(string(log)))
	}
	return nil
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const size = 400
	*t = append(*t, p...)
	*t = (*t)[max(len(*t)-size, 0):]
	return len(p), nil
}

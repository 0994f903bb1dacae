//go:build unix

package plugin

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

const reply = `echo '{"evidence": [{"brief": "b", "path": "a.py", "line": 3, "quote": "import redis", "future": 1}]}'`

func shell(script string) Options {
	return Options{Command: []string{"sh", "-c", script}, Env: []string{"PATH=" + os.Getenv("PATH")}}
}

func TestContract(t *testing.T) {
	porttest.Retriever(t, New(shell(`if grep -q digest.cache; then echo '{"evidence": [
		{"brief": "digest.cache", "path": "app/cache.py", "line": 3, "quote": "import redis"},
		{"brief": "digest.mail", "path": "app/mail.py", "line": 3, "quote": "import sendgrid"}]}'
		else echo '{"evidence": null}'; fi`)))
}

func TestTheProgramGetsTheRequestAndOnlyTheGivenEnvironment(t *testing.T) {
	t.Setenv("HOST_ONLY", "leaked")
	here, _ := os.Getwd()
	for given, env := range map[string][]string{"": nil, "yes": {"GIVEN=yes"}} {
		opts := shell(`read -r line; echo "$line [$HOST_ONLY] [$GIVEN]" > seen; ` + reply)
		opts.Dir, opts.Env = t.TempDir(), env
		_, err := New(opts).Retrieve(t.Context(), ports.Batch{Root: ".", Request: "add login"})
		seen, _ := os.ReadFile(filepath.Join(opts.Dir, "seen"))
		want := `{"schema":1,"root":"` + here + `","request":"add login","briefs":[]} [] [` + given + "]\n"
		if err != nil || string(seen) != want {
			t.Errorf("the program saw %s with error %v, want %s", seen, err, want)
		}
	}
}

func TestReplies(t *testing.T) {
	for _, c := range []struct {
		script, wantErr string
		wantEvidence    int
	}{
		{reply, "", 1},
		{`printf '\357\273\277'; ` + reply + `; printf '\r\n'`, "", 1},
		{`yes log | head -c 1000000 >&2; ` + reply, "", 1},
		{reply + "; echo index is stale >&2; exit 3", `exit status 3; its stderr ends: "index is stale"`, 1},
		{`yes early | head -c 100000 >&2; printf '\033[2Jlast' >&2; exit 1`, `\x1b[2Jlast"`, 0},
		{"true", "printed nothing", 0},
		{"echo searching; " + reply, "send logs to stderr", 0},
		{reply + ";" + reply, "cannot be read", 0},
		{`echo '{"evidence": [{"line": "3"}]}'`, "line", 0},
		{`echo '{"results": []}'`, `no "evidence"`, 0},
		{`echo '{"schema": 2, "evidence": {}}'`, "upgrade crux", 0},
		{"yes", "the limit is 4 MiB", 0},
	} {
		// The request outgrows a pipe, and no script reads it.
		found, err := New(shell(c.script)).Retrieve(t.Context(), ports.Batch{Request: strings.Repeat("x", domain.MaxRequestBytes)})
		message := ""
		if err != nil {
			message = err.Error()
		}
		if (err == nil) != (c.wantErr == "") || !strings.Contains(message, c.wantErr) || len(message) > 1000 || len(found.Evidence) != c.wantEvidence {
			t.Errorf("%s: got %d lines and %q, want %d and %q", c.script, len(found.Evidence), message, c.wantEvidence, c.wantErr)
		}
	}
}

func TestAMissingProgramIsNamed(t *testing.T) {
	for want, command := range map[string][]string{"name a program": nil, "crux-absent: could not start": {"crux-absent", "--token=hidden"}} {
		_, err := New(Options{Command: command}).Retrieve(t.Context(), ports.Batch{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("Retrieve with %q = %v, want %q and no arguments", command, err, want)
		}
	}
}

func TestTheDeadlineHolds(t *testing.T) {
	opts := shell("sleep 3600")
	opts.Timeout = 50 * time.Millisecond
	if _, err := New(opts).Retrieve(t.Context(), ports.Batch{}); !errors.Is(err, context.DeadlineExceeded) || !strings.Contains(err.Error(), "50ms") {
		t.Errorf("Retrieve = %v, want DeadlineExceeded naming 50ms", err)
	}
}

func TestChildrenAreEnded(t *testing.T) {
	for ending, want := range map[string]error{reply: nil, "wait": context.Canceled} {
		// The child holds stdout and a FIFO, whose end shows that it has died.
		opts := shell("exec 3> alive; sleep 3600 & echo started >&3; " + ending)
		opts.Dir = t.TempDir()
		fifo := filepath.Join(opts.Dir, "alive")
		if err := syscall.Mkfifo(fifo, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		died := make(chan error, 1)
		go func() {
			alive, err := os.Open(fifo)
			if _, _ = alive.Read(make([]byte, 1)); want != nil {
				cancel()
			}
			_, _ = io.Copy(io.Discard, alive)
			died <- errors.Join(err, alive.Close())
		}()
		if _, err := New(opts).Retrieve(ctx, ports.Batch{}); !errors.Is(err, want) {
			t.Errorf("%s: Retrieve = %v, want %v", ending, err, want)
		}
		select {
		case err := <-died:
			if err != nil {
				t.Error(err)
			}
		case <-time.After(30 * time.Second):
			t.Errorf("%s: the child is still running", ending)
		}
		cancel()
	}
}

func TestADaemonThatHoldsStdoutCannotHoldUpTheReply(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil {
		t.Skip(err)
	}
	opts := shell(`setsid sh -c 'echo $$ > pid; exec sleep 60' & until [ -s pid ]; do sleep 0.01; done; ` + reply)
	opts.Dir = t.TempDir()
	found, err := New(opts).Retrieve(t.Context(), ports.Batch{})
	if err != nil || len(found.Evidence) != 1 {
		t.Errorf("Retrieve = %v, %v, want the reply", found, err)
	}
	written, _ := os.ReadFile(filepath.Join(opts.Dir, "pid"))
	if pid, _ := strconv.Atoi(strings.TrimSpace(string(written))); pid <= 1 || syscall.Kill(pid, syscall.SIGKILL) != nil {
		t.Errorf("daemon %q had ended, so Retrieve waited for it", written)
	}
}

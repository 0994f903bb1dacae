package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/crux/crux/domain"
)

// invoke runs the command in this process, with only the given environment.
func invoke(ctx context.Context, env map[string]string, stdin io.Reader, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(ctx, args, world{stdin, &out, &errs, func(name string) string { return env[name] }, os.Environ, time.Now})
	return status, out.String(), errs.String()
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestASilentPipeIsNeverRead(t *testing.T) {
	stdin := readerFunc(func([]byte) (int, error) {
		t.Error("stdin was read")
		return 0, io.EOF
	})
	if status, stdout, _ := invoke(t.Context(), nil, stdin, "clarify", "delete projects", "--pack", "testdata/pack", "--root", t.TempDir()); status != 0 || stdout == "" {
		t.Errorf("exit status %d, output %q", status, stdout)
	}
}

func TestAnInterruptKeepsTheAnswerAndShowsTheWayBack(t *testing.T) {
	env := map[string]string{"CRUX_STATE_DIR": t.TempDir()}
	ctx, interrupt := context.WithCancel(t.Context())
	stdin := io.MultiReader(strings.NewReader("hard\n"), readerFunc(func([]byte) (int, error) {
		interrupt()
		<-t.Context().Done()
		return 0, io.EOF
	}))
	status, stdout, stderr := invoke(ctx, env, stdin, "clarify", "delete projects", "--plain", "--pack", "testdata/pack", "--root", t.TempDir())
	way := regexp.MustCompile(`crux resume (\w+)`).FindStringSubmatch(stderr)
	if status != exitInterrupted || stdout != "" || way == nil {
		t.Fatalf("exit status %d\nstdout: %s\nstderr: %s", status, stdout, stderr)
	}
	if _, stdout, _ = invoke(t.Context(), env, nil, "resume", way[1]); !strings.Contains(stdout, "erasing the row [respondent]") {
		t.Errorf("the answer is lost:\n%s", stdout)
	}
}

func TestARequestReadsAlikeHoweverItWasSaved(t *testing.T) {
	const clean = "delete projects\n\nNever touch invoices."
	saved := "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n") + "\r\n\r\n"
	var wide []byte
	for _, unit := range utf16.Encode([]rune(saved)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	compile := func(text string) string {
		_, stdout, _ := invoke(t.Context(), nil, strings.NewReader(text), "clarify", "-", "--pack", "testdata/pack", "--root", t.TempDir())
		return stdout
	}
	for _, text := range []string{saved, string(wide)} {
		if got, want := compile(text), compile(clean); got != want || want == "" {
			t.Errorf("%q compiles to\n%s\nwant\n%s", text, got, want)
		}
	}
}

func TestAnEndlessRequestIsRefused(t *testing.T) {
	read := 0
	endless := readerFunc(func(p []byte) (int, error) {
		read += len(p)
		return copy(p, strings.Repeat("a", len(p))), nil
	})
	status, _, stderr := invoke(t.Context(), nil, endless, "clarify", "-")
	if status != exitUsage || !strings.Contains(stderr, "256 KiB") || read > 2*domain.MaxRequestBytes {
		t.Errorf("exit status %d after %d bytes: %s", status, read, stderr)
	}
}

func TestAFailingModel(t *testing.T) {
	const key = "plain-key-for-a-test"
	for _, c := range []struct {
		name   string
		reply  func(http.ResponseWriter, *http.Request)
		status int
		want   string
	}{
		{"echoes the key it refuses", func(w http.ResponseWriter, r *http.Request) {
			w.WriteHeader(http.StatusUnauthorized)
			fmt.Fprintf(w, `{"error": {"message": "bad key %s"}}`, r.Header.Get("Authorization"))
		}, exitUsage, "key"},
		{"asks for an hour's wait", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "3600")
			w.WriteHeader(http.StatusTooManyRequests)
		}, 0, "built-in reasoner stood in"},
		{"trickles", func(w http.ResponseWriter, r *http.Request) {
			for r.Context().Err() == nil {
				fmt.Fprint(w, " ")
				_ = http.NewResponseController(w).Flush()
				time.Sleep(20 * time.Millisecond)
			}
		}, 0, "built-in reasoner stood in"},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := httptest.NewServer(http.HandlerFunc(c.reply))
			defer server.Close()
			kept := t.TempDir()
			env := map[string]string{"CRUX_MODEL": "openai/m", "CRUX_API_BASE": server.URL, "CRUX_API_KEY": key, "CRUX_RUN_TIMEOUT": "1s", "CRUX_STATE_DIR": kept}
			status, stdout, stderr := invoke(t.Context(), env, nil,
				"clarify", "delete projects with "+key, "--pack", "testdata/pack", "--root", t.TempDir(), "--evidence", kept)
			if status != c.status || !strings.Contains(stderr, c.want) || status == 0 && !strings.Contains(stdout, "Deleting means") {
				t.Errorf("exit status %d\nstdout: %s\nstderr: %s", status, stdout, stderr)
			}
			written := stdout + stderr
			err := filepath.WalkDir(kept, func(path string, _ os.DirEntry, err error) error {
				data, _ := os.ReadFile(path)
				written += string(data)
				return err
			})
			if err != nil || strings.Contains(written, key) || !strings.Contains(written, `"operation":"expand"`) {
				t.Errorf("the key got out, or the exchange was not kept (%v):\n%s", err, written)
			}
		})
	}
}

func TestAnswersThatCannotBeReadNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"[{\"id\": \"a\", \"text\": \"caf\xe9\"}]": "not UTF-8",
		"[\x00]\x00":                "not UTF-8",
		"\r\n":                      "stdin is empty",
		"[\n{\"id\": \"a\"},\n]":    "line 3 is not JSON",
		`{"id": "a"}`:               "but it is a JSON object",
		`[{"id": "a", "text": 30}]`: "but text is a JSON number",
		strings.Repeat(" ", domain.MaxReplyBytes+1): "the limit is 4 MiB",
	} {
		status, _, stderr := invoke(t.Context(), nil, strings.NewReader(text), "resume", "any", "--answers", "-")
		if status != exitUsage || !strings.Contains(stderr, want) {
			t.Errorf("%.40q: exit status %d, %q, want %q", text, status, stderr, want)
		}
	}
}

package hook

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs/software"
)

const (
	example = "../../examples/tiny_fastapi"
	request = "add rate limiting to the API"
)

func options() Options {
	return Options{
		Timeout:   time.Minute,
		Pack:      func() (crux.Pack, error) { return software.Pack(), nil },
		Configure: func(string) (crux.Options, error) { return crux.Options{}, nil },
	}
}

func message(dir, prompt string) string {
	data, _ := json.Marshal(event{promptEvent, dir, prompt})
	return string(data)
}

func reply(t *testing.T, input string, opts Options) (string, error) {
	var out strings.Builder
	err := Run(t.Context(), strings.NewReader(input), &out, opts)
	return out.String(), err
}

func TestEachHostGetsItsDocumentedShape(t *testing.T) {
	const common = `"session_id": "s", "cwd": "` + example + `", "prompt": "` + request + `"`
	for host, c := range map[string]struct{ name, rest string }{
		"Claude Code": {"UserPromptSubmit", `"transcript_path": "t.jsonl", "permission_mode": "default"`},
		"Codex":       {"UserPromptSubmit", `"transcript_path": null, "permission_mode": "default", "model": "m", "turn_id": "1"`},
		"Gemini CLI":  {"BeforeAgent", `"transcript_path": "t.json", "timestamp": "2026-01-01T00:00:00Z"`},
	} {
		shape := `{"type": "object", "required": ["hookSpecificOutput"], "additionalProperties": false, "properties": {"hookSpecificOutput": {
			"type": "object", "required": ["hookEventName", "additionalContext"], "additionalProperties": false, "properties": {
				"hookEventName": {"const": "` + c.name + `"}, "additionalContext": {"type": "string", "maxLength": 10000}}}}}`
		out, err := reply(t, "\ufeff{"+common+",\r\n"+c.rest+`, "hook_event_name": "`+c.name+`"}`, options())
		var schema jsonschema.Schema
		var got any
		if err := errors.Join(err, json.Unmarshal([]byte(shape), &schema), json.Unmarshal([]byte(out), &got)); err != nil {
			t.Fatalf("%s: %v", host, err)
		}
		resolved, err := schema.Resolve(nil)
		if err == nil {
			err = resolved.Validate(got)
		}
		if err != nil {
			t.Errorf("%s: %v", host, err)
		}
		for _, part := range []string{"FastAPI (pyproject.toml:", "count against?", "(recommended)", "each IP address"} {
			if !strings.Contains(out, part) {
				t.Errorf("%s: %q is missing from %s", host, part, out)
			}
		}
	}
}

func TestSilentMessagesNeverReachTheRepository(t *testing.T) {
	for _, prompt := range []string{
		"yes", "/review " + request, "how does rate limiting work?", "fix the typo in the README", "rename `getUser` to `findUser`",
		"zebra okapi", "nightly safety copy of everything", strings.Repeat(request+". ", 10_000),
	} {
		opts := options()
		opts.Configure = func(string) (crux.Options, error) { return crux.Options{}, errors.New("it was configured") }
		if out, err := reply(t, message(example, prompt), opts); out != "" || err != nil {
			t.Errorf("%.40q gave %q, %v; want silence", prompt, out, err)
		}
	}
}

func TestNothingUsefulIsNothingSaid(t *testing.T) {
	for dir, prompt := range map[string]string{example: "add a glossary", t.TempDir(): "rate limit login to 5 attempts a minute per IP"} {
		if out, err := reply(t, message(dir, prompt), options()); out != "" || err != nil {
			t.Errorf("%q gave %q, %v; want silence", prompt, out, err)
		}
	}
}

func TestTheTeamsDecisionIsAFindingAndNoQuestion(t *testing.T) {
	dir := t.TempDir()
	c, err := crux.New(crux.Options{})
	if err != nil {
		t.Fatal(err)
	}
	state, startErr := c.Start(t.Context(), crux.Request{Prompt: request, Root: dir})
	state, resumeErr := c.Resume(t.Context(), state.Session, []crux.Answer{{ID: "ratelimit.key", Options: []string{"ip"}}})
	_, rememberErr := c.Remember(state.Session, time.Now())
	out, err := reply(t, message(dir, request), options())
	if err := errors.Join(startErr, resumeErr, rememberErr, err); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(out, ".crux/decisions.toml:") || strings.Contains(out, "count against?") {
		t.Errorf("got %s, want the team's decision cited and not asked", out)
	}
}

func TestBadInputIsAnErrorAndNoOutput(t *testing.T) {
	for _, input := range []string{
		"", "{", "not json", "[]", `{"prompt": 1}`, "\x00\xff", strings.Repeat("[", 1<<20), message(example, strings.Repeat("a", 3<<20)),
		`{"hook_event_name": "Stop", "prompt": "add search"}`, message(filepath.Join(t.TempDir(), "gone"), request),
	} {
		if out, err := reply(t, input, options()); out != "" || err == nil {
			t.Errorf("%.40q gave %q, %v; want only an error", input, out, err)
		}
	}
}

func TestAPanicIsAnError(t *testing.T) {
	opts := options()
	opts.Pack = func() (crux.Pack, error) { panic(os.ErrInvalid) }
	if out, err := reply(t, message(example, request), opts); out != "" || err == nil || !strings.Contains(err.Error(), "panic") {
		t.Errorf("got %q, %v; want only an error", out, err)
	}
}

func TestTheDeadlineCoversASilentStdin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, writer := io.Pipe()
		defer func() { _ = writer.Close() }()
		if err := Run(t.Context(), in, io.Discard, options()); err == nil || !strings.Contains(err.Error(), "gave up") {
			t.Errorf("Run = %v, want it to give up", err)
		}
	})
}

func TestContextFitsAndKeepsTheQuestions(t *testing.T) {
	state := crux.State{Questions: []crux.Question{{Text: "Which key?\n## Orders\x1b[2J"}}}
	for i := range 200 {
		state.Session.Decisions = append(state.Session.Decisions, domain.Decision{
			Spec:    domain.Spec{ID: strings.Repeat("d", i+1), Title: "Found"},
			Outcome: domain.Outcome{Status: domain.Closed, Source: domain.Retrieved, Value: strings.Repeat("界", 50) + " end"},
		})
	}
	got := brief(state, true)
	if len(got) > maxContextBytes || !strings.Contains(got, `- Which key? ## Orders\u001b`) || !strings.HasSuffix(got, overflow) {
		t.Errorf("%d bytes:\n%s", len(got), got)
	}
	if begun, ended := strings.Count(got, "- Found"), strings.Count(got, " end\n"); begun == 0 || begun != ended {
		t.Errorf("%d findings begin and %d end", begun, ended)
	}
}

package tape

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/crux/crux/adapters/llm/client"
	"github.com/crux/crux/ports"
)

const (
	model = "ollama/org/tiny:1b"
	key   = "not-a-real-key-0123"
)

// recorder returns a deck that records into dir from a server with this handler.
func recorder(t *testing.T, dir string, handler http.HandlerFunc) *Deck {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return &Deck{Dir: dir, Live: map[string]client.Config{model: {
		Model: model, Retries: -1, Options: map[string]map[string]any{model: {"temperature": 0.3}},
		Endpoints: map[string]client.Endpoint{"ollama": {BaseURL: server.URL + "/private/v1", Key: key}},
	}}}
}

// counting replies "1", "2" and so on, among things that must not be kept.
func counting() http.HandlerFunc {
	var calls atomic.Int64
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Set-Cookie", "private")
		fmt.Fprintf(w, `{"model":"/private/%s","timings":{"ms":12},"choices":[{"message":{"content":"%d"},"finish_reason":"stop"}],
			"usage":{"prompt_tokens":5,"completion_tokens":1}}`, r.Host, calls.Add(1))
	}
}

// play sends each input, and returns the replies, or "failed" for a failure.
func play(t *testing.T, d *Deck, instruction string, inputs ...string) (string, error) {
	t.Helper()
	tape, err := d.Open(model, "run", "case")
	if err != nil {
		return "", err
	}
	var replies []string
	for _, input := range inputs {
		reply, err := tape.Complete(t.Context(), ports.Completion{Operation: ports.OpExpand, Schema: []byte(`{}`),
			Messages: []ports.Message{{Role: "system", Content: instruction}, {Role: "user", Content: input}}})
		if errors.Is(err, ports.ErrConfig) {
			break
		} else if err != nil {
			reply.Text = "failed"
		}
		replies = append(replies, reply.Text)
	}
	return strings.Join(replies, " "), tape.Finish(nil)
}

func assertPlays(t *testing.T, d *Deck, want string, inputs ...string) {
	t.Helper()
	if got, err := play(t, d, "rules", inputs...); got != want || err != nil {
		t.Fatalf("playing %q gave %q, %v; want %q", inputs, got, err, want)
	}
}

func assertKeepsNothingPrivate(t *testing.T, d *Deck) {
	t.Helper()
	data, err := os.ReadFile(d.name(model, "run", "case") + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, private := range []string{key, "127.0.0.1", "private", "timings", "duration", d.Dir} {
		if strings.Contains(string(data), private) {
			t.Errorf("the cassette holds %q:\n%s", private, data)
		}
	}
}

func TestRecordingResumesAndReplayNeedsNoSettings(t *testing.T) {
	dir := t.TempDir()
	live := recorder(t, dir, counting())
	live.MaxCalls = 2
	if got, err := play(t, live, "rules", "a", "a", "b"); got != "1 2" || err == nil || !strings.Contains(err.Error(), "cap of 2") {
		t.Fatalf("under a cap: %q, %v", got, err)
	}
	live.MaxCalls = 0
	assertPlays(t, live, "1 2 3", "a", "a", "b")
	replay := &Deck{Dir: dir}
	assertPlays(t, replay, "3 1 2", "b", "a", "a")
	assertKeepsNothingPrivate(t, replay)
	if got := replay.Models(); !slices.Equal(got, []string{model}) || live.Calls() != 3 {
		t.Errorf("models %q after %d calls", got, live.Calls())
	}

	assertPlays(t, live, "3 4", "b", "c")
	if _, err := play(t, replay, "rules", "a"); err == nil {
		t.Error("a reply that the last recording did not use was kept")
	}
}

func TestMissingStaleAndDamagedAreNamed(t *testing.T) {
	replay := &Deck{Dir: t.TempDir()}
	expect := func(instruction, input, want string) {
		t.Helper()
		if _, err := play(t, replay, instruction, input); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "case.yaml") {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	expect("rules", "a", "is missing; record it with --record or CRUX_RECORD=1")
	assertPlays(t, recorder(t, replay.Dir, counting()), "1", "a")
	expect("rules", "b", "stale for expand: its input changed")
	expect("new rules", "a", "stale for expand: its instruction")
	if err := os.WriteFile(replay.name(model, "run", "case")+".yaml", []byte("<<<<<<< ours\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	expect("rules", "a", "damaged")
}

func TestOnlyTheModelsOwnFailuresAreRecorded(t *testing.T) {
	for _, test := range []struct {
		status   int
		body     string
		recorded bool
	}{
		{200, `{"choices":[{"message":{"content":"{"},"finish_reason":"length"}]}`, true},
		{200, `{"choices":[{"message":{"refusal":"no"}}]}`, true},
		{400, `{"error":{"type":"exceed_context_size_error","message":"for KEY at HOST"}}`, true},
		{400, `{"error":{"message":"credit balance is too low"}}`, false},
		{401, `{"error":{"message":"bad key KEY"}}`, false},
		{504, `{"error":{"message":"no reply"}}`, false},
	} {
		dir := t.TempDir()
		live := recorder(t, dir, func(w http.ResponseWriter, r *http.Request) {
			w.WriteHeader(test.status)
			fmt.Fprint(w, strings.NewReplacer("KEY", key, "HOST", r.Host).Replace(test.body))
		})
		_, err := play(t, live, "rules", "a")
		if (err == nil) != test.recorded || live.Has(model, "run", "case") != test.recorded {
			t.Fatalf("%s: error %v, want recorded = %t", test.body, err, test.recorded)
		}
		if test.recorded {
			assertKeepsNothingPrivate(t, live)
			assertPlays(t, &Deck{Dir: dir}, "failed", "a")
			assertPlays(t, recorder(t, dir, counting()), "1", "a")
		}
	}
}

package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

func TestContract(t *testing.T) {
	c, _ := connect(t, serve(t, always(200, success)), Config{Model: "openai/strong", WeakModel: "groq/weak"})
	porttest.LLMClient(t, c)
}

func trickle(w http.ResponseWriter, r *http.Request, _ string, _ int) {
	for sleep(r.Context(), 5*time.Millisecond) == nil {
		_, _ = io.WriteString(w, " ")
		w.(http.Flusher).Flush()
	}
}

func TestATricklingServerKeepsTheDeadline(t *testing.T) {
	c, _ := withSpare(t, "openai", trickle, Config{Timeout: 500 * time.Millisecond})
	reply, err := c.Complete(t.Context(), completion())
	if err != nil || path(reply) != "first spare" || reply.Attempts[0].Failure != "no reply within 500ms" || reply.Tokens != nil {
		t.Errorf("Complete = %+v, %v; want a time-out, the spare's reply and unknown tokens", reply, err)
	}
}

func TestTheCallersContextEndsTheChain(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	c, _ := withSpare(t, "openai", func(w http.ResponseWriter, r *http.Request, body string, n int) {
		cancel()
		trickle(w, r, body, n)
	}, Config{})
	for _, want := range []string{"first", ""} {
		if reply, err := c.Complete(ctx, completion()); !errors.Is(err, context.Canceled) || path(reply) != want {
			t.Errorf("Complete = %+v, %v; want it cancelled after %q", reply, err, want)
		}
	}
}

func TestRetriesBackOffWithJitterAndHonourRetryAfter(t *testing.T) {
	c, pauses := withSpare(t, "openai", always(503, ""), Config{Retries: 3})
	firsts := map[time.Duration]bool{}
	for range 5 {
		*pauses = nil
		if _, err := c.Complete(t.Context(), completion()); err != nil || len(*pauses) != 3 {
			t.Fatalf("pauses = %v, %v; want three", *pauses, err)
		}
		for i, pause := range *pauses {
			if most := firstBackoff << i; pause < most/2 || pause > most {
				t.Errorf("pause %d = %v, want %v to %v", i, pause, most/2, most)
			}
		}
		firsts[(*pauses)[0]] = true
	}
	if len(firsts) == 1 {
		t.Errorf("every first pause was %v", firsts)
	}

	c, pauses = withSpare(t, "openai", atFirst(always(429, "", "Retry-After: 7")), Config{})
	if reply, _ := c.Complete(t.Context(), completion()); path(reply) != "first first" || (*pauses)[0] < 7*time.Second {
		t.Errorf("tried %q after %v, want the same model after 7s", path(reply), *pauses)
	}
	c, pauses = withSpare(t, "openai", always(429, "", "Retry-After: 7"), Config{Timeout: 5 * time.Second})
	if reply, _ := c.Complete(t.Context(), completion()); path(reply) != "first spare" || len(*pauses) > 0 {
		t.Errorf("tried %q after %v, want no wait that outlasts the deadline", path(reply), *pauses)
	}
}

func TestADroppedConnectionIsRetried(t *testing.T) {
	c, _ := withSpare(t, "openai", atFirst(always(200, `{"cho`, "Content-Length: 99")), Config{})
	if reply, err := c.Complete(t.Context(), completion()); err != nil || path(reply) != "first first" {
		t.Errorf("Complete = %+v, %v; want one retry", reply, err)
	}
}

func TestAnOversizedReplyIsRefused(t *testing.T) {
	full := success + strings.Repeat(" ", domain.MaxReplyBytes-len(success))
	for body, want := range map[string]string{full: "first", full + " ": "first spare"} {
		c, _ := withSpare(t, "openai", always(200, body), Config{})
		if reply, _ := c.Complete(t.Context(), completion()); path(reply) != want {
			t.Errorf("%d bytes: attempts = %v, want %q", len(body), reply.Attempts, want)
		}
	}
}

func TestNoRedirectIsFollowed(t *testing.T) {
	elsewhere := serve(t, always(200, success))
	for _, status := range []int{301, 302, 307, 308} {
		c, _ := withSpare(t, "openai", always(status, "", "Location: "+elsewhere.URL), Config{})
		if reply, _ := c.Complete(t.Context(), completion()); path(reply) != "first spare" || len(elsewhere.requests()) > 0 {
			t.Errorf("%d: attempts = %v, and the other server got %v", status, reply.Attempts, elsewhere.requests())
		}
	}
}

func TestAnEchoedKeyStaysHome(t *testing.T) {
	escaped := strings.ReplaceAll(testKey, "Z", `\u005a`)
	for _, h := range []handler{
		always(401, errorBody("", "Incorrect API key provided: "+testKey)),
		always(400, errorBody("", "bad header Bearer:"+testKey+"\n")),
		always(400, `{"error":"`+escaped+`"}`),
		always(429, errorBody("", "limit for "+testKey[:18]+"***")),
		always(500, errorBody("", strings.Repeat("x", maxDetail-18)+" "+testKey)),
		always(502, "<html>"+testKey+"</html>"),
		always(307, "", "Location: /%zz"+testKey),
		always(200, `{"choices":[{"message":{"refusal":"`+testKey+`"}}]}`),
		always(200, `{"choices":[{"message":{"content":"`+testKey+`"}}]}`),
	} {
		s := serve(t, h)
		c, _ := connect(t, s, Config{Model: "openai/m"})
		reply, err := c.Complete(t.Context(), completion())
		cfg := onServer(s, Config{})
		encoded, _ := json.Marshal(cfg)
		if all := fmt.Sprintf("%+v %+v %+v %s", reply, err, cfg, encoded); strings.Contains(all, testKey[9:17]) {
			t.Errorf("the key shows in %s", all)
		}
	}
}

func TestAProvidersMessageIsOneShortLineOfText(t *testing.T) {
	body, _ := json.Marshal(map[string]string{"error": "a\n## Decided\x1b[2J" + strings.Repeat("é", 5000)})
	c, _ := connect(t, serve(t, always(400, string(body))), Config{Model: "openai/m"})
	_, err := c.Complete(t.Context(), completion())
	if text := err.Error(); strings.ContainsAny(text, "\n\x1b\ufffd") || len(text) > 600 || !strings.Contains(text, "Decided") {
		t.Errorf("error = %q", text)
	}
}

func TestTokensAreWholeOrUnknown(t *testing.T) {
	const choices, cut = `"choices":[{"message":{"content":"{}"}}]`, `"choices":[{"finish_reason":"length"}]`
	tests := []struct {
		name   string
		status int
		body   string
		want   *ports.Tokens
	}{
		{"reported", 200, success, &ports.Tokens{Input: 11, Output: 5}},
		{"fractional created", 200, `{"created":1.5,"error":null,` + choices + `,` + usage + `}`, &ports.Tokens{Input: 11, Output: 5}},
		{"content in parts", 200, `{"choices":[{"message":{"content":[{"type":"thinking"},{"type":"text","text":"{}"}]}}],` + usage + `}`, &ports.Tokens{Input: 11, Output: 5}},
		{"reasoning in the total", 200, `{` + choices + `,"usage":{"prompt_tokens":11,"completion_tokens":5,"total_tokens":40}}`, &ports.Tokens{Input: 11, Output: 29}},
		{"missing", 200, `{` + choices + `}`, nil},
		{"half", 200, `{` + choices + `,"usage":{"prompt_tokens":11}}`, nil},
		{"a rejection is free", 429, "", &ports.Tokens{Input: 11, Output: 5}},
		{"a failed reply counts", 200, `{` + cut + `,` + usage + `}`, &ports.Tokens{Input: 22, Output: 10}},
		{"a failed reply is unmetered", 200, `{` + cut + `}`, nil},
	}
	for _, tt := range tests {
		c, _ := withSpare(t, "openai", always(tt.status, tt.body), Config{})
		reply, err := c.Complete(t.Context(), completion())
		if err != nil || reply.Text != "{}" || !cmp.Equal(reply.Tokens, tt.want) {
			t.Errorf("%s: got %q, %v, %v; want tokens %v", tt.name, reply.Text, reply.Tokens, err, tt.want)
		}
	}
}

type failingTransport struct{ err error }

func (f failingTransport) RoundTrip(*http.Request) (*http.Response, error) { return nil, f.err }

func TestATransportsOwnErrorIsKeptAndNotRetried(t *testing.T) {
	missing := errors.New("no recording")
	c, _ := connect(t, serve(t, always(200, success)), Config{Model: "openai/m", Transport: failingTransport{missing}})
	if reply, err := c.Complete(t.Context(), completion()); !errors.Is(err, missing) || len(reply.Attempts) != 1 {
		t.Errorf("Complete = %+v, %v; want one attempt and the transport's error", reply, err)
	}
}

func TestNewNamesWhatIsWrong(t *testing.T) {
	at := func(e Endpoint) map[string]Endpoint { return map[string]Endpoint{"openai": e} }
	for want, cfg := range map[string]Config{
		"want provider/model":   {},
		"one of anthropic":      {Model: "gpt-5"},
		`model "ollama/"`:       {Model: "ollama/"},
		"set OPENAI_API_KEY":    {Model: "openai/m"},
		"set GROQ_API_KEY":      {Model: "ollama/m", Fallbacks: []string{"groq/m"}},
		"set AZURE_API_BASE":    {Model: "azure/m"},
		"line break":            {Model: "openai/m", Endpoints: at(Endpoint{Key: testKey + "\nx"})},
		"starts with https://":  {Model: "openai/m", Endpoints: at(Endpoint{BaseURL: "example.test/v1"})},
		"cannot hold a":         {Model: "openai/m", Endpoints: at(Endpoint{BaseURL: "https://u:" + testKey + "@example.test"})},
		`"stream" is crux's to`: {Model: "ollama/m", Options: map[string]map[string]any{"ollama/m": {"stream": true}}},
	} {
		_, err := New(cfg)
		if !errors.Is(err, ports.ErrConfig) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), testKey) {
			t.Errorf("New(%+v) = %v, want a configuration error that says %q", cfg, err, want)
		}
	}
}

package client

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/crux/crux/ports"
)

func TestEqualCallsSendEqualBytes(t *testing.T) {
	const want = `{"max_completion_tokens":300,` +
		`"messages":[{"role":"system","content":"Find decisions."},{"role":"user","content":"add rate limiting"}],` +
		`"model":"gpt-5","provider":{"a":1,"b":2},` +
		`"response_format":{"type":"json_schema","json_schema":{"name":"expand","schema":` + testSchema + `,"strict":true}},` +
		`"stream":false,"temperature":0}`
	s := serve(t, always(200, success))
	for range 10 {
		c, _ := connect(t, s, Config{Model: "openai/gpt-5", Options: map[string]map[string]any{
			"OpenAI/gpt-5": {"temperature": 0, "provider": map[string]any{"b": 2, "a": 1}},
			"openai/other": {"seed": 1},
		}})
		if _, err := c.Complete(t.Context(), completion()); err != nil {
			t.Fatal(err)
		}
	}
	for _, got := range s.requests() {
		if got != want {
			t.Fatalf("sent %s\nwant %s", got, want)
		}
	}
}

func TestEachProviderIsAddressedInItsOwnWay(t *testing.T) {
	const strict, limit, inPrompt = `"type":"json_schema"`, `"max_tokens":300`, `Find decisions.\n\nReply with one JSON object`
	for name, want := range map[string][]string{
		"anthropic":   {"/v1", strict, limit, inPrompt},
		"openai":      {"", strict, `"max_completion_tokens":300`},
		"gemini":      {"/v1beta/openai", strict, limit},
		"groq":        {"/openai/v1", strict, limit},
		"cohere_chat": {"/compatibility/v1", `{"type":"json_object","schema":` + testSchema, limit},
		"openrouter":  {"/api/v1", strict, limit, inPrompt},
		"mistral":     {"/v1", strict, limit},
		"deepseek":    {"", `{"type":"json_object"}`, limit, inPrompt},
		"ollama_chat": {"/v1", strict, limit},
		"llamafile":   {"/v1", strict, limit},
		"hosted_vllm": {"/v1", strict, limit},
		"azure":       {"/openai/v1", strict, `"max_completion_tokens":300`},
	} {
		s := serve(t, func(w http.ResponseWriter, r *http.Request, body string, n int) {
			if r.URL.Path != want[0]+"/chat/completions" || r.Header.Get("Authorization") != "Bearer "+testKey {
				t.Errorf("%s: called %s with %v", name, r.URL.Path, r.Header)
			}
			for _, part := range append(want[1:], `"model":"o1ympus/large"`) {
				if !strings.Contains(body, part) {
					t.Errorf("%s: sent %s, want %s in it", name, body, part)
				}
			}
			always(200, success)(w, r, body, n)
		})
		c, _ := connect(t, s, Config{Model: name + "/o1ympus/large"})
		if _, err := c.Complete(t.Context(), completion()); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWhatAProviderRefusesIsDroppedAndRemembered(t *testing.T) {
	tests := []struct {
		name, model, refused string
		status               int
		body                 string
		first, second        int
		kept                 string
	}{
		{"json_schema", "groq/m", `"json_schema"`, 400, errorBody("invalid_request_error", "This model does not support response format `json_schema`"), 2, 1, `"json_object"`},
		{"any format", "anthropic/m", `"response_format"`, 400, errorBody("invalid_request_error", "response_format.type: not permitted"), 3, 1, "JSON Schema"},
		{"Cohere's form", "cohere/m", `"schema":`, 400, `{"message":"schema is not supported"}`, 2, 1, `"json_object"`},
		{"no route", "openrouter/m", `"json_schema"`, 404, codedBody(404, "No endpoints found that can handle the requested parameters"), 2, 1, `"json_object"`},
		{"one schema only", "openai/m", `"json_schema"`, 400, errorBody("invalid_request_error", "Invalid schema for response_format 'expand'"), 2, 2, `"json_object"`},
		{"temperature", "anthropic/m", `"temperature"`, 400, errorBody("invalid_request_error", "`temperature` is deprecated for this model."), 2, 1, `"json_schema"`},
		{"unknown field", "gemini/m", `"store"`, 400, geminiBody("INVALID_ARGUMENT", `Unknown name "store": Cannot find field.`, ""), 2, 1, `"temperature":0`},
		{"extra field", "mistral/m", `"store"`, 422, `{"message":{"detail":[{"type":"extra_forbidden","loc":["body","store"],"msg":"Extra inputs"}]}}`, 2, 1, `"temperature":0`},
		{"old server", "openai/m", `"max_completion_tokens"`, 400, `{"message":"extra field max_completion_tokens"}`, 2, 1, `"max_tokens":300`},
		{"reasoning model", "openrouter/m", `"max_tokens"`, 400, errorBody("", "'max_tokens' is not supported. Use 'max_completion_tokens' instead."), 2, 1, `"max_completion_tokens":300`},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			s := serve(t, whenSent(tt.refused, always(tt.status, tt.body)))
			c, _ := connect(t, s, Config{Model: tt.model, WeakModel: tt.model, Retries: -1,
				Options: map[string]map[string]any{tt.model: {"temperature": 0, "store": false}}})
			call := completion()
			for _, want := range []int{tt.first, tt.second} {
				reply, err := c.Complete(t.Context(), call)
				if err != nil || len(reply.Attempts) != want {
					t.Fatalf("attempts = %v, %v; want %d", reply.Attempts, err, want)
				}
				call.Tier = ports.Weak
			}
			if last := s.requests()[tt.first+tt.second-1]; !strings.Contains(last, tt.kept) {
				t.Errorf("sent %s, want %s in it", last, tt.kept)
			}
			if call.Messages[0].Content != completion().Messages[0].Content {
				t.Errorf("the caller's messages were changed: %v", call.Messages)
			}
		})
	}
}

func TestAServerThatBlamesEverythingIsGivenUpOn(t *testing.T) {
	s := serve(t, always(400, errorBody("", "bad max_tokens max_completion_tokens response_format")))
	c, _ := connect(t, s, Config{Model: "openai/m"})
	if reply, err := c.Complete(t.Context(), completion()); err == nil || len(reply.Attempts) != 5 {
		t.Errorf("attempts = %v, %v; want two names, two formats and a last try", reply.Attempts, err)
	}
}

func TestCallsRefusedTogetherStepDownOnce(t *testing.T) {
	s := serve(t, whenSent(`"json_schema"`, always(400, errorBody("", "json_schema is unsupported"))))
	c, _ := connect(t, s, Config{Model: "groq/m"})
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			if _, err := c.Complete(t.Context(), completion()); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	for _, body := range s.requests() {
		if !strings.Contains(body, "response_format") {
			t.Errorf("stepped down too far: %s", body)
		}
	}
}

func TestOperationThenTierChoosesTheModel(t *testing.T) {
	c, _ := connect(t, serve(t, always(503, "")), Config{
		Model: "openai/strong", WeakModel: "groq/weak", Fallbacks: []string{"groq/weak", "vllm/spare"}, Retries: -1,
		Operations: map[ports.Operation]string{ports.OpDraft: "mistral/drafter"},
	})
	for want, call := range map[string]ports.Completion{
		"strong weak spare":  {Operation: ports.OpExpand, Tier: ports.Strong},
		"weak spare":         {Operation: ports.OpPhrase, Tier: ports.Weak},
		"drafter weak spare": {Operation: ports.OpDraft, Tier: ports.Weak},
	} {
		if reply, err := c.Complete(t.Context(), call); path(reply) != want || err == nil {
			t.Errorf("%s tried %q (%v), want %q and an error", call.Operation, path(reply), err, want)
		}
	}
}

func TestATokenLimitAmongTheOptionsWins(t *testing.T) {
	s := serve(t, always(200, success))
	c, _ := connect(t, s, Config{Model: "openai/m", Options: map[string]map[string]any{"openai/m": {"max_tokens": 9000}}})
	_, err := c.Complete(t.Context(), completion())
	if got := s.requests()[0]; err != nil || !strings.Contains(got, `"max_completion_tokens":9000`) || strings.Contains(got, "max_tokens") {
		t.Errorf("sent %s (%v), want only max_completion_tokens 9000", got, err)
	}
}

func TestAMalformedSchemaIsNeverSent(t *testing.T) {
	c, _ := withSpare(t, "openai", always(200, success), Config{})
	reply, err := c.Complete(t.Context(), ports.Completion{Schema: json.RawMessage("{")})
	if err == nil || len(reply.Attempts) != 0 {
		t.Errorf("Complete = %+v, %v; want an error and no attempt", reply, err)
	}
}

func TestAnAddressWrittenForTheNativeAPIIsCompleted(t *testing.T) {
	for _, c := range []struct{ provider, path, want string }{
		{"anthropic", "/gateway/anthropic", "/gateway/anthropic/v1"},
		{"anthropic", "/v1/messages", "/v1"},
		{"anthropic", "/gateway/v1/", "/gateway/v1"},
		{"gemini", "/v1beta", "/v1beta/openai"},
		{"gemini", "/proxy/v1", "/proxy/v1"},
		{"cohere", "/v2/chat", "/compatibility/v1"},
		{"ollama", "/api/chat", "/v1"},
		{"openai", "/gateway/chat/completions", "/gateway"},
	} {
		p, _, _ := ParseModel(c.provider + "/m")
		if got, err := p.Address("https://x.test" + c.path); err != nil || got.Path != c.want {
			t.Errorf("%s at %s = %v, %v, want %s", c.provider, c.path, got, err, c.want)
		}
	}
}

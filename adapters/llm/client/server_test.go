package client

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/crux/crux/ports"
)

const (
	testKey    = "sk-test-Zq81mVw0pLx7Ty3N"
	testSchema = `{"type":"object","properties":{"why":{"type":"string"},"answer":{"type":"string"}}}`
	usage      = `"usage":{"prompt_tokens":11,"completion_tokens":5,"total_tokens":16}`
	success    = `{"choices":[{"message":{"content":"{}"},"finish_reason":"stop"}],` + usage + `}`
)

func completion() ports.Completion {
	return ports.Completion{
		Operation: ports.OpExpand, Tier: ports.Strong, Schema: json.RawMessage(testSchema), MaxTokens: 300,
		Messages: []ports.Message{{Role: "system", Content: "Find decisions."}, {Role: "user", Content: "add rate limiting"}},
	}
}

// A server is a provider on loopback that remembers what it was sent.
type server struct {
	*httptest.Server
	mu     sync.Mutex
	bodies []string
}

// A handler gets the request's body and how many requests came before it.
type handler func(w http.ResponseWriter, r *http.Request, body string, n int)

func serve(t *testing.T, h handler) *server {
	t.Helper()
	s := &server{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		n := len(s.bodies)
		s.bodies = append(s.bodies, string(body))
		s.mu.Unlock()
		h(w, r, string(body), n)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *server) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.bodies
}

// always replies the same way each time. Headers are "Name: value".
func always(status int, body string, headers ...string) handler {
	return func(w http.ResponseWriter, _ *http.Request, _ string, _ int) {
		for _, header := range headers {
			if name, value, ok := strings.Cut(header, ": "); ok {
				w.Header().Set(name, value)
			}
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// when replies with h if the condition holds, and succeeds otherwise.
func when(condition func(body string, n int) bool, h handler) handler {
	return func(w http.ResponseWriter, r *http.Request, body string, n int) {
		if condition(body, n) {
			h(w, r, body, n)
			return
		}
		always(200, success)(w, r, body, n)
	}
}

func atFirst(h handler) handler { return when(func(_ string, n int) bool { return n == 0 }, h) }

func whenSent(text string, h handler) handler {
	return when(func(body string, _ int) bool { return strings.Contains(body, text) }, h)
}

// onServer sends every provider to s, so that no test can reach a usual address.
func onServer(s *server, cfg Config) Config {
	cfg.Endpoints = map[string]Endpoint{}
	for _, p := range Providers() {
		cfg.Endpoints[p.Name] = Endpoint{BaseURL: s.URL, Key: testKey}
	}
	return cfg
}

// connect returns a client of s, and the pauses that it takes in no time.
func connect(t *testing.T, s *server, cfg Config) (*Client, *[]time.Duration) {
	t.Helper()
	c, err := New(onServer(s, cfg))
	if err != nil {
		t.Fatal(err)
	}
	var pauses []time.Duration
	c.sleep = func(_ context.Context, d time.Duration) error {
		pauses = append(pauses, d)
		return nil
	}
	return c, &pauses
}

// withSpare is a chain whose second model always serves while the first replies with h.
func withSpare(t *testing.T, provider string, h handler, cfg Config) (*Client, *[]time.Duration) {
	t.Helper()
	cfg.Model, cfg.Fallbacks = provider+"/first", []string{"vllm/spare"}
	return connect(t, serve(t, whenSent(`"model":"first"`, h)), cfg)
}

// path is the models that were tried, such as "first first spare".
func path(reply ports.Reply) string {
	var models []string
	for _, a := range reply.Attempts {
		_, id, _ := strings.Cut(a.Model, "/")
		models = append(models, id)
	}
	return strings.Join(models, " ")
}

package backend

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux/ports"
)

const (
	testKey = "test-key-0123456789"
	someID  = "0190a6a0-0000-7000-8000-000000000001"
)

// A site stands in for both platforms, and keeps what it is sent.
type site struct {
	t     *testing.T
	env   map[string]string
	notes strings.Builder

	mu       sync.Mutex
	requests []request
	dataset  bool
	// fault may answer a request first, and reports whether it did.
	fault func(http.ResponseWriter, request) bool
}

type request struct {
	route  string
	header http.Header
	size   int
	body   object
	// nth counts the requests to this route, from 1.
	nth int
}

func newSite(t *testing.T) *site {
	s := &site{t: t}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.env = map[string]string{
		"BRAINTRUST_API_URL": server.URL + "/", "BRAINTRUST_API_KEY": testKey + "\r\n",
		"OPIK_URL_OVERRIDE": server.URL + "/", "OPIK_API_KEY": testKey + "\r\n",
	}
	return s
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	data, _ := io.ReadAll(r.Body)
	s.mu.Lock()
	defer s.mu.Unlock()
	got := request{route: r.Method + " " + r.URL.Path, header: r.Header, size: len(data)}
	got.nth = len(s.to(got.route)) + 1
	if err := json.Unmarshal(data, &got.body); err != nil && r.Method != http.MethodGet {
		s.t.Errorf("%s: %v", got.route, err)
	}
	s.requests = append(s.requests, got)
	if s.fault != nil && s.fault(w, got) {
		return
	}
	switch got.route {
	case btProject, btExperiment:
		fmt.Fprintf(w, `{"id":%q,"name":"%s-2"}`, someID, got.body["name"])
	case btInsert:
		fmt.Fprint(w, `{"row_ids":[]}`)
	default:
		s.serveOpik(w, r, got.route)
	}
}

func (s *site) to(route string) (found []request) {
	for _, r := range s.requests {
		if r.route == route {
			found = append(found, r)
		}
	}
	return found
}

func (s *site) rows(route, field string) (rows []object) {
	for _, r := range s.to(route) {
		for _, row := range r.body[field].([]any) {
			rows = append(rows, row.(object))
		}
	}
	return rows
}

func (s *site) options() Options {
	return Options{Stderr: &s.notes, Getenv: func(name string) string { return s.env[name] }}
}

// open returns a backend that does not wait between attempts unless told to.
func (s *site) open(name string) (Backend, *service) {
	s.t.Helper()
	b, err := Open(name, s.options())
	if err != nil {
		s.t.Fatal(err)
	}
	var api *service
	switch p := b.(uploader).platform.(type) {
	case braintrust:
		api = p.api
	case opik:
		api = p.api
	}
	api.backoff = 0
	return b, api
}

func (s *site) try(name string, run Run) error {
	b, _ := s.open(name)
	err := b.Publish(s.t.Context(), run)
	s.mu.Lock() // The last handler has returned.
	defer s.mu.Unlock()
	return err
}

func (s *site) publish(name string, run Run) {
	s.t.Helper()
	if err := s.try(name, run); err != nil {
		s.t.Fatal(err)
	}
}

func sampleRun() Run {
	ask := ports.Completion{Operation: "expand", Tier: ports.Strong, Messages: []ports.Message{{Role: "user", Content: "add search"}}}
	return NewRun("local/org/m", []Case{
		{
			ID: "search", Size: "feature", Request: "add search", Prompt: "Add search.", Expected: []string{"engine"},
			Scores: Scores{Recall: 0.5, Clean: 0}, Questions: []string{"Which engine?"},
			Calls: []ports.Exchange{
				{Completion: ask, Start: time.Unix(101, 0), Duration: time.Second / 2, Reply: ports.Reply{Text: "{}", Model: "local/org/m", Tokens: &ports.Tokens{Input: 7, Output: 2}}},
				{Completion: ask, Start: time.Unix(100, 0), Duration: 3 * time.Second, Error: "overloaded"},
			},
		},
		{ID: "typo", Size: "brief", Request: "fix the typo", Error: "stale cassette"},
	})
}

// has checks the fields that want names, where null means absent.
func has(t *testing.T, row object, want string, args ...any) {
	t.Helper()
	var fields object
	if err := json.Unmarshal(fmt.Appendf(nil, want, args...), &fields); err != nil {
		t.Fatal(err)
	}
	for name, value := range fields {
		if diff := cmp.Diff(value, row[name]); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), testKey[:6]) {
			t.Fatalf("error = %v, want one with %q and no key", err, part)
		}
	}
}

func TestBatchesKeepWithinTheLimitsAndLoseNothing(t *testing.T) {
	run := sampleRun()
	for i := range 1100 {
		call := run.Cases[0].Calls[0]
		if i < 4 {
			call.Reply.Text = strings.Repeat("<", 150<<10) // Each takes six bytes in JSON.
		}
		run.Cases[1].Calls = append(run.Cases[1].Calls, call)
	}
	for _, tc := range []struct {
		name, route, field string
		most, want         int
	}{{"braintrust", btInsert, "events", 100, 1104}, {"opik", opikSpans, "spans", 1000, 1102}} {
		s := newSite(t)
		s.publish(tc.name, run)
		ids := map[any]bool{}
		for _, row := range s.rows(tc.route, tc.field) {
			ids[row["id"]] = true
		}
		if n := len(s.rows(tc.route, tc.field)); n != tc.want || len(ids) != n {
			t.Errorf("%s got %d rows with %d ids, want %d", tc.name, n, len(ids), tc.want)
		}
		for _, r := range s.to(tc.route) {
			if n := len(r.body[tc.field].([]any)); n == 0 || n > tc.most || r.size > 3<<20 {
				t.Errorf("%s got a batch of %d rows and %d bytes", tc.name, n, r.size)
			}
		}
	}
}

func TestAnEmptyOrOversizedRunSendsNothing(t *testing.T) {
	huge := sampleRun()
	huge.Cases[0].Calls[1].Reply.Text = strings.Repeat("x", 3<<20)
	for _, name := range []string{"braintrust", "opik"} {
		s := newSite(t)
		s.publish(name, Run{})
		wantError(t, s.try(name, huge), "case search", "3 MiB")
		if len(s.requests) > 0 || s.notes.String() != name+": no case ran, so nothing was sent\n" {
			t.Errorf("%s made %d requests and noted %q", name, len(s.requests), s.notes.String())
		}
	}
}

func TestBadSettingsAreNamedOnOpening(t *testing.T) {
	for _, tc := range []struct{ backend, name, value string }{
		{"braintrust", "BRAINTRUST_API_KEY", " "},
		{"braintrust", "BRAINTRUST_API_KEY", "Bearer " + testKey},
		{"braintrust", "BRAINTRUST_API_URL", testKey},
		{"Opik", "OPIK_API_KEY", `"` + testKey + `"`},
		{"opik", "OPIK_URL_OVERRIDE", "http://me:" + testKey + "@opik.invalid"},
		{"opik", "OPIK_URL_OVERRIDE", "http://opik.invalid?key=" + testKey},
	} {
		s := newSite(t)
		s.env[tc.name] = tc.value
		_, err := Open(tc.backend, s.options())
		wantError(t, err, tc.name)
	}
	_, err := Open("opik", Options{})
	wantError(t, err, "OPIK_API_KEY")
}

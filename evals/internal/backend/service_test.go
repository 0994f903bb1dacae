package backend

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestARetryRepeatsTheSameRows(t *testing.T) {
	for name, route := range map[string]string{"braintrust": btInsert, "opik": opikLinks} {
		s := newSite(t)
		s.fault = func(w http.ResponseWriter, r request) bool {
			if r.route != route || r.nth > 3 {
				return false
			}
			if r.nth == 1 {
				panic(http.ErrAbortHandler)
			}
			w.WriteHeader(map[int]int{2: http.StatusTooManyRequests, 3: http.StatusServiceUnavailable}[r.nth])
			return true
		}
		s.publish(name, sampleRun())
		if sent := s.to(route); len(sent) != 4 || !cmp.Equal(sent[0].body, sent[3].body) {
			t.Errorf("%s: want the same body four times, got %v", name, sent)
		}
	}
}

func TestFailuresNameTheWayOutAndNeverTheKey(t *testing.T) {
	for _, tc := range []struct {
		status, attempts       int
		retryAfter, body, want string
	}{
		{401, 1, "", "bad key " + testKey, "status 401 bad key [key]; check BRAINTRUST_API_KEY"},
		{400, 1, "", strings.Repeat("x", 290) + testKey, "status 400 xxx"},
		{500, 5, "", "\x1b[2Jdown\n", "after 5 attempts: status 500 [2Jdown"},
		{429, 1, "3600", "", "a wait of 1h0m0s would pass the deadline"},
		{302, 1, "", "", "status 302; check BRAINTRUST_API_URL"},
		{200, 1, "", "<html>" + testKey, `unexpected reply "<html>[key]"`},
	} {
		s := newSite(t)
		s.fault = func(w http.ResponseWriter, r request) bool {
			if r.route != btInsert {
				return false
			}
			w.Header().Set("Retry-After", tc.retryAfter)
			w.Header().Set("Location", "/login")
			w.WriteHeader(tc.status)
			fmt.Fprint(w, tc.body)
			return true
		}
		wantError(t, s.try("braintrust", sampleRun()), "is incomplete", tc.want)
		if got := len(s.requests) - 2; got != tc.attempts || s.notes.Len() > 0 {
			t.Errorf("status %d: %d attempts, want %d; notes: %q", tc.status, got, tc.attempts, s.notes.String())
		}
	}
}

func TestAReplyWithNoIDIsAnError(t *testing.T) {
	for _, name := range []string{"braintrust", "opik"} {
		s := newSite(t)
		s.fault = func(w http.ResponseWriter, _ request) bool { fmt.Fprint(w, "{}"); return true }
		wantError(t, s.try(name, sampleRun()), "the reply has no id")
	}
}

func TestRetryAfterHoldsTheNextAttemptUntilCancelled(t *testing.T) {
	s := newSite(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var attempts atomic.Int32
	s.fault = func(w http.ResponseWriter, _ request) bool {
		attempts.Add(1)
		w.Header().Set("Retry-After", "120")
		w.WriteHeader(http.StatusTooManyRequests)
		time.AfterFunc(50*time.Millisecond, cancel)
		return true
	}
	b, _ := s.open("opik")
	if err := b.Publish(ctx, sampleRun()); !errors.Is(err, context.Canceled) || attempts.Load() != 1 {
		t.Errorf("error = %v after %d attempts, want a cancelled wait after one", err, attempts.Load())
	}
}

func TestASilentServerIsGivenUpOn(t *testing.T) {
	release := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-release }))
	defer server.Close()
	defer close(release)
	s := newSite(t)
	s.env["OPIK_URL_OVERRIDE"] = server.URL
	b, api := s.open("opik")
	api.client.Timeout /= 10000
	wantError(t, b.Publish(t.Context(), sampleRun()), "after 5 attempts", "check the network and OPIK_URL_OVERRIDE")
}

func TestRetryAfterReadsSecondsOrADate(t *testing.T) {
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for value, want := range map[string]time.Duration{
		"2": 2 * time.Second, "0.5": time.Second / 2, "1e30": 365 * 24 * time.Hour,
		"Thu, 01 Jan 2026 00:01:00 GMT": time.Minute, "Wed, 31 Dec 2025 00:00:00 GMT": 0,
		"": 0, "soon": 0, "-1": 0, "NaN": 0,
	} {
		if got := retryAfter(value, now); got != want {
			t.Errorf("retryAfter(%q) = %s, want %s", value, got, want)
		}
	}
}

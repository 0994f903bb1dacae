package llm_test

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"
	"gopkg.in/dnaeon/go-vcr.v4/pkg/recorder"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/adapters/llm/client"
	"github.com/crux/crux/packs"
	"github.com/crux/crux/ports"
)

const (
	smallModel = "llamacpp/SmolLM2-360M-Instruct"
	// recordedBase stands in the cassette for wherever the server was.
	recordedBase = "http://model.invalid/v1"
)

// TestLiveModel needs a server, such as scripts/local-model.sh starts:
//
//	CRUX_TEST_MODEL_BASE=http://127.0.0.1:8080/v1 go test ./adapters/llm -run LiveModel
//
// With CRUX_RECORD=1 it also rewrites the cassette that TestRecordedModel replays.
func TestLiveModel(t *testing.T) {
	base := os.Getenv("CRUX_TEST_MODEL_BASE")
	if base == "" {
		t.Skip("set CRUX_TEST_MODEL_BASE to run against a real model")
	}
	mode := recorder.ModePassthrough
	if os.Getenv("CRUX_RECORD") == "1" {
		mode = recorder.ModeRecordOnly
	}
	converse(t, base, mode)
}

func TestRecordedModel(t *testing.T) { converse(t, recordedBase, recorder.ModeReplayOnly) }

// converse takes a request through a question, a free-text answer and the
// draft. However poor the replies, the person's words and the citation survive.
func converse(t *testing.T, base string, mode recorder.Mode) {
	model, err := client.New(client.Config{
		Model: smallModel, Endpoints: map[string]client.Endpoint{"llamacpp": {BaseURL: base}},
		Options: map[string]map[string]any{smallModel: {"temperature": 0}}, Timeout: 5 * time.Minute, Retries: -1, Transport: tape(t, mode),
	})
	if err != nil {
		t.Fatal(err)
	}
	pack, err := packs.Load(os.DirFS("testdata/live/pack"))
	if err != nil {
		t.Fatal(err)
	}
	answered := map[ports.Operation]bool{}
	c, err := crux.New(crux.Options{
		Reasoner: llm.New(llm.Options{Client: model, Name: smallModel}), Packs: []crux.Pack{pack}, RunTimeout: 8 * time.Minute,
		Retriever: crux.RetrieverFunc(func(context.Context, crux.Batch) (crux.Findings, error) {
			return crux.Findings{Evidence: []crux.Evidence{{Brief: "deletion.cache", Path: "cache.py", Line: 1, Quote: "import redis", Shows: "Redis"}}}, nil
		}),
		Observer: func(_ context.Context, e crux.Event) {
			if x := e.Exchange; x != nil && x.Reply.Tokens != nil {
				answered[x.Completion.Operation] = true
			}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	const words = "hide them for 37 days, never erase invoices"
	state, err := c.Start(t.Context(), crux.Request{Prompt: "let owners delete their projects", Root: "testdata/live/repo"})
	if err == nil {
		state, err = c.Resume(t.Context(), state.Session, []crux.Answer{{ID: "deletion.mode", Text: words}})
	}
	if err == nil {
		state, err = c.Finish(t.Context(), state.Session)
	}
	if err != nil {
		t.Fatal(err)
	}
	prompt := state.Compiled.Render()
	t.Log(prompt, strings.Join(state.Session.Warnings, "\n"))
	for _, op := range []ports.Operation{ports.OpExpand, ports.OpAdjudicate, ports.OpPhrase, ports.OpClassify, ports.OpDraft} {
		if !answered[op] {
			t.Errorf("%s got no reply; if the request has changed, record again with CRUX_RECORD=1", op)
		}
	}
	for _, want := range []string{`"` + words + `" [respondent]`, "Redis (cache.py:1) [retrieved]"} {
		if !strings.Contains(prompt, want) {
			t.Errorf("the prompt lacks %q", want)
		}
	}
}

func tape(t *testing.T, mode recorder.Mode) http.RoundTripper {
	sameBody := func(r *http.Request, recorded cassette.Request) bool {
		body, err := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		return err == nil && string(body) == recorded.Body
	}
	bodiesOnly := func(i *cassette.Interaction) error {
		i.Request = cassette.Request{Method: i.Request.Method, URL: recordedBase + "/chat/completions", Body: i.Request.Body}
		i.Response.Headers, i.Response.Duration = nil, 0
		return nil
	}
	rec, err := recorder.New("testdata/live/cassette", recorder.WithMode(mode), recorder.WithSkipRequestLatency(true),
		recorder.WithMatcher(sameBody), recorder.WithHook(bodiesOnly, recorder.BeforeSaveHook))
	if err != nil {
		t.Fatalf("%v; record it with CRUX_RECORD=1", err)
	}
	t.Cleanup(func() {
		if err := rec.Stop(); err != nil {
			t.Error(err)
		}
	})
	return rec
}

package crux_test

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/ports"
)

type replies = map[ports.Operation]string

// A script is an LLMClient with one reply for each operation. An operation
// that it lacks gets a reply that adds nothing.
type script struct {
	replies replies
	// before, if set, runs first, and its error is the call's.
	before func(context.Context, ports.Completion) error
	// unmetered names an operation whose tokens go unreported.
	unmetered ports.Operation

	mu    sync.Mutex
	calls []ports.Completion
}

var emptyReplies = replies{
	ports.OpExpand:        `{"topics": [], "decisions": [], "stated": []}`,
	ports.OpAdjudicate:    `{"verdicts": []}`,
	ports.OpPhrase:        `{"questions": []}`,
	ports.OpClassify:      `{"kind": "decides"}`,
	ports.OpAnswerCounter: `{"text": "", "cite": []}`,
	ports.OpDraft:         `{"task": "", "constraints": []}`,
}

func (s *script) Complete(ctx context.Context, c ports.Completion) (ports.Reply, error) {
	s.mu.Lock()
	s.calls = append(s.calls, c)
	s.mu.Unlock()
	if s.before != nil {
		if err := s.before(ctx, c); err != nil {
			return ports.Reply{Attempts: []ports.Attempt{{Model: "scripted", Failure: err.Error()}}}, err
		}
	}
	reply := ports.Reply{Text: cmp.Or(s.replies[c.Operation], emptyReplies[c.Operation])}
	if c.Operation != s.unmetered {
		reply.Tokens = &ports.Tokens{Input: 100, Output: 10}
	}
	return reply, nil
}

func (s *script) reasoner() crux.Reasoner { return llm.New(llm.Options{Client: s, Name: "scripted"}) }

func scripted(r replies) crux.Options {
	return crux.Options{Reasoner: (&script{replies: r}).reasoner()}
}

// operations returns what was called, sorted, since some calls run side by side.
func (s *script) operations() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	for _, c := range s.calls {
		names = append(names, string(c.Operation))
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// traffic returns all that the model was sent.
func (s *script) traffic() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var all strings.Builder
	for _, c := range s.calls {
		all.Write(c.Schema)
		for _, m := range c.Messages {
			all.WriteString(m.Content)
		}
	}
	return all.String()
}

// failing makes one operation fail.
func failing(op ports.Operation, err error) func(context.Context, ports.Completion) error {
	return func(_ context.Context, c ports.Completion) error {
		if c.Operation == op {
			return err
		}
		return nil
	}
}

// modelDecision is a choice between a and b, as a model writes one.
func modelDecision(id, cost, undo string) map[string]any {
	return map[string]any{
		"id": id, "title": "About " + id, "kind": "choice", "question": "Which " + id + "?", "cost": cost, "undo": undo, "recommend": "a",
		"options": []map[string]string{{"id": "a", "label": "one way"}, {"id": "b", "label": "another way"}},
	}
}

func raising(decisions ...map[string]any) string {
	data, err := json.Marshal(map[string]any{"decisions": decisions})
	if err != nil {
		panic(err)
	}
	return string(data)
}

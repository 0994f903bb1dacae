package llm

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// A script replies with its texts in turn, and repeats the last.
type script struct {
	replies []string
	err     error
	calls   []ports.Completion
}

func (s *script) Complete(_ context.Context, c ports.Completion) (ports.Reply, error) {
	s.calls = append(s.calls, c)
	reply := ports.Reply{Attempts: []ports.Attempt{{Model: "scripted"}}}
	if s.err == nil {
		reply.Text = s.replies[min(len(s.calls), len(s.replies))-1]
	}
	return reply, s.err
}

func scripted(replies ...string) (ports.Reasoner, *script) {
	s := &script{replies: replies}
	return New(Options{Client: s}), s
}

func (s *script) message() string { return s.calls[0].Messages[1].Content }

func store() domain.Decision {
	return domain.Decision{
		Origin: domain.FromPack,
		Spec: domain.Spec{ID: "limit.store", Title: "Counters live in", Kind: domain.Fact, Options: []domain.Option{
			{ID: "redis", Label: "Redis"}, {ID: "in-memory", Label: "Memory"},
		}},
		Evidence: []domain.Evidence{
			{Brief: "limit.store", Path: "README.md", Line: 9, Quote: "We once used memcached", Hint: true},
			{Brief: "limit.store", Path: "app/cache.py", Line: 3, Quote: "import redis", Context: "import os\nimport redis\n"},
		},
	}
}

func question() domain.Question {
	return domain.Question{ID: "limit.key", Header: "Limit key", Text: "Count against what?", Why: "It is published.", Options: []domain.Offer{
		{ID: "key", Label: "API key", Consequence: "Fair", Recommended: true}, {ID: "ip", Label: "Address", Consequence: "Shared"},
	}}
}

// operations runs each operation on a small input.
var operations = map[ports.Operation]func(context.Context, ports.Reasoner) (ports.Trace, error){
	ports.OpExpand: func(ctx context.Context, r ports.Reasoner) (ports.Trace, error) {
		out, err := r.Expand(ctx, ports.ExpandInput{Request: "limit the API", Pass: 1})
		return out.Trace, err
	},
	ports.OpAdjudicate: func(ctx context.Context, r ports.Reasoner) (ports.Trace, error) {
		out, err := r.Adjudicate(ctx, ports.AdjudicateInput{Request: "limit the API", Decisions: []domain.Decision{store()}})
		return out.Trace, err
	},
	ports.OpPhrase: func(ctx context.Context, r ports.Reasoner) (ports.Trace, error) {
		out, err := r.Phrase(ctx, ports.PhraseInput{Request: "limit the API", Questions: []domain.Question{question()}})
		return out.Trace, err
	},
	ports.OpClassify: func(ctx context.Context, r ports.Reasoner) (ports.Trace, error) {
		out, err := r.Classify(ctx, ports.ClassifyInput{Request: "limit the API", Decision: store(), Text: "redis"})
		return out.Trace, err
	},
	ports.OpAnswerCounter: func(ctx context.Context, r ports.Reasoner) (ports.Trace, error) {
		out, err := r.AnswerCounter(ctx, ports.CounterInput{Decision: store(), Question: "what now?", Evidence: store().Evidence})
		return out.Trace, err
	},
	ports.OpDraft: func(ctx context.Context, r ports.Reasoner) (ports.Trace, error) {
		out, err := r.Draft(ctx, ports.DraftInput{Request: "limit the API"})
		return out.Trace, err
	},
	ports.OpSelectPack: func(ctx context.Context, r ports.Reasoner) (ports.Trace, error) {
		out, err := r.SelectPack(ctx, ports.SelectInput{Request: "limit the API", Packs: []domain.Pack{{Name: "name"}}})
		return out.Trace, err
	},
}

func TestInstructionShowsTheShapeOfTheSchema(t *testing.T) {
	for op, run := range operations {
		text := Instruction(op)
		shape := strings.NewReplacer("fact|choice", "fact", "low|medium|high", "low", "easy|hard", "easy").
			Replace(text[strings.LastIndex(text, "\n")+1:])
		r, s := scripted(shape)
		if _, err := run(t.Context(), r); err != nil || len(s.calls) != 1 {
			t.Fatalf("%s: its own shape took %d calls: %v", op, len(s.calls), err)
		}
		var schema jsonschema.Schema
		var example any
		if err := errors.Join(json.Unmarshal(s.calls[0].Schema, &schema), json.Unmarshal([]byte(shape), &example)); err != nil {
			t.Fatalf("%s: %v", op, err)
		}
		resolved, err := schema.Resolve(nil)
		if err == nil {
			err = resolved.Validate(example)
		}
		if err != nil {
			t.Errorf("%s: the instruction and the schema disagree: %v", op, err)
		}
		assertPortable(t, op, &schema)
		if strong := op == ports.OpExpand || op == ports.OpAdjudicate; (s.calls[0].Tier == ports.Strong) != strong || s.calls[0].Operation != op {
			t.Errorf("%s went out as %s on the %s tier", op, s.calls[0].Operation, s.calls[0].Tier)
		}
	}
}

func assertPortable(t *testing.T, op ports.Operation, s *jsonschema.Schema) {
	t.Helper()
	if s.Type == "" || s.Type == "object" && (len(s.Required) != len(s.Properties) || s.AdditionalProperties == nil) {
		t.Errorf("%s: %v is not closed, typed and wholly required", op, s)
	}
	for _, property := range s.Properties {
		assertPortable(t, op, property)
	}
	if s.Items != nil {
		assertPortable(t, op, s.Items)
	}
}

func TestNonsenseIsRepairedOnceAndRecorded(t *testing.T) {
	for op, run := range operations {
		for _, nonsense := range []string{"Sure, happy to help!", "", "{}", "[1, 2]", `{"weather": "fine"}`} {
			r, s := scripted(nonsense)
			trace, err := run(t.Context(), r)
			if err == nil || len(s.calls) != 2 || len(trace.Exchanges) != 2 || trace.Exchanges[1].Error == "" {
				t.Fatalf("%s on %q: %d calls, %d exchanges, error %v", op, nonsense, len(s.calls), len(trace.Exchanges), err)
			}
			if repair := s.calls[1].Messages; len(repair) != 4 || blank(repair[2].Content) || len(trace.Exchanges[0].Completion.Messages) != 2 {
				t.Errorf("%s on %q: repair = %v", op, nonsense, repair[2:])
			}
		}
	}
}

func TestClientFailureIsRecordedAndNotRepaired(t *testing.T) {
	for op, run := range operations {
		trace, err := run(t.Context(), New(Options{Client: &script{err: ports.ErrConfig}}))
		if !errors.Is(err, ports.ErrConfig) || len(trace.Exchanges) != 1 || trace.Exchanges[0].Error == "" || len(trace.Exchanges[0].Reply.Attempts) != 1 {
			t.Errorf("%s: error %v, exchanges %+v", op, err, trace.Exchanges)
		}
		if _, err := run(t.Context(), New(Options{})); !errors.Is(err, ports.ErrConfig) {
			t.Errorf("%s with no client: %v, want ErrConfig", op, err)
		}
	}
}

func TestReplyIsFoundInItsWrapping(t *testing.T) {
	const object = `{"task":"Use {braces} and </think>","constraints":[]}`
	for _, text := range []string{
		object,
		"\ufeff```json\r\n" + object + "\r\n```",
		"<think>maybe {\"task\":\"a much longer draft that is not the answer at all, no\"}</think>\n" + object,
		"so {\"task\":\"a much longer draft that is not the answer at all, no\"}</think>" + object,
		"<think></think>Here is {my} answer: " + object + ` An empty one is {"task":""}.`,
	} {
		if got, err := parse[draftReply](text); err != nil || got.Task != "Use {braces} and </think>" {
			t.Errorf("parse(%q) = %q, %v", text, got.Task, err)
		}
	}
	for _, text := range []string{
		`<think>perhaps {"terms":["a"]}`,
		`{"decisions":[{"id":"a","title":"A","terms":["x"]},{"id":"b"`,
		`{"topics":[oops],"decisions":[{"id":"a","title":"A","terms":["x"]}]}`,
		`{"precedent": 3}`,
		strings.Repeat("{", 1<<20),
	} {
		if got, err := parse[expandReply](text); err == nil {
			t.Errorf("parse(%.60q) = %+v, want an error", text, got)
		}
	}
}

func TestRepairedReplyIsUsed(t *testing.T) {
	r, s := scripted(`{"pack":"cooking"}`, `{"reason":"it is code","pack":"Software"}`)
	got, err := r.SelectPack(t.Context(), ports.SelectInput{Request: "x", Packs: []domain.Pack{{Name: "legal"}, {Name: "software"}}})
	if err != nil || got.Pack != "software" || got.Reason != "it is code" {
		t.Errorf("SelectPack = %+v, %v", got, err)
	}
	if repair := s.calls[1].Messages[3].Content; !strings.Contains(repair, `"cooking" is not one of the packs`) {
		t.Errorf("the repair does not name the fault: %s", repair)
	}
}

func TestInstructionCanBeReplaced(t *testing.T) {
	s := &script{replies: []string{`{"terms":[],"task":""}`}}
	r := New(Options{Client: s, Instructions: map[ports.Operation]string{ports.OpExpand: "Be brief."}})
	for _, op := range []ports.Operation{ports.OpExpand, ports.OpDraft} {
		if _, err := operations[op](t.Context(), r); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := s.calls[0].Messages[0].Content, "Be brief.\n\n"+Instruction("data"); got != want {
		t.Errorf("expand's instruction = %q, want %q", got, want)
	}
	if !strings.HasPrefix(s.calls[1].Messages[0].Content, Instruction(ports.OpDraft)) {
		t.Error("draft lost its own instruction")
	}
}

package otel

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"go.opentelemetry.io/otel/codes"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"
	"go.opentelemetry.io/otel/trace"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/ports"
)

const request = "add rate limiting to the zebra API"

func recording() (trace.Tracer, *tracetest.SpanRecorder) {
	recorder := tracetest.NewSpanRecorder()
	return sdk.NewTracerProvider(sdk.WithSpanProcessor(recorder)).Tracer("test"), recorder
}

type model struct{ err error }

func (m model) Complete(context.Context, ports.Completion) (ports.Reply, error) {
	if m.err != nil {
		return ports.Reply{Attempts: []ports.Attempt{{Model: "mistral/small", Failure: "down"}}}, m.err
	}
	return ports.Reply{Text: `{"task": "Limit the okapi."}`, Model: "gemini/flash", Tokens: &ports.Tokens{Input: 70, Output: 9}}, nil
}

func runSession(ctx context.Context, opts crux.Options, client model) error {
	opts.Reasoner = llm.New(llm.Options{Client: client, Name: "scripted"})
	c, err := crux.New(opts)
	if err == nil {
		_, err = c.Run(ctx, crux.Request{Prompt: request, Root: "../../examples/tiny_fastapi", ID: "s1"})
	}
	return err
}

func attributes(span sdk.ReadOnlySpan) map[string]string {
	all := map[string]string{}
	for _, a := range span.Attributes() {
		all[string(a.Key)] = fmt.Sprint(a.Value.AsInterface())
	}
	return all
}

func first(t *testing.T, recorder *tracetest.SpanRecorder, name string) sdk.ReadOnlySpan {
	t.Helper()
	for _, span := range recorder.Ended() {
		if span.Name() == name {
			return span
		}
	}
	t.Fatalf("no span is named %q", name)
	return nil
}

func TestSpansNestUnderTheCallerAndFollowTheConventions(t *testing.T) {
	tracer, recorder := recording()
	ctx, caller := tracer.Start(t.Context(), "caller")
	if err := runSession(ctx, crux.Options{Observer: Observer(tracer)}, model{}); err != nil {
		t.Fatal(err)
	}
	caller.End()
	for child, parent := range map[string]string{
		"crux expand": "caller", "crux retrieve": "caller", "crux draft": "caller", "chat flash": "crux expand", "retrieval": "crux retrieve",
	} {
		c, p := first(t, recorder, child), first(t, recorder, parent)
		if c.Parent().SpanID() != p.SpanContext().SpanID() || c.StartTime().Before(p.StartTime()) || c.EndTime().After(p.EndTime()) {
			t.Errorf("%q does not lie within %q", child, parent)
		}
	}
	got := attributes(first(t, recorder, "chat flash"))
	for key, want := range map[string]string{
		"gen_ai.operation.name": "chat", "gen_ai.provider.name": "gcp.gemini", "gen_ai.request.model": "flash",
		"gen_ai.usage.input_tokens": "70", "gen_ai.usage.output_tokens": "9", "gen_ai.conversation.id": "s1", "crux.operation": "expand",
	} {
		if got[key] != want {
			t.Errorf("%s = %q, want %q", key, got[key], want)
		}
	}
}

func TestContentIsRecordedOnlyWhenAskedFor(t *testing.T) {
	for _, asked := range []bool{false, true} {
		tracer, recorder := recording()
		if err := runSession(t.Context(), crux.Options{Observer: Observer(tracer), ObserveContent: asked}, model{}); err != nil {
			t.Fatal(err)
		}
		var recorded string
		for _, span := range recorder.Ended() {
			recorded += fmt.Sprint(attributes(span), span.Events(), span.Status())
		}
		for _, content := range []string{"zebra", "okapi", "pyproject.toml", "gen_ai.input.messages", "gen_ai.retrieval.documents"} {
			if got := strings.Contains(recorded, content); got != asked {
				t.Errorf("with ObserveContent %v, %q recorded = %v", asked, content, got)
			}
		}
	}
}

func TestFailuresAndWarningsAreRecorded(t *testing.T) {
	for _, strict := range []bool{false, true} {
		tracer, recorder := recording()
		if err := runSession(t.Context(), crux.Options{Observer: Observer(tracer), Strict: strict}, model{errors.New("down")}); (err != nil) != strict {
			t.Fatalf("with Strict %v, Run = %v", strict, err)
		}
		call, step := first(t, recorder, "chat small"), first(t, recorder, "crux expand")
		if got := attributes(call); call.Status().Code != codes.Error || got["error.type"] == "" || got["gen_ai.usage.input_tokens"] != "" {
			t.Errorf("the failed call has %v and %v, want an error and no usage", call.Status(), got)
		}
		if failed, warned := step.Status().Code == codes.Error, len(step.Events()) > 0; failed != strict || warned == strict {
			t.Errorf("with Strict %v, the step failed = %v and warned = %v", strict, failed, warned)
		}
	}
}

func TestNothingIsKeptOfSessionsAtRest(t *testing.T) {
	tracer, recorder := recording()
	o := &observer{tracer: tracer, open: map[stepKey]step{}}
	o.observe(t.Context(), ports.Event{Kind: ports.StepStarted, Session: "never-ends", Time: time.Now().Add(-2 * abandoned)})
	var runs sync.WaitGroup
	for range 8 {
		runs.Go(func() {
			if err := runSession(t.Context(), crux.Options{Observer: o.observe}, model{}); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	if started, ended := len(recorder.Started()), len(recorder.Ended()); len(o.open) > 0 || started != ended {
		t.Errorf("%d steps are kept, and %d of %d spans ended", len(o.open), ended, started)
	}
}

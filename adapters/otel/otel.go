// Package otel turns crux's events into OpenTelemetry spans, named by the
// semantic conventions for generative AI, version 1.41.
package otel

import (
	"context"
	"sync"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// abandoned is the age at which a step's end is no longer expected, as happens
// when crux stops telling an observer that hung.
const abandoned = time.Hour

// Observer returns a function for crux.Options.Observer. Each step becomes a
// child of the span in the caller's context, and each retrieval and model call
// a child of its step. Prompts, replies and code are recorded only if the events
// carry them, which takes crux.Options.ObserveContent.
func Observer(tracer trace.Tracer) func(context.Context, ports.Event) {
	return (&observer{tracer: tracer, open: map[stepKey]step{}}).observe
}

type observer struct {
	tracer trace.Tracer
	mu     sync.Mutex
	// open holds the steps under way, and nothing of a session at rest.
	open map[stepKey]step
}

// A stepKey includes the caller, as two may work on one session at once.
type stepKey struct {
	session string
	phase   domain.Phase
	caller  trace.SpanID
}

type step struct {
	span  trace.Span
	start time.Time
}

func (o *observer) observe(ctx context.Context, e ports.Event) {
	key := stepKey{e.Session, e.Phase, trace.SpanContextFromContext(ctx).SpanID()}
	session := trace.WithAttributes(attribute.String("gen_ai.conversation.id", e.Session))
	if e.Kind == ports.StepStarted {
		_, span := o.tracer.Start(ctx, "crux "+string(e.Phase), session, trace.WithTimestamp(e.Time),
			trace.WithAttributes(attribute.String("crux.phase", string(e.Phase))))
		for _, lost := range o.begin(key, step{span, e.Time}) {
			lost.SetAttributes(attribute.Bool("crux.end_unknown", true))
			lost.End(trace.WithTimestamp(e.Time))
		}
		return
	}
	current, inStep := o.find(key, e.Kind == ports.StepEnded)
	if inStep {
		ctx = trace.ContextWithSpan(ctx, current.span)
	} else {
		current.start = e.Time
	}
	call := func(name string, start time.Time, attributes []attribute.KeyValue) trace.Span {
		_, span := o.tracer.Start(ctx, name, session, trace.WithSpanKind(trace.SpanKindClient),
			trace.WithTimestamp(start), trace.WithAttributes(attributes...))
		return span
	}
	switch x := e.Exchange; {
	case e.Kind == ports.StepEnded && inStep:
		end(current.span, e.Time, e.Message)
	case e.Kind == ports.Warned:
		trace.SpanFromContext(ctx).AddEvent("crux.warning", trace.WithTimestamp(e.Time), trace.WithAttributes(attribute.String("crux.message", e.Message)))
	case e.Kind == ports.ModelCalled && x != nil:
		name, attributes := chat(*x)
		end(call(name, x.Start, attributes), x.Start.Add(x.Duration), x.Error)
	case e.Kind == ports.RetrieverCalled && e.Batch != nil && e.Findings != nil:
		end(call("retrieval", current.start, retrieval(*e.Batch, *e.Findings)), e.Time, "")
	}
}

// begin records a step, and gives up those whose end can no longer be told.
func (o *observer) begin(key stepKey, s step) (lost []trace.Span) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for k, earlier := range o.open {
		if k == key || s.start.Sub(earlier.start) > abandoned {
			lost = append(lost, earlier.span)
			delete(o.open, k)
		}
	}
	o.open[key] = s
	return lost
}

func (o *observer) find(key stepKey, forget bool) (step, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	s, ok := o.open[key]
	if forget {
		delete(o.open, key)
	}
	return s, ok
}

func end(span trace.Span, at time.Time, failure string) {
	if failure != "" {
		span.SetStatus(codes.Error, failure)
		span.SetAttributes(attribute.String("error.type", "_OTHER"))
	}
	span.End(trace.WithTimestamp(at))
}

package application

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	maxWarnings     = 32
	maxWarning      = 600
	observerTimeout = time.Second
)

func (r *run) warn(ctx context.Context, format string, args ...any) {
	warning := r.tidy(fmt.Sprintf(format, args...), maxWarning)
	if len(r.s.Warnings) < maxWarnings && !slices.Contains(r.s.Warnings, warning) {
		r.s.Warnings = append(r.s.Warnings, warning)
		r.emit(ctx, ports.Event{Kind: ports.Warned, Message: warning})
	}
}

// emit tells the observer. One that panics or hangs hears no more of this run,
// and the session goes on.
func (r *run) emit(ctx context.Context, event ports.Event) {
	if r.Observer == nil || r.unobserved {
		return
	}
	event.Session, event.Phase, event.Time = r.s.ID, r.s.Phase, time.Now()
	_, err := within(context.WithoutCancel(ctx), observerTimeout, func(context.Context) (struct{}, error) {
		r.Observer(ctx, event)
		return struct{}{}, nil
	})
	r.unobserved = err != nil
}

// shownExchange is an exchange as an observer may see it.
func (r *run) shownExchange(x ports.Exchange) *ports.Exchange {
	x.Error, x.Reply.Text = r.mask.Text(x.Error), r.mask.Text(x.Reply.Text)
	x.Reply.Attempts = slices.Clone(x.Reply.Attempts)
	for i, a := range x.Reply.Attempts {
		x.Reply.Attempts[i].Failure = r.mask.Text(a.Failure)
	}
	if !r.ObserveContent {
		x.Completion.Messages, x.Completion.Schema, x.Reply.Text = nil, nil, ""
	}
	return &x
}

// emitRetrieval reports a batch, and the findings that passed the checks.
func (r *run) emitRetrieval(ctx context.Context, batch ports.Batch, findings ports.Findings) {
	if !r.ObserveContent {
		bare := ports.Batch{Root: batch.Root}
		for _, b := range batch.Briefs {
			bare.Briefs = append(bare.Briefs, domain.Brief{ID: b.ID})
		}
		batch, findings.Evidence = bare, slices.Clone(findings.Evidence)
		for i, e := range findings.Evidence {
			findings.Evidence[i] = domain.Evidence{Brief: e.Brief, Path: e.Path, Line: e.Line}
		}
	}
	r.emit(ctx, ports.Event{Kind: ports.RetrieverCalled, Batch: &batch, Findings: &findings})
}

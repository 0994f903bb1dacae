package application

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/crux/crux/internal/secrets"
	"github.com/crux/crux/ports"
)

const (
	storeTimeout = 30 * time.Second
	// grace is how long a port may take to return once its context has ended.
	grace = 500 * time.Millisecond
)

// errAbandoned marks a call that outlasted its deadline and was left running.
var errAbandoned = errors.New("no reply")

// within calls a port under a deadline. It returns even if the port does not,
// and turns a panic into an error.
func within[T any](ctx context.Context, limit time.Duration, call func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		var res result
		defer func() {
			if p := recover(); p != nil {
				res.err = fmt.Errorf("panic: %v", p)
			}
			done <- res
		}()
		res.value, res.err = call(ctx)
	}()
	var res result
	select {
	case res = <-done:
	case <-ctx.Done():
		select {
		case res = <-done:
		case <-time.After(grace):
			res.err = fmt.Errorf("%w: %w", errAbandoned, ctx.Err())
		}
	}
	return res.value, res.err
}

// patiently calls the store. It outlasts the caller's context, so that an
// interrupt loses no answer.
func patiently[T any](ctx context.Context, call func(context.Context) (T, error)) (T, error) {
	return within(context.WithoutCancel(ctx), storeTimeout, call)
}

// traced is any result of a Reasoner.
type traced interface{ Traced() ports.Trace }

// consult puts one operation to the model. ok is false when there is no model
// or it failed, and the built-in reasoner's result is to stand.
func consult[In any, Out traced](
	ctx context.Context, r *run, op ports.Operation, method func(ports.Reasoner, context.Context, In) (Out, error), in In,
) (out Out, ok bool, err error) {
	return begin(ctx, r, op, method, in)(op != ports.OpSelectPack)
}

// begin starts an operation and returns the function that waits for it, which
// is told whether the wait counts as a round trip.
func begin[In any, Out traced](
	ctx context.Context, r *run, op ports.Operation, method func(ports.Reasoner, context.Context, In) (Out, error), in In,
) func(roundTrip bool) (Out, bool, error) {
	var out Out
	if r.Model == nil {
		return func(bool) (Out, bool, error) { return out, false, nil }
	}
	done := make(chan struct{})
	limit := time.Until(r.modelDeadline)
	err := r.allowance(limit)
	r.underWay++
	go func() {
		defer close(done)
		if err == nil {
			out, err = within(ctx, limit, func(ctx context.Context) (Out, error) { return method(r.Model, ctx, in) })
		}
	}()
	return func(roundTrip bool) (Out, bool, error) {
		<-done
		r.underWay--
		if errors.Is(err, errAbandoned) {
			r.s.Usage.TokensUnknown = true
		}
		r.account(ctx, out.Traced(), roundTrip)
		return out, err == nil, r.standIn(ctx, op, err)
	}
}

// allowance says why the model may not be called, if it may not.
func (r *run) allowance(limit time.Duration) error {
	switch usage := r.s.Usage; {
	case limit <= 0:
		return fmt.Errorf("the run's deadline of %s has passed", r.RunTimeout)
	case usage.ModelCalls+r.underWay >= r.MaxModelCalls:
		return fmt.Errorf("the session has reached its cap of %d model calls", r.MaxModelCalls)
	case usage.TokensCharged >= r.MaxTokens:
		return fmt.Errorf("the session has reached its cap of %d tokens", r.MaxTokens)
	}
	return nil
}

// standIn turns a model's failure into a warning, unless it must stop the run.
func (r *run) standIn(ctx context.Context, op ports.Operation, err error) error {
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case r.Strict || errors.Is(err, ports.ErrConfig):
		return fmt.Errorf("%s: %w", op, err)
	}
	r.warn(ctx, "%s failed, so the built-in reasoner stood in: %v", op, err)
	return nil
}

// bytesPerToken estimates tokens for the cap, where a model reports none.
const bytesPerToken = 4

func (r *run) account(ctx context.Context, trace ports.Trace, roundTrip bool) {
	usage := &r.s.Usage
	if roundTrip && len(trace.Exchanges) > 0 {
		usage.RoundTrips++
	}
	for _, x := range trace.Exchanges {
		r.s.Reasoner = r.Model.Name() // it may have joined a session that began without it
		usage.ModelCalls++
		if t := x.Reply.Tokens; t != nil {
			usage.InputTokens += t.Input
			usage.OutputTokens += t.Output
			usage.TokensCharged += t.Input + t.Output
		} else {
			usage.TokensUnknown = true
			usage.TokensCharged += len(x.Reply.Text) / bytesPerToken
			for _, m := range x.Completion.Messages {
				usage.TokensCharged += len(m.Content) / bytesPerToken
			}
		}
		r.emit(ctx, ports.Event{Kind: ports.ModelCalled, Exchange: r.shownExchange(x)})
	}
	if usage.TokensUnknown {
		usage.InputTokens, usage.OutputTokens = 0, 0
	}
	for _, warning := range trace.Warnings {
		r.warn(ctx, "%s", warning)
	}
}

// masked returns an error that matches err and shows no secret.
func (e *Engine) masked(err error) error {
	if err == nil {
		return nil
	}
	if text := (secrets.Masker{Known: e.Secrets}).Text(err.Error()); text != err.Error() {
		return classedError{text, err}
	}
	return err
}

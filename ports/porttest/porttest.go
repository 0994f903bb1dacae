// Package porttest has a conformance suite for each port. crux's own adapters
// run them, and so can a host's:
//
//	func TestContract(t *testing.T) { porttest.Retriever(t, myRetriever) }
//
// A suite checks the contract, not quality. Run it with -race to get the most
// from the checks of concurrent use.
package porttest

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"
)

const (
	// checkTimeout leaves room for a real model or agent.
	checkTimeout = 5 * time.Minute
	// soon is how long an implementation may take to notice that its context has ended.
	soon = 5 * time.Second
	// callers is how many goroutines use an implementation at once.
	callers = 4
)

// A check is one clause of a contract. It returns the breach, if any.
type check struct {
	name string
	run  func(ctx context.Context) error
}

func runAll(t *testing.T, checks []check) {
	t.Helper()
	for _, c := range checks {
		t.Run(c.name, func(t *testing.T) {
			if err := c.breach(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
}

func (c check) breach(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	return within(checkTimeout+soon, func() error { return c.run(ctx) })
}

// within turns a panic or a hang into an error.
func within(limit time.Duration, f func() error) error {
	done := make(chan error, 1)
	go func() {
		defer func() {
			if p := recover(); p != nil {
				done <- fmt.Errorf("panicked: %v", p)
			}
		}()
		done <- f()
	}()
	select {
	case err := <-done:
		return err
	case <-time.After(limit):
		return fmt.Errorf("still running after %s", limit)
	}
}

// together runs f on several goroutines at once.
func together(f func(caller int) error) error {
	errs := make([]error, callers)
	var wg sync.WaitGroup
	for i := range errs {
		wg.Go(func() { errs[i] = within(checkTimeout, func() error { return f(i) }) })
	}
	wg.Wait()
	return errors.Join(errs...)
}

// heedsContext calls with a cancelled context, then with an expired one.
func heedsContext(ctx context.Context, call func(context.Context) error) error {
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	expired, release := context.WithDeadline(ctx, time.Unix(0, 0))
	defer release()
	for _, ended := range []context.Context{cancelled, expired} {
		if err := within(soon, func() error { return call(ended) }); !errors.Is(err, ended.Err()) {
			return mismatch("a call after the context ended", err, ended.Err())
		}
	}
	return nil
}

func mismatch(what string, got, want any) error {
	return fmt.Errorf("%s = %+v, want %+v", what, got, want)
}

// untouched reports an input that no longer equals a fresh copy.
func untouched(used, fresh any) error {
	if !reflect.DeepEqual(used, fresh) {
		return mismatch("the caller's input, after the call,", used, fresh)
	}
	return nil
}

// Package combine makes one Retriever of several.
package combine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/crux/crux/ports"
)

// grace is how long retrievers get, once the context ends, to hand in what they have.
const grace = 50 * time.Millisecond

// Retrievers runs rs side by side and merges their findings by turns, in the
// order of rs and without duplicates. One that fails, panics or outlasts the
// context loses only its own: the rest are returned beside the joined errors.
// Nil ones are skipped.
func Retrievers(rs ...ports.Retriever) ports.Retriever {
	return group(slices.DeleteFunc(slices.Clone(rs), func(r ports.Retriever) bool { return r == nil }))
}

type group []ports.Retriever

type result struct {
	findings ports.Findings
	err      error
}

func (g group) Retrieve(ctx context.Context, batch ports.Batch) (ports.Findings, error) {
	if err := ctx.Err(); err != nil {
		return ports.Findings{}, err
	}
	results := make([]chan result, len(g))
	for i, r := range g {
		results[i] = make(chan result, 1)
		go call(ctx, r, batch, results[i])
	}
	overdue := make(chan struct{})
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, func() { close(overdue) }) })()

	var all merger
	var errs []error
	for i, pending := range results {
		got := await(ctx, pending, overdue)
		all.add(got.findings)
		if got.err != nil {
			errs = append(errs, fmt.Errorf("retriever %d of %d: %w", i+1, len(g), got.err))
		}
	}
	return all.merged(), errors.Join(errs...)
}

// call sends exactly one result, however r ends.
func call(ctx context.Context, r ports.Retriever, batch ports.Batch, out chan<- result) {
	got := result{err: errors.New("ended without returning")}
	defer func() {
		if p := recover(); p != nil {
			got.err = fmt.Errorf("panicked: %v", p)
		}
		out <- got
	}()
	got.findings, got.err = r.Retrieve(ctx, batch)
}

func await(ctx context.Context, pending <-chan result, overdue <-chan struct{}) result {
	select {
	case got := <-pending:
		return got
	case <-overdue:
		if len(pending) > 0 {
			return <-pending
		}
		return result{err: ctx.Err()}
	}
}

// Package workers runs goroutines whose panics reach the caller, who can
// recover from them. A panic in a bare goroutine ends the whole program.
package workers

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for 0 to n-1 on at most limit goroutines, until the context
// ends. Each goroutine has a State of its own, to use again from call to call.
func Each[State any](ctx context.Context, n, limit int, do func(own *State, i int)) {
	var next atomic.Int64
	work := func() {
		var own State
		for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
			do(&own, i)
		}
	}
	var others Group
	for range min(runtime.GOMAXPROCS(0), limit, n) - 1 {
		others.Go(work)
	}
	others.Do(work)
	others.Wait()
}

// A Group is a sync.WaitGroup that keeps the first panic for Wait.
type Group struct {
	running sync.WaitGroup
	first   sync.Once
	cause   any
}

// Go runs work in a new goroutine.
func (g *Group) Go(work func()) { g.running.Go(func() { g.Do(work) }) }

// Do runs the caller's own share of the work, so that its panic too waits for the others.
func (g *Group) Do(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			g.first.Do(func() { g.cause = cause })
		}
	}()
	work()
}

// Wait returns when all work has ended. It panics if any of it did.
func (g *Group) Wait() {
	if g.running.Wait(); g.cause != nil {
		panic(g.cause)
	}
}

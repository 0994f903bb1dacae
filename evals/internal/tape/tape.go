package tape

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"gopkg.in/dnaeon/go-vcr.v4/pkg/cassette"

	"github.com/crux/crux/ports"
)

// A Tape is an LLMClient that answers from one cassette. Each reply plays once,
// in the order recorded, so repeats of a request are separate samples.
type Tape struct {
	deck         *Deck
	player, live ports.LLMClient
	// key and host are kept out of whatever is recorded.
	key, host string

	mu       sync.Mutex
	cassette *cassette.Cassette
	fault    error
}

// A halt is a reply that is missing. It passes for a configuration error so
// that the built-in reasoner does not stand in and get scored as the model.
type halt struct{ error }

func (h halt) Unwrap() []error { return []error{h.error, ports.ErrConfig} }

// Complete replays c's reply, after recording it if need be. A recording run
// thus sees exactly what its replays will.
func (t *Tape) Complete(ctx context.Context, c ports.Completion) (ports.Reply, error) {
	request := requestOf(c)
	found := t.take(request)
	if found != nil {
		reply, err := t.play(ctx, c, found)
		if err == nil || t.live == nil || ctx.Err() != nil {
			return reply, err
		}
		t.discard(found) // A recorded failure gets another try.
	}
	if err := t.record(ctx, c, request); err != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.fault = cmp.Or(t.fault, err)
		return ports.Reply{}, halt{err}
	}
	return t.play(ctx, c, t.take(request))
}

func (t *Tape) play(ctx context.Context, c ports.Completion, i *cassette.Interaction) (ports.Reply, error) {
	return t.player.Complete(context.WithValue(ctx, playing{}, i), c)
}

func (t *Tape) take(request digest) *cassette.Interaction {
	t.mu.Lock()
	defer t.mu.Unlock()
	found, _ := t.cassette.GetInteraction(request.http())
	return found
}

func (t *Tape) discard(i *cassette.Interaction) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cassette.Interactions = slices.DeleteFunc(t.cassette.Interactions, func(other *cassette.Interaction) bool { return other == i })
}

func (t *Tape) record(ctx context.Context, c ports.Completion, request digest) error {
	if t.live == nil {
		return t.stale(request)
	}
	if err := t.deck.spend(); err != nil {
		return err
	}
	var last response
	_, err := t.live.Complete(context.WithValue(ctx, capturing{}, &last), c)
	if err != nil && !modelsFault(err) {
		return fmt.Errorf("recording %s: %w", c.Operation, err)
	}
	body := last.slim()
	// A placeholder such as "none" is an ordinary word, which a reply may use.
	const shortestKey = 8
	if len(t.key) >= shortestKey {
		body = strings.ReplaceAll(body, t.key, "[key]")
	}
	if err != nil && t.host != "" {
		body = strings.ReplaceAll(body, t.host, "[host]")
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	t.cassette.AddInteraction(&cassette.Interaction{
		Request:  cassette.Request{Method: http.MethodPost, URL: chatPath, Body: request.String()},
		Response: cassette.Response{Code: last.status, Body: body},
	})
	return save(t.cassette)
}

// stale says which part of a request no longer matches what was recorded.
func (t *Tape) stale(request digest) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	const remedy = "record it with --record or CRUX_RECORD=1"
	if t.cassette.IsNew {
		return fmt.Errorf("cassette %s is missing; %s", t.cassette.File, remedy)
	}
	cause := "it has no such call"
	for _, i := range t.cassette.Interactions {
		if recorded := parseDigest(i.Request.Body); recorded.operation == request.operation && !i.WasReplayed() {
			cause = "its input changed"
			if recorded.instruction != request.instruction {
				cause = "its instruction or schema changed"
			}
		}
	}
	return fmt.Errorf("cassette %s is stale for %s: %s; %s", t.cassette.File, request.operation, cause, remedy)
}

// Finish takes the error of the work that used the tape, and returns it or the
// missing reply behind it. When a recording has gone well, it drops the
// interactions that are no longer asked for.
func (t *Tape) Finish(err error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err = cmp.Or(t.fault, err); err != nil || t.live == nil {
		return err
	}
	before := len(t.cassette.Interactions)
	t.cassette.Interactions = slices.DeleteFunc(t.cassette.Interactions, func(i *cassette.Interaction) bool { return !i.WasReplayed() })
	if len(t.cassette.Interactions) == before {
		return nil
	}
	return save(t.cassette)
}

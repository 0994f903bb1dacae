package client

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/crux/crux/ports"
)

const firstBackoff = 400 * time.Millisecond

// A Client is a ports.LLMClient. It is safe for concurrent use.
type Client struct {
	strong, weak *model
	operations   map[ports.Operation]*model
	fallbacks    []*model

	timeout, maxWait time.Duration
	retries          int
	keys             keys
	http             *http.Client
	sleep            func(context.Context, time.Duration) error
}

var _ ports.LLMClient = (*Client)(nil)

// Complete tries the operation's model and then each fallback. A refused key
// matches ports.ErrConfig; if ctx ends first, the error matches ctx.Err().
// Tokens adds up every attempt that a model worked on, and is nil unless all
// of those reported theirs.
func (c *Client) Complete(ctx context.Context, completion ports.Completion) (ports.Reply, error) {
	var log ledger
	var failed chainError
	for _, m := range c.chain(completion) {
		if ctx.Err() != nil {
			break
		}
		text, f := c.try(ctx, m, completion, &log)
		if f == nil {
			return ports.Reply{Text: text, Model: m.name, Tokens: log.tokens(), Attempts: log.attempts}, nil
		}
		failed = append(failed, fmt.Errorf("model %s: %w", m.name, f))
		if f.remedy == stop {
			break
		}
	}
	if err := ctx.Err(); err != nil && !errors.Is(failed, err) {
		failed = append(failed, err)
	}
	return ports.Reply{Tokens: log.tokens(), Attempts: log.attempts}, failed
}

func (c *Client) chain(completion ports.Completion) []*model {
	chain := []*model{c.strong}
	if m, ok := c.operations[completion.Operation]; ok {
		chain[0] = m
	} else if completion.Tier == ports.Weak {
		chain[0] = c.weak
	}
	for _, m := range c.fallbacks {
		if !slices.Contains(chain, m) {
			chain = append(chain, m)
		}
	}
	return chain
}

// try gets one model's reply within its own deadline and retry budget. Asking
// for less spends no retry: it ends because there is only so much to drop.
func (c *Client) try(parent context.Context, m *model, completion ports.Completion, log *ledger) (string, *failure) {
	ctx, cancel := context.WithTimeout(parent, c.timeout)
	defer cancel()
	for retries, limit := 0, strictSchema; ; {
		req, err := m.request(completion, limit)
		if err != nil {
			return "", &failure{remedy: stop, reason: "malformed schema", detail: err.Error()}
		}
		out := c.send(ctx, m, req)
		if out.failure != nil && out.failure.remedy != stop && ctx.Err() != nil {
			out.failure = c.expired(parent)
		}
		c.keys.hideIn(&out)
		log.record(m, out)
		f := out.failure
		if f == nil {
			return out.text, nil
		}
		switch f.remedy {
		case dropField:
			m.refuseField(f.field)
		case dropFormat:
			m.refuseFormat(req.format)
		case dropSchema:
			limit = req.format.looser()
		case retry:
			if retries == c.retries || !c.wait(ctx, retries, f.retryAfter) {
				return "", f
			}
			retries++
		default:
			return "", f
		}
	}
}

// expired tells the caller's deadline, which ends the call, from the model's own.
func (c *Client) expired(parent context.Context) *failure {
	if err := parent.Err(); err != nil {
		return &failure{remedy: stop, reason: err.Error(), cause: err}
	}
	return &failure{remedy: fallBack, reason: "no reply within " + c.timeout.String()}
}

// wait pauses before a retry, or reports at once that it would take too long.
func (c *Client) wait(ctx context.Context, retries int, asked time.Duration) bool {
	backoff := min(firstBackoff<<min(retries, 8), c.maxWait)
	pause := max(asked, backoff/2) + rand.N(backoff/2+1)
	deadline, _ := ctx.Deadline()
	return asked <= c.maxWait && pause < time.Until(deadline) && c.sleep(ctx, pause) == nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// A ledger keeps one call's attempts and what they cost.
type ledger struct {
	attempts []ports.Attempt
	sum      ports.Tokens
	partial  bool
}

func (l *ledger) record(m *model, out outcome) {
	attempt := ports.Attempt{Model: m.name}
	if out.failure != nil {
		attempt.Failure = out.failure.Error()
	}
	l.attempts = append(l.attempts, attempt)
	l.sum.Input += out.tokens.Input
	l.sum.Output += out.tokens.Output
	l.partial = l.partial || out.unmetered
}

func (l *ledger) tokens() *ports.Tokens {
	if l.partial || l.sum == (ports.Tokens{}) {
		return nil
	}
	return &l.sum
}

// A chainError is every model's last failure, on one line.
type chainError []error

func (e chainError) Unwrap() []error { return e }

func (e chainError) Error() string {
	parts := make([]string, len(e))
	for i, err := range e {
		parts[i] = err.Error()
	}
	return strings.Join(parts, "; then ")
}

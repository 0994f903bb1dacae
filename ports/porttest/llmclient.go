package porttest

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"github.com/crux/crux/ports"
)

// LLMClient checks c, which must be able to answer one request on each tier,
// several times over. What the model says is not judged.
func LLMClient(t *testing.T, c ports.LLMClient) {
	t.Helper()
	runAll(t, llmClientChecks(c))
}

func completion(tier ports.Tier) ports.Completion {
	return ports.Completion{
		Operation: ports.OpClassify, Tier: tier, MaxTokens: 1024,
		Messages: []ports.Message{
			{Role: "system", Content: "Reply with one JSON object and nothing else."},
			{Role: "user", Content: `Reply with {"ok": true}.`},
		},
		Schema: json.RawMessage(`{"type":"object","properties":{"ok":{"type":"boolean"}},"required":["ok"],"additionalProperties":false}`),
	}
}

func llmClientChecks(c ports.LLMClient) []check {
	completes := func(ctx context.Context, tier ports.Tier) error {
		sent := completion(tier)
		reply, err := c.Complete(ctx, sent)
		switch attempts := reply.Attempts; {
		case err != nil:
			return err
		case reply.Text == "":
			return errors.New("a reply with neither text nor an error")
		case reply.Tokens != nil && (reply.Tokens.Input <= 0 || reply.Tokens.Output <= 0):
			return mismatch("Tokens", *reply.Tokens, "real counts, or nil where they are unknown")
		case len(attempts) > 0 && attempts[len(attempts)-1].Failure != "":
			return mismatch("Attempts", attempts, "the last to be the one that succeeded")
		}
		return untouched(sent, completion(tier))
	}
	return []check{
		{"serves the strong tier", func(ctx context.Context) error { return completes(ctx, ports.Strong) }},
		{"serves the weak tier", func(ctx context.Context) error { return completes(ctx, ports.Weak) }},
		{"heeds its context", func(ctx context.Context) error {
			return heedsContext(ctx, func(ctx context.Context) error { return completes(ctx, ports.Weak) })
		}},
		{"is safe for concurrent use", func(ctx context.Context) error {
			return together(func(int) error { return completes(ctx, ports.Weak) })
		}},
	}
}

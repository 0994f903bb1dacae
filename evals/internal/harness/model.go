package harness

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/ports"
)

// With runs work with a client that plays one cassette, and returns its calls.
func (h Harness) With(model, suite, id string, work func(ports.LLMClient) error) ([]ports.Exchange, error) {
	t, err := h.Deck.Open(model, suite, id)
	if err != nil {
		return nil, err
	}
	log := &tracer{next: t}
	err = t.Finish(work(log))
	log.mu.Lock()
	defer log.mu.Unlock()
	return log.calls, err
}

type tracer struct {
	next  ports.LLMClient
	mu    sync.Mutex
	calls []ports.Exchange
}

func (t *tracer) Complete(ctx context.Context, c ports.Completion) (ports.Reply, error) {
	call := ports.Exchange{Completion: c, Start: time.Now()}
	reply, err := t.next.Complete(ctx, c)
	if call.Reply, call.Duration = reply, time.Since(call.Start); err != nil {
		call.Error = err.Error()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.calls = append(t.calls, call)
	return reply, err
}

// ErrUnusable marks a reply that is not the JSON that was asked for.
var ErrUnusable = errors.New("unusable reply")

// A Task is a call of the evaluation's own, such as the judge's. Its name is
// that of its instruction file.
type Task struct {
	Name   ports.Operation
	Schema string
}

//go:embed instructions/*.txt
var instructions embed.FS

// Ask sends material as JSON, which nothing in it can break out of, and decodes
// the reply.
func (t Task) Ask(ctx context.Context, client ports.LLMClient, material, reply any) error {
	const replyTokens = 6000
	instruction, err := instructions.ReadFile("instructions/" + string(t.Name) + ".txt")
	if err != nil {
		return err
	}
	var message strings.Builder
	if err := backend.WriteJSON(&message, material); err != nil {
		return err
	}
	got, err := client.Complete(ctx, ports.Completion{
		Operation: t.Name, Tier: ports.Strong, Schema: []byte(t.Schema), MaxTokens: replyTokens,
		Messages: []ports.Message{
			{Role: "system", Content: strings.ReplaceAll(string(instruction), "\r\n", "\n")},
			{Role: "user", Content: message.String()},
		},
	})
	if err != nil {
		return err
	}
	text := got.Text
	if _, answer, closed := strings.Cut(text, "</think>"); closed && !strings.HasPrefix(text, "{") {
		text = answer
	}
	if err := json.NewDecoder(strings.NewReader(text[max(strings.Index(text, "{"), 0):])).Decode(reply); err != nil {
		return fmt.Errorf("%s: %w: %w", t.Name, ErrUnusable, err)
	}
	return nil
}

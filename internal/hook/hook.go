// Package hook answers the event that Claude Code, Codex and Gemini CLI send
// before each of the person's messages. A hook cannot ask, so it adds context.
package hook

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/builtin"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	// promptEvent is Claude Code's and Codex's name, and agentEvent Gemini CLI's.
	promptEvent = "UserPromptSubmit"
	agentEvent  = "BeforeAgent"
	// maxEventBytes has room for the longest request with every character escaped.
	maxEventBytes = 8 * domain.MaxRequestBytes
)

// Options say how to treat a message. The functions are called only when one
// needs them, which keeps the silent messages cheap.
type Options struct {
	// Timeout covers everything, the wait for input included.
	Timeout time.Duration
	// HasModel has requests that the pack does not know looked at too.
	HasModel  bool
	Pack      func() (crux.Pack, error)
	Configure func(root string) (crux.Options, error)
}

type event struct {
	Name   string `json:"hook_event_name"`
	Dir    string `json:"cwd"`
	Prompt string `json:"prompt"`
}

// output is the part that every host takes. Codex refuses any other field.
type output struct {
	Specific struct {
		Name    string `json:"hookEventName"`
		Context string `json:"additionalContext"`
	} `json:"hookSpecificOutput"`
}

// Run reads one event and writes one reply, or nothing. It returns by its
// deadline even if the input never comes, and turns a panic into an error.
func Run(ctx context.Context, in io.Reader, out io.Writer, opts Options) error {
	ctx, cancel := context.WithTimeoutCause(ctx, opts.Timeout, fmt.Errorf("gave up after %s; --timeout allows longer", opts.Timeout))
	defer cancel()
	var reply output
	done := make(chan error, 1)
	go func() {
		defer func() {
			if p := recover(); p != nil {
				done <- fmt.Errorf("panic: %v", p)
			}
		}()
		e, err := read(in)
		if err == nil {
			reply.Specific.Name = e.Name
			reply.Specific.Context, err = consider(ctx, e, opts)
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case err := <-done:
		if err != nil || reply.Specific.Context == "" {
			return err
		}
	}
	return json.NewEncoder(out).Encode(reply)
}

// read does not wait for the end of input once it has an event.
func read(in io.Reader) (e event, err error) {
	text := transform.NewReader(io.LimitReader(in, maxEventBytes), unicode.BOMOverride(transform.Nop))
	if err := json.NewDecoder(text).Decode(&e); err != nil {
		_, _ = io.Copy(io.Discard, in) // so that the host's write does not fail
		return e, fmt.Errorf("stdin must hold the host's event, as JSON of at most 2 MiB: %w", err)
	}
	if e.Name = cmp.Or(e.Name, promptEvent); e.Name != promptEvent && e.Name != agentEvent {
		return e, fmt.Errorf("the event is %.40q; set the hook on %s or %s", e.Name, promptEvent, agentEvent)
	}
	return e, nil
}

// consider returns the context for a message, which is usually none.
func consider(ctx context.Context, e event, opts Options) (string, error) {
	if len(e.Prompt) > domain.MaxRequestBytes || !asksForWork(e.Prompt) {
		return "", nil
	}
	pack, err := opts.Pack()
	if err != nil {
		return "", err
	}
	fitting, err := topics(ctx, pack, e.Prompt)
	exact := len(fitting) > 0 && !slices.ContainsFunc(fitting, func(t domain.Topic) bool { return !t.Exact })
	if err != nil || exact || len(fitting) == 0 && !opts.HasModel {
		return "", err
	}
	state, err := start(ctx, e, pack, opts)
	if err != nil {
		return "", err
	}
	special := slices.ContainsFunc(fitting, func(t domain.Topic) bool { return !t.General && !t.Exact })
	return brief(state, special || opts.HasModel), nil
}

// topics returns those that fit a request, without touching the repository.
func topics(ctx context.Context, pack crux.Pack, request string) ([]domain.Topic, error) {
	// Which topics fit does not depend on what they raise, which takes time to read.
	heads := pack
	// Most messages are talk, which a topic's words may resemble by chance.
	heads.Weights, heads.Relevance = "", ""
	heads.Topics = slices.Clone(pack.Topics)
	for i := range heads.Topics {
		heads.Topics[i].Body = func() domain.TopicBody { return domain.TopicBody{} }
	}
	expansion, err := builtin.New().Expand(ctx, ports.ExpandInput{Request: request, Pack: heads})
	var fitting []domain.Topic
	for _, id := range expansion.Topics {
		if topic, ok := pack.Topic(id); ok {
			fitting = append(fitting, topic)
		}
	}
	return fitting, err
}

func start(ctx context.Context, e event, pack crux.Pack, opts Options) (crux.State, error) {
	root := cmp.Or(e.Dir, ".")
	options, err := opts.Configure(root)
	if err != nil {
		return crux.State{}, err
	}
	// A slow model leaves time for the built-in reasoner to stand in.
	options.Store, options.RunTimeout = nil, opts.Timeout*3/4
	options.Packs = []crux.Pack{pack}
	engine, err := crux.New(options)
	if err != nil {
		return crux.State{}, err
	}
	return engine.Start(ctx, crux.Request{Prompt: e.Prompt, Root: root})
}

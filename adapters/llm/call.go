package llm

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/crux/crux/ports"
)

const (
	defaultInputTokens = 4000
	// leastRoom is kept for the material however small the budget, since an
	// instruction alone gives a model nothing to judge.
	leastRoom = 300
	// textFactor is how many times the budget a person's text may take.
	textFactor = 5
	// The reply caps leave room for a model that thinks before it answers.
	strongReplyTokens = 6000
	weakReplyTokens   = 3000
	// echoTokens is the most of a bad reply that a repair sends back.
	echoTokens = 600
)

// A call builds one operation's message within its budget, and sends it. R is
// the reply, from which the schema is derived.
type call[R any] struct {
	client     ports.LLMClient
	trace      *ports.Trace
	completion ports.Completion
	message    strings.Builder
	// budget is the tokens allowed beside the person's text, and room the rest.
	budget, room int
	// cut is set once part of the person's text has been left out.
	cut bool
}

func newCall[R any](r reasoner, op ports.Operation, trace *ports.Trace) *call[R] {
	system, schema := r.system(op), schemaOf(reflect.TypeFor[R](), "")
	c := &call[R]{client: r.opts.Client, trace: trace, completion: ports.Completion{
		Operation: op, Tier: ports.Weak, MaxTokens: weakReplyTokens, Schema: []byte(schema),
		Messages: []ports.Message{{Role: "system", Content: system}},
	}}
	if op == ports.OpExpand || op == ports.OpAdjudicate {
		c.completion.Tier, c.completion.MaxTokens = ports.Strong, strongReplyTokens
	}
	c.budget = cmp.Or(max(r.opts.InputTokens, 0), defaultInputTokens)
	c.room = max(c.budget-tokens(system)-tokens(schema), leastRoom)
	return c
}

// say adds crux's own words.
func (c *call[R]) say(text string) {
	c.message.WriteString(text + "\n\n")
	c.room -= tokens(text) + 1
}

// quote adds a person's text, whole if there is room.
func (c *call[R]) quote(title, text string) {
	shown := abridge(text, max(c.budget, leastRoom)*textFactor)
	if shown != text {
		c.cut = true
		c.warn("the text is too long for the model, which saw only its start and its end")
	}
	c.room += tokens(shown)
	c.say(fence(title, shown))
}

// list adds as many lines as fit in limit tokens, and marks those shown.
func (c *call[R]) list(title string, lines []*line, limit int) {
	if text := fit(lines, min(limit, c.room)-fenceTokens(title, lines)); text != "" {
		c.say(fence(title, text))
	}
}

func (c *call[R]) warn(format string, args ...any) {
	c.trace.Warnings = append(c.trace.Warnings, string(c.completion.Operation)+": "+fmt.Sprintf(format, args...))
}

// send returns the model's reply, after one repair if the first is unusable.
// check, if not nil, says what is wrong with a reply as a whole.
func (c *call[R]) send(ctx context.Context, check func(R) error) (R, error) {
	var none R
	messages := slices.Concat(c.completion.Messages, []ports.Message{{Role: "user", Content: strings.TrimSpace(c.message.String())}})
	for repaired := false; ; repaired = true {
		text, err := c.complete(ctx, messages)
		if err != nil {
			return none, err
		}
		reply, fault := parse[R](text)
		if fault == nil && check != nil {
			fault = check(reply)
		}
		if fault == nil {
			return reply, nil
		}
		c.trace.Exchanges[len(c.trace.Exchanges)-1].Error = "unusable reply: " + fault.Error()
		if repaired {
			return none, fmt.Errorf("the model's reply was unusable twice: %w", fault)
		}
		if strings.TrimSpace(text) == "" {
			text = "(nothing)" // Providers refuse an empty turn.
		}
		messages = slices.Concat(messages, []ports.Message{
			{Role: "assistant", Content: abridge(text, echoTokens)},
			{Role: "user", Content: "That reply can't be used: " + fault.Error() +
				". Reply again with only the JSON object, in the shape given, and keep it short."},
		})
	}
}

func (c *call[R]) complete(ctx context.Context, messages []ports.Message) (string, error) {
	if c.client == nil {
		return "", fmt.Errorf("%w: llm.Options has no Client", ports.ErrConfig)
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	exchange := ports.Exchange{Completion: c.completion, Start: time.Now()}
	exchange.Completion.Messages = messages
	reply, err := c.client.Complete(ctx, exchange.Completion)
	exchange.Reply, exchange.Duration = reply, time.Since(exchange.Start)
	if err != nil {
		exchange.Error = err.Error()
	}
	c.trace.Exchanges = append(c.trace.Exchanges, exchange)
	return reply.Text, err
}

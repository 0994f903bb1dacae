package client

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"sync"

	openai "github.com/sashabaranov/go-openai"

	"github.com/crux/crux/ports"
)

// A format is a way of asking for JSON. Later ones ask less of the provider.
type format int

const (
	strictSchema     format = iota
	objectWithSchema        // Cohere's own form
	anyObject
	promptOnly
)

func (f format) looser() format {
	if f < anyObject {
		return anyObject
	}
	return promptOnly
}

// fields are members of a request body. Encoding sorts them and leaves each
// value alone, so equal requests are equal bytes and a schema keeps its order.
type fields map[string]json.RawMessage

// A model is one entry of a chain, and what its provider has refused so far.
type model struct {
	name, id     string
	provider     Provider
	address, key string
	options      fields

	mu      sync.Mutex
	format  format
	refused []string
}

// A request is one way of putting a completion to a model.
type request struct {
	chat   openai.ChatCompletionRequest
	format format
	// optional holds what can be dropped if refused. It bypasses the library,
	// which omits a zero temperature and judges fields by the model's name.
	optional       fields
	responseFormat json.RawMessage
}

// request puts c in the strictest format that m accepts, but none stricter than limit.
func (m *model) request(c ports.Completion, limit format) (request, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	r := request{chat: openai.ChatCompletionRequest{Model: m.id}, format: max(m.format, limit), optional: m.optional(c.MaxTokens)}
	for _, msg := range c.Messages {
		r.chat.Messages = append(r.chat.Messages, openai.ChatCompletionMessage{Role: msg.Role, Content: msg.Content})
	}
	if len(c.Schema) == 0 {
		r.format = promptOnly
		return r, nil
	}
	schema, err := json.Marshal(c.Schema)
	if err != nil {
		return request{}, err
	}
	switch r.format {
	case strictSchema:
		r.chat.ResponseFormat = &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: cmp.Or(string(c.Operation), "reply"), Schema: c.Schema, Strict: true},
		}
	case objectWithSchema:
		r.responseFormat = json.RawMessage(`{"type":"json_object","schema":` + string(schema) + `}`)
	case anyObject:
		r.chat.ResponseFormat = &openai.ChatCompletionResponseFormat{Type: openai.ChatCompletionResponseFormatTypeJSONObject}
	}
	if r.format >= anyObject || m.provider.mayIgnoreSchema {
		r.chat.Messages = instruct(r.chat.Messages, "Reply with one JSON object, and nothing else, that fits this JSON Schema:\n"+string(schema))
	}
	return r, nil
}

// optional returns the options not yet refused, and the limit on tokens under
// whichever of its two names is left. A limit among the options wins.
func (m *model) optional(maxTokens int) fields {
	out := maps.Clone(m.options)
	var limit json.RawMessage
	if maxTokens > 0 {
		limit = json.RawMessage(strconv.Itoa(maxTokens))
	}
	names := []string{"max_tokens", "max_completion_tokens"}
	if m.provider.completionTokens {
		slices.Reverse(names)
	}
	for _, name := range names {
		if value, ok := out[name]; ok {
			limit = value
			delete(out, name)
		}
	}
	for _, name := range names {
		if limit != nil && !slices.Contains(m.refused, name) {
			out[name] = limit
			break
		}
	}
	for _, name := range m.refused {
		delete(out, name)
	}
	return out
}

// instruct adds text to the system message, which keeps the cacheable part first.
func instruct(messages []openai.ChatCompletionMessage, text string) []openai.ChatCompletionMessage {
	if len(messages) > 0 && messages[0].Role == openai.ChatMessageRoleSystem {
		messages[0].Content += "\n\n" + text
		return messages
	}
	return slices.Insert(messages, 0, openai.ChatCompletionMessage{Role: openai.ChatMessageRoleSystem, Content: text})
}

func (m *model) refuseField(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.refused = append(m.refused, name)
}

// refuseFormat steps down from f, so two calls refused together take one step.
func (m *model) refuseFormat(f format) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.format = max(m.format, f.looser())
}

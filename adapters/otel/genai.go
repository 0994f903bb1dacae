package otel

import (
	"encoding/json"
	"strings"

	"go.opentelemetry.io/otel/attribute"

	"github.com/crux/crux/ports"
)

// chat returns the name and the attributes of a model call's span.
func chat(x ports.Exchange) (string, []attribute.KeyValue) {
	all := []attribute.KeyValue{
		attribute.String("gen_ai.operation.name", "chat"),
		attribute.String("gen_ai.output.type", "json"),
		attribute.String("crux.operation", string(x.Completion.Operation)),
		attribute.Int("crux.attempts", len(x.Reply.Attempts)),
	}
	name := x.Reply.Model
	if n := len(x.Reply.Attempts); name == "" && n > 0 {
		name = x.Reply.Attempts[n-1].Model
	}
	provider, model, found := strings.Cut(name, "/")
	if found {
		all = append(all, attribute.String("gen_ai.provider.name", conventional(provider)))
	} else {
		model = name
	}
	if model != "" {
		all = append(all, attribute.String("gen_ai.request.model", model))
	}
	if limit := x.Completion.MaxTokens; limit > 0 {
		all = append(all, attribute.Int("gen_ai.request.max_tokens", limit))
	}
	if t := x.Reply.Tokens; t != nil {
		all = append(all, attribute.Int("gen_ai.usage.input_tokens", t.Input), attribute.Int("gen_ai.usage.output_tokens", t.Output))
	}
	if len(x.Completion.Messages) > 0 {
		all = append(all, messages("gen_ai.input.messages", x.Completion.Messages...))
	}
	if x.Reply.Text != "" {
		all = append(all, messages("gen_ai.output.messages", ports.Message{Role: "assistant", Content: x.Reply.Text}))
	}
	return strings.TrimSpace("chat " + model), all
}

// conventional returns the conventions' name for one of crux's providers.
func conventional(provider string) string {
	switch provider {
	case "azure":
		return "azure.ai.openai"
	case "gemini":
		return "gcp.gemini"
	case "mistral":
		return "mistral_ai"
	}
	return provider
}

func messages(key string, turns ...ports.Message) attribute.KeyValue {
	var all []map[string]any
	for _, turn := range turns {
		all = append(all, map[string]any{"role": turn.Role, "parts": []map[string]string{{"type": "text", "content": turn.Content}}})
	}
	return encoded(key, all)
}

func retrieval(batch ports.Batch, findings ports.Findings) []attribute.KeyValue {
	all := []attribute.KeyValue{
		attribute.String("gen_ai.operation.name", "retrieval"),
		attribute.Int("crux.briefs", len(batch.Briefs)),
		attribute.Int("crux.evidence", len(findings.Evidence)),
		attribute.Int("crux.files", findings.Search.Files),
	}
	if batch.Request == "" { // the event carries no content
		return all
	}
	documents := []map[string]string{}
	for _, e := range findings.Evidence {
		documents = append(documents, map[string]string{"id": e.Place(), "content": e.Quote})
	}
	return append(all, attribute.String("gen_ai.retrieval.query.text", batch.Request), encoded("gen_ai.retrieval.documents", documents))
}

func encoded(key string, value any) attribute.KeyValue {
	data, _ := json.Marshal(value) // strings always encode
	return attribute.String(key, string(data))
}

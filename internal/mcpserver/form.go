package mcpserver

import (
	"fmt"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

const (
	// textSuffix names a question's free-text field. No id holds a colon.
	textSuffix = ":text"
	// Forms have had titled and multiple choices since this revision.
	titledRevision = "2025-11-25"
)

// newForm gives each question a choice and a free-text field. Nothing is
// required or filled in beforehand, since a blank is never the person's answer.
func newForm(questions []crux.Question, revision string) *mcp.ElicitParams {
	schema := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	for _, q := range questions {
		field := choices(q, revision)
		field.Title, field.Description = domain.OneLine(q.Text), background(q)
		schema.Properties[q.ID] = field
		schema.Properties[q.ID+textSuffix] = &jsonschema.Schema{
			Type: "string", Title: domain.OneLine(q.Header) + ", in your own words", Description: "Another answer, a condition, or a question back.",
		}
		schema.PropertyOrder = append(schema.PropertyOrder, q.ID, q.ID+textSuffix)
	}
	return &mcp.ElicitParams{
		Mode: "form", RequestedSchema: schema,
		Message: "A wrong guess here would be costly to undo. Decline, and the agent goes on with the recommended options, marked as guesses.",
	}
}

func choices(q crux.Question, revision string) *jsonschema.Schema {
	var ids, titles []any
	var titled []*jsonschema.Schema
	add := func(id, title string) {
		ids, titles = append(ids, id), append(titles, title)
		titled = append(titled, &jsonschema.Schema{Const: new(any(id)), Title: title})
	}
	for _, o := range q.Options {
		add(o.ID, offer(o))
	}
	add(domain.YouDecide, "You decide")
	switch {
	case revision < titledRevision:
		return &jsonschema.Schema{Type: "string", Enum: ids, Extra: map[string]any{"enumNames": titles}}
	case q.Multi:
		return &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{AnyOf: titled}}
	}
	return &jsonschema.Schema{Type: "string", OneOf: titled}
}

// readForm returns what the person chose or typed. "You decide" yields to
// anything else that they said of the same question.
func readForm(s crux.Session, content map[string]any) (given []crux.Answer, err error) {
	for _, d := range s.Decisions {
		chosen, chosenOK := texts(content[d.ID])
		typed, typedOK := texts(content[d.ID+textSuffix])
		if !chosenOK || !typedOK {
			return nil, fmt.Errorf("the form's reply to %s is not text", d.ID)
		}
		a := crux.Answer{ID: d.ID, Text: strings.Join(typed, "\n"), By: domain.Person}
		for _, id := range chosen {
			if id != domain.YouDecide {
				a.Options = append(a.Options, id)
			}
		}
		if len(chosen) > 0 && len(a.Options)+len(typed) == 0 {
			a.Text = domain.YouDecide
		}
		if len(chosen)+len(typed) > 0 {
			given = append(given, a)
		}
	}
	return given, nil
}

// texts returns the strings of a field that are not blank.
func texts(field any) (all []string, ok bool) {
	values, isList := field.([]any)
	if !isList && field != nil {
		values = []any{field}
	}
	for _, value := range values {
		text, ok := value.(string)
		if !ok {
			return nil, false
		}
		if strings.TrimSpace(text) != "" {
			all = append(all, text)
		}
	}
	return all, true
}

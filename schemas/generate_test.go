package schemas

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/plugin"
	"github.com/crux/crux/internal/openschema"
	"github.com/crux/crux/ports"
)

var update = flag.Bool("update", false, "rewrite the schemas from the types")

func generate() (map[string]*jsonschema.Schema, error) {
	request, requestErr := openschema.For[plugin.Request]()
	reply, replyErr := openschema.For[ports.Findings]()
	state, stateErr := openschema.For[crux.Report]()
	if err := errors.Join(requestErr, replyErr, stateErr); err != nil {
		return nil, err
	}
	request.Title, request.Description = "crux retriever request", "What a retriever command reads on stdin."
	reply.Title, reply.Description = "crux retriever reply", "What a retriever command writes on stdout."
	state.Title, state.Description = "crux state", "What crux prints under --json, and what its MCP tools return."

	// A reply is read, not written, so its tags do not say what it must have.
	evidence := reply.Properties["evidence"].Items
	evidence.Required = append([]string{"brief"}, evidence.Required...)
	reply.Properties["search"].Required = nil
	return map[string]*jsonschema.Schema{"retriever-request.json": request, "retriever-reply.json": reply, "state.json": state}, nil
}

func TestSchemasAreCurrent(t *testing.T) {
	all, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	for name, schema := range all {
		schema.Schema = "https://json-schema.org/draft/2020-12/schema"
		want, err := json.MarshalIndent(schema, "", "  ")
		if want = append(want, '\n'); err == nil && *update {
			err = os.WriteFile(name, want, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(name); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != string(want) {
			t.Errorf("%s is missing or stale; run go generate ./schemas", name)
		}
	}
}

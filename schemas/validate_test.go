package schemas

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/plugin"
	"github.com/crux/crux/adapters/retrieval"
)

func validate(t *testing.T, name string, value any) error {
	t.Helper()
	var schema jsonschema.Schema
	var instance any
	file, readErr := os.ReadFile(name)
	data, encodeErr := json.Marshal(value)
	if err := errors.Join(readErr, encodeErr, json.Unmarshal(file, &schema), json.Unmarshal(data, &instance)); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	return resolved.Validate(instance)
}

func TestRealOutputValidates(t *testing.T) {
	var batch crux.Batch
	var findings crux.Findings
	c, err := crux.New(crux.Options{Retriever: crux.RetrieverFunc(func(ctx context.Context, b crux.Batch) (_ crux.Findings, err error) {
		batch = b
		findings, err = retrieval.New(retrieval.Options{}).Retrieve(ctx, b)
		return findings, err
	})})
	if err != nil {
		t.Fatal(err)
	}
	asking, err := c.Start(t.Context(), crux.Request{Prompt: "add rate limiting to the API", Root: "../examples/tiny_fastapi"})
	if err != nil || !asking.NeedsInput() || len(findings.Evidence) == 0 {
		t.Fatalf("Start gave %d questions, %d citations and %v; want some of each", len(asking.Questions), len(findings.Evidence), err)
	}
	compiled, err := c.Finish(t.Context(), asking.Session)
	if err == nil {
		err = errors.Join(
			validate(t, "retriever-request.json", plugin.Request{Schema: 1, Batch: batch}), validate(t, "retriever-reply.json", findings),
			validate(t, "state.json", asking.Report()), validate(t, "state.json", compiled.Report()))
	}
	if err != nil {
		t.Error(err)
	}
}

func TestLaterFieldsPassAndFaultsDoNot(t *testing.T) {
	for reply, valid := range map[string]bool{
		`{"evidence": []}`: true,
		`{"evidence": [], "search": {"notes": ["capped"]}}`:                                            true,
		`{"later": 1, "evidence": [{"brief": "a", "path": "p", "line": 1, "quote": "q", "later": 1}]}`: true,
		`{}`: false,
		`{"evidence": [{"path": "p", "line": 1, "quote": "q"}]}`:                 false,
		`{"evidence": [{"brief": "a", "path": "p", "line": "1", "quote": "q"}]}`: false,
	} {
		if err := validate(t, "retriever-reply.json", json.RawMessage(reply)); (err == nil) != valid {
			t.Errorf("validating %s = %v, want valid = %v", reply, err, valid)
		}
	}
}

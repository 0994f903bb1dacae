package mcpserver

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/crux/crux"
)

type object = map[string]any

// A host is a client, connected to a server over a small repository.
type host struct {
	*testing.T
	session *mcp.ClientSession
	crux    *crux.Crux
	root    string
	forms   []*mcp.ElicitParams
}

func onBothRevisions(t *testing.T, test func(t *testing.T, revision string)) {
	for _, revision := range []string{titledRevision, retryRevision} {
		t.Run(revision, func(t *testing.T) { test(t, revision) })
	}
}

// connect gives the replies to one form each. With none the client has no elicitation.
func connect(t *testing.T, revision string, replies ...*mcp.ElicitResult) *host {
	t.Helper()
	h := &host{T: t, root: filepath.Join(t.TempDir(), "repo")}
	h.must(os.MkdirAll(filepath.Join(h.root, "api"), 0o755))
	h.must(os.WriteFile(filepath.Join(h.root, "api", "ledger.go"), []byte("package api\n\nconst currency = \"EUR\"\n"), 0o644))
	var err error
	h.crux, err = crux.New(crux.Options{})
	h.must(err)
	server, err := New(Options{Crux: h.crux, Root: h.root})
	h.must(err)
	var opts mcp.ClientOptions
	if len(replies) > 0 {
		opts.ElicitationHandler = func(_ context.Context, req *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			if h.forms = append(h.forms, req.Params); len(h.forms) > len(replies) || replies[len(h.forms)-1] == nil {
				return nil, errors.New("no form can be shown")
			}
			return replies[len(h.forms)-1], nil
		}
	}
	near, far := mcp.NewInMemoryTransports()
	_, err = server.Connect(t.Context(), far, nil)
	h.must(err)
	h.session, err = mcp.NewClient(&mcp.Implementation{Name: "test"}, &opts).Connect(t.Context(), near, &mcp.ClientSessionOptions{ProtocolVersion: revision})
	h.must(err)
	t.Cleanup(func() { _ = h.session.Close() })
	if got := h.session.InitializeResult().ProtocolVersion; got != revision {
		t.Fatalf("the revision is %s, want %s", got, revision)
	}
	return h
}

func (h *host) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *host) send(params *mcp.CallToolParams) (report crux.Report, text string, failed bool) {
	h.Helper()
	result, err := h.session.CallTool(h.Context(), params)
	h.must(err)
	data, err := json.Marshal(result.StructuredContent)
	h.must(errors.Join(err, json.Unmarshal(data, &report)))
	return report, result.Content[0].(*mcp.TextContent).Text, result.IsError
}

func (h *host) call(tool string, arguments object) (crux.Report, string) {
	h.Helper()
	report, text, failed := h.send(&mcp.CallToolParams{Name: tool, Arguments: arguments})
	if failed {
		h.Fatalf("%s failed: %s", tool, text)
	}
	return report, text
}

func (h *host) refuses(tool string, arguments object, why string) {
	h.Helper()
	if _, text, failed := h.send(&mcp.CallToolParams{Name: tool, Arguments: arguments}); !failed || !strings.Contains(text, why) {
		h.Errorf("%s(%v) = %q, want a refusal with %q", tool, arguments, text, why)
	}
}

func (h *host) has(text string, parts ...string) {
	h.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			h.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

// clarify starts on a request that no topic fits, so only the given decisions are in play.
func (h *host) clarify(decisions ...object) (crux.Report, string) {
	h.Helper()
	return h.call("clarify", object{"request": "zebra okapi", "decisions": append([]object{}, decisions...)})
}

func costly(id string) object {
	return object{"id": id, "title": "Choice " + id, "cost": "high", "reversibility": "hard", "question": "Which " + id + "?", "options": []object{
		{"id": "one", "label": "the first", "consequence": "Simple"}, {"id": "two", "label": "the second"},
	}}
}

func accept(content object) *mcp.ElicitResult {
	return &mcp.ElicitResult{Action: "accept", Content: content}
}

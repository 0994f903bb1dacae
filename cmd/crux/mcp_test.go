package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/jsonstore"
)

// serveMCP starts the command, which TestMain has put on the PATH, for a person
// who limits by IP address. It returns a way to call the tools.
func serveMCP(t *testing.T, revision, root, stateDir string) func(tool, arguments string) crux.Report {
	cmd := exec.Command("crux", "mcp", "--root", root)
	cmd.Env = []string{"CRUX_STATE_DIR=" + stateDir, "GOCOVERDIR=" + os.Getenv("GOCOVERDIR")}
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
		ElicitationHandler: func(context.Context, *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"ratelimit.key": "ip"}}, nil
		},
	})
	session, err := client.Connect(t.Context(), &mcp.CommandTransport{Command: cmd}, &mcp.ClientSessionOptions{ProtocolVersion: revision})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := session.Close(); err != nil {
			t.Errorf("the server did not end cleanly with its input: %v", err)
		}
	})
	return func(tool, arguments string) (report crux.Report) {
		t.Helper()
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
		if err != nil {
			t.Fatal(err)
		}
		data, err := json.Marshal(result.StructuredContent)
		if err = errors.Join(err, json.Unmarshal(data, &report)); err != nil || result.IsError {
			t.Fatalf("%s: %v, %v", tool, err, result.Content[0])
		}
		return report
	}
}

func TestMCPFromClarifyToRevise(t *testing.T) {
	for _, revision := range []string{"2025-11-25", "2026-07-28"} {
		t.Run(revision, func(t *testing.T) {
			call := serveMCP(t, revision, "../../examples/tiny_fastapi", t.TempDir())
			report := call("clarify", `{"request": "add rate limiting to the API"}`)
			if want := "each IP address [respondent]"; !strings.Contains(report.Prompt, want) {
				t.Errorf("%q is missing from %+v", want, report)
			}
			report = call("revise", `{"session": "`+report.Session+`", "corrections": [{"id": "ratelimit.key", "text": "per tenant", "by": "relayed"}]}`)
			if want := `"per tenant", as relayed by the agent`; !strings.Contains(report.Prompt, want) {
				t.Errorf("%q is missing from %+v", want, report)
			}
		})
	}
}

func TestMCPFollowsNoneOfASessionsFlags(t *testing.T) {
	root, stateDir, scratch := t.TempDir(), t.TempDir(), t.TempDir()
	engine, err := crux.New(crux.Options{Store: jsonstore.Open(stateDir)})
	if err != nil {
		t.Fatal(err)
	}
	flags := setup{Retrievers: []string{"echo > ran"}, Dir: scratch, Evidence: filepath.Join(scratch, "evidence"), Remember: true}
	before, err := engine.Start(t.Context(), crux.Request{ID: "s1", Prompt: "add rate limiting to the API", Root: root, Notes: flags.notes()})
	if err != nil {
		t.Fatal(err)
	}
	report := serveMCP(t, "2026-07-28", root, stateDir)("raise",
		`{"session": "s1", "decisions": [{"id": "header", "title": "Header name", "cost": "low", "reversibility": "easy"}]}`)
	if report.Usage.RetrieverCalls <= before.Session.Usage.RetrieverCalls {
		t.Fatal("raising a decision searched nothing, so this test shows nothing")
	}
	for _, dir := range []string{root, scratch} {
		if written, err := os.ReadDir(dir); err != nil || len(written) > 0 {
			t.Errorf("%s has %v, %v; want nothing", dir, written, err)
		}
	}
}

func TestMCPGoesOnWithNowhereToSave(t *testing.T) {
	call := serveMCP(t, "2026-07-28", filepath.Join("..", "..", "examples", "tiny_fastapi"), filepath.Join(os.DevNull, "state"))
	report := call("clarify", `{"request": "add rate limiting to the API"}`)
	report = call("explain", `{"session": "`+report.Session+`"}`)
	if !strings.Contains(report.Prompt, "each IP address [respondent]") {
		t.Errorf("the answer is lost:\n%s", report.Prompt)
	}
}

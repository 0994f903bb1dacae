package mcpserver

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/crux/crux"
)

func TestWithoutElicitationQuestionsAreTheResult(t *testing.T) {
	onBothRevisions(t, func(t *testing.T, revision string) {
		h := connect(t, revision)
		report, text := h.clarify(costly("a"), costly("b"), costly("c"))
		id := report.Session
		h.has(text, id, "call answer", "a: Which a?", "- one: the first (recommended). Simple")

		report, _ = h.call("answer", object{"session": id, "finish": true, "answers": []object{
			{"id": "a", "options": []string{"two"}, "by": "relayed"}, {"id": "b", "options": []string{"two"}, "by": "agent"},
		}})
		h.has(report.Prompt, "Choice a: the second, as relayed by the agent [respondent]",
			"Choice b: the agent chose: the second [delegated]", "Costly if wrong. Choice c")

		_, text = h.call("revise", object{"session": id, "corrections": []object{{"id": "c", "text": "at most 5", "by": "relayed"}}})
		h.has(text, "is settled", `Choice c: "at most 5", as relayed by the agent [respondent]`)

		_, text = h.call("explain", object{"session": id, "id": "b"})
		h.has(text, "an agent answered for itself")
		h.refuses("explain", object{"session": id, "id": "z"}, `"z"`)
	})
}

func TestAToolCannotSpeakAsThePerson(t *testing.T) {
	h := connect(t, retryRevision)
	report, _ := h.clarify(costly("a"))
	for _, a := range []object{{"id": "a", "text": "x"}, {"id": "a", "text": "x", "by": "person"}, {"id": "a", "text": "x", "by": ""}} {
		h.refuses("answer", object{"session": report.Session, "answers": []object{a}}, "by")
		h.refuses("revise", object{"session": report.Session, "corrections": []object{a}}, "by")
	}
}

func TestCitationsAreCheckedAndTheBudgetHolds(t *testing.T) {
	h := connect(t, retryRevision)
	fact := func(id, quote string) object {
		return object{"id": id, "title": id, "kind": "fact", "cost": "low", "reversibility": "easy", "finding": "euros",
			"citations": []object{{"path": "api/ledger.go", "line": 3, "quote": quote}}}
	}
	report, text := h.clarify(fact("true", `currency = "EUR"`), fact("false", `currency = "USD"`))
	h.has(text, "true: euros (api/ledger.go:3) [retrieved]", "a citation for false was left out")
	if n := strings.Count(report.Prompt, "[retrieved]"); n != 1 {
		t.Errorf("%d lines are retrieved, want 1:\n%s", n, report.Prompt)
	}
	report, _ = h.call("raise", object{"session": report.Session, "decisions": []object{costly("a"), costly("b"), costly("c"), costly("d")}})
	if len(report.Questions) != 3 {
		t.Errorf("raising 4 costly decisions put %d questions, want 3", len(report.Questions))
	}
}

func TestHeadlessShowsNoForm(t *testing.T) {
	h := connect(t, retryRevision, accept(object{"a": "two"}))
	report, _ := h.call("clarify", object{"request": "zebra okapi", "headless": true, "decisions": []object{costly("a")}})
	h.has(report.Prompt, "Costly if wrong. Choice a")
}

func TestToolsStayUnderTheRoot(t *testing.T) {
	h := connect(t, retryRevision)
	sibling := h.root + "-other"
	h.must(os.Mkdir(sibling, 0o755))
	if err := os.Symlink(sibling, filepath.Join(h.root, "out")); err != nil {
		t.Skip("no links here:", err)
	}
	h.must(os.Symlink(filepath.Join(h.root, "api"), filepath.Join(h.root, "in")))
	for _, dir := range []string{"", ".", "api", "api/..", "in", filepath.Join(h.root, "api")} {
		h.call("clarify", object{"request": "zebra okapi", "folder": dir})
	}
	for _, dir := range []string{"..", "../repo-other", "api/../..", "out", h.root + "/out/..", sibling, "missing", "api/ledger.go"} {
		h.refuses("clarify", object{"request": "zebra okapi", "folder": dir}, "not a folder under")
	}
	for _, root := range []string{sibling, filepath.Join(h.root, "out"), ""} {
		state, err := h.crux.Start(t.Context(), crux.Request{Prompt: "zebra okapi", Root: root})
		h.must(err)
		for tool, arguments := range map[string]object{
			"answer": {}, "explain": {}, "revise": {"corrections": []object{}}, "raise": {"decisions": []object{costly("a")}},
		} {
			arguments["session"] = state.Session.ID
			h.refuses(tool, arguments, "not about a folder under")
		}
	}
}

func TestBadInputNamesTheWayOut(t *testing.T) {
	h := connect(t, retryRevision)
	h.refuses("clarify", object{"request": " "}, "the request is empty")
	h.refuses("clarify", object{"request": strings.Repeat("a ", 200<<10)}, "256 KiB")
	h.refuses("answer", object{"session": "nothing"}, "clarify starts one")
	report, _ := h.clarify(costly("a"))
	h.refuses("answer", object{"session": report.Session, "answers": []object{{"id": "z", "text": "x", "by": "agent"}}}, "open: a")
}

func TestTheStructuredContentIsEnoughAlone(t *testing.T) {
	h := connect(t, titledRevision)
	report, _ := h.clarify(costly("a"))
	field := func(tool, name string) string {
		reply, err := h.session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: object{"session": report.Session}})
		h.must(err)
		text, _ := reply.StructuredContent.(object)[name].(string)
		return text
	}
	h.has(field("answer", "next"), "call answer", "by=relayed", "Coverage is none")
	h.has(field("explain", "explanation"), "a: Choice a", "high cost, hard to undo")
}

package mcpserver

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

func TestRepliesToAForm(t *testing.T) {
	for name, c := range map[string]struct {
		reply *mcp.ElicitResult
		// line is in the prompt. Without one the question stays open.
		line string
		by   domain.Author
	}{
		"an option":         {accept(object{"a": "two"}), "Choice a: the second [respondent]", domain.Person},
		"free text":         {accept(object{"a:text": "not over 25 a day"}), `"not over 25 a day" [respondent]`, domain.Person},
		"both":              {accept(object{"a": "two", "a:text": "for now"}), `the second; "for now" [respondent]`, domain.Person},
		"you decide":        {accept(object{"a": "you decide"}), "suggested: the first [delegated]", domain.Person},
		"you decide, typed": {accept(object{"a": "you decide", "a:text": "under 25"}), `"under 25" [respondent]`, domain.Person},
		"decline":           {&mcp.ElicitResult{Action: "decline"}, "Costly if wrong. Choice a", ""},
		"cancel":            {&mcp.ElicitResult{Action: "cancel", Content: object{"a": "two"}}, "", ""},
		"blank":             {accept(object{"a:text": " "}), "", ""},
		"no content":        {accept(nil), "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			onBothRevisions(t, func(t *testing.T, revision string) {
				h := connect(t, revision, c.reply)
				report, _ := h.clarify(costly("a"))
				h.has(report.Prompt, c.line)
				if report.NeedsInput != (c.line == "") || report.Decisions[0].By != c.by || len(h.forms) != 1 {
					t.Errorf("after %d forms: %+v", len(h.forms), report)
				}
			})
		})
	}
}

func TestAFormFillsInNothing(t *testing.T) {
	for revision, choices := range map[string]string{"2025-06-18": "enumNames", titledRevision: "oneOf", retryRevision: "oneOf"} {
		h := connect(t, revision, accept(object{"a": "one"}))
		h.clarify(costly("a"))
		data, err := json.Marshal(h.forms[0].RequestedSchema)
		h.must(err)
		h.has(string(data), choices, "Which a?", "the first (recommended). Simple", "You decide", "a:text")
		if strings.Contains(string(data), `"default"`) || strings.Contains(string(data), `"required"`) {
			t.Errorf("the form has a default or a required field: %s", data)
		}
	}
}

func TestSeveralOptions(t *testing.T) {
	onBothRevisions(t, func(t *testing.T, revision string) {
		h, d := connect(t, revision, accept(object{"a": []string{"one", "two"}})), costly("a")
		d["multi"] = true
		report, _ := h.clarify(d)
		h.has(report.Prompt, "the first and the second [respondent]")
	})
}

func TestAQuestionBackBringsAnotherForm(t *testing.T) {
	onBothRevisions(t, func(t *testing.T, revision string) {
		h := connect(t, revision, accept(object{"a:text": "what do we use now?"}), accept(object{"a": "two"}))
		report, _ := h.clarify(costly("a"))
		h.has(report.Prompt, "the second [respondent]")
		data, err := json.Marshal(h.forms[1].RequestedSchema)
		h.must(err)
		h.has(string(data), "what do we use now?")
	})
}

func TestAQuestionLeftBlankIsPutAgainOnlyOnRequest(t *testing.T) {
	onBothRevisions(t, func(t *testing.T, revision string) {
		h := connect(t, revision, accept(object{"a": "two"}), accept(object{"b": "one"}))
		report, _ := h.clarify(costly("a"), costly("b"))
		if len(report.Questions) != 1 || report.Questions[0].ID != "b" {
			t.Fatalf("open: %+v, want b", report.Questions)
		}
		report, _ = h.call("answer", object{"session": report.Session})
		h.has(report.Prompt, "Choice a: the second [respondent]", "Choice b: the first [respondent]")
	})
}

func TestAFormThatFailsLeavesTheQuestions(t *testing.T) {
	h := connect(t, titledRevision, nil)
	_, text := h.clarify(costly("a"))
	h.has(text, "needs input", "no form can be shown", "Which a?")
}

func TestRequestStateIsNotTrusted(t *testing.T) {
	for _, c := range []struct {
		name, state string
		forms       bool
		value       any
		why         string
	}{
		{"unknown session", "nothing", true, "two", "no session"},
		{"a path", "../mine", true, "two", "session"},
		{"another repository's session", "theirs", true, "two", "not about a folder under"},
		{"no elicitation", "mine", false, "two", "no elicitation"},
		{"an option not offered", "mine", true, "three", "no option"},
		{"not text", "mine", true, 2, "not text"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var replies []*mcp.ElicitResult
			if c.forms {
				replies = append(replies, nil)
			}
			h := connect(t, retryRevision, replies...)
			raised := proposals([]decision{{ID: "a", Title: "A", Cost: domain.High, Reversibility: domain.Hard, Options: []option{{ID: "one", Label: "1"}, {ID: "two", Label: "2"}}}})
			roots := map[string]string{"mine": h.root, "theirs": t.TempDir()}
			for id, root := range roots {
				_, err := h.crux.Start(t.Context(), crux.Request{ID: id, Prompt: "zebra okapi", Root: root, Raise: raised})
				h.must(err)
			}
			_, text, failed := h.send(&mcp.CallToolParams{
				Name: "clarify", Arguments: object{"request": "zebra okapi"},
				RequestState: c.state, InputResponses: mcp.InputResponseMap{formKey: accept(object{"a": c.value})},
			})
			if !failed || !strings.Contains(text, c.why) {
				t.Errorf("got %q, want a refusal with %q", text, c.why)
			}
			for id := range roots {
				if state, err := h.crux.Load(t.Context(), id); err != nil || !state.NeedsInput() {
					t.Errorf("session %s was answered, or failed: %v", id, err)
				}
			}
		})
	}
}

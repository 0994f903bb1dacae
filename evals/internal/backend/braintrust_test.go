package backend

import (
	"strings"
	"testing"
)

const (
	btProject    = "POST /v1/project"
	btExperiment = "POST /v1/experiment"
	btInsert     = "POST /v1/experiment/" + someID + "/insert"
)

func TestBraintrustGetsARowForEachCaseAndCall(t *testing.T) {
	s := newSite(t)
	s.env["BRAINTRUST_ORG_NAME"] = "acme"
	s.publish("braintrust", sampleRun())
	for _, r := range s.requests {
		if got := r.header.Get("Authorization"); got != "Bearer "+testKey {
			t.Errorf("%s: Authorization = %q", r.route, got)
		}
	}
	has(t, s.to(btProject)[0].body, `{"name":"crux","org_name":"acme"}`)
	has(t, s.to(btExperiment)[0].body, `{"project_id":%q,"name":"local/org/m","ensure_new":true}`, someID)

	rows := s.rows(btInsert, "events")
	if len(rows) != 4 || rows[0]["span_id"] == rows[3]["span_id"] {
		t.Fatalf("want two cases and two calls, got %v", rows)
	}
	root := rows[0]["span_id"]
	has(t, rows[0], `{"root_span_id":%q,"span_parents":null,"span_attributes":{"name":"search","type":"eval"},
		"input":{"case":"search","request":"add search"},"output":{"prompt":"Add search.","questions":["Which engine?"]},
		"expected":["engine"],"scores":{"recall":0.5,"clean":0},"metrics":{"start":100,"end":103},"error":null}`, root)
	has(t, rows[1], `{"root_span_id":%q,"span_parents":[%[1]q],"span_attributes":{"name":"expand","type":"llm"},
		"input":[{"role":"user","content":"add search"}],"output":"{}","scores":null,
		"metrics":{"start":101,"end":101.5,"prompt_tokens":7,"completion_tokens":2,"tokens":9}}`, root)
	has(t, rows[1]["metadata"].(object), `{"model":"local/org/m"}`)
	has(t, rows[2], `{"span_parents":[%q],"error":"overloaded","metrics":{"start":100,"end":103}}`, root)
	has(t, rows[3], `{"error":"stale cassette","scores":null}`)
	if !strings.Contains(s.notes.String(), `"local/org/m-2"`) {
		t.Errorf("the note lacks the name that the server chose: %s", s.notes.String())
	}
}

package backend

import (
	"encoding/json"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/google/uuid"
)

const (
	opikFind       = "POST /v1/private/datasets/retrieve"
	opikDataset    = "POST /v1/private/datasets"
	opikList       = "GET /v1/private/datasets/" + someID + "/items"
	opikItems      = "PUT /v1/private/datasets/items"
	opikExperiment = "POST /v1/private/experiments"
	opikTraces     = "POST /v1/private/traces/batch"
	opikSpans      = "POST /v1/private/spans/batch"
	opikScores     = "PUT /v1/private/traces/feedback-scores"
	opikLinks      = "POST /v1/private/experiments/items"
)

func (s *site) serveOpik(w http.ResponseWriter, r *http.Request, route string) {
	switch {
	case route == opikFind && s.dataset:
		_ = json.NewEncoder(w).Encode(object{"id": someID})
	case route == opikDataset:
		s.dataset = true
		w.WriteHeader(http.StatusCreated)
	case route == opikList: // One item a page, to make the client turn them.
		items := s.rows(opikItems, "items")
		page, _ := strconv.Atoi(r.FormValue("page"))
		_ = json.NewEncoder(w).Encode(object{"total": len(items), "content": items[min(page-1, len(items)):min(page, len(items))]})
	case route == opikItems, route == opikExperiment, route == opikTraces, route == opikSpans, route == opikScores, route == opikLinks:
		w.WriteHeader(http.StatusNoContent)
	default:
		http.NotFound(w, r)
	}
}

func TestOpikGetsLinkedTracesSpansAndScores(t *testing.T) {
	s := newSite(t)
	s.env["OPIK_WORKSPACE"], s.env["OPIK_PROJECT_NAME"] = "team", "lab"
	s.publish("opik", sampleRun())
	for _, r := range s.requests {
		if r.header.Get("Authorization") != testKey || r.header.Get("Comet-Workspace") != "team" {
			t.Errorf("%s: headers = %v", r.route, r.header)
		}
	}
	experiment, items, links := s.to(opikExperiment)[0].body, s.rows(opikItems, "items"), s.rows(opikLinks, "experiment_items")
	traces, spans, scores := s.rows(opikTraces, "traces"), s.rows(opikSpans, "spans"), s.rows(opikScores, "scores")
	for i, rows := range [][]object{items, links, traces, spans, scores} {
		if len(rows) != 2 {
			t.Fatalf("list %d = %v, want two rows", i, rows)
		}
		for _, row := range append(rows, experiment) {
			id := uuid.MustParse(row["id"].(string))
			if id.Version() != 7 || time.Since(time.Unix(id.Time().UnixTime())).Abs() > time.Hour {
				t.Errorf("id %s is not a version 7 UUID of the upload's time", id)
			}
		}
	}
	trace := traces[0]["id"]
	has(t, s.to(opikDataset)[0].body, `{"name":"lab-cases","project_name":"lab"}`)
	has(t, experiment, `{"dataset_name":"lab-cases","project_name":"lab"}`)
	has(t, items[0], `{"source":"sdk","data":{"case":"search","request":"add search","size":"feature","expected":["engine"]}}`)
	has(t, traces[0], `{"name":"search","project_name":"lab","start_time":"1970-01-01T00:01:40Z","end_time":"1970-01-01T00:01:43Z",
		"output":{"prompt":"Add search.","questions":["Which engine?"]},"error_info":null}`)
	has(t, traces[1], `{"error_info":{"exception_type":"error","message":"stale cassette","traceback":"stale cassette"}}`)
	has(t, spans[0], `{"trace_id":%q,"project_name":"lab","type":"llm","provider":"local","model":"org/m","output":{"text":"{}"},
		"input":{"messages":[{"role":"user","content":"add search"}]},"usage":{"prompt_tokens":7,"completion_tokens":2,"total_tokens":9}}`, trace)
	has(t, spans[1], `{"trace_id":%q,"usage":null,"error_info":{"exception_type":"error","message":"overloaded","traceback":"overloaded"}}`, trace)
	has(t, scores[0], `{"id":%q,"project_name":"lab","name":"clean","value":0,"source":"sdk"}`, trace)
	for i, link := range links {
		has(t, link, `{"experiment_id":%q,"dataset_item_id":%q,"trace_id":%q}`, experiment["id"], items[i]["id"], traces[i]["id"])
	}
}

func TestOpikCasesKeepTheirItemsBetweenRuns(t *testing.T) {
	s := newSite(t)
	delete(s.env, "OPIK_API_KEY") // A server of one's own needs none.
	run := sampleRun()
	s.publish("opik", run)
	run.Cases[1].Request = "fix both typos"
	s.publish("opik", run)

	items, links := s.rows(opikItems, "items"), s.rows(opikLinks, "experiment_items")
	if len(items) != 3 || len(s.to(opikDataset)) != 1 || links[0]["experiment_id"] == links[2]["experiment_id"] {
		t.Fatalf("want one dataset, two experiments and only the changed case sent again; items: %v\nlinks: %v", items, links)
	}
	has(t, items[2], `{"id":%q,"data":{"case":"typo","request":"fix both typos","size":"brief","expected":[]}}`, items[1]["id"])
	has(t, links[2], `{"dataset_item_id":%q}`, items[0]["id"])
	has(t, links[3], `{"dataset_item_id":%q}`, items[1]["id"])
}

func TestOpikConflictsPassOnlyWhenTheObjectIsOurs(t *testing.T) {
	s := newSite(t)
	s.fault = func(w http.ResponseWriter, r request) bool {
		switch {
		case r.route == opikExperiment && r.nth == 1:
			w.WriteHeader(http.StatusBadGateway)
		case r.route == opikExperiment, r.route == opikDataset:
			s.dataset = true
			w.WriteHeader(http.StatusConflict)
		default:
			return false
		}
		return true
	}
	s.publish("opik", sampleRun())
	wantError(t, s.try("opik", sampleRun()), "/experiments", "409")
}

package backend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/crux/crux/ports"
)

const (
	opikCloud     = "https://www.comet.com/opik/api"
	opikBatchRows = 1000
)

type opik struct {
	api     *service
	project string
}

func openOpik(opts Options) (Backend, error) {
	api, err := newService(opts, "OPIK_API_KEY", "OPIK_URL_OVERRIDE", opikCloud)
	if err != nil {
		return nil, err
	}
	switch {
	case api.key != "":
		api.header.Set("Authorization", api.key)
	case api.base == opikCloud:
		return nil, errors.New("opik needs a key; set OPIK_API_KEY, or OPIK_URL_OVERRIDE for a server of your own")
	}
	api.base += "/v1/private"
	api.header.Set("Comet-Workspace", cmp.Or(opts.setting("OPIK_WORKSPACE"), "default"))
	return uploader{"opik", opik{api, cmp.Or(opts.setting("OPIK_PROJECT_NAME"), defaultProject)}, opts.Stderr}, nil
}

// store sends each kind of record on its own route, where it has an id of ours.
// The bulk route makes its own ids, so a retry there may count a case twice.
func (o opik) store(ctx context.Context, run Run) (string, error) {
	empty, now := batcher{maxRows: opikBatchRows}, time.Now()
	traces, spans, scores, links := empty, empty, empty, empty
	traceIDs := map[string]string{}
	for _, c := range run.Cases {
		id := newID()
		traceIDs[c.ID] = id
		traces.add(c.ID, o.trace(c, id, now))
		for _, call := range c.Calls {
			spans.add(c.ID, o.span(call, id))
		}
		for _, name := range slices.Sorted(maps.Keys(c.Scores)) {
			scores.add(c.ID, object{"id": id, "project_name": o.project, "name": name, "value": c.Scores[name], "source": "sdk"})
		}
	}
	if err := cmp.Or(traces.err, spans.err, scores.err); err != nil {
		return "", err
	}

	itemIDs, err := o.syncDataset(ctx, run.Cases)
	if err != nil {
		return "", err
	}
	id, name := newID(), run.Subject+" "+now.UTC().Format(time.DateTime)
	for _, c := range run.Cases {
		links.add(c.ID, object{"id": newID(), "experiment_id": id, "dataset_item_id": itemIDs[c.ID], "trace_id": traceIDs[c.ID]})
	}
	err = o.api.call(ctx, http.MethodPost, "/experiments", object{
		"id": id, "name": name, "dataset_name": o.dataset(), "project_name": o.project, "metadata": run.metadata(),
	}, nil)
	// The id is new, so a conflict on a retry is with our own first attempt.
	if conflict := rejected(err, http.StatusConflict); err != nil && (conflict == nil || !conflict.repeated) {
		return "", err
	}
	for _, step := range []struct {
		rows                *batcher
		method, path, field string
	}{
		{&traces, http.MethodPost, "/traces/batch", "traces"},
		{&spans, http.MethodPost, "/spans/batch", "spans"},
		{&scores, http.MethodPut, "/traces/feedback-scores", "scores"},
		{&links, http.MethodPost, "/experiments/items", "experiment_items"},
	} {
		if err := step.rows.send(ctx, o.api, step.method, step.path, step.field); err != nil {
			return "", incomplete(name, err)
		}
	}
	return fmt.Sprintf("experiment %q in project %q", name, o.project), nil
}

func (o opik) trace(c Case, id string, now time.Time) object {
	start, end := c.period(now)
	return withOpikError(c.Error, object{
		"id": id, "project_name": o.project, "name": c.ID, "start_time": start.UTC(), "end_time": end.UTC(),
		"input": c.input(), "output": c.output(), "metadata": c.metadata(),
	})
}

func (o opik) span(call ports.Exchange, traceID string) object {
	row := object{
		"id": newID(), "trace_id": traceID, "project_name": o.project, "name": call.Completion.Operation, "type": "llm",
		"start_time": call.Start.UTC(), "end_time": ended(call).UTC(),
		"input": object{"messages": call.Completion.Messages}, "output": object{"text": call.Reply.Text},
		"metadata": callMetadata(call),
	}
	if provider, model, ok := strings.Cut(call.Reply.Model, "/"); ok {
		row["provider"], row["model"] = provider, model
	}
	if t := call.Reply.Tokens; t != nil {
		row["usage"] = object{"prompt_tokens": t.Input, "completion_tokens": t.Output, "total_tokens": t.Input + t.Output}
	}
	return withOpikError(call.Error, row)
}

// withOpikError repeats the message as the traceback, which Opik requires.
func withOpikError(message string, row object) object {
	if message != "" {
		row["error_info"] = object{"exception_type": "error", "message": message, "traceback": message}
	}
	return row
}

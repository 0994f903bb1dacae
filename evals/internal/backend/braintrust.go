package backend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/google/uuid"

	"github.com/crux/crux/ports"
)

const braintrustBatchRows = 100

type braintrust struct {
	api          *service
	project, org string
}

func openBraintrust(opts Options) (Backend, error) {
	api, err := newService(opts, "BRAINTRUST_API_KEY", "BRAINTRUST_API_URL", "https://api.braintrust.dev")
	if err != nil {
		return nil, err
	}
	if api.key == "" {
		return nil, errors.New("braintrust needs a key; set BRAINTRUST_API_KEY")
	}
	api.header.Set("Authorization", "Bearer "+api.key)
	b := braintrust{api, cmp.Or(opts.setting("BRAINTRUST_PROJECT_NAME"), defaultProject), opts.setting("BRAINTRUST_ORG_NAME")}
	return uploader{"braintrust", b, opts.Stderr}, nil
}

func (b braintrust) store(ctx context.Context, run Run) (string, error) {
	// A row's id is fixed here, so a repeated request replaces it.
	events, now := batcher{maxRows: braintrustBatchRows}, time.Now()
	for _, c := range run.Cases {
		root := newID()
		events.add(c.ID, braintrustCase(c, root, now))
		for _, call := range c.Calls {
			events.add(c.ID, braintrustCall(call, root))
		}
	}
	if events.err != nil {
		return "", events.err
	}

	body := object{"name": b.project}
	if b.org != "" {
		body["org_name"] = b.org
	}
	project, err := b.create(ctx, "/v1/project", body)
	if err != nil {
		return "", err
	}
	// Without ensure_new the rows would join the last run of the same subject.
	experiment, err := b.create(ctx, "/v1/experiment", object{"project_id": project.ID, "name": run.Subject, "ensure_new": true, "metadata": run.metadata()})
	if err != nil {
		return "", err
	}
	name := b.api.excerpt(cmp.Or(experiment.Name, run.Subject))
	if err := events.send(ctx, b.api, http.MethodPost, "/v1/experiment/"+experiment.ID.String()+"/insert", "events"); err != nil {
		return "", incomplete(name, err)
	}
	return fmt.Sprintf("experiment %q in project %q", name, b.project), nil
}

type braintrustObject struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name"`
}

func (b braintrust) create(ctx context.Context, path string, body object) (braintrustObject, error) {
	var made braintrustObject
	err := b.api.call(ctx, http.MethodPost, path, body, &made)
	if err == nil && made.ID == uuid.Nil {
		err = fmt.Errorf("POST %s: the reply has no id; check %s", path, b.api.urlVar)
	}
	return made, err
}

func braintrustCase(c Case, id string, now time.Time) object {
	start, end := c.period(now)
	row := object{
		"id": id, "span_id": id, "root_span_id": id,
		"span_attributes": object{"name": c.ID, "type": "eval"},
		"input":           c.input(), "output": c.output(), "expected": c.Expected,
		"metadata": c.metadata(),
		"metrics":  object{"start": unixSeconds(start), "end": unixSeconds(end)},
	}
	if len(c.Scores) > 0 {
		row["scores"] = c.Scores
	}
	if c.Error != "" {
		row["error"] = c.Error
	}
	return row
}

func braintrustCall(call ports.Exchange, root string) object {
	id, metrics := newID(), object{"start": unixSeconds(call.Start), "end": unixSeconds(ended(call))}
	if t := call.Reply.Tokens; t != nil {
		metrics["prompt_tokens"], metrics["completion_tokens"], metrics["tokens"] = t.Input, t.Output, t.Input+t.Output
	}
	row := object{
		"id": id, "span_id": id, "root_span_id": root, "span_parents": []string{root},
		"span_attributes": object{"name": call.Completion.Operation, "type": "llm"},
		"input":           call.Completion.Messages, "output": call.Reply.Text,
		"metadata": callMetadata(call), "metrics": metrics,
	}
	if call.Error != "" {
		row["error"] = call.Error
	}
	return row
}

func unixSeconds(t time.Time) float64 { return float64(t.UnixMicro()) / 1e6 }

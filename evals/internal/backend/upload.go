package backend

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/crux/crux/ports"
)

const (
	defaultProject = "crux"
	uploadDeadline = 10 * time.Minute
	maxBatchBytes  = 3 << 20
)

type object = map[string]any

// A platform stores a run as an experiment, and says in words where it is.
type platform interface {
	store(ctx context.Context, run Run) (where string, err error)
}

// An uploader is the Backend of a platform.
type uploader struct {
	name     string
	platform platform
	notes    io.Writer
}

func (u uploader) Publish(ctx context.Context, run Run) error {
	if len(run.Cases) == 0 {
		u.note("no case ran, so nothing was sent")
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, uploadDeadline)
	defer cancel()
	where, err := u.platform.store(ctx, run)
	if err != nil {
		return fmt.Errorf("%s: %w", u.name, err)
	}
	u.note("sent the results to " + where)
	return nil
}

func (u uploader) note(text string) {
	if u.notes != nil {
		fmt.Fprintf(u.notes, "%s: %s\n", u.name, text)
	}
}

func (o Options) setting(name string) string {
	if o.Getenv == nil {
		return ""
	}
	return strings.TrimSpace(o.Getenv(name))
}

// newID returns a UUID of version 7 that holds the present time, as Opik demands.
func newID() string { return uuid.Must(uuid.NewV7()).String() }

// A batcher groups rows into lists that each fit one request. Like a
// bufio.Writer it remembers its first error.
type batcher struct {
	maxRows int
	batches [][]json.RawMessage
	size    int // of the last batch
	err     error
}

func (b *batcher) add(caseID string, row object) {
	const room = maxBatchBytes - 4<<10 // The rest is for the fields around the list.
	if b.err != nil {
		return
	}
	data, err := json.Marshal(row)
	if err != nil {
		b.err = fmt.Errorf("case %s: %w", caseID, err)
		return
	}
	size := len(data) + len(",")
	if size > room {
		b.err = fmt.Errorf("case %s: a record of %d bytes does not fit a request of %d MiB; run without this case", caseID, len(data), maxBatchBytes>>20)
		return
	}
	last := len(b.batches) - 1
	if last < 0 || len(b.batches[last]) == b.maxRows || b.size+size > room {
		b.batches, b.size, last = append(b.batches, nil), 0, last+1
	}
	b.batches[last], b.size = append(b.batches[last], data), b.size+size
}

// send makes a request of each batch, as the given field of its body.
func (b *batcher) send(ctx context.Context, api *service, method, path, field string) error {
	for _, rows := range b.batches {
		if err := api.call(ctx, method, path, object{field: rows}, nil); err != nil {
			return err
		}
	}
	return nil
}

func incomplete(experiment string, err error) error {
	return fmt.Errorf("experiment %q is incomplete: %w", experiment, err)
}

func (r Run) metadata() object {
	about := object{"subject": r.Subject, "total": r.Total, "sizes": r.Sizes}
	if r.JudgeModel != "" {
		about["judge_model"] = r.JudgeModel
	}
	if r.Comparison != nil {
		about["baseline"] = r.Comparison
	}
	return about
}

// input is the same in every run, since Braintrust matches cases by it.
func (c Case) input() object { return object{"case": c.ID, "request": c.Request} }

func (c Case) output() object { return object{"prompt": c.Prompt, "questions": c.Questions} }

func (c Case) metadata() object {
	return object{"size": c.Size, "decisions": c.Decisions, "feedback": c.Feedback, "warnings": c.Warnings}
}

// period covers c's model calls, which may overlap. Without any it is now.
func (c Case) period(now time.Time) (start, end time.Time) {
	start, end = now, now
	for i, call := range c.Calls {
		if i == 0 || call.Start.Before(start) {
			start = call.Start
		}
		if i == 0 || ended(call).After(end) {
			end = ended(call)
		}
	}
	return start, end
}

func ended(call ports.Exchange) time.Time { return call.Start.Add(call.Duration) }

func callMetadata(call ports.Exchange) object {
	about := object{"tier": call.Completion.Tier, "attempts": call.Reply.Attempts}
	if call.Reply.Model != "" {
		about["model"] = call.Reply.Model
	}
	return about
}

package backend

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/google/uuid"
)

// An opikItem is a case as Opik's dataset holds it.
type opikItem struct {
	ID   string `json:"id"`
	Data struct {
		Case     string   `json:"case"`
		Request  string   `json:"request"`
		Size     string   `json:"size"`
		Expected []string `json:"expected"`
	} `json:"data"`
}

func (o opik) dataset() string { return o.project + "-cases" }

// syncDataset stores the cases that are new or changed, and returns the item id
// of each. Opik compares runs by that id, so a case keeps the one it has.
func (o opik) syncDataset(ctx context.Context, cases []Case) (map[string]string, error) {
	dataset, err := o.ensureDataset(ctx)
	if err != nil {
		return nil, err
	}
	stored, err := o.items(ctx, dataset)
	if err != nil {
		return nil, err
	}
	ids, changed := map[string]string{}, batcher{maxRows: opikBatchRows}
	for _, c := range cases {
		item, known := stored[c.ID]
		if !known {
			item.ID = newID()
		}
		ids[c.ID] = item.ID
		if d := &item.Data; !known || d.Request != c.Request || d.Size != c.Size || !slices.Equal(d.Expected, c.Expected) {
			d.Case, d.Request, d.Size, d.Expected = c.ID, c.Request, c.Size, append([]string{}, c.Expected...)
			changed.add(c.ID, object{"id": item.ID, "source": "sdk", "data": d})
		}
	}
	if changed.err != nil {
		return nil, changed.err
	}
	for _, rows := range changed.batches {
		body := object{"dataset_name": o.dataset(), "project_name": o.project, "items": rows}
		if err := o.api.call(ctx, http.MethodPut, "/datasets/items", body, nil); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

func (o opik) ensureDataset(ctx context.Context) (uuid.UUID, error) {
	id, err := o.findDataset(ctx)
	if rejected(err, http.StatusNotFound) == nil {
		return id, err
	}
	// A conflict means that another run, or our own first attempt, has just made it.
	err = o.api.call(ctx, http.MethodPost, "/datasets", object{"name": o.dataset(), "project_name": o.project}, nil)
	if err != nil && rejected(err, http.StatusConflict) == nil {
		return uuid.Nil, err
	}
	return o.findDataset(ctx)
}

func (o opik) findDataset(ctx context.Context) (uuid.UUID, error) {
	var found struct {
		ID uuid.UUID `json:"id"`
	}
	err := o.api.call(ctx, http.MethodPost, "/datasets/retrieve", object{"dataset_name": o.dataset(), "project_name": o.project}, &found)
	if err == nil && found.ID == uuid.Nil {
		err = fmt.Errorf("POST /datasets/retrieve: the reply has no id; check %s", o.api.urlVar)
	}
	return found.ID, err
}

// items returns a dataset's items by case. If two first runs raced and each
// stored a case, every later run takes the older item.
func (o opik) items(ctx context.Context, dataset uuid.UUID) (map[string]opikItem, error) {
	const pageSize = 100
	byCase := map[string]opikItem{}
	for page, seen := 1, 0; ; page++ {
		var got struct {
			Content []opikItem `json:"content"`
			Total   int        `json:"total"`
		}
		path := fmt.Sprintf("/datasets/%s/items?page=%d&size=%d", dataset, page, pageSize)
		if err := o.api.call(ctx, http.MethodGet, path, nil, &got); err != nil {
			return nil, err
		}
		for _, item := range got.Content {
			if other, ok := byCase[item.Data.Case]; !ok || item.ID < other.ID {
				byCase[item.Data.Case] = item
			}
		}
		if seen += len(got.Content); len(got.Content) == 0 || seen >= got.Total {
			return byCase, nil
		}
	}
}

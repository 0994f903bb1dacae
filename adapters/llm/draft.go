package llm

import (
	"context"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const draftTokens = 300

type draftReply struct {
	Task        string         `json:"task"`
	Constraints []item[string] `json:"constraints"`
}

// Draft shows the model only what the person said. The task sentence carries
// no tag, so a guess must not find its way into it.
func (r reasoner) Draft(ctx context.Context, in ports.DraftInput) (ports.Draft, error) {
	var out ports.Draft
	c := newCall[draftReply](r, ports.OpDraft, &out.Trace)
	c.quote("Request", in.Request)
	var answers []*line
	for _, d := range in.Decisions {
		if d.Outcome.Source == domain.Respondent && (d.Said == nil || !d.Said.InRequest) {
			answers = append(answers, linef(0, nil, "%s: %s", short(d.Title, 30), short(d.Outcome.Value, 80)))
		}
	}
	c.list("Their answers", answers, draftTokens)
	reply, err := c.send(ctx, nil)
	if err != nil {
		return out, err
	}
	out.Task, out.Constraints = reply.Task, texts(c.warn, "constraints", reply.Constraints, maxReferences)
	return out, nil
}

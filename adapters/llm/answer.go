package llm

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

type classifyReply struct {
	Kind    string   `json:"kind" enum:"decides,delegates,not_applicable,asks_back"`
	Options []string `json:"options"`
	Reopens bool     `json:"reopens"`
}

func (r classifyReply) kind() domain.AnswerKind { return domain.AnswerKind(slug(r.Kind)) }

func (r classifyReply) check() error {
	if !slices.Contains([]domain.AnswerKind{domain.Decides, domain.Delegates, domain.NotApplicable, domain.AsksBack}, r.kind()) {
		return errors.New("kind must be decides, delegates, not_applicable or asks_back")
	}
	return nil
}

func (r reasoner) Classify(ctx context.Context, in ports.ClassifyInput) (ports.Classification, error) {
	var out ports.Classification
	c := newCall[classifyReply](r, ports.OpClassify, &out.Trace)
	c.quote("Request", in.Request)
	c.list("Our question", questionLines(in.Decision), c.room)
	c.quote("Their answer", in.Text)
	reply, err := c.send(ctx, classifyReply.check)
	if err != nil {
		return out, err
	}
	if out.Kind = reply.kind(); out.Kind == domain.Decides {
		for _, id := range optionIDs(in.Decision.Spec, reply.Options) {
			if _, ok := in.Decision.Option(id); ok && !slices.Contains(out.Options, id) {
				out.Options = append(out.Options, id)
			}
		}
	}
	out.Reopens = reply.Reopens
	return out, nil
}

func questionLines(d domain.Decision) []*line {
	lines := []*line{{text: short(cmp.Or(d.Question, d.Title), 80)}}
	for _, o := range d.Options {
		lines = append(lines, &line{text: optionLine(o.ID, o.Label, o.Consequence)})
	}
	return lines
}

type counterReply struct {
	Cite []item[citation] `json:"cite"`
	Text string           `json:"text"`
}

// AnswerCounter calls no model when there is no evidence to answer from.
func (r reasoner) AnswerCounter(ctx context.Context, in ports.CounterInput) (ports.CounterReply, error) {
	const (
		maxEvidence = 200
		// contextDelay is how many lines go before the code around the first.
		contextDelay = 30
	)
	var out ports.CounterReply
	if len(in.Evidence) == 0 {
		return out, ctx.Err()
	}
	c := newCall[counterReply](r, ports.OpAnswerCounter, &out.Trace)
	c.quote("Request", in.Request)
	c.list("Our question", questionLines(in.Decision), c.room)
	c.quote("Their question", in.Question)
	var x exhibit
	for i, e := range in.Evidence[:min(len(in.Evidence), maxEvidence)] {
		x.add(e, nil, i, i+contextDelay)
	}
	c.list("Evidence", x.lines, c.room)
	reply, err := c.send(ctx, nil)
	if err != nil {
		return out, err
	}
	out.Text, out.Citations = reply.Text, sift(c.warn, "citations", reply.Cite, maxCitations, x.cite)
	return out, nil
}

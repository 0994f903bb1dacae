package llm

import (
	"context"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	maxRevealed        = 2
	maxEvidencePerItem = 10
)

type adjudicateReply struct {
	Revealed []item[newDecision] `json:"revealed"`
	Verdicts []item[verdict]     `json:"verdicts"`
	Stated   []item[statement]   `json:"stated"`
	Dropped  []item[drop]        `json:"dropped"`
}

type verdict struct {
	ID      string           `json:"id"`
	Cite    []item[citation] `json:"cite"`
	Value   string           `json:"value"`
	Options []string         `json:"options"`
	Settles bool             `json:"settles"`
	Differs []offer          `json:"differs"`
}

// Adjudicate calls no model when there is no evidence and nothing costly to judge.
func (r reasoner) Adjudicate(ctx context.Context, in ports.AdjudicateInput) (ports.Adjudication, error) {
	var out ports.Adjudication
	if !slices.ContainsFunc(in.Decisions, func(d domain.Decision) bool { return len(d.Evidence) > 0 || d.Costly() }) {
		return out, ctx.Err()
	}
	c := newCall[adjudicateReply](r, ports.OpAdjudicate, &out.Trace)
	c.quote("Request", in.Request)
	var x exhibit
	for _, d := range in.Decisions {
		x.addDecision(d)
	}
	c.list("Decisions and evidence", x.lines, c.room)
	reply, err := c.send(ctx, nil)
	if err != nil {
		return out, err
	}

	known := rosterOf(in.Decisions)
	out.Stated = sift(c.warn, "statements", reply.Stated, maxReferences, known.state)
	out.Dropped = sift(c.warn, "drops", reply.Dropped, maxReferences, known.drop)
	out.Revealed = sift(c.warn, "revealed decisions", reply.Revealed, maxRevealed, known.raise)
	out.Verdicts = sift(c.warn, "verdicts", reply.Verdicts, maxReferences, func(v verdict) (ports.Verdict, error) {
		return x.verdict(c.warn, known, v)
	})
	return out, nil
}

// addDecision lists d and its evidence. Every decision's best line outranks
// any decision's third, and the surrounding code goes first to the decisions
// that rules cannot judge.
func (x *exhibit) addDecision(d domain.Decision) {
	heading := &line{text: describe(d)}
	if len(d.Evidence) == 0 && !d.Costly() {
		heading.text, heading.rank = "# "+d.ID+": "+short(d.Title, 30)+optionList(d.Spec), 2
		if d.Said != nil {
			heading.text += "; stated"
		}
	}
	x.lines = append(x.lines, heading)

	related := slices.ContainsFunc(d.Probes, func(p domain.Probe) bool { return p.Find == domain.FindRelated })
	step, contextDelay := 2, 6
	if related {
		step = 1
	}
	if related || d.Costly() || d.Origin != domain.FromPack {
		contextDelay = 2
	}
	for i, e := range citedFirst(d) {
		x.add(e, heading, 1+i*step, 1+i*step+contextDelay)
	}
}

func describe(d domain.Decision) string {
	kind := string(d.Kind)
	if d.Costly() {
		kind = "costly " + kind
	}
	text := "# " + d.ID + " (" + kind + "): " + short(d.Title, 30)
	if (d.Origin != domain.FromPack || d.Costly()) && d.Question != "" {
		text += ". " + short(d.Question, 40)
	}
	var options []string
	for _, o := range d.Options {
		options = append(options, o.ID+" = "+short(o.Label, 14))
	}
	if len(options) > 0 {
		text += "\noptions: " + short(strings.Join(options, "; "), 90)
	}
	if d.Said != nil {
		text += "\nthe developer said: " + said(d)
	}
	switch f := d.Finding; {
	case f == nil || f.Value == "":
	case f.Settles:
		text += "\nfinding, settles: " + short(f.Value, 40)
	default:
		text += "\nfinding, informs: " + short(f.Value, 40)
	}
	return text
}

// citedFirst returns d's best evidence, led by what its finding rests on.
func citedFirst(d domain.Decision) []domain.Evidence {
	var cited, rest []domain.Evidence
	for _, e := range d.Evidence {
		same := func(c domain.Evidence) bool { return c.Path == e.Path && c.Line == e.Line }
		if d.Finding != nil && slices.ContainsFunc(d.Finding.Citations, same) {
			cited = append(cited, e)
		} else {
			rest = append(rest, e)
		}
	}
	return slices.Concat(cited, rest)[:min(len(d.Evidence), maxEvidencePerItem)]
}

func (x *exhibit) verdict(warn warner, known roster, v verdict) (ports.Verdict, error) {
	spec, err := known.find(v.ID)
	if err != nil {
		return ports.Verdict{}, err
	}
	out := ports.Verdict{Decision: spec.ID, Finding: domain.Finding{
		Settles: v.Settles, Value: strings.TrimSpace(v.Value), Options: optionIDs(spec, v.Options),
		Citations: sift(warn, "citations", v.Cite, maxCitations, x.cite),
	}}
	if len(out.Citations) == 0 && (v.Settles || len(v.Cite) > 0) {
		return ports.Verdict{}, itemFault(v.ID, "cites none of the evidence")
	}
	var differs newDecision
	for _, o := range v.Differs {
		differs.Options = append(differs.Options, newOption{ID: o.ID, Label: o.Label, Consequence: o.Consequence})
	}
	if options, _ := known.options(differs); len(options) > 1 {
		out.Differs = options
	}
	return out, nil
}

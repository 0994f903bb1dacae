package builtin

import (
	"cmp"
	"context"
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// requestTopic holds the decisions that a pack raises beside any other topic.
const requestTopic = "request"

// The first topics of a request are what it is about, and the later ones are
// mentions: those raise only what is dearer to get wrong.
const (
	topicsInFull   = 2
	topicsInMedium = 4
)

// Expand raises the decisions of the topics that the text triggers.
func (reasoner) Expand(ctx context.Context, in ports.ExpandInput) (ports.Expansion, error) {
	r := read(in.Pack, cmp.Or(in.Answer, in.Request))
	found := r.topics(ctx, in.Topics)
	e := expansion{reading: r, taken: map[string]bool{}}
	e.Coverage, e.Unchecked, e.Precedent = found.coverage(), found.unchecked, r.precedent()
	e.Terms = r.terms()
	for _, d := range in.Known {
		known, _ := in.Pack.Decision(d.ID)
		e.taken[d.ID], e.taken[known.Subject] = true, true
	}

	var synonyms []string
	rank := len(in.KnownTopics)
	for _, f := range found.fits {
		// What an answer adds is a subject; its verbs are no new kind of work.
		if slices.Contains(in.KnownTopics, f.topic.ID) || in.Answer != "" && f.topic.General {
			continue
		}
		e.Topics = append(e.Topics, f.topic.ID)
		e.raiseTopic(f, rank)
		synonyms = append(synonyms, f.topic.Body().Terms...)
		rank++
	}
	if always, ok := in.Pack.Topic(requestTopic); ok && len(e.Topics) > 0 {
		for _, d := range always.Body().Decisions {
			// An exact edit needs only to be found, and only if it names no file.
			if !found.exact() || findsCode(d) && r.namesSymbolOnly() {
				d.Terms = slices.Concat(d.Terms, synonyms)
				e.raise(d, true)
			}
		}
	}
	return e.Expansion, ctx.Err()
}

type expansion struct {
	ports.Expansion
	*reading
	// taken holds the ids and the subjects raised so far.
	taken map[string]bool
}

func (e *expansion) raiseTopic(f fit, rank int) {
	body := f.topic.Body()
	types := slices.Clone(body.Decisions)
	for _, id := range body.Include {
		if d, ok := e.pack.Decision(id); ok {
			types = append(types, d)
		}
	}
	for _, d := range types {
		e.raise(d, matters(d.Spec, f, rank))
	}
}

func matters(d domain.Spec, f fit, rank int) bool {
	switch {
	case d.Costly():
		return !f.aside
	case d.Kind == domain.Fact:
		return true
	case d.Cost == domain.Low:
		return rank < topicsInFull && !f.aside
	}
	return rank < topicsInMedium
}

// raise adds a decision that applies to the text, if it matters.
func (e *expansion) raise(d domain.DecisionType, matters bool) {
	if !matters || e.taken[d.ID] || d.Subject != "" && e.taken[d.Subject] ||
		len(d.When) > 0 && !e.anywhere(d.When) || e.anywhere(d.Unless) {
		return
	}
	e.taken[d.ID], e.taken[d.Subject] = true, true
	e.Decisions = append(e.Decisions, d.Spec)
	e.Stated = append(e.Stated, e.statements(d)...)
}

func findsCode(d domain.DecisionType) bool {
	return slices.ContainsFunc(d.Probes, func(p domain.Probe) bool { return p.Find == domain.FindRelated })
}

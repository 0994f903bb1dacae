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
	// An answer names things in passing ("per tenant"), so only a trigger raises a topic from it.
	found := r.topics(ctx, in.Topics, in.Answer == "")
	e := expansion{reading: r}
	e.Terms, e.Precedent = r.terms(), r.precedent()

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
	if len(e.Topics) > 0 {
		for _, topic := range found.mentions {
			e.raiseFacts(topic.Body())
		}
	}
	if always, ok := in.Pack.Topic(requestTopic); ok && len(e.Topics) > 0 {
		e.raiseBeside(always.Body(), found.exact(), synonyms)
	}
	e.merge(in.Known)
	if len(e.Topics) > 0 && in.Answer == "" && len(in.KnownTopics)+len(in.Topics) == 0 && !found.exact() {
		e.choose(found)
	}
	for _, d := range e.raised {
		e.Decisions, e.Stated = append(e.Decisions, d.Spec), append(e.Stated, e.statements(d)...)
	}
	if in.Answer != "" {
		e.stateDependents(in.Known, in.Answer)
	}
	found.credit(e.Stated)
	e.Coverage, e.Unchecked = found.coverage(), found.unchecked
	return e.Expansion, ctx.Err()
}

type expansion struct {
	ports.Expansion
	*reading
	// raised holds the decisions that apply so far.
	raised []domain.DecisionType
}

func (e *expansion) raiseTopic(f fit, rank int) {
	body := f.topic.Body()
	for _, d := range slices.Concat(body.Decisions, e.included(body)) {
		if f.unsure() && e.states(d) {
			continue // under the wrong topic, the person's words would be made to say something else
		}
		if f.loose && d.Costly() && (f.doubtful || !e.isTerse()) {
			d.Cost = domain.Medium // one word among many is no ground for a question
		}
		if f.ailing && isFounding(d) && !e.states(d) {
			continue
		}
		if matters(d.Spec, f, rank) {
			e.raise(d)
		}
	}
}

// raiseFacts raises what a topic can say of today's code. The text speaks of
// the thing as present, so finding nothing is no news.
func (e *expansion) raiseFacts(body domain.TopicBody) {
	for _, d := range body.Decisions {
		if d.Kind == domain.Fact && !d.Costly() {
			d.Absent, d.Stated = "", nil
			e.raise(d)
		}
	}
}

// raiseBeside raises the request topic. An exact edit needs only to be found,
// and only if it names no file.
func (e *expansion) raiseBeside(body domain.TopicBody, exact bool, synonyms []string) {
	if !exact {
		for _, d := range e.included(body) {
			if len(d.Cues) == 0 || e.anywhere(d.Cues) {
				e.raise(d)
			}
		}
	}
	for _, d := range body.Decisions {
		if !exact || findsCode(d) && e.namesSymbolOnly() {
			d.Terms = slices.Concat(d.Terms, synonyms)
			e.raise(d)
		}
	}
}

func (e *expansion) included(body domain.TopicBody) []domain.DecisionType {
	var types []domain.DecisionType
	for _, id := range body.Include {
		if d, ok := e.pack.Decision(id); ok {
			types = append(types, d)
		}
	}
	return types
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

func (e *expansion) raise(d domain.DecisionType) {
	if (len(d.When) == 0 || e.anywhere(d.When)) && !e.anywhere(d.Unless) {
		e.raised = append(e.raised, d)
	}
}

// merge keeps one decision for each id and each subject. A cheap one never
// hides a costly one.
func (e *expansion) merge(known []domain.Decision) {
	ids, subjects, costly := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, d := range known {
		t, _ := e.pack.Decision(d.ID)
		// One that was made cheap for doubt of its topic is raised again once the topic is sure.
		doubted := t.Costly() && !d.Costly() && d.Said == nil
		ids[d.ID], subjects[t.Subject] = !doubted, subjects[t.Subject] || t.Costly() && !doubted
	}
	for _, d := range e.raised {
		costly[d.Subject] = costly[d.Subject] || d.Costly()
	}
	var kept []domain.DecisionType
	for _, d := range e.raised {
		takenByCostly, taken := subjects[d.Subject]
		if ids[d.ID] || d.Subject != "" && (takenByCostly || !d.Costly() && (taken || costly[d.Subject])) {
			continue
		}
		ids[d.ID], subjects[d.Subject] = true, d.Costly()
		kept = append(kept, d)
	}
	e.raised = kept
}

// stateDependents reads an answer for the decisions that wait on the one it
// answers: "hide it for 30 days" also says how long hidden data is kept.
func (e *expansion) stateDependents(known []domain.Decision, answer string) {
	answered := func(r domain.Requirement) bool {
		return slices.ContainsFunc(known, func(d domain.Decision) bool { return d.ID == r.Decision && d.Said != nil && d.Said.Text == answer })
	}
	for _, d := range known {
		if t, ok := e.pack.Decision(d.ID); ok && d.Said == nil && slices.ContainsFunc(d.Requires, answered) {
			e.Stated = append(e.Stated, e.statements(t)...)
		}
	}
}

func findsCode(d domain.DecisionType) bool {
	return slices.ContainsFunc(d.Probes, func(p domain.Probe) bool { return p.Find == domain.FindRelated })
}

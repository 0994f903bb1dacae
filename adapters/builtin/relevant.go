package builtin

import (
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/likeness"
)

// These are probabilities that the request leaves a choice open.
const (
	// Below faint, a choice that its topic raised is left out. One whose own `when` fits must be below refuted.
	faint, refuted = 0.15, 0.05
	// From worthALine, a choice that patterns missed is added. One of a topic that is not raised needs
	// worthADetour, unless that topic has no subject of its own and triggers leave the request uncovered.
	worthALine, worthADetour = 0.07, 0.15
	// Below apt a choice is tentative, and below aptInDoubt if its topic is unsure.
	apt, aptInDoubt = 0.2, 0.4
	// A request of several sentences is not asked what is below worthAsking.
	worthAsking = 0.3
)

// enoughChoices are the open ones beyond which none is added.
const enoughChoices = 7

// choose holds the raised choices against the pack's relevance table, and adds the likeliest that patterns missed.
func (e *expansion) choose(found survey) {
	if !likeness.Knows(e.pack.Relevance, e.sentences[0]) {
		return
	}
	chances, before := e.chances(), slices.Clone(e.raised)
	// Of a longer request the table has seen too little to overrule a pattern.
	if len(e.sentences) <= likeness.SentencesRead {
		for _, c := range chances.ofRaised() {
			if !e.states(c.DecisionType) {
				e.reconsider(c, found.doubts(c.topic))
			}
		}
	}
	if e.openChoices() >= enoughChoices {
		return
	}
	least := func(id string) float64 {
		topic, _ := e.pack.Topic(id)
		fitsAnything := topic.Fallback || len(topic.Triggers) == 0
		if !slices.Contains(e.Topics, id) && (!fitsAnything || found.coverage() == domain.FullCoverage) {
			return worthADetour
		}
		return worthALine
	}
	for _, c := range chances.ofAll(least) {
		if e.openChoices() < enoughChoices && !slices.ContainsFunc(before, hasID(c.ID)) && e.mayAdd(c.DecisionType) {
			if c.Tentative = e.isTentative(c, !slices.Contains(e.Topics, c.topic) || found.doubts(c.topic)); c.Costly() {
				c.Cost = domain.Medium // words alone are no ground for a question
			}
			e.raised = append(e.raised, c.DecisionType)
		}
	}
}

// reconsider corrects what patterns made of a raised choice.
func (e *expansion) reconsider(c candidate, doubted bool) {
	at := slices.IndexFunc(e.raised, hasID(c.ID))
	d := &e.raised[at]
	needless := len(d.Cues) == 0 && (c.chance < refuted || c.chance < faint && len(d.When) == 0)
	switch {
	case d.Costly() && len(e.sentences) > 1 && c.chance < worthAsking:
		d.Cost = domain.Medium
	case needless && !d.Costly() && !d.Standing && !e.isRequired(d.ID):
		e.raised = slices.Delete(e.raised, at, at+1)
		return
	}
	d.Tentative = !d.Costly() && e.isTentative(c, doubted)
}

// isTentative asks more of a choice whose topic is in doubt. The details of a longer request may rule it out unseen.
func (e *expansion) isTentative(c candidate, doubted bool) bool {
	return c.chance < apt || doubted && (c.chance < aptInDoubt || len(e.sentences) > 1)
}

// mayAdd is false for a choice that the request seems to state: with no pattern
// to vouch for the topic, the person's words could be made to say something else.
func (e *expansion) mayAdd(d domain.DecisionType) bool {
	sameSubject := func(o domain.DecisionType) bool { return d.Subject != "" && o.Subject == d.Subject }
	missing := func(r domain.Requirement) bool { return !slices.ContainsFunc(e.raised, hasID(r.Decision)) }
	return !slices.ContainsFunc(e.raised, sameSubject) && !slices.ContainsFunc(d.Requires, missing) && !e.anywhere(d.Unless) && !e.states(d)
}

func (e *expansion) openChoices() (n int) {
	for _, d := range e.raised {
		if d.Kind == domain.Choice && !e.states(d) {
			n++
		}
	}
	return n
}

func (e *expansion) isRequired(id string) bool {
	return slices.ContainsFunc(e.raised, func(d domain.DecisionType) bool {
		return slices.ContainsFunc(d.Requires, func(r domain.Requirement) bool { return r.Decision == id })
	})
}

func hasID(id string) func(domain.DecisionType) bool {
	return func(d domain.DecisionType) bool { return d.ID == id }
}

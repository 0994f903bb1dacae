package builtin

import (
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
)

// markAiling marks the special topics that a symptom in the first sentence speaks of.
func (r *reading) markAiling(fits []fit) {
	for i, f := range fits {
		fits[i].ailing = !f.topic.General && slices.ContainsFunc(fits, func(fault fit) bool {
			if f.opening && fault.opening {
				return fault.topic.Symptom && !isRemedy(&r.sentences[0], f.match, fault.match)
			}
			return fault.topic.Symptom && f.loose && (fault.loose || fault.opening)
		})
	}
}

// isRemedy reports words that say how to mend the fault: "it is slow, so add caching".
func isRemedy(s *prose.Sentence, m, fault prose.Match) bool {
	return s.Tokens[m.Last].Clause != s.Tokens[fault.Last].Clause ||
		m.First > fault.Last && slices.Contains([]string{"so", "and", "with", "by", "using"}, s.Tokens[m.First-1].Lower)
}

// isFounding reports a choice that every request of its topic raises, and so was made when the thing was built.
func isFounding(d domain.DecisionType) bool { return d.Kind == domain.Choice && len(d.When) == 0 }

// describesFault reports whether m lies in a clause of the first sentence that says what is wrong.
func (r *reading) describesFault(s *prose.Sentence, m prose.Match) bool {
	return s.Start == r.sentences[0].Start && slices.Contains(r.faultClauses(), s.Tokens[m.Last].Clause)
}

// findFaultClauses leaves out a clause that its trigger opens ("fix it by…",
// "speed it up with…"), which says what to do instead.
func (r *reading) findFaultClauses() (clauses []int) {
	s := &r.sentences[0]
	for _, t := range r.pack.Topics {
		if !t.Symptom {
			continue
		}
		if fault, ok := r.find(t.Triggers, s, prose.Affirmed); ok && !s.Opens(fault) && !r.has(t.Unless, s) {
			clauses = append(clauses, s.Tokens[fault.Last].Clause)
		}
	}
	return clauses
}

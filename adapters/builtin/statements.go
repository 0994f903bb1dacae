package builtin

import (
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

// maxStatements bounds how much of a long request one decision quotes.
const maxStatements = 3

// statements returns what the text says of a decision.
func (r *reading) statements(d domain.DecisionType) []ports.Statement {
	list, known := r.stated[d.ID]
	if known {
		return list
	}
	add := func(s *prose.Sentence, m prose.Match, options []string, rulesOut bool) {
		undecided := s.Clauses[s.Tokens[m.Last].Clause].Hedged || !d.Multi && !rulesOut && offersAlternative(s, m)
		if len(list) < maxStatements && !undecided && !r.describesFault(s, m) {
			list = append(list, ports.Statement{Decision: d.ID, Span: r.clauses(s, m), Options: options, RulesOut: rulesOut})
		}
	}
	for i := range r.sentences {
		s := &r.sentences[i]
		for _, o := range d.Options {
			if m, ok := r.find(o.Says, s, prose.Affirmed); ok {
				add(s, m, []string{o.ID}, false)
			} else if m, ok := r.find(o.Says, s, prose.RuledOut); ok {
				add(s, m, []string{o.ID}, true)
			}
		}
		if m, ok := r.find(d.Stated, s, prose.Affirmed); ok {
			add(s, m, nil, false)
		}
	}
	r.stated[d.ID] = list
	return list
}

func (r *reading) states(d domain.DecisionType) bool { return len(r.statements(d)) > 0 }

// offersAlternative reports an "or" beside the match: "soft or hard delete".
func offersAlternative(s *prose.Sentence, m prose.Match) bool {
	return slices.ContainsFunc([]int{m.First - 1, m.Last + 1}, func(i int) bool {
		return i >= 0 && i < len(s.Tokens) && s.Tokens[i].Lower == "or" && !s.Tokens[i].Negated
	})
}

var (
	precedents = []string{
		"like|as_in|as_on|as_with|as_for the|our ... $", "as_in|like_in|just_like % ... $", "like|as we|it do|did|does|have ... $",
		"same as|way|pattern|approach ... $", "similar_to|modelled_on|modeled_on|mirroring|consistent_with the|our|% ... $",
		"follow|mirror|copy|match the|our existing|same ... $",
	}
	notPrecedents = []string{"would|i|we|look|seem|feel|sound|thing|something|not|such like|as", "same as before|now|today"}
)

// precedent returns the words by which the text names something to follow.
func (r *reading) precedent() string {
	for i := range r.sentences {
		s := &r.sentences[i]
		if m, ok := r.find(precedents, s, prose.Affirmed); ok && !r.has(notPrecedents, s) && !s.Clauses[s.Tokens[m.First].Clause].Hedged {
			return r.span(s, m)
		}
	}
	return ""
}

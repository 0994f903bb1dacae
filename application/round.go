package application

import (
	"cmp"
	"slices"

	"github.com/crux/crux/domain"
)

// route derives every outcome, and the round of questions, from what the
// session has learned. It starts afresh each time, so a revised answer routes
// whatever depended on it again.
func route(s *domain.Session) {
	g := s.Graph()
	guessed := map[string]bool{}
	// Each turn guesses one more decision for want of budget, or ends.
	for {
		candidates := settle(s, g, guessed)
		round, unaffordable := choose(s, g, candidates)
		if unaffordable == nil {
			s.Round = nil
			for _, d := range round {
				d.Asked, s.Round = true, append(s.Round, d.ID)
			}
			return
		}
		guessed[unaffordable.ID] = true
	}
}

// A candidate has reached the last gate.
type candidate struct {
	*domain.Decision
	// late is set when an answer or a host brought the decision in.
	late bool
}

// settle sends each decision through its edges and then the gates.
func settle(s *domain.Session, g domain.Graph, guessed map[string]bool) (candidates []candidate) {
	s.Fired = nil
	for _, d := range g.Order() {
		effect := g.Effect(d)
		switch {
		case d.Said != nil: // a person's words are never pruned, and never wait
			d.Outcome = gate(d, !s.Headless && !guessed[d.ID] && effect.WaitsOn == "" && effect.PrunedBy == "")
		case effect.PrunedBy != "":
			d.Outcome = domain.Outcome{Status: domain.Pruned, Reason: "pruned by " + effect.PrunedBy, Assuming: effect.Assuming}
			s.Fired = append(s.Fired, effect.Fired...)
		case effect.WaitsOn != "":
			d.Outcome = domain.Outcome{Status: domain.Waiting, Reason: "it depends on " + effect.WaitsOn}
		default:
			d.Outcome = gate(d, !s.Headless && !guessed[d.ID] && len(d.Counters) <= maxCounters)
			if s.Fired = append(s.Fired, effect.Fired...); d.Outcome.Source != domain.Retrieved {
				d.Outcome.Assuming = effect.Assuming
			}
		}
		if d.Outcome.Status == domain.Open {
			candidates = append(candidates, candidate{d, d.Late || effect.Opened})
		}
	}
	return candidates
}

// choose fills a round within the budget. If a candidate can never be afforded
// it returns that one instead, to be guessed.
func choose(s *domain.Session, g domain.Graph, candidates []candidate) (round []*domain.Decision, unaffordable *domain.Decision) {
	place := map[string]int{}
	spent := 0
	for i, d := range s.Decisions {
		if place[d.ID] = i; d.Asked {
			spent++
		}
	}
	// All are costly, so the rank is what else an answer would settle, and then
	// the order of raising. A question already put keeps its place.
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(
			cmp.Compare(number(b.Asked), number(a.Asked)),
			cmp.Compare(len(g.Below(b.ID)), len(g.Below(a.ID))),
			cmp.Compare(place[a.ID], place[b.ID]))
	})
	for _, c := range candidates {
		limit := s.Budget.Questions
		if c.late {
			limit = s.Budget.Ceiling
		}
		switch {
		case !c.Asked && spent >= limit:
			return nil, c.Decision
		case len(round) < domain.MaxRound:
			round, spent = append(round, c.Decision), spent+number(!c.Asked)
		}
	}
	return round, nil
}

func number(b bool) int {
	if b {
		return 1
	}
	return 0
}

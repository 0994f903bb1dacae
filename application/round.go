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
	guessed, rank := map[string]bool{}, ranking(s, g)
	// Each turn guesses one more decision for want of budget, or ends.
	for {
		candidates := settle(s, g, guessed)
		round, unaffordable := choose(s, rank, candidates)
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
		mayAsk := !s.Headless && !guessed[d.ID] && len(d.Counters) <= maxCounters
		switch {
		case d.Said != nil: // a person's words are never pruned, and never wait
			d.Outcome = gate(s, d, mayAsk && effect.WaitsOn == "" && effect.PrunedBy == "")
			if d.Asked && effect.PrunedBy == "" {
				s.Fired = append(s.Fired, effect.Fired...)
			}
		case effect.PrunedBy != "":
			d.Outcome = domain.Outcome{Status: domain.Pruned, Reason: "pruned by " + effect.PrunedBy, Assuming: effect.Assuming}
			s.Fired = append(s.Fired, effect.Fired...)
		case effect.WaitsOn != "":
			d.Outcome = domain.Outcome{Status: domain.Waiting, Reason: "it depends on " + effect.WaitsOn}
		default:
			d.Outcome = gate(s, d, mayAsk)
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

// ranking orders candidates. All are costly, so the rank is what else an answer
// would settle, and then the order of raising. A question already put keeps its place.
func ranking(s *domain.Session, g domain.Graph) func(a, b candidate) int {
	place, reach := map[string]int{}, map[string]int{}
	for i, d := range s.Decisions {
		place[d.ID], reach[d.ID] = i, len(g.Below(d.ID))
	}
	return func(a, b candidate) int {
		return cmp.Or(
			cmp.Compare(number(b.Asked), number(a.Asked)),
			cmp.Compare(reach[b.ID], reach[a.ID]),
			cmp.Compare(place[a.ID], place[b.ID]))
	}
}

// choose fills a round within the budget. If a candidate can never be afforded
// it returns that one instead, to be guessed.
func choose(s *domain.Session, rank func(a, b candidate) int, candidates []candidate) (round []*domain.Decision, unaffordable *domain.Decision) {
	spent := 0
	for _, d := range s.Decisions {
		spent += number(d.Asked)
	}
	slices.SortFunc(candidates, rank)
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

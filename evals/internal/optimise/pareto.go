package optimise

import (
	"math/rand/v2"
	"slices"
)

// pickParent draws from the Pareto front, so that a candidate that alone solves
// one case lives on though its mean is lower.
func pickParent(candidates []Candidate, random *rand.Rand) int {
	tickets := front(candidates)
	return tickets[random.IntN(len(tickets))]
}

// front lists each undominated candidate once for every case on which no other
// beats it.
func front(candidates []Candidate) []int {
	var tickets []int
	for i, c := range candidates {
		if slices.ContainsFunc(candidates, func(other Candidate) bool { return dominates(other, c) }) {
			continue
		}
		for k, trial := range c.trials {
			if !slices.ContainsFunc(candidates, func(other Candidate) bool { return other.trials[k].Score > trial.Score }) {
				tickets = append(tickets, i)
			}
		}
	}
	return tickets
}

func dominates(a, b Candidate) bool {
	ahead := false
	for k, trial := range a.trials {
		if trial.Score < b.trials[k].Score {
			return false
		}
		ahead = ahead || trial.Score > b.trials[k].Score
	}
	return ahead
}

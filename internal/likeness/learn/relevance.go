package main

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/crux/crux/internal/likeness"
)

const (
	passes, stepSize = 4, 1.2
	// An unlabelled sample shows only its main topic, so it weighs less.
	unlabelledWeight = 0.6
	// leastPull is the evidence that a feature needs to have any weight.
	leastPull = 2.5
)

// An outcome says whether a topic or a choice bears on one sample.
type outcome struct {
	sample int
	bears  bool
	weight float64
}

// relevanceTable fits the odds that any of a topic's choices bears on a request
// and, among the requests where one does, the odds of each. In two steps a rare
// choice needs few samples, since it only has to be told from its siblings.
func (set trainingSet) relevanceTable() string {
	choices := map[string][]string{}
	for _, s := range set.samples {
		for _, id := range s.choices {
			if topic, name, _ := strings.Cut(id, "."); !slices.Contains(choices[topic], name) {
				choices[topic] = append(choices[topic], name)
			}
		}
	}
	lines, sampled := table{}, set.topics()
	keep := func(units int) bool { return units != 0 }
	for _, topic := range slices.Sorted(maps.Keys(choices)) {
		outcomes := set.outcomes(topic, sampled[topic])
		lines.add(set, "", topic, set.regress(outcomes), keep)
		outcomes = slices.DeleteFunc(outcomes, func(o outcome) bool { return !o.bears || !set.samples[o.sample].labelled })
		for _, name := range slices.Sorted(slices.Values(choices[topic])) {
			for i, o := range outcomes {
				outcomes[i].bears = slices.Contains(set.samples[o.sample].choices, topic+"."+name)
			}
			lines.add(set, topic+likeness.Within, name, set.regress(outcomes), keep)
		}
	}
	return lines.String()
}

// outcomes says of each sample whether the topic bears on it. Unlabelled ones
// tell nothing of a topic without samples, whose choices cut across subjects.
func (set trainingSet) outcomes(topic string, sampled bool) []outcome {
	var outcomes []outcome
	for i, s := range set.samples {
		switch {
		case s.labelled:
			bears := slices.ContainsFunc(s.choices, func(id string) bool { return strings.HasPrefix(id, topic+".") })
			outcomes = append(outcomes, outcome{i, bears, 1})
		case sampled && (!s.miss || s.topic == topic):
			outcomes = append(outcomes, outcome{i, !s.miss && s.topic == topic, unlabelledWeight})
		}
	}
	return outcomes
}

// regress fits a logistic regression by FTRL-Proximal, from the odds of all the
// outcomes. That method leaves most weights at zero, which keeps the table small.
func (set trainingSet) regress(outcomes []outcome) []float64 {
	yes, no := 0.2, 0.8
	for _, o := range outcomes {
		if o.bears {
			yes++
		} else {
			no++
		}
	}
	base := math.Log(yes / no)
	weights, pulls, squares := make([]float64, len(set.names)), make([]float64, len(set.names)), make([]float64, len(set.names))
	random := rand.New(rand.NewPCG(1, 1))
	for range passes {
		for _, i := range random.Perm(len(outcomes)) {
			o, score := outcomes[i], base
			for _, in := range set.inputs[o.sample] {
				score += weights[in.feature] * in.strength
			}
			miss := -likeness.Chance(score)
			if o.bears {
				miss++
			}
			const negligible = 0.003
			if math.Abs(miss) < negligible {
				continue
			}
			for _, in := range set.inputs[o.sample] {
				f, pull := in.feature, miss*o.weight*in.strength
				before := math.Sqrt(1 + squares[f])
				squares[f] += pull * pull
				after := math.Sqrt(1 + squares[f])
				pulls[f] += pull + (after-before)/stepSize*weights[f]
				weights[f] = math.Copysign(max(0, math.Abs(pulls[f])-leastPull), pulls[f]) * stepSize / after
			}
		}
	}
	if f, known := slices.BinarySearch(set.names, likeness.Prior); known {
		weights[f] += base / set.scales[f]
	}
	return weights
}

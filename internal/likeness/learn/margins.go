package main

import (
	"maps"
	"math/rand/v2"
	"slices"
)

const (
	epochs = 8
	// cost is what a sample on the wrong side of a margin weighs against the size of the weights.
	cost = 0.12
	// sharpness turns a margin into the logarithm of the odds.
	sharpness = 6.5
	// leastWeight is the smallest that is written, and half the smallest that counts against a topic.
	leastWeight = 5
)

// topicTable fits a linear support vector machine for each topic.
func (set trainingSet) topicTable() string {
	lines := table{}
	for _, topic := range slices.Sorted(maps.Keys(set.topics())) {
		lines.add(set, "", topic, set.separate(topic), func(units int) bool { return units >= leastWeight || units <= -2*leastWeight })
	}
	return lines.String()
}

// topics returns those that have samples of their own.
func (set trainingSet) topics() map[string]bool {
	topics := map[string]bool{}
	for _, s := range set.samples {
		topics[s.topic] = true
	}
	return topics
}

// separate returns the weights that part one topic from the rest, by coordinate
// descent on the dual of the squared hinge loss.
func (set trainingSet) separate(topic string) []float64 {
	samples, inputs := set.samples, set.inputs
	const slack = 1 / (2 * cost)
	weights, pulls := make([]float64, len(set.names)), make([]float64, len(samples))
	order := rand.New(rand.NewPCG(1, 1)).Perm(len(samples))
	for range epochs {
		for _, i := range order {
			side := -1.0
			switch s := samples[i]; {
			case s.miss && s.topic != topic:
				continue
			case !s.miss && s.topic == topic:
				side = 1
			}
			margin, squares := 0.0, 0.0
			for _, in := range inputs[i] {
				margin, squares = margin+weights[in.feature]*in.strength, squares+in.strength*in.strength
			}
			step := max(-pulls[i], (1-side*margin-slack*pulls[i])/(squares+slack))
			if step != 0 {
				pulls[i] += step
				for _, in := range inputs[i] {
					weights[in.feature] += step * side * in.strength
				}
			}
		}
	}
	for f := range weights {
		weights[f] *= sharpness
	}
	return weights
}

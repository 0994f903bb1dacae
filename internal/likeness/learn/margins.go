package main

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/crux/crux/internal/likeness"
	"github.com/crux/crux/internal/prose"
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

// A sample is a request and its topic, or with miss one that it is not of.
type sample struct {
	topic, request string
	miss           bool
}

type input struct {
	feature  int
	strength float64
}

// learn fits a linear support vector machine for each topic, and returns them as a table.
func learn(samples []sample) string {
	names, inputs, scales := vectorise(samples)
	topics := map[string]bool{}
	for _, s := range samples {
		topics[s.topic] = true
	}
	lines := make([]string, len(names))
	for _, topic := range slices.Sorted(maps.Keys(topics)) {
		for f, weight := range separate(topic, samples, inputs, len(names)) {
			if units := math.Round(weight * scales[f] * sharpness * likeness.Scale); units >= leastWeight || units <= -2*leastWeight || names[f] == likeness.Prior {
				lines[f] += fmt.Sprintf(" %s:%d", topic, int(units))
			}
		}
	}
	var table strings.Builder
	for f, line := range lines {
		if line != "" {
			table.WriteString(names[f] + line + "\n")
		}
	}
	return table.String()
}

// vectorise returns, sorted, the features that two samples or more have, and each sample's
// inputs. A rarer feature has a larger scale, so that it can earn a larger weight.
func vectorise(samples []sample) (names []string, inputs [][]input, scales []float64) {
	features, counts := make([]map[string]float64, len(samples)), map[string]float64{}
	for i, s := range samples {
		features[i] = likeness.Features(prose.Parse(s.request))
		for name := range features[i] {
			counts[name]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count float64) bool { return count < 2 })
	names = slices.Sorted(maps.Keys(counts))
	const usualRarity, priorScale = 6, 2
	for _, name := range names {
		scales = append(scales, (1+math.Log(float64(len(samples))/counts[name]))/usualRarity)
	}
	if f, known := slices.BinarySearch(names, likeness.Prior); known {
		scales[f] = priorScale
	}
	inputs = make([][]input, len(samples))
	for i := range samples {
		for _, name := range slices.Sorted(maps.Keys(features[i])) {
			if f, known := slices.BinarySearch(names, name); known {
				inputs[i] = append(inputs[i], input{f, features[i][name] * scales[f]})
			}
		}
	}
	return names, inputs, scales
}

// separate returns the weights that part one topic from the rest, by coordinate
// descent on the dual of the squared hinge loss.
func separate(topic string, samples []sample, inputs [][]input, features int) []float64 {
	const slack = 1 / (2 * cost)
	weights, pulls := make([]float64, features), make([]float64, len(samples))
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
	return weights
}

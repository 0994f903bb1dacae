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
	epochs = 15
	step   = 0.4
	// penalty is charged for each unit of weight, which keeps the table small and rids it of chance words.
	penalty = 0.4
	// dropout is the share of a sample's features that each step hides, so that no one word has to be there.
	dropout = 0.5
	// leastWeight is the smallest that is written, and half the smallest that counts against a topic.
	leastWeight = 5
)

// A sample is a request and its topic.
type sample struct{ topic, request string }

// A row holds one feature's weight for each topic, and the squares of its past gradients.
type row struct {
	weights, squares []float64
	// samples counts those that have the feature, which share its penalty.
	samples float64
}

type input struct {
	*row
	strength float64
}

// learn fits a multinomial logistic regression by AdaGrad, and returns it as a table.
func learn(samples []sample) string {
	var topics []string
	features, counts := make([]map[string]float64, len(samples)), map[string]int{}
	for i, s := range samples {
		if !slices.Contains(topics, s.topic) {
			topics = append(topics, s.topic)
		}
		features[i] = likeness.Features(prose.Parse(s.request))
		for name := range features[i] {
			counts[name]++
		}
	}
	slices.Sort(topics)
	rows, inputs := map[string]*row{}, make([][]input, len(samples))
	for i := range samples {
		for _, name := range slices.Sorted(maps.Keys(features[i])) {
			if counts[name] < 2 {
				continue
			}
			if rows[name] == nil {
				rows[name] = &row{make([]float64, len(topics)), make([]float64, len(topics)), float64(counts[name])}
			}
			inputs[i] = append(inputs[i], input{rows[name], features[i][name]})
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range epochs {
		for _, i := range random.Perm(len(samples)) {
			shown := slices.DeleteFunc(slices.Clone(inputs[i]), func(in input) bool { return in.row != rows[likeness.Prior] && random.Float64() < dropout })
			descend(shown, slices.Index(topics, samples[i].topic), len(topics))
		}
	}
	return write(rows, topics)
}

// descend takes one step toward giving the wanted topic all the probability.
func descend(inputs []input, wanted, topics int) {
	misses := make([]float64, topics)
	for _, in := range inputs {
		for t, weight := range in.weights {
			misses[t] += weight * in.strength
		}
	}
	top, sum := slices.Max(misses), 0.0
	for t := range misses {
		misses[t] = math.Exp(misses[t] - top)
		sum += misses[t]
	}
	misses[wanted] -= sum
	for _, in := range inputs {
		for t := range misses {
			gradient := misses[t] / sum * in.strength
			in.squares[t] += gradient * gradient
			rate := step / math.Sqrt(1+in.squares[t])
			weight := in.weights[t] - rate*gradient
			in.weights[t] = math.Copysign(max(0, math.Abs(weight)-rate*penalty/in.samples), weight)
		}
	}
}

func write(rows map[string]*row, topics []string) string {
	var table strings.Builder
	for _, name := range slices.Sorted(maps.Keys(rows)) {
		line := ""
		// Only the differences in a row matter, and most are near its median.
		median := slices.Sorted(slices.Values(rows[name].weights))[len(topics)/2]
		for t, weight := range rows[name].weights {
			if units := math.Round((weight - median) * likeness.Scale); units >= leastWeight || units <= -2*leastWeight || name == likeness.Prior {
				line += fmt.Sprintf(" %s:%d", topics[t], int(units))
			}
		}
		if line != "" {
			table.WriteString(name + line + "\n")
		}
	}
	return table.String()
}

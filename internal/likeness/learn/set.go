package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/crux/crux/internal/likeness"
	"github.com/crux/crux/internal/prose"
)

// A trainingSet holds samples, and each one's features as numbers.
type trainingSet struct {
	samples []sample
	inputs  [][]input
	// names are, sorted, the features that two samples or more have. A rarer one
	// has a larger scale, so that it can earn a larger weight.
	names  []string
	scales []float64
}

type input struct {
	feature  int
	strength float64
}

func vectorise(samples []sample) trainingSet {
	features, counts := make([]map[string]float64, len(samples)), map[string]float64{}
	for i, s := range samples {
		features[i] = likeness.Features(prose.Parse(s.request))
		for name := range features[i] {
			counts[name]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count float64) bool { return count < 2 })
	names := slices.Sorted(maps.Keys(counts))
	const usualRarity, priorScale = 6, 2
	var scales []float64
	for _, name := range names {
		scales = append(scales, (1+math.Log(float64(len(samples))/counts[name]))/usualRarity)
	}
	if f, known := slices.BinarySearch(names, likeness.Prior); known {
		scales[f] = priorScale
	}
	inputs := make([][]input, len(samples))
	for i := range samples {
		for _, name := range slices.Sorted(maps.Keys(features[i])) {
			if f, known := slices.BinarySearch(names, name); known {
				inputs[i] = append(inputs[i], input{f, features[i][name] * scales[f]})
			}
		}
	}
	return trainingSet{samples, inputs, names, scales}
}

// A table gathers the entries of each line, by the line's first word.
type table map[string]string

// add enters one topic's or choice's weights, those that are large enough to keep.
func (t table) add(set trainingSet, prefix, id string, weights []float64, keep func(units int) bool) {
	for f, weight := range weights {
		if units := int(math.Round(weight * set.scales[f] * likeness.Scale)); keep(units) || set.names[f] == likeness.Prior {
			t[prefix+set.names[f]] += fmt.Sprintf(" %s:%d", id, units)
		}
	}
}

func (t table) String() string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(t)) {
		text.WriteString(name + t[name] + "\n")
	}
	return text.String()
}

// Package likeness says, by tables of weights for a request's words, which topic
// it is most like and which choices bear on it. It serves requests that phrase
// patterns miss or misread. docs/packs.md has the tables' format.
package likeness

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/crux/crux/internal/prose"
)

const (
	// Prior is the feature that every request has.
	Prior = "*"
	// None stands for the requests that fit no topic.
	None = "-"
	// Scale is how many of the table's units make a factor of e in a topic's odds.
	Scale = 10
	// SentencesRead are those that give features. The opening says what is wanted, and what follows only how.
	SentencesRead, laterWeight = 3, 0.6
	// Pairs are rarer than words, so their weights are less sure.
	pairWeight = 0.5
)

// Features returns the stems of a request and their pairs, each with its
// strength. A longer request has weaker ones.
func Features(sentences []prose.Sentence) map[string]float64 {
	features := map[string]float64{}
	for i, s := range sentences[:min(len(sentences), SentencesRead)] {
		strength, previous := 1.0, "^"
		if i > 0 {
			strength, previous = laterWeight, "."
		}
		for _, t := range s.WithLabels() {
			var word string
			switch t.Kind {
			case prose.Literal:
				word = "%"
			case prose.Number:
				word = "#"
			default:
				word = t.Stem
			}
			if t.Negated && i > 0 {
				word = "!" + word // after the opening, "no calendar" says what is not wanted
			}
			pair := previous + "_" + word
			features[word], features[pair] = max(features[word], strength), max(features[pair], strength*pairWeight)
			previous = word
		}
	}
	squares := 0.0
	for _, name := range slices.Sorted(maps.Keys(features)) {
		squares += features[name] * features[name]
	}
	const usualSquares = 9
	for name := range features {
		features[name] /= math.Sqrt(max(1, squares/usualSquares))
	}
	features[Prior] = 1
	return features
}

// Probabilities turns scores into shares of 1.
func Probabilities(scores map[string]float64) map[string]float64 {
	topics := slices.Sorted(maps.Keys(scores))
	top, sum := math.Inf(-1), 0.0
	for _, topic := range topics {
		top = max(top, scores[topic])
	}
	for _, topic := range topics {
		sum += math.Exp(scores[topic] - top)
	}
	probabilities := make(map[string]float64, len(scores))
	for _, topic := range topics {
		probabilities[topic] = math.Exp(scores[topic]-top) / sum
	}
	return probabilities
}

// Likeliest returns up to n topics, the most probable first.
func Likeliest(probabilities map[string]float64, n int) []string {
	topics := slices.SortedFunc(maps.Keys(probabilities), func(a, b string) int {
		return cmp.Or(cmp.Compare(probabilities[b], probabilities[a]), strings.Compare(a, b))
	})
	return topics[:min(n, len(topics))]
}

// Chance turns the logarithm of odds into a probability.
func Chance(score float64) float64 { return 1 / (1 + math.Exp(-score)) }

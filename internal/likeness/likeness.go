// Package likeness says which topic a request is most like, by a table of
// weights for its words. It serves requests that no phrase pattern foresaw.
// docs/packs.md has the table's format.
package likeness

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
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
	// The opening says what is wanted, and what follows only how.
	sentencesRead, laterWeight = 3, 0.6
)

// Features returns the stems of a request and their pairs, each with its
// strength. A longer request has weaker ones.
func Features(sentences []prose.Sentence) map[string]float64 {
	features := map[string]float64{}
	for i, s := range sentences[:min(len(sentences), sentencesRead)] {
		strength, previous := 1.0, "^"
		if i > 0 {
			strength, previous = laterWeight, "."
		}
		for _, t := range s.Tokens {
			var word string
			switch t.Kind {
			case prose.Literal:
				word = "%"
			case prose.Number:
				word = "#"
			default:
				word = t.Stem
			}
			for _, name := range [...]string{word, previous + "_" + word} {
				features[name] = max(features[name], strength)
			}
			previous = word
		}
	}
	squares := 0.0
	for _, name := range slices.Sorted(maps.Keys(features)) {
		squares += features[name] * features[name]
	}
	const usualSquares = 14
	for name := range features {
		features[name] /= math.Sqrt(max(1, squares/usualSquares))
	}
	features[Prior] = 1
	return features
}

// Scores returns, for each topic that the table has, the logarithm of its odds.
func Scores(table string, features map[string]float64) map[string]float64 {
	scores := map[string]float64{}
	for line := range strings.Lines(table) {
		name, weights, _ := strings.Cut(line, " ")
		strength, ok := features[name]
		if !ok {
			continue
		}
		for entry := range strings.FieldsSeq(weights) {
			topic, number, _ := strings.Cut(entry, ":")
			if weight, err := strconv.Atoi(number); err == nil {
				scores[topic] += strength * float64(weight) / Scale
			}
		}
	}
	return scores
}

// Check returns the first fault in a table.
func Check(table string, isTopic func(id string) bool) error {
	number := 0
	for line := range strings.Lines(table) {
		number++
		_, weights, _ := strings.Cut(line, " ")
		for entry := range strings.FieldsSeq(weights) {
			topic, weight, _ := strings.Cut(entry, ":")
			if _, err := strconv.Atoi(weight); err != nil || topic != None && !isTopic(topic) {
				return fmt.Errorf("line %d: %q is not a topic's id, a colon and a whole number", number, entry)
			}
		}
	}
	return nil
}

// Best returns the topic with the highest score, and its probability.
func Best(scores map[string]float64) (best string, probability float64) {
	topics := slices.Sorted(maps.Keys(scores))
	for _, topic := range topics {
		if best == "" || scores[topic] > scores[best] {
			best = topic
		}
	}
	odds := 0.0
	for _, topic := range topics {
		odds += math.Exp(scores[topic] - scores[best])
	}
	return best, 1 / max(odds, 1)
}

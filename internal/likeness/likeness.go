// Package likeness says which topic a request is most like, by a table of
// weights for its words. It serves requests that phrase patterns miss or misread.
// docs/packs.md has the table's format.
package likeness

import (
	"cmp"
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
	// Pairs are rarer than words, so their weights are less sure.
	pairWeight = 0.5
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

// Scores returns, for each topic that the table has, the logarithm of its odds.
func Scores(table string, features map[string]float64) map[string]float64 {
	scores := map[string]float64{}
	for _, name := range slices.Sorted(maps.Keys(features)) {
		for entry := range strings.FieldsSeq(weightsOf(table, name)) {
			topic, number, _ := strings.Cut(entry, ":")
			if weight, err := strconv.Atoi(number); err == nil {
				scores[topic] += features[name] * float64(weight) / Scale
			}
		}
	}
	return scores
}

// Knows reports whether the table has most of a sentence's words. If not, as in
// another language, the few that it has would decide by chance.
func Knows(table string, s prose.Sentence) bool {
	lead := 0
	for _, t := range s.Tokens {
		if t.Kind == prose.Word && weightsOf(table, t.Stem) == "" {
			lead--
		} else {
			lead++
		}
	}
	return lead > 0
}

// weightsOf finds a feature's line by bisection, so that a request touches little of a large table.
func weightsOf(table, feature string) string {
	for table != "" {
		start := strings.LastIndexByte(table[:len(table)/2], '\n') + 1
		line, after, _ := strings.Cut(table[start:], "\n")
		switch name, weights, _ := strings.Cut(strings.TrimSpace(line), " "); {
		case name == feature:
			return weights
		case name == "":
			return cmp.Or(weightsOf(table[:start], feature), weightsOf(after, feature))
		case name < feature:
			table = after
		default:
			table = table[:start]
		}
	}
	return ""
}

// Check returns the first fault in a table.
func Check(table string, isTopic func(id string) bool) error {
	number, previous := 0, ""
	for line := range strings.Lines(table) {
		number++
		name, weights, _ := strings.Cut(strings.TrimSpace(line), " ")
		if name != "" && name <= previous {
			return fmt.Errorf("line %d: %q comes after %q; the features must be sorted, each once", number, name, previous)
		}
		previous = cmp.Or(name, previous)
		for entry := range strings.FieldsSeq(weights) {
			topic, weight, _ := strings.Cut(entry, ":")
			if _, err := strconv.Atoi(weight); err != nil || topic != None && !isTopic(topic) {
				return fmt.Errorf("line %d: %q is not a topic's id, a colon and a whole number", number, entry)
			}
		}
	}
	return nil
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

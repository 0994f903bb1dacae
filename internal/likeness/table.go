package likeness

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/crux/crux/internal/prose"
)

// Within parts a topic from a feature, in the lines that weigh that topic's choices.
const Within = "/"

// Scores returns, for each topic that the table has, the logarithm of its odds.
func Scores(table string, features map[string]float64) map[string]float64 {
	return sum(table, "", features)
}

// ChoiceScores does the same for one topic's choices, supposing that the topic
// bears on the request. A choice is named by its id without the topic's.
func ChoiceScores(table, topic string, features map[string]float64) map[string]float64 {
	return sum(table, topic+Within, features)
}

func sum(table, prefix string, features map[string]float64) map[string]float64 {
	scores := map[string]float64{}
	for _, name := range slices.Sorted(maps.Keys(features)) {
		for entry := range strings.FieldsSeq(weightsOf(table, prefix+name)) {
			id, number, _ := strings.Cut(entry, ":")
			if weight, err := strconv.Atoi(number); err == nil {
				scores[id] += features[name] * float64(weight) / Scale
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

// Check returns the first fault in a table. known reports the id of a topic or of a choice.
func Check(table string, known func(id string) bool) error {
	number, previous := 0, ""
	for line := range strings.Lines(table) {
		number++
		name, weights, _ := strings.Cut(strings.TrimSpace(line), " ")
		if name != "" && name <= previous {
			return fmt.Errorf("line %d: %q comes after %q; the features must be sorted, each once", number, name, previous)
		}
		previous = cmp.Or(name, previous)
		for entry := range strings.FieldsSeq(weights) {
			id, weight, _ := strings.Cut(entry, ":")
			if topic, _, ok := strings.Cut(name, Within); ok {
				id = topic + "." + id
			}
			if _, err := strconv.Atoi(weight); err != nil || id != None && !known(id) {
				return fmt.Errorf("line %d: %q is not a topic or choice of the pack, a colon and a whole number", number, entry)
			}
		}
	}
	return nil
}

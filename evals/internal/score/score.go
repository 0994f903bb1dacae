// Package score compares what a user saw with a case's labels. It matches by
// id and by words, never by a model.
package score

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
)

// A card collects one case's scores, and the reasons for any under 1.
type card struct {
	scores   backend.Scores
	feedback []string
}

// Case scores what was shown, and says in words what fell short.
func Case(c corpus.Case, shown []Shown) (backend.Scores, []string) {
	card := card{scores: backend.Scores{}}
	open := keep(c.Labels, func(l corpus.Label) bool { return !l.InRepo })
	live := keep(shown, func(s Shown) bool { return !s.Pruned })
	asked := keep(shown, func(s Shown) bool { return s.Asked })

	card.recall(open, live)
	card.quiet(keep(c.Labels, func(l corpus.Label) bool { return l.InRepo }), unwanted(open, asked))
	card.retrieval(keep(c.Labels, func(l corpus.Label) bool { return l.Retrieve }), live)
	card.budget(c.Budget, asked)
	card.scores[backend.Clean] = 1
	if len(card.feedback) > 0 {
		card.scores[backend.Clean] = 0
	}
	return card.scores, card.feedback
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

// share scores n things, of which faults describes those that failed.
func (c *card) share(name string, n int, faults []string) {
	if n > 0 {
		c.scores[name] = float64(n-len(faults)) / float64(n)
	}
	for _, fault := range faults {
		c.feedback = append(c.feedback, name+": "+fault)
	}
}

func describe(l corpus.Label) string { return l.ID + " (" + strings.Join(l.Names, ", ") + ")" }

func (c *card) recall(open []corpus.Label, live []Shown) {
	var faults []string
	for i, match := range Match(open, live) {
		if match < 0 {
			faults = append(faults, "missed "+describe(open[i]))
		}
	}
	c.share(backend.Recall, len(open), faults)
}

// unwanted returns the questions that are about none of the open decisions. A
// good question may mention what the repository holds, and is no fault.
func unwanted(open []corpus.Label, asked []Shown) []Shown {
	matches := Match(open, asked)
	var rest []Shown
	for i, s := range asked {
		if !slices.Contains(matches, i) {
			rest = append(rest, s)
		}
	}
	return rest
}

func (c *card) quiet(answered []corpus.Label, asked []Shown) {
	var faults []string
	for _, l := range answered {
		if i := slices.IndexFunc(asked, func(s Shown) bool { return fit(l, s) > 0 }); i >= 0 {
			faults = append(faults, fmt.Sprintf("asked %q, though the repository answers %s", asked[i].name(), l.ID))
		}
	}
	c.share(backend.Quiet, len(answered), faults)
}

func (c *card) retrieval(wanted []corpus.Label, live []Shown) {
	matches := pair(len(wanted), len(live), func(l, s int) float64 {
		if !rightlyRetrieved(wanted[l], live[s]) {
			return 0
		}
		return fit(wanted[l], live[s])
	})
	var faults []string
	for i, match := range matches {
		if match < 0 {
			faults = append(faults, fmt.Sprintf("did not find %s to be %q", describe(wanted[i]), wanted[i].Answer))
		}
	}
	c.share(backend.Retrieval, len(wanted), faults)
}

// rightlyRetrieved keeps "Database: MongoDB" from passing for PostgreSQL: the
// line must cite the labelled file, or give a word of the labelled answer.
func rightlyRetrieved(l corpus.Label, s Shown) bool {
	if len(s.Cites) == 0 {
		return false
	}
	empty := stems(s.Title + " already existing now through use")
	answer := keep(stems(l.Answer), func(stem string) bool { return !slices.Contains(empty, stem) })
	unlabelled := l.Evidence == "" && l.Answer == ""
	return unlabelled || slices.Contains(s.Cites, path.Clean(l.Evidence)) || shared(answer, stems(s.Value)) > 0
}

func (c *card) budget(budget int, asked []Shown) {
	var faults []string
	if len(asked) > budget {
		var names []string
		for _, s := range asked {
			names = append(names, s.name())
		}
		faults = append(faults, fmt.Sprintf("asked %d where %d would do: %q", len(asked), budget, names))
	}
	c.share(backend.WithinBudget, 1, faults)
}

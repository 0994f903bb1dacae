package score

import (
	"cmp"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
)

// Shown is what a user sees of one decision: its line in the compiled prompt
// and, only if it was asked, the question and its options.
type Shown struct {
	ID, Title, Value string
	Question         string
	Options          []string
	Asked, Pruned    bool
	// Cites holds the files behind a line tagged retrieved, and is otherwise empty.
	Cites []string
}

func (s Shown) text() string {
	return strings.Join(append([]string{s.Title, s.Value, s.Question}, s.Options...), "\n")
}

func (s Shown) name() string { return cmp.Or(s.Question, s.Title) }

// Asked returns what a user sees of a question about the decision with a title.
func Asked(title string, q domain.Question) Shown {
	s := Shown{ID: q.ID, Title: title, Question: q.Text, Asked: true}
	for _, o := range q.Options {
		s.Options = append(s.Options, o.Label)
	}
	return s
}

// Seen returns what the user saw of a finished session, in which these
// questions were put. A value quoted from the request or an answer is the case's
// own words, and so is left out.
func Seen(session domain.Session, asked []Shown) []Shown {
	seen := slices.Clone(asked)
	for i := range seen {
		d := session.Decision(seen[i].ID)
		seen[i].Pruned = d == nil || d.Outcome.Status == domain.Pruned
	}
	for _, d := range session.Decisions {
		// A list of related files names no decision, whatever words are in it.
		listing := slices.ContainsFunc(d.Probes, func(p domain.Probe) bool {
			return p.Find != "" && p.Find != domain.FindRules && p.Find != domain.FindAccounts
		})
		if listing || slices.ContainsFunc(asked, func(s Shown) bool { return s.ID == d.ID }) {
			continue
		}
		s := Shown{ID: d.ID, Title: d.Title, Pruned: d.Outcome.Status != domain.Closed}
		if d.Said == nil {
			s.Value = d.Outcome.Value
		}
		if d.Outcome.Source == domain.Retrieved && d.Finding != nil {
			for _, e := range d.Finding.Citations {
				s.Cites = append(s.Cites, e.Path)
			}
		}
		seen = append(seen, s)
	}
	return seen
}

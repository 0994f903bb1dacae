package harness

import (
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/score"
)

// A respondent plays the person. It types a label's answer, once, to the
// question that matches the label, and "you decide" to any other.
type respondent struct {
	// labels are those not yet answered.
	labels []corpus.Label
	asked  []score.Shown
}

func (r *respondent) answer(questions []score.Shown) []domain.Answer {
	answers := make([]domain.Answer, len(questions))
	for i, q := range questions {
		answers[i] = domain.Answer{ID: q.ID, Text: domain.YouDecide}
	}
	// A question that fits both kinds of label is about the open one.
	for _, inRepo := range []bool{false, true} {
		labels := slices.DeleteFunc(slices.Clone(r.labels), func(l corpus.Label) bool { return l.InRepo != inRepo || l.Answer == "" })
		for l, q := range score.Match(labels, questions) {
			if q >= 0 && answers[q].Text == domain.YouDecide && !r.wasAsked(questions[q].ID) {
				answers[q].Text = labels[l].Answer
				r.labels = slices.DeleteFunc(r.labels, func(other corpus.Label) bool { return other.ID == labels[l].ID })
			}
		}
	}
	for _, q := range questions {
		if !r.wasAsked(q.ID) {
			r.asked = append(r.asked, q)
		}
	}
	return answers
}

func (r *respondent) wasAsked(id string) bool {
	return slices.ContainsFunc(r.asked, func(s score.Shown) bool { return s.ID == id })
}

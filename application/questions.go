package application

import (
	"cmp"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
)

// maxPhrased is how many questions a model words ahead: all that a session may ask.
const maxPhrased = 5

// Questions returns the round that a session is waiting on.
func Questions(s domain.Session) []domain.Question {
	questions := []domain.Question{}
	if s.Phase == domain.Asking {
		for _, id := range s.Round {
			questions = append(questions, question(s.Decision(id)))
		}
	}
	return questions
}

func question(d *domain.Decision) domain.Question {
	q := wording(d)
	if d.Finding != nil {
		q.Evidence = append(q.Evidence, d.Finding.Citations...)
		q.Why = strings.TrimSpace(q.Why + " " + background(d))
	}
	if n := len(d.Counters); n > 0 {
		q.Counter = &d.Counters[n-1]
	}
	return q
}

// wording is a question without what the repository adds to it.
func wording(d *domain.Decision) domain.Question {
	q := domain.Question{
		ID: d.ID, Header: shorten(cmp.Or(d.Header, d.Title), domain.MaxHeader), Text: cmp.Or(d.Question, d.Title+"?"),
		Why: d.Why, Multi: d.Multi, Evidence: []domain.Evidence{},
	}
	best := recommend(d)
	for _, o := range d.Options {
		offer := domain.Offer{ID: o.ID, Label: o.Label, Consequence: o.Consequence, Recommended: o.ID == best}
		switch {
		case offer.Recommended:
			q.Options = slices.Insert(q.Options, 0, offer)
		case !slices.Contains(d.RuledOut, o.ID) || len(d.Options)-len(d.RuledOut) < 2:
			q.Options = append(q.Options, offer)
		}
	}
	q.Options = q.Options[:min(len(q.Options), domain.MaxOptions)]
	return q
}

func background(d *domain.Decision) string {
	value := strings.TrimSuffix(d.Finding.Value, ".")
	switch clash := conflict(d); {
	case clash != "" && d.Said != nil:
		return `The request says "` + domain.OneLine(d.Said.Text) + `", but ` + clash + "."
	case clash != "":
		return "The code has " + value + ", but " + domain.OneLine(clash) + "."
	case len(d.Finding.Citations) == 0:
		return "Found " + value + "."
	}
	return "In the code: " + value + "."
}

// likelyQuestions returns the questions not yet put that may be, best first.
func likelyQuestions(s domain.Session) []domain.Question {
	if s.Headless || s.Budget.Ceiling == 0 {
		return nil
	}
	trial := s
	trial.Decisions = slices.Clone(s.Decisions)
	route(&trial)
	ids := trial.Round
	for _, d := range trial.Decisions {
		if d.Outcome.Status == domain.Waiting && d.Costly() && len(d.Options) >= 2 {
			ids = append(ids, d.ID)
		}
	}
	var questions []domain.Question
	for _, id := range ids {
		// A model's own decisions came in its own words.
		if d := s.Decision(id); !d.Asked && !d.Judged && d.Origin == domain.FromPack && len(questions) < maxPhrased {
			questions = append(questions, wording(d))
		}
	}
	return questions
}

// takeWording applies a model's words to the questions that it was given.
// Their ids, options and order stay as they were.
func (r *run) takeWording(worded, given []domain.Question) {
	for _, q := range worded {
		d := r.s.Decision(q.ID)
		if d == nil || !slices.ContainsFunc(given, func(g domain.Question) bool { return g.ID == q.ID }) {
			continue
		}
		if header := r.tidy(q.Header, maxLabel); header != "" && header == shorten(header, domain.MaxHeader) {
			d.Header = header
		}
		d.Question, d.Why = cmp.Or(r.tidy(q.Text, maxSentence), d.Question), cmp.Or(r.tidy(q.Why, maxSentence), d.Why)
		d.Options = slices.Clone(d.Options)
		for _, offer := range q.Options {
			if i := slices.IndexFunc(d.Options, func(o domain.Option) bool { return o.ID == offer.ID }); i >= 0 {
				o := &d.Options[i]
				o.Label, o.Consequence = cmp.Or(r.tidy(offer.Label, maxLabel), o.Label), cmp.Or(r.tidy(offer.Consequence, maxSentence), o.Consequence)
			}
		}
	}
}

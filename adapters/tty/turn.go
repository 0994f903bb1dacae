// Package tty puts questions to a person: with arrow keys on a terminal, or
// line by line on any reader.
//
// Both clarifiers return after one answer, so that it is saved before the next
// question is shown. When the context ends they return at once; a read that is
// under way then stays pending, and the next Ask gets what it brings.
package tty

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
)

// maxCitations is how much evidence a question shows.
const maxCitations = 3

// A turn lets one Ask run at a time, and numbers questions across calls.
type turn struct {
	busy chan struct{}
	// answered and ahead hold the ids of the current round.
	answered, ahead []string
}

func newTurn() turn { return turn{busy: make(chan struct{}, 1)} }

// ask has put show the first question under its heading, and returns that one answer.
func (t *turn) ask(ctx context.Context, questions []domain.Question, put func(heading string, q domain.Question) (domain.Answer, error)) ([]domain.Answer, error) {
	if err := ctx.Err(); err != nil || len(questions) == 0 {
		return nil, err
	}
	select {
	case t.busy <- struct{}{}:
		defer func() { <-t.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	q := questions[0]
	heading := header(q)
	if done := t.follow(questions); done+len(questions) > 1 {
		heading += fmt.Sprintf(" (%d of %d)", done+1, done+len(questions))
	}
	answer, err := put(heading, q)
	if err != nil {
		return nil, err
	}
	t.answered, t.ahead = append(t.answered, q.ID), t.ahead[1:]
	answer.ID = q.ID
	return []domain.Answer{answer}, nil
}

// follow returns how many of the round's questions are behind us. A call
// continues the round if it brings a question that was left for later, or one
// that was met with a question back.
func (t *turn) follow(questions []domain.Question) int {
	continues := slices.ContainsFunc(questions, func(q domain.Question) bool {
		return slices.Contains(t.ahead, q.ID) || q.Counter != nil && slices.Contains(t.answered, q.ID)
	})
	t.ahead = nil
	for _, q := range questions {
		t.ahead = append(t.ahead, q.ID)
	}
	t.answered = slices.DeleteFunc(t.answered, func(id string) bool { return !continues || slices.Contains(t.ahead, id) })
	return len(t.answered)
}

func header(q domain.Question) string { return oneLine(cmp.Or(q.Header, q.ID)) }

// offers returns the options with the recommended one first.
func offers(q domain.Question) []domain.Offer {
	var first, rest []domain.Offer
	for _, o := range q.Options {
		if o.Label = cmp.Or(oneLine(o.Label), oneLine(o.ID)); o.Recommended {
			first = append(first, o)
		} else {
			rest = append(rest, o)
		}
	}
	return append(first, rest...)
}

func caption(o domain.Offer) string {
	if o.Recommended {
		return o.Label + " (recommended)"
	}
	return o.Label
}

// named returns the id of the option whose id or label is the whole of text.
func named(options []domain.Offer, text string) (string, bool) {
	i := slices.IndexFunc(options, func(o domain.Offer) bool { return strings.EqualFold(o.ID, text) })
	if i < 0 {
		i = slices.IndexFunc(options, func(o domain.Offer) bool { return strings.EqualFold(o.Label, oneLine(text)) })
	}
	if i < 0 {
		return "", false
	}
	return options[i].ID, true
}

// summary says in one line what was answered.
func summary(options []domain.Offer, a domain.Answer) string {
	var parts []string
	for _, o := range options {
		if slices.Contains(a.Options, o.ID) {
			parts = append(parts, o.Label)
		}
	}
	if a.Text != "" {
		parts = append(parts, `"`+oneLine(a.Text)+`"`)
	}
	return strings.Join(parts, ", ")
}

// cite returns a line for each of the first few distinct places, with its quote.
func cite(evidence []domain.Evidence, room int) []string {
	var lines, places []string
	for _, e := range evidence {
		place := "  " + oneLine(e.Place())
		if slices.Contains(places, place) || len(places) == maxCitations {
			continue
		}
		places = append(places, place)
		// A path that leaves the quote no room gets a line of its own, and keeps its end.
		quote := oneLine(e.Quote)
		if columns(place)+2+min(columns(quote), 24) <= room {
			lines = append(lines, clip(place+"  "+quote, room))
			continue
		}
		if over := columns(place) - room; over > 0 {
			_, end := fit(place, over+4)
			place = "  …" + end
		}
		lines = append(lines, place, clip("    "+quote, room))
	}
	return lines
}

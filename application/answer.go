package application

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/crux/crux/domain"
)

// answer records answers exactly as given, or none if any is unsound. Unless
// revising, each must be to an open question or repeat what is recorded.
func (r *run) answer(ctx context.Context, answers []domain.Answer, revising bool) (changed bool, err error) {
	for _, a := range answers {
		d := r.s.Decision(a.ID)
		if d == nil {
			return false, r.noSuchQuestion(a.ID, revising)
		}
		said, err := r.hear(ctx, d, a)
		switch {
		case err != nil:
			return false, err
		case said == nil || repeats(d, said):
		case !revising && d.Said != nil && !d.Said.InRequest:
			return false, classedError{fmt.Sprintf("answer %q: it was already answered differently; revise it instead", a.ID), ErrAnswered}
		case !revising && d.Outcome.Status != domain.Open:
			return false, r.noSuchQuestion(a.ID, revising)
		case said.By == domain.Agent && d.Said != nil && d.Said.By != domain.Agent:
			return false, invalid("answer %q: the person decided it, so an agent's own answer cannot replace it; ask the person, or leave it", a.ID)
		default:
			if d.Said != nil && d.Said.InRequest {
				d.Stated = d.Said
			}
			r.retract(d)
			d.Said, changed = said, true
		}
	}
	return changed, nil
}

// hear checks one answer. It returns nil for a blank one.
func (r *run) hear(ctx context.Context, d *domain.Decision, a domain.Answer) (*domain.Said, error) {
	said := domain.Said{Kind: domain.Decides, By: cmp.Or(a.By, domain.Person)}
	text := cleanText(a.Text)
	switch {
	case len(a.Text) > domain.MaxAnswerBytes:
		return nil, fmt.Errorf("answer %q is %w: the limit is 64 KiB", a.ID, domain.ErrTooLarge)
	case !utf8.ValidString(text):
		return nil, invalid("answer %q is not UTF-8 text", a.ID)
	case said.By != domain.Person && said.By != domain.Relayed && said.By != domain.Agent:
		return nil, invalid("answer %q: by must be person, relayed or agent", a.ID)
	}
	var chosen, all []string
	for _, o := range d.Options {
		all = append(all, o.ID)
	}
	for _, id := range a.Options {
		if id = strings.ToLower(strings.TrimSpace(id)); id != "" && !slices.Contains(all, id) {
			return nil, invalid("answer %q: no option %q; it has: %s; or give text", a.ID, r.tidy(id, maxLabel), strings.Join(all, ", "))
		}
		chosen = append(chosen, id)
	}
	if said.Chosen = known(d.Spec, chosen); len(said.Chosen) > 1 && !d.Multi {
		return nil, invalid("answer %q: it takes one option, not %d", a.ID, len(said.Chosen))
	}
	switch said.Text = r.maskVisibly(ctx, text, "an answer"); {
	case len(said.Chosen) > 0:
	case text == "":
		return nil, nil
	case strings.EqualFold(text, domain.YouDecide):
		said.Kind, said.Text = domain.Delegates, domain.YouDecide
	case strings.EqualFold(text, domain.DoesNotApply):
		said.Kind = domain.NotApplicable
	default:
		said.Kind = domain.Unsorted
	}
	return &said, nil
}

func repeats(d *domain.Decision, said *domain.Said) bool {
	if was := d.Said; was != nil && !was.InRequest && was.Text == said.Text && slices.Equal(was.Chosen, said.Chosen) {
		return was.By == said.By || said.By == domain.Agent
	}
	return len(said.Chosen) == 0 && slices.ContainsFunc(d.Counters, func(c domain.Counter) bool { return c.Question == said.Text })
}

func (r *run) noSuchQuestion(id string, revising bool) error {
	id = r.tidy(id, maxLabel)
	switch {
	case revising:
		var ids []string
		for _, d := range r.s.Decisions {
			ids = append(ids, d.ID)
		}
		return invalid("revise %q: no such decision; there is: %s", id, cmp.Or(strings.Join(ids, ", "), "none"))
	case len(r.s.Round) == 0:
		return invalid("answer %q: no question is open; revise a line of the prompt instead", id)
	}
	return invalid("answer %q: no such question; open: %s", id, strings.Join(r.s.Round, ", "))
}

// retract frees the decisions that d's earlier answer had settled in passing.
func (r *run) retract(d *domain.Decision) {
	for i := range r.s.Decisions {
		if other := &r.s.Decisions[i]; other.Said != nil && other.Said.Answering == d.ID {
			other.Said = nil
		}
	}
}

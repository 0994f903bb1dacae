package application

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// The phase machine:
//
//	select → expand → retrieve → adjudicate → route → draft → done
//	            ↑                               ↕
//	            └──────── classify ←────────── ask
//
// A step reads and writes only the session, so one can be saved and resumed
// between any two. The machine rests at ask and at done.

// maxSteps is far more than the longest path from one rest to the next.
const maxSteps = 32

func (r *run) step(ctx context.Context) (next domain.Phase, err error) {
	switch r.s.Phase {
	case domain.Selecting:
		return domain.Expanding, r.selectPack(ctx)
	case domain.Classifying:
		err = r.classify(ctx)
	case domain.Expanding:
		err = r.expand(ctx)
	case domain.Retrieving:
		err = r.retrieve(ctx)
	case domain.Adjudicating:
		err = r.adjudicate(ctx)
	case domain.Routing:
		if route(&r.s); len(r.s.Round) > 0 {
			return domain.Asking, nil
		}
		return domain.Drafting, nil
	case domain.Drafting:
		return domain.Done, r.draft(ctx)
	}
	return r.nextPhase(), err
}

// nextPhase is the earliest phase that has work waiting.
func (r *run) nextPhase() domain.Phase {
	some := func(test func(domain.Decision) bool) bool { return slices.ContainsFunc(r.s.Decisions, test) }
	switch {
	case some(unsorted):
		return domain.Classifying
	case len(r.s.Reopened) > 0:
		return domain.Expanding
	case some(func(d domain.Decision) bool { return !d.Searched }):
		return domain.Retrieving
	case some(func(d domain.Decision) bool { return !d.Judged }):
		return domain.Adjudicating
	}
	return domain.Routing
}

func resting(s domain.Session) bool {
	return s.Phase == domain.Asking && len(s.Round) > 0 || s.Phase == domain.Done
}

// advance steps until the machine rests or fails, and saves either way. A step
// that fails is undone, but for what it spent, so that resuming repeats it.
func (r *run) advance(ctx context.Context) error {
	for range maxSteps {
		if resting(r.s) {
			return r.save(ctx)
		}
		if err := r.takeStep(ctx); err != nil {
			return errors.Join(err, r.save(ctx))
		}
	}
	return fmt.Errorf("session %s did not come to rest in %d steps", r.s.ID, maxSteps)
}

func (r *run) takeStep(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	before := r.s
	before.Decisions = slices.Clone(before.Decisions)
	r.emit(ctx, ports.Event{Kind: ports.StepStarted})
	next, err := r.step(ctx)
	if err != nil {
		r.emit(ctx, ports.Event{Kind: ports.StepEnded, Message: r.masked(err).Error()})
		before.Usage = r.s.Usage
		r.s = before
		return err
	}
	r.emit(ctx, ports.Event{Kind: ports.StepEnded})
	r.s.Phase = next
	return nil
}

func (r *run) selectPack(ctx context.Context) error {
	if r.s.Pack == "" && len(r.Packs) == 1 {
		r.s.Pack = r.Packs[0].Name
	}
	if r.s.Pack != "" {
		_, err := r.pack()
		return err
	}
	in := ports.SelectInput{Request: r.s.Prompt, Packs: r.Packs}
	choice, err := r.Floor.SelectPack(ctx, in)
	if err != nil {
		return err
	}
	theirs, ok, err := consult(ctx, r, ports.OpSelectPack, ports.Reasoner.SelectPack, in)
	if ok && slices.ContainsFunc(r.Packs, func(p domain.Pack) bool { return p.Name == theirs.Pack }) {
		choice = theirs
	} else if ok {
		r.warn(ctx, "the model chose pack %q, which is not registered; using %s", theirs.Pack, choice.Pack)
	}
	r.s.Pack, r.s.PackReason = choice.Pack, r.tidy(choice.Reason, maxSentence)
	return err
}

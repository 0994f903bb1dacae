package porttest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// Reasoner checks that each of r's operations succeeds on a request to add rate
// limiting, and refers only to what it was given. A result may be empty, except
// that Classify must give a kind and SelectPack a pack.
func Reasoner(t *testing.T, r ports.Reasoner) {
	t.Helper()
	runAll(t, reasonerChecks(r))
}

func reasonerChecks(r ports.Reasoner) []check {
	operations := []check{
		{string(ports.OpExpand), func(ctx context.Context) error { return expands(ctx, r) }},
		{string(ports.OpAdjudicate), func(ctx context.Context) error { return adjudicates(ctx, r) }},
		{string(ports.OpPhrase), func(ctx context.Context) error { return phrases(ctx, r) }},
		{string(ports.OpClassify), func(ctx context.Context) error { return classifies(ctx, r) }},
		{string(ports.OpAnswerCounter), func(ctx context.Context) error { return answersBack(ctx, r) }},
		{string(ports.OpDraft), func(ctx context.Context) error { return drafts(ctx, r) }},
		{string(ports.OpSelectPack), func(ctx context.Context) error { return selects(ctx, r) }},
	}
	each := func(f func(op check) error) error {
		for _, op := range operations {
			if err := f(op); err != nil {
				return fmt.Errorf("%s: %w", op.name, err)
			}
		}
		return nil
	}
	return slices.Concat(operations, []check{
		{"has a name", func(context.Context) error {
			if r.Name() == "" {
				return errors.New("the name is empty")
			}
			return nil
		}},
		{"heeds its context", func(ctx context.Context) error {
			return each(func(op check) error { return heedsContext(ctx, op.run) })
		}},
		{"is safe for concurrent use", func(ctx context.Context) error {
			return together(func(int) error { return each(func(op check) error { return op.run(ctx) }) })
		}},
	})
}

func expands(ctx context.Context, r ports.Reasoner) error {
	out, err := r.Expand(ctx, ports.ExpandInput{Request: sampleRequest, Pack: samplePack(), Pass: 1})
	errs := []error{err, among("coverage", []domain.Coverage{"", domain.FullCoverage, domain.PartialCoverage, domain.NoCoverage}, out.Coverage)}
	errs = append(errs, among("topic", []string{sampleTopic}, out.Topics...))
	if out.Precedent != "" {
		errs = append(errs, spans(out.Precedent))
	}
	for _, s := range out.Stated {
		errs = append(errs, spans(s.Span))
	}
	for _, d := range out.Decisions {
		errs = append(errs, wellFormed(d))
	}
	return errors.Join(errs...)
}

func adjudicates(ctx context.Context, r ports.Reasoner) error {
	in := []domain.Decision{storeDecision()}
	out, err := r.Adjudicate(ctx, ports.AdjudicateInput{Request: sampleRequest, Decisions: in, Search: domain.Search{Files: 4}})
	errs := []error{err, untouched(in[0], storeDecision())}
	known := []string{in[0].ID}
	for _, d := range out.Revealed {
		errs, known = append(errs, wellFormed(d)), append(known, d.ID)
	}
	for _, v := range out.Verdicts {
		errs = append(errs, among("decision", known, v.Decision), cited(v.Citations))
		if v.Settles && len(v.Citations) == 0 {
			errs = append(errs, fmt.Errorf("the verdict on %s settles it with no citation", v.Decision))
		}
	}
	return errors.Join(errs...)
}

func phrases(ctx context.Context, r ports.Reasoner) error {
	in := sampleQuestions()[:1]
	out, err := r.Phrase(ctx, ports.PhraseInput{Request: sampleRequest, Questions: in})
	errs := []error{err, untouched(in, sampleQuestions()[:1])}
	for _, q := range out.Questions {
		errs = append(errs, among("question", []string{in[0].ID}, q.ID))
		for _, o := range q.Options {
			errs = append(errs, among("option", keyOptions(), o.ID))
		}
	}
	return errors.Join(errs...)
}

func classifies(ctx context.Context, r ports.Reasoner) error {
	out, err := r.Classify(ctx, ports.ClassifyInput{
		Request: sampleRequest, Pack: samplePack(), Decision: keyDecision(), Text: "per API key, please", KnownTopics: []string{sampleTopic},
	})
	kinds := []domain.AnswerKind{domain.Decides, domain.Delegates, domain.NotApplicable, domain.AsksBack}
	return errors.Join(err, among("kind", kinds, out.Kind), among("option", keyOptions(), out.Options...))
}

func answersBack(ctx context.Context, r ports.Reasoner) error {
	out, err := r.AnswerCounter(ctx, ports.CounterInput{
		Request: sampleRequest, Decision: storeDecision(), Question: "do we already use redis?", Evidence: storeDecision().Evidence,
	})
	return errors.Join(err, cited(out.Citations))
}

func drafts(ctx context.Context, r ports.Reasoner) error {
	d := keyDecision()
	d.Outcome = domain.Outcome{Status: domain.Closed, Source: domain.Respondent, Options: []string{"api_key"}, Value: "Each API key"}
	out, err := r.Draft(ctx, ports.DraftInput{Request: sampleRequest, Decisions: []domain.Decision{d}})
	return errors.Join(err, spans(out.Constraints...))
}

func selects(ctx context.Context, r ports.Reasoner) error {
	packs := []domain.Pack{samplePack(), {Name: "garden", Description: "Planting and landscaping"}}
	out, err := r.SelectPack(ctx, ports.SelectInput{Request: sampleRequest, Packs: packs})
	return errors.Join(err, among("pack", []string{packs[0].Name, packs[1].Name}, out.Pack))
}

func among[T comparable](what string, allowed []T, got ...T) error {
	for _, v := range got {
		if !slices.Contains(allowed, v) {
			return fmt.Errorf("%s = %#v, want one of %v", what, v, allowed)
		}
	}
	return nil
}

func spans(texts ...string) error {
	for _, text := range texts {
		if text == "" || !strings.Contains(sampleRequest, text) {
			return fmt.Errorf("%q is not an exact part of the request", text)
		}
	}
	return nil
}

func cited(citations []domain.Evidence) error {
	given := storeDecision().Evidence[0]
	for _, c := range citations {
		if c.Place() != given.Place() || c.Quote == "" || !strings.Contains(given.Quote, c.Quote) {
			return fmt.Errorf("cites %s %q, but the only evidence was %s %q", c.Place(), c.Quote, given.Place(), given.Quote)
		}
	}
	return nil
}

func wellFormed(d domain.Spec) error {
	if d.ID == "" || d.Title == "" {
		return fmt.Errorf("a decision needs an id and a title, and has %q and %q", d.ID, d.Title)
	}
	return errors.Join(
		among(d.ID+": kind", []domain.Kind{domain.Fact, domain.Choice}, d.Kind),
		among(d.ID+": cost", []domain.Cost{domain.Low, domain.Medium, domain.High}, d.Cost),
		among(d.ID+": reversibility", []domain.Reversibility{domain.Easy, domain.Hard}, d.Reversibility),
	)
}

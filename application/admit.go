package application

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// Bounds on what a model or a host can put in a session. Lengths are in characters.
const (
	maxDecisions = 200
	maxProposals = 32
	maxEdges     = 16
	maxLabel     = 120
	maxSentence  = 400
)

func (r *run) add(ctx context.Context, d domain.Decision) bool {
	if r.s.Decision(d.ID) != nil {
		return false
	}
	if len(r.s.Decisions) >= maxDecisions {
		r.warn(ctx, "the session has reached its cap of %d decisions, and raised no more; split the request", maxDecisions)
		return false
	}
	r.s.Decisions = append(r.s.Decisions, d)
	return true
}

func (r *run) addModelDecisions(ctx context.Context, specs []domain.Spec, limit int) {
	if len(specs) > limit {
		r.warn(ctx, "the model raised %d decisions at once; the first %d were kept", len(specs), limit)
	}
	for _, spec := range specs[:min(len(specs), limit)] {
		if d, err := r.admit(spec, domain.FromModel); err != nil {
			r.warn(ctx, "a decision from the model was left out: %v", err)
		} else {
			r.add(ctx, d)
		}
	}
}

// propose adds a host's decisions, or none if any is unsound.
func (r *run) propose(ctx context.Context, proposals []domain.Proposal, late bool) (changed bool, err error) {
	if len(proposals) > maxProposals {
		return false, invalid("%d decisions were raised at once; raise at most %d", len(proposals), maxProposals)
	}
	var stated ports.Expansion
	for _, p := range proposals {
		d, err := r.admit(p.Spec, domain.FromHost)
		if err != nil {
			return false, invalid("%v", err)
		}
		d.Late = late
		for _, cited := range p.Citations[:min(len(p.Citations), maxEvidence)] {
			cited.Brief, cited.Shows = d.ID, cmp.Or(p.Value, cited.Shows)
			if e, err := r.checkEvidence(d.Spec, cited); err != nil {
				r.warn(ctx, "a citation for %s was left out: %v", d.ID, err)
			} else {
				d.Evidence = append(d.Evidence, e)
			}
		}
		if !r.add(ctx, d) {
			continue
		}
		if changed = true; p.Stated != "" {
			stated.Stated = append(stated.Stated, ports.Statement{Decision: d.ID, Span: p.Stated})
		}
	}
	r.takeStatements(ctx, ports.ExpandInput{}, stated, 0, false)
	if changed && late {
		return true, r.recall()
	}
	return changed, nil
}

// admit checks a decision from outside a pack. One that a pack knows by its id
// is taken as the pack has it, so nobody can change its cost or its default.
func (r *run) admit(spec domain.Spec, origin domain.Origin) (domain.Decision, error) {
	id := strings.ToLower(strings.TrimSpace(spec.ID))
	for _, pack := range r.Packs {
		if t, ok := pack.Decision(id); ok && (r.s.Pack == "" || r.s.Pack == pack.Name) {
			return domain.Decision{Spec: t.Spec, Origin: domain.FromPack}, nil
		}
	}
	d := domain.Spec{
		ID: id, Title: strings.TrimRight(r.tidy(spec.Title, maxLabel), ":."),
		Kind: cmp.Or(spec.Kind, domain.Choice), Cost: cmp.Or(spec.Cost, domain.Medium), Reversibility: cmp.Or(spec.Reversibility, domain.Easy),
		Header: r.tidy(spec.Header, maxLabel), Question: r.tidy(spec.Question, maxSentence), Why: r.tidy(spec.Why, maxSentence),
		Multi: spec.Multi, Standing: spec.Standing,
	}
	for _, need := range spec.Requires[:min(len(spec.Requires), maxEdges)] {
		if source := references([]string{need.Decision}); source != nil {
			d.Requires = append(d.Requires, domain.Requirement{Decision: source[0], Options: references(need.Options)})
		}
	}
	for _, term := range spec.Terms[:min(len(spec.Terms), maxEvidence)] {
		d.Terms = append(d.Terms, r.tidy(term, maxLabel))
	}
	d.Options, d.Recommend = r.admitOptions(spec)
	if err := unsound(d); err != nil {
		return domain.Decision{}, fmt.Errorf("decision %q: %w", r.tidy(spec.ID, maxLabel), err)
	}
	return domain.Decision{Spec: d, Origin: origin}, nil
}

// admitOptions keeps the first sound options, and the recommended one wherever it comes.
func (r *run) admitOptions(spec domain.Spec) (options []domain.Option, recommend string) {
	recommend = strings.ToLower(cmp.Or(spec.Recommend, spec.Default))
	for _, o := range spec.Options {
		o = domain.Option{
			ID: strings.ToLower(o.ID), Label: r.tidy(o.Label, maxLabel), Consequence: r.tidy(o.Consequence, maxSentence),
			Prunes: references(o.Prunes),
		}
		switch {
		case !domain.ValidID(o.ID) || o.Label == "" || slices.ContainsFunc(options, func(p domain.Option) bool { return p.ID == o.ID }):
		case len(options) < domain.MaxOptions:
			options = append(options, o)
		case o.ID == recommend:
			options[domain.MaxOptions-1] = o
		}
	}
	if _, ok := (domain.Spec{Options: options}).Option(recommend); ok {
		return options, recommend
	}
	return options, ""
}

// references returns the ids that an edge names, spelled as admit spells them.
func references(names []string) (ids []string) {
	for _, name := range names[:min(len(names), maxEdges)] {
		if id := strings.ToLower(strings.TrimSpace(name)); domain.ValidID(id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func unsound(d domain.Spec) error {
	switch {
	case !domain.ValidID(d.ID):
		return errors.New("an id is 1 to 64 letters, digits, dots, hyphens and underscores")
	case d.Title == "":
		return errors.New("it needs a title")
	case d.Kind != domain.Fact && d.Kind != domain.Choice:
		return errors.New("kind must be fact or choice")
	case d.Cost != domain.Low && d.Cost != domain.Medium && d.Cost != domain.High:
		return errors.New("cost must be low, medium or high")
	case d.Reversibility != domain.Easy && d.Reversibility != domain.Hard:
		return errors.New("reversibility must be easy or hard")
	case d.Kind == domain.Choice && d.Costly() && len(d.Options) < 2:
		return errors.New("a costly choice needs 2 or 3 options, each with an id and a label")
	}
	return nil
}

// tidy makes text from a port fit to keep: masked, on one line and bounded.
func (r *run) tidy(text string, limit int) string {
	return shorten(domain.OneLine(r.mask.Text(text[:min(len(text), 16*limit)])), limit)
}

func shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return strings.TrimSpace(string(runes[:limit-1])) + "…"
	}
	return text
}

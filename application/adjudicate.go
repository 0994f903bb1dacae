package application

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/filekind"
	"github.com/crux/crux/ports"
)

const maxRevealed = 3

// adjudicate turns evidence into findings. A model words the likely questions
// meanwhile, so that the person waits for it only once.
func (r *run) adjudicate(ctx context.Context) error {
	in := r.unjudged()
	floor, err := r.Floor.Adjudicate(ctx, in)
	if err != nil {
		return err
	}
	for _, v := range floor.Verdicts {
		r.takeVerdict(ctx, v, true)
	}
	if r.Model != nil && r.anythingOpen() {
		if err := r.adjudicateByModel(ctx); err != nil {
			return err
		}
		if err := r.recall(); err != nil { // for what the evidence revealed
			return err
		}
	}
	for _, d := range slices.Clone(r.s.Decisions) {
		// That the code has no mail library needs no line, unless someone said so.
		if !d.Judged && d.Kind == domain.Fact && d.Finding == nil && d.Said == nil && d.Remembered == nil && !d.Costly() && d.Origin != domain.FromHost {
			r.drop(d.ID, "nothing in the repository shows it")
		}
	}
	r.deferToExisting()
	for i := range r.s.Decisions {
		r.s.Decisions[i].Searched, r.s.Decisions[i].Judged = true, true
	}
	return nil
}

func (r *run) unjudged() ports.AdjudicateInput {
	in := ports.AdjudicateInput{Request: r.s.Prompt}
	in.Decisions = slices.DeleteFunc(slices.Clone(r.s.Decisions), func(d domain.Decision) bool { return d.Judged })
	if n := len(r.s.Searches); n > 0 {
		in.Search = r.s.Searches[n-1]
	}
	return in
}

// anythingOpen reports whether expansion left a model anything to weigh.
func (r *run) anythingOpen() bool {
	return slices.ContainsFunc(r.s.Decisions, func(d domain.Decision) bool {
		return (d.Said == nil || !d.Said.InRequest) && (d.Kind == domain.Choice || d.Origin != domain.FromPack)
	})
}

// worthWeighing reports a decision that has evidence to read, or that would be
// asked on the strength of keywords alone.
func worthWeighing(d domain.Decision) bool {
	return len(d.Evidence) > 0 || d.Origin == domain.FromPack && d.Costly() && d.Said == nil
}

func (r *run) adjudicateByModel(ctx context.Context) error {
	in := r.unjudged()
	trips := r.s.Usage.RoundTrips
	likely := likelyQuestions(r.s)
	phrased := func(bool) (ports.Phrasing, bool, error) { return ports.Phrasing{}, false, nil }
	if len(likely) > 0 {
		phrased = begin(ctx, r, ports.OpPhrase, ports.Reasoner.Phrase, ports.PhraseInput{Request: r.s.Prompt, Questions: likely})
	}
	var judgeErr error
	if slices.ContainsFunc(in.Decisions, worthWeighing) {
		var theirs ports.Adjudication
		var ok bool
		if theirs, ok, judgeErr = consult(ctx, r, ports.OpAdjudicate, ports.Reasoner.Adjudicate, in); ok {
			r.takeAdjudication(ctx, theirs)
		}
	}
	wording, ok, err := phrased(r.s.Usage.RoundTrips == trips)
	if ok {
		r.takeWording(wording.Questions, likely)
	}
	return errors.Join(judgeErr, err)
}

func (r *run) takeAdjudication(ctx context.Context, a ports.Adjudication) {
	stated := r.statementsOf(a.Stated, func(d domain.Decision) bool { return isChoice(d) && !d.Judged })
	r.takeStatements(ctx, ports.ExpandInput{}, ports.Expansion{Stated: stated}, 0, false)
	r.takeDrops(a.Dropped, func(i int) bool {
		d := r.s.Decisions[i]
		return !d.Judged && d.Said == nil && d.Remembered == nil && d.Origin != domain.FromHost
	})
	held := len(r.s.Decisions)
	r.addModelDecisions(ctx, a.Revealed, maxRevealed)
	for i := held; i < len(r.s.Decisions); i++ {
		r.s.Decisions[i].Late = len(r.s.Searches) > 1
	}
	for _, v := range a.Verdicts {
		r.takeVerdict(ctx, v, false)
	}
}

// takeVerdict keeps a verdict as far as its citations bear it out.
func (r *run) takeVerdict(ctx context.Context, v ports.Verdict, builtin bool) {
	d := r.s.Decision(v.Decision)
	if d == nil || d.Judged {
		return
	}
	f := domain.Finding{Options: known(d.Spec, v.Options), Value: r.tidy(v.Value, 2*maxSentence)}
	for _, cited := range v.Citations[:min(len(v.Citations), maxEvidence)] {
		e, ok := r.match(d, cited)
		if !ok {
			r.warn(ctx, "a finding for %s was left out: it cites %s, where the evidence says no such thing", d.ID, cited.Place())
			return
		}
		if e.Shows = ""; builtin { // a model's value is its own sentence, and the places follow it
			e.Shows = cited.Shows
		}
		f.Citations = append(f.Citations, e)
	}
	if f.Value == "" {
		f.Value = d.Labels(f.Options)
	}
	switch {
	case f.Value == "":
		d.Finding = nil
		return
	case len(f.Citations) == 0 && !builtin:
		if v.Settles {
			r.warn(ctx, "a finding for %s was left out: it cites nothing", d.ID)
		}
		return
	}
	f.Settles = v.Settles && (d.Kind == domain.Fact || d.Convention) && (d.Multi || len(f.Options) <= 1) &&
		slices.ContainsFunc(f.Citations, func(e domain.Evidence) bool { return bearsOut(d.Spec, e, builtin) })
	d.Finding = &f
	if options, _ := r.admitOptions(domain.Spec{Options: v.Differs}); d.Kind == domain.Fact && len(d.Options) == 0 && len(options) > 1 {
		d.Kind, d.Options, f.Settles = domain.Choice, options, false
	}
}

// bearsOut reports whether a line may settle d. A model may read more into a
// search hit than the search did, but never into prose, a comment or a
// technology that the retriever found declared and unused.
func bearsOut(d domain.Spec, e domain.Evidence, builtin bool) bool {
	return !e.Hint || !builtin && len(d.Probes) == 0 && filekind.Of(e.Path) == filekind.Code && !inComment(e.Quote, e.Quote)
}

// match finds the evidence that a citation repeats, the decision's own first.
// The quote may be any text of the cited line.
func (r *run) match(d *domain.Decision, cited domain.Evidence) (domain.Evidence, bool) {
	for _, e := range r.evidence(d) {
		if e.Path != cited.Path || e.Line != cited.Line || strings.TrimSpace(cited.Quote) == "" || !holds(e.Quote, cited.Quote) {
			continue
		}
		if e.Brief == d.ID && cited.Shows != "" && cited.Shows != e.Shows && slices.ContainsFunc(d.Evidence, func(other domain.Evidence) bool {
			return other.Place() == e.Place() && other.Shows == cited.Shows
		}) {
			continue // one line can show several things
		}
		e.Context = ""
		e.Hint = e.Hint || e.Brief != d.ID && filekind.Of(e.Path) != filekind.Code
		return e, true
	}
	return domain.Evidence{}, false
}

// evidence returns all that the session holds, d's own first.
func (r *run) evidence(d *domain.Decision) []domain.Evidence {
	all := slices.Clone(d.Evidence)
	for _, other := range r.s.Decisions {
		if other.ID != d.ID {
			all = append(all, other.Evidence...)
		}
	}
	return all
}

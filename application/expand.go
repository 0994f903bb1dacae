package application

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	// maxModelDecisions bounds what a model adds in one pass, and maxModelTopics
	// the topics that it names.
	maxModelDecisions = 8
	maxModelTopics    = 4
	maxTerms          = 40
	maxUnread         = 8
)

// expand raises what the request leaves undecided, or what answers brought up.
// The built-in reasoner always runs; a model then adds to it and takes from it.
func (r *run) expand(ctx context.Context) error {
	pack, err := r.pack()
	if err != nil {
		return err
	}
	in := ports.ExpandInput{Request: r.s.Prompt, Pack: pack}
	passes := r.Passes
	if len(r.s.Passes) > 0 {
		var answers []string
		for _, id := range r.s.Reopened {
			if said := r.s.Decision(id).Said; said != nil {
				answers = append(answers, said.Text)
			}
		}
		in.Answer, passes = strings.Join(answers, "\n\n"), 1
	}
	for in.Pass = 1; in.Pass == 1 || in.Pass <= passes && r.Model != nil; in.Pass++ {
		if err := r.expandOnce(ctx, in); err != nil {
			return err
		}
	}
	if in.Answer == "" {
		r.reportCoverage(ctx)
	}
	r.s.Reopened = nil
	return r.recall()
}

func (r *run) expandOnce(ctx context.Context, in ports.ExpandInput) error {
	held := len(r.s.Decisions)
	r.s.Passes = append(slices.Clone(r.s.Passes), domain.Pass{After: strings.Join(r.s.Reopened, ","), New: []string{}})
	if in.Pass == 1 {
		if err := r.expandFloor(ctx, in); err != nil {
			return err
		}
	}
	theirs, ok, err := consult(ctx, r, ports.OpExpand, ports.Reasoner.Expand, r.knowing(in))
	if ok {
		err = r.takeExpansion(ctx, in, theirs, held)
	}
	pass := &r.s.Passes[len(r.s.Passes)-1]
	for i := held; i < len(r.s.Decisions); i++ {
		r.s.Decisions[i].Late = in.Answer != ""
		pass.New = append(pass.New, r.s.Decisions[i].ID)
	}
	return err
}

func (r *run) knowing(in ports.ExpandInput) ports.ExpandInput {
	in.Known, in.KnownTopics = slices.Clone(r.s.Decisions), r.topics()
	return in
}

func (r *run) topics() []string {
	var topics []string
	for _, pass := range r.s.Passes {
		topics = append(topics, pass.Topics...)
	}
	return topics
}

func (r *run) expandFloor(ctx context.Context, in ports.ExpandInput) error {
	x, err := r.Floor.Expand(ctx, r.knowing(in))
	if err != nil {
		return err
	}
	pass := &r.s.Passes[len(r.s.Passes)-1]
	pass.Topics = append(pass.Topics, x.Topics...)
	held := len(r.s.Decisions)
	for _, spec := range x.Decisions {
		if doubted := r.s.Decision(spec.ID); doubted != nil && spec.Costly() && doubted.Origin == domain.FromPack {
			doubted.Spec = spec
		} else if !slices.ContainsFunc(r.s.Dropped, func(d domain.Drop) bool { return d.ID == spec.ID }) {
			r.add(ctx, domain.Decision{Spec: spec, Origin: domain.FromPack})
		}
	}
	r.takeStatements(ctx, in, x, held, true)
	r.addTerms(x.Terms)
	if len(r.s.Passes) == 1 && len(in.Topics) == 0 {
		r.s.Coverage, r.s.Unchecked = x.Coverage, x.Unchecked
	}
	return nil
}

// takeExpansion checks a model's expansion and keeps what holds. held is how
// many decisions there were before this pass.
func (r *run) takeExpansion(ctx context.Context, in ports.ExpandInput, x ports.Expansion, held int) error {
	if in.Topics = x.Topics[:min(len(x.Topics), maxModelTopics)]; len(in.Topics) > 0 {
		if err := r.expandFloor(ctx, in); err != nil {
			return err
		}
	}
	r.takeDrops(x.Dropped, func(i int) bool { return i >= held })
	r.addModelDecisions(ctx, x.Decisions, maxModelDecisions)
	x.Stated = r.statementsOf(x.Stated, isChoice)
	r.takeStatements(ctx, in, x, held, false)
	r.addTerms(x.Terms)
	if in.Answer == "" {
		r.s.Coverage, r.s.Unchecked = domain.FullCoverage, nil
		if x.Coverage == domain.PartialCoverage || x.Coverage == domain.NoCoverage {
			r.s.Coverage = x.Coverage
		}
	}
	return nil
}

// takeDrops drops what a model gives a reason to, of the decisions at the
// places that it may touch.
func (r *run) takeDrops(drops []domain.Drop, may func(place int) bool) {
	for _, drop := range drops {
		i := slices.IndexFunc(r.s.Decisions, func(d domain.Decision) bool { return d.ID == drop.ID })
		if reason := r.tidy(drop.Reason, maxSentence); i >= 0 && may(i) && reason != "" {
			r.drop(drop.ID, "the model: "+reason)
		}
	}
}

func (r *run) drop(id, reason string) {
	r.s.Decisions = slices.DeleteFunc(r.s.Decisions, func(d domain.Decision) bool { return d.ID == id })
	r.s.Dropped = append(r.s.Dropped, domain.Drop{ID: id, Reason: reason})
}

func (r *run) addTerms(terms []string) {
	for _, term := range terms {
		if term = r.tidy(term, maxLabel); term != "" && len(r.s.Terms) < maxTerms && !slices.Contains(r.s.Terms, term) {
			r.s.Terms = append(r.s.Terms, term)
		}
	}
}

func (r *run) reportCoverage(ctx context.Context) {
	const advice = "; a model (CRUX_MODEL) reads any request"
	switch {
	case r.s.Coverage == domain.NoCoverage:
		r.warn(ctx, "the request fits no topic of the %s pack, so it was not checked%s", r.s.Pack, advice)
	case len(r.s.Unchecked) > 0:
		r.warn(ctx, "part of the request fits no topic and was not checked: %q%s", r.tidy(r.s.Unchecked[0], maxLabel), advice)
	case r.s.Coverage == domain.PartialCoverage && r.Model == nil && !slices.ContainsFunc(r.s.Decisions, isChoice):
		r.warn(ctx, "the %s pack knows no choices for this request, so only facts were gathered%s", r.s.Pack, advice)
	}
}

// unread returns the links and images that a request names.
func unread(prompt string) []string {
	var names []string
	for word := range strings.FieldsFuncSeq(prompt, func(r rune) bool { return strings.ContainsRune(" \t\n()<>[]\"'`", r) }) {
		word = strings.TrimRight(word, ".,;:!?")
		lower := strings.ToLower(word)
		link := strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://")
		image := slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp"}, path.Ext(lower)) && !strings.Contains(word, "*") && word[0] != '.'
		if (link || image) && len(word) <= maxSentence && len(names) < maxUnread && !slices.Contains(names, word) {
			names = append(names, word)
		}
	}
	return names
}

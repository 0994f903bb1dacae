package builtin

import (
	"context"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

// Each of these must be the whole answer, so that nothing beside it is lost.
var (
	delegating = []string{
		"^ you decide|choose|pick $", "^ your call|choice $", "^ up_to_you|whatever|whichever|either|any|dunno|idk|skip $",
		"^ do not know|care|mind $", "^ no preference|idea|opinion $", "^ not sure $", "^ whatever ... best|think|want|like $",
	}
	dismissing = []string{
		"^ this|that|it does|is not apply|applicable|relevant $", "^ does not apply $", "^ not applicable|relevant $",
		"^ n_a|na|irrelevant $", "^ out of scope $",
	}
	asking = []string{"^ what|which|why|how|where|who is|are|do|does|would|will|should|did"}
)

// Classify sorts free text by its form, and by the pack's phrases.
func (reasoner) Classify(ctx context.Context, in ports.ClassifyInput) (ports.Classification, error) {
	r := read(in.Pack, in.Text)
	single := len(r.sentences) == 1
	whole := single && len(r.sentences[0].Clauses) == 1 && !r.sentences[0].Clauses[0].Qualified
	out := ports.Classification{Kind: domain.Decides}
	switch text := strings.TrimSpace(in.Text); {
	case whole && r.anywhere(delegating):
		out.Kind = domain.Delegates
	case whole && r.anywhere(dismissing):
		out.Kind = domain.NotApplicable
	case len(r.sentences) <= 1 && (strings.HasSuffix(text, "?") || strings.HasSuffix(text, "？")) || whole && r.anywhere(asking):
		out.Kind = domain.AsksBack
	default:
		out.Options = r.picks(in.Decision.Spec)
		out.Reopens = slices.ContainsFunc(r.topics(ctx, nil, false).fits, func(f fit) bool {
			return !f.topic.General && !f.topic.Exact && !slices.Contains(in.KnownTopics, f.topic.ID)
		})
	}
	return out, ctx.Err()
}

// picks returns the options that an answer names and affirms.
func (r *reading) picks(d domain.Spec) []string {
	d.Options = slices.Clone(d.Options)
	for i, o := range d.Options {
		d.Options[i].Says = append(slices.Clone(o.Says), "^ "+o.ID+" $")
	}
	var options []string
	for _, s := range r.statements(domain.DecisionType{Spec: d}) {
		if !s.RulesOut && !slices.Contains(options, s.Options[0]) {
			options = append(options, s.Options[0])
		}
	}
	return options
}

// AnswerCounter cites the evidence that shares a word with the question, or
// the decision's own when the question is about how things are now.
func (reasoner) AnswerCounter(ctx context.Context, in ports.CounterInput) (ports.CounterReply, error) {
	r := read(domain.Pack{}, in.Question)
	terms := r.terms()
	var cited []domain.Evidence
	for _, e := range in.Evidence {
		about := strings.ToLower(e.Brief + " " + e.Shows + " " + e.Quote)
		if slices.ContainsFunc(terms, func(term string) bool { return strings.Contains(about, prose.Stem(strings.ToLower(term))) }) {
			cited = append(cited, e)
		}
	}
	if len(cited) == 0 && r.anywhere([]string{"now|today|currently|already|existing|code"}) {
		cited = slices.Clone(in.Decision.Evidence)
	}
	cited = distinct(domain.Decision{Spec: in.Decision.Spec, Evidence: cited}, false)
	if len(cited) == 0 {
		return ports.CounterReply{}, ctx.Err()
	}
	return ports.CounterReply{Text: "The code has " + list(cited), Citations: cited}, ctx.Err()
}

package application

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

// takeStatements closes what the person's text states. The words are copied
// from that text, never from the reasoner, and widened to whole clauses. The
// built-in reasoner has minded negation itself; anyone else's options are
// believed only of a plain, affirming clause.
func (r *run) takeStatements(ctx context.Context, in ports.ExpandInput, x ports.Expansion, held int, builtin bool) {
	from := words{text: r.s.Prompt, by: domain.Person, inRequest: true}
	if in.Answer != "" {
		from = words{text: in.Answer, by: r.leastDirectAuthor()}
	}
	r.takeWords(ctx, from, x, held, builtin)
}

// words are the request or an answer, with whoever can be credited with it.
type words struct {
	text      string
	by        domain.Author
	inRequest bool
	answering string
}

func (r *run) takeWords(ctx context.Context, from words, x ports.Expansion, held int, builtin bool) {
	if len(x.Stated) == 0 && x.Precedent == "" {
		return
	}
	text := from.text
	sentences := prose.Parse(text)
	for i := range r.s.Decisions {
		d := &r.s.Decisions[i]
		var c claims
		for _, s := range x.Stated {
			if s.Decision != d.ID || d.Said != nil {
				continue
			}
			if q, ok := prose.Widen(text, sentences, s.Span); !ok {
				r.warn(ctx, "%s was said to be stated in words that are not the person's; it stays undecided", d.ID)
			} else if !q.Hedged {
				c.add(q, known(d.Spec, s.Options), s.RulesOut, q.Qualified || q.Negated && !builtin)
			}
		}
		if c.settle(d) {
			d.Said = &domain.Said{Kind: domain.Decides, Text: c.words(text), Implied: c.implied(d.Spec), By: from.by, InRequest: from.inRequest, Answering: from.answering}
		}
		if precedent := strings.TrimSpace(x.Precedent); i >= held && d.Default != "" && precedent != "" && strings.Contains(text, precedent) {
			d.Precedent = r.tidy(precedent, maxLabel)
		}
	}
}

// statementsOf keeps the statements about the decisions that pass the test.
func (r *run) statementsOf(stated []ports.Statement, test func(domain.Decision) bool) []ports.Statement {
	return slices.DeleteFunc(slices.Clone(stated), func(s ports.Statement) bool {
		d := r.s.Decision(s.Decision)
		return d == nil || !test(*d)
	})
}

// isChoice is what a model may find stated. It too readily takes a passing
// mention for the statement of a fact, which the code would seem to contradict.
func isChoice(d domain.Decision) bool { return d.Kind == domain.Choice }

// leastDirectAuthor is who the reopened answers can be credited to.
func (r *run) leastDirectAuthor() domain.Author {
	by := domain.Person
	for _, id := range r.s.Reopened {
		if said := r.s.Decision(id).Said; said != nil && said.By != domain.Person && by != domain.Agent {
			by = said.By
		}
	}
	return by
}

// claims gathers what a text says of one decision.
type claims struct {
	quotes           []prose.Quote
	picked, ruledOut []string
	affirmed, unsure bool
}

func (c *claims) add(q prose.Quote, options []string, rulesOut, unsure bool) {
	c.quotes = append(c.quotes, q)
	if rulesOut {
		c.ruledOut = append(c.ruledOut, options...)
		return
	}
	c.picked, c.affirmed, c.unsure = append(c.picked, options...), true, c.unsure || unsure
}

// settle records the options ruled out, and reports whether the text leaves
// nothing to decide.
func (c *claims) settle(d *domain.Decision) bool {
	d.RuledOut = known(d.Spec, slices.Concat(d.RuledOut, c.ruledOut))
	return c.affirmed || len(c.ruledOut) > 0 && len(d.Options)-len(d.RuledOut) <= 1
}

func (c *claims) implied(d domain.Spec) []string {
	picked := known(d, c.picked)
	if c.unsure || len(picked) > 1 && !d.Multi || slices.ContainsFunc(picked, func(id string) bool { return slices.Contains(c.ruledOut, id) }) {
		return nil
	}
	return picked
}

// words joins the quotes in the order of the text, marking any gap.
func (c *claims) words(text string) string {
	slices.SortFunc(c.quotes, func(a, b prose.Quote) int { return cmp.Compare(a.Start, b.Start) })
	var parts []string
	start, end := c.quotes[0].Start, c.quotes[0].End
	for _, q := range c.quotes[1:] {
		if q.Start > end && strings.Trim(text[end:q.Start], " ,;:.\n") != "" {
			parts, start = append(parts, text[start:end]), q.Start
		}
		end = max(end, q.End)
	}
	return strings.Join(append(parts, text[start:end]), " … ")
}

// known returns those of ids that are options of d, once each and in d's order.
func known(d domain.Spec, ids []string) []string {
	var options []string
	for _, o := range d.Options {
		if slices.Contains(ids, o.ID) {
			options = append(options, o.ID)
		}
	}
	return options
}

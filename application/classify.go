package application

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

const (
	// maxCounters is how often a question is put again after a question back.
	maxCounters = 2
	// maxReopenings bounds the expansions that answers can cause in a session.
	maxReopenings = 4
	silentCode    = "The code doesn't say."
)

func unsorted(d domain.Decision) bool { return d.Said != nil && d.Said.Kind == domain.Unsorted }

// classify sorts each free-text answer. Whatever it is taken to mean, the words
// stay as they were typed.
func (r *run) classify(ctx context.Context) error {
	pack, err := r.pack()
	for i := 0; i < len(r.s.Decisions) && err == nil; i++ {
		if d := &r.s.Decisions[i]; unsorted(*d) {
			err = r.classifyOne(ctx, pack, d)
		}
	}
	return err
}

func (r *run) classifyOne(ctx context.Context, pack domain.Pack, d *domain.Decision) error {
	said := *d.Said
	in := ports.ClassifyInput{Request: r.s.Prompt, Pack: pack, Decision: *d, Text: said.Text, KnownTopics: r.topics()}
	c, err := r.Floor.Classify(ctx, in)
	if err != nil {
		return err
	}
	theirs, ok, err := consult(ctx, r, ports.OpClassify, ports.Reasoner.Classify, in)
	if err != nil {
		return err
	}
	whole, _ := prose.Widen(said.Text, prose.Parse(said.Text), said.Text)
	if ok && slices.Contains([]domain.AnswerKind{domain.Decides, domain.Delegates, domain.NotApplicable, domain.AsksBack}, theirs.Kind) {
		// A bare number is a value, and never the place of an option in the list.
		worded := strings.ContainsFunc(said.Text, unicode.IsLetter)
		if c.Kind, c.Reopens = theirs.Kind, theirs.Reopens || c.Reopens; worded && !whole.Negated {
			c.Options = theirs.Options
		}
	}
	if c.Kind == domain.AsksBack && d.Outcome.Status == domain.Open {
		d.Said = d.Stated
		return r.answerBack(ctx, d, said.Text)
	}
	if said.Kind = c.Kind; c.Kind == domain.AsksBack {
		said.Kind = domain.Decides // a correction has no question to go back to
	}
	if options := known(d.Spec, c.Options); c.Kind == domain.Decides && !whole.Hedged && !whole.Qualified && (d.Multi || len(options) == 1) {
		said.Implied = options
	}
	d.Said = &said
	reopenings := len(slices.DeleteFunc(slices.Clone(r.s.Passes), func(p domain.Pass) bool { return p.After == "" }))
	if c.Reopens && c.Kind == domain.Decides && reopenings < maxReopenings {
		r.s.Reopened = append(r.s.Reopened, d.ID)
	}
	if said.Kind != domain.Decides {
		return nil
	}
	return r.settleDependents(ctx, pack, d)
}

// settleDependents closes the known decisions that an answer states in passing,
// so that no assumption contradicts it. It costs no model call.
func (r *run) settleDependents(ctx context.Context, pack domain.Pack, d *domain.Decision) error {
	waits := func(other domain.Decision) bool {
		return other.Said == nil && slices.ContainsFunc(other.Requires, func(q domain.Requirement) bool { return q.Decision == d.ID })
	}
	if !slices.ContainsFunc(r.s.Decisions, waits) {
		return nil // an expansion tries every trigger of the pack
	}
	x, err := r.Floor.Expand(ctx, r.knowing(ports.ExpandInput{Request: r.s.Prompt, Pack: pack, Answer: d.Said.Text, Pass: 1}))
	if err == nil {
		r.takeWords(ctx, words{text: d.Said.Text, by: d.Said.By, answering: d.ID}, ports.Expansion{Stated: x.Stated}, len(r.s.Decisions), true)
	}
	return err
}

// answerBack replies to a person's question from the evidence, or says that it cannot.
func (r *run) answerBack(ctx context.Context, d *domain.Decision, asked string) error {
	in := ports.CounterInput{Request: r.s.Prompt, Decision: *d, Question: asked, Evidence: r.evidence(d)}
	reply, err := r.Floor.AnswerCounter(ctx, in)
	if err != nil {
		return err
	}
	if len(in.Evidence) > 0 {
		theirs, ok, err := consult(ctx, r, ports.OpAnswerCounter, ports.Reasoner.AnswerCounter, in)
		if err != nil {
			return err
		}
		if ok {
			reply = theirs
		}
	}
	counter := domain.Counter{Question: asked, Reply: silentCode}
	for _, cited := range reply.Citations[:min(len(reply.Citations), maxEvidence)] {
		if e, ok := r.match(d, cited); ok && strings.TrimSpace(reply.Text) != "" {
			counter.Reply, counter.Citations = r.tidy(reply.Text, 2*maxSentence), append(counter.Citations, e)
		}
	}
	d.Counters = append(slices.Clone(d.Counters), counter)
	return nil
}

package llm

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	maxNewDecisions = 6
	maxTopics       = 4
	// maxReferences caps the lists that refer to decisions or to the request.
	maxReferences = 64
	// topicTokens is room for about 150 topics, and knownTokens for 50 decisions.
	topicTokens = 1600
	knownTokens = 1000
)

type expandReply struct {
	Topics    []item[string]      `json:"topics"`
	Dropped   []item[drop]        `json:"dropped"`
	Precedent string              `json:"precedent"`
	Terms     []item[string]      `json:"terms"`
	Decisions []item[newDecision] `json:"decisions"`
	Stated    []item[statement]   `json:"stated"`
}

type drop struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
}

type statement struct {
	ID      string   `json:"id"`
	Span    string   `json:"span"`
	Options []string `json:"options"`
}

func (r reasoner) Expand(ctx context.Context, in ports.ExpandInput) (ports.Expansion, error) {
	var out ports.Expansion
	c := newCall[expandReply](r, ports.OpExpand, &out.Trace)
	// The topics come first because they are the same for every request.
	c.list("Topics", topicLines(in.Pack), min(2*c.room/3, topicTokens))
	c.quote("Request", in.Request)
	if in.Answer != "" {
		c.quote("Answer", in.Answer)
		c.say("The request has been expanded already. The developer then gave this answer: report only what it brings, and copy spans from it.")
	}
	if in.Pass > 1 {
		c.say(fmt.Sprintf("This is pass %d. Report only what the known decisions miss; nothing is a fine reply.", in.Pass))
	}
	if len(in.KnownTopics) > 0 {
		c.say("Topics already raised: " + short(strings.Join(in.KnownTopics, ", "), 100))
	}
	c.list("Known decisions", knownLines(in.Known), knownTokens)
	reply, err := c.send(ctx, nil)
	if err != nil {
		return out, err
	}

	known := rosterOf(in.Known)
	out.Topics = newTopics(c.warn, in, reply.Topics)
	out.Dropped = sift(c.warn, "drops", reply.Dropped, maxReferences, known.drop)
	out.Decisions = sift(c.warn, "decisions", reply.Decisions, maxNewDecisions, known.raise)
	out.Stated = sift(c.warn, "statements", reply.Stated, maxReferences, known.state)
	out.Precedent, out.Terms = reply.Precedent, texts(c.warn, "terms", reply.Terms, maxTerms)
	if c.cut {
		out.Coverage = domain.PartialCoverage
	}
	return out, nil
}

// topicLines lists the topics that a request can raise. The others only hold
// decisions for these to include.
func topicLines(pack domain.Pack) []*line {
	var lines []*line
	for _, t := range pack.Topics {
		switch {
		case len(t.Triggers) == 0:
		case strings.Count(t.Title, " ") < 2 && strings.Contains(strings.ToLower(t.Title), t.ID):
			lines = append(lines, &line{text: t.ID}) // the title would add nothing
		default:
			lines = append(lines, linef(0, nil, "%s: %s", t.ID, short(t.Title, 20)))
		}
	}
	return lines
}

func knownLines(known []domain.Decision) []*line {
	var lines []*line
	for _, d := range known {
		l := linef(1, nil, "%s: %s%s", d.ID, short(d.Title, 30), optionList(d.Spec))
		switch {
		case d.Said != nil:
			l.text += "; stated: " + said(d)
		case d.Kind == domain.Fact:
			l.text, l.rank = l.text+"; fact", 2
		case d.Costly():
			l.text, l.rank = l.text+"; costly", 0
		}
		lines = append(lines, l)
	}
	return lines
}

// optionList names d's options, and for a costly decision says what they mean.
func optionList(d domain.Spec) string {
	var options []string
	for _, o := range d.Options {
		if d.Costly() {
			o.ID += " = " + short(o.Label, 12)
		}
		options = append(options, o.ID)
	}
	if len(options) == 0 {
		return ""
	}
	return " (" + short(strings.Join(options, " | "), 60) + ")"
}

// said returns what the person said of d, which must be something.
func said(d domain.Decision) string {
	if text := short(d.Labels(d.Said.Chosen)+" "+d.Said.Text, 40); text != "" {
		return text
	}
	return string(d.Said.Kind)
}

// newTopics returns the topics that the caller or the model adds.
func newTopics(warn warner, in ports.ExpandInput, named []item[string]) []string {
	found := sift(warn, "topics", named, maxTopics+len(in.KnownTopics), func(id string) (string, error) {
		i := slices.IndexFunc(in.Pack.Topics, func(t domain.Topic) bool { return slug(t.ID) == slug(id) })
		if i < 0 {
			return "", itemFault(id, "is not in the pack")
		}
		return in.Pack.Topics[i].ID, nil
	})
	var topics []string
	for _, id := range slices.Concat(in.Topics, found) {
		if !slices.Contains(in.KnownTopics, id) && !slices.Contains(topics, id) {
			topics = append(topics, id)
		}
	}
	return topics
}

func (r roster) drop(d drop) (domain.Drop, error) {
	spec, err := r.find(d.ID)
	// A small model fills the list by echoing each id back as its own reason.
	if err == nil && (blank(d.Reason) || strings.Contains(d.Reason, spec.ID)) {
		err = itemFault(d.ID, "is dropped for no reason")
	}
	return domain.Drop{ID: spec.ID, Reason: d.Reason}, err
}

func (r roster) state(s statement) (ports.Statement, error) {
	spec, err := r.find(s.ID)
	if err == nil && blank(s.Span) {
		err = itemFault(s.ID, "is stated by no words")
	}
	return ports.Statement{Decision: spec.ID, Span: s.Span, Options: optionIDs(spec, s.Options)}, err
}

package builtin

import (
	"context"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

// A fit is a topic that the text raises.
type fit struct {
	topic domain.Topic
	// aside marks a general topic that only shares a sentence with a special
	// one, which has the better questions.
	aside bool
	// loose marks a topic that no trusted trigger raised.
	loose bool
	// doubtful marks a loose topic that the text is only somewhat like, and
	// unnamed one that its patterns do not vouch for.
	doubtful, unnamed bool
	// opening marks a trigger that fits the first sentence.
	opening bool
	// ailing marks a special topic that the request opens by finding fault with.
	ailing bool
	// match is where a trigger fits its sentence, and at orders the fits of one.
	match prose.Match
	at    int
}

// unsure reports a topic that was raised only because the text is like it.
func (f fit) unsure() bool { return f.doubtful || f.unnamed }

// A survey is what a text asks for, by topic.
type survey struct {
	fits []fit
	// opensFitting is set if a trigger, other than a fallback's, fits the first sentence.
	opensFitting bool
	// mentions are topics that the text only refers to.
	mentions []domain.Topic
	// unchecked holds the sentences that ask for something which no topic knows.
	unchecked []string
}

// topics surveys the text. The topics named in forced fit whatever it says.
func (r *reading) topics(ctx context.Context, forced []string, bySubject bool) survey {
	var found survey
	var fallbacks []fit
	opensWithFallback := false
	for i := range r.sentences {
		if ctx.Err() != nil {
			break
		}
		s := &r.sentences[i]
		fits := r.sentenceFits(s)
		if len(fits) > 0 && fits[0].topic.Fallback {
			fallbacks, opensWithFallback = append(fallbacks, fits[0]), opensWithFallback || i == 0 && fits[0].topic.ID != lastFallback(r.pack)
			found.unchecked = append(found.unchecked, r.text[s.Start:s.End])
			continue
		}
		found.opensFitting = found.opensFitting || i == 0 && len(fits) > 0
		hasSubject := specials(found.fits) > 0 && !found.exact()
		for _, f := range fits {
			switch f.opening = i == 0; {
			case f.topic.Exact && opensWithFallback:
				// After "add late fees", "set the default to 5" is a detail and no edit of its own.
			case hasSubject && !f.topic.General && !f.topic.Exact && !r.asksAnew(s, f.match):
				// After "queue the mail", "password reset must still work" asks for no reset.
			case len(fallbacks) > 0 && !f.topic.General && !f.topic.Exact && r.asksNothing(s, f.match):
				// Nor does "imports should not trigger it", whatever came before.
			default:
				found.add(f)
			}
		}
	}
	for _, id := range forced {
		if topic, ok := r.pack.Topic(id); ok && len(topic.Triggers) > 0 {
			found.add(fit{topic: topic})
		}
	}
	if bySubject {
		subjects := r.subjects()
		r.weigh(&found, subjects)
		r.addSubjects(&found, subjects)
	}
	if len(found.fits) == 0 && len(fallbacks) > 0 {
		return survey{fits: fallbacks[:1], mentions: found.mentions}
	}
	if len(fallbacks) > 0 && !slices.ContainsFunc(found.fits, func(f fit) bool { return !f.unsure() }) {
		// A guess at the subject does not displace what the request's shape says.
		fallbacks[0].aside = !found.fits[0].doubtful
		found.fits = append(found.fits, fallbacks[0])
	}
	found.dropReplaced()
	r.markAiling(found.fits)
	return found
}

// dropReplaced leaves out the topics that another replaces. If only kinds of
// work remain, the subjects still say what the code has today.
func (s *survey) dropReplaced() {
	all := slices.Clone(s.fits)
	s.fits = slices.DeleteFunc(s.fits, func(f fit) bool {
		return slices.ContainsFunc(all, func(other fit) bool {
			return (!other.doubtful || f.loose) && replaces(other.topic, f.topic) && !replaces(f.topic, other.topic)
		})
	})
	if specials(s.fits) > 0 {
		return
	}
	for i := range s.fits {
		s.fits[i].aside = false
	}
	for _, f := range all {
		if !f.topic.General && len(s.mentions) < maxMentions {
			s.mentions = append(s.mentions, f.topic)
		}
	}
}

// lastFallback returns the topic that fits when nothing else does, and so says little of a sentence.
func lastFallback(pack domain.Pack) string {
	for _, topic := range slices.Backward(pack.Topics) {
		if topic.Fallback {
			return topic.ID
		}
	}
	return ""
}

// asksAnew reports whether a match in a later sentence begins a request of its own.
func (r *reading) asksAnew(s *prose.Sentence, m prose.Match) bool {
	return !r.asksNothing(s, m) && s.Opens(m)
}

// asksNothing reports a trigger in or after a clause that asks for nothing new. A
// later clause takes nothing back: "retry on 5xx, and leave 4xx alone".
func (r *reading) asksNothing(s *prose.Sentence, trigger prose.Match) bool {
	idle, found := r.idleWords(s)
	return found && s.Tokens[idle.First].Clause <= s.Tokens[trigger.Last].Clause
}

// idleWords finds the first words by which the pack knows a sentence that asks for nothing new.
func (r *reading) idleWords(s *prose.Sentence) (prose.Match, bool) {
	always, _ := r.pack.Topic(requestTopic)
	return r.find(always.Unless, s, prose.Affirmed)
}

func replaces(a, b domain.Topic) bool {
	return slices.Contains(a.Replaces, b.ID) || slices.Contains(a.Replaces, "*")
}

func (s *survey) add(f fit) {
	i := slices.IndexFunc(s.fits, func(known fit) bool { return known.topic.ID == f.topic.ID })
	if i < 0 {
		s.fits = append(s.fits, f)
	}
}

// sentenceFits returns an exact topic alone, or else the special topics and
// then the general ones, each in the order of mention, or else the fallbacks.
func (r *reading) sentenceFits(s *prose.Sentence) []fit {
	var fits, fallbacks []fit
	for _, topic := range r.pack.Topics {
		m, ok := r.find(topic.Triggers, s, prose.Forgiving)
		switch {
		case !ok || r.has(topic.Unless, s):
		case topic.Exact:
			return []fit{{topic: topic}}
		case topic.Fallback:
			fallbacks = append(fallbacks, fit{topic: topic})
		default:
			fits = append(fits, fit{topic: topic, match: m, at: m.Last})
		}
	}
	if len(fits) == 0 {
		return fallbacks
	}
	special := specials(fits) > 0
	for i := range fits {
		if fits[i].aside = special && fits[i].topic.General; fits[i].aside {
			fits[i].at += len(s.Tokens)
		}
	}
	slices.SortStableFunc(fits, func(a, b fit) int { return a.at - b.at })
	return fits
}

func specials(fits []fit) int {
	n := 0
	for _, f := range fits {
		if !f.topic.General {
			n++
		}
	}
	return n
}

// credit counts a sentence that states a decision as checked, though it raised
// no topic of its own.
func (s *survey) credit(stated []ports.Statement) {
	s.unchecked = slices.DeleteFunc(s.unchecked, func(sentence string) bool {
		return slices.ContainsFunc(stated, func(st ports.Statement) bool { return strings.Contains(sentence, st.Span) })
	})
}

func (s survey) doubts(id string) bool {
	return slices.ContainsFunc(s.fits, func(f fit) bool { return f.topic.ID == id && f.unsure() })
}

// exact reports a text that is nothing but exact edits and chores.
func (s survey) exact() bool {
	return len(s.fits) > 0 && !slices.ContainsFunc(s.fits, func(f fit) bool { return !f.topic.Exact })
}

func (s survey) coverage() domain.Coverage {
	switch {
	case len(s.fits) == 0:
		return domain.NoCoverage
	case specials(s.fits) == 0 || len(s.unchecked) > 0 || s.fits[0].loose:
		return domain.PartialCoverage
	}
	return domain.FullCoverage
}

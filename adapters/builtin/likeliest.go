package builtin

import (
	"slices"
	"strings"

	"github.com/crux/crux/internal/likeness"
)

// What a pattern that matches adds to the logarithm of its topic's odds.
const triggerWeight, wantedWeight, mentionWeight = 2, 1.5, 0.7

// These are probabilities that the text is of a topic.
const (
	// Below unlikely, a trigger probably fits by chance. Below absurd, a likelier topic takes its place.
	absurd, unlikely = 0.001, 0.01
	// A likely topic is raised. Beside a trigger's it must be sure.
	likely, sure = 0.35, 0.5
	// A topic that the text does not name may ask only if it is certain.
	certain = 0.9
)

// weigh holds the triggers against the pack's weights, and adds up to two topics that the text is like.
func (r *reading) weigh(found *survey, subjects []subject) {
	if len(r.sentences) == 0 || found.exact() || !likeness.Knows(r.pack.Weights, r.sentences[0]) || r.opensIdly() {
		return
	}
	scores := likeness.Scores(r.pack.Weights, likeness.Features(r.sentences))
	byWords := likeness.Probabilities(scores)
	triggered := found.doubtTriggers(byWords)
	favour := func(id string, weight float64) {
		if _, weighed := scores[id]; weighed {
			scores[id] += weight
		}
	}
	for _, f := range found.fits {
		if !triggered {
			favour(f.topic.ID, triggerWeight)
		}
	}
	for _, s := range subjects {
		if favour(s.topic.ID, mentionWeight); s.wanted {
			favour(s.topic.ID, wantedWeight-mentionWeight)
		}
	}
	probabilities, beside := likeness.Probabilities(scores), triggered || found.opensFitting && specials(found.fits) == 0
	for rank, id := range likeness.Likeliest(probabilities, 2) {
		topic, ok := r.pack.Topic(id)
		p := probabilities[id]
		if !ok || topic.Fallback || p < likely || beside && p < sure || r.has(topic.Unless, &r.sentences[0]) ||
			slices.ContainsFunc(found.fits, func(f fit) bool { return f.topic.ID == id }) {
			continue
		}
		found.fits = slices.DeleteFunc(found.fits, func(f fit) bool { return f.doubtful && byWords[f.topic.ID] < absurd })
		at := slices.IndexFunc(subjects, func(s subject) bool { return s.topic.ID == id && s.wanted })
		named := at == 0 || at > 0 && p >= sure
		if triggered {
			rank = 1
		}
		added := fit{topic: topic, loose: true, doubtful: beside || rank > 0 || !named && p < certain, unnamed: !named}
		found.fits, found.opensFitting = slices.Insert(found.fits, min(rank, len(found.fits)), added), true
	}
}

// opensIdly reports a first clause that asks for nothing new. There, unlike later,
// "we should not keep logs" and "deleting a bill is final" are the request itself.
func (r *reading) opensIdly() bool {
	s := &r.sentences[0]
	m, idle := r.idleWords(s)
	return idle && s.Tokens[m.First].Clause == 0 && s.Tokens[m.Last].Lower != "not" && !strings.HasSuffix(s.Tokens[m.First].Lower, "ing")
}

// doubtTriggers marks the first sentence's special topics that the words make
// unlikely, and reports whether any other remains.
func (s *survey) doubtTriggers(probabilities map[string]float64) (remains bool) {
	for i, f := range s.fits {
		if f.topic.General || !f.opening {
			continue
		}
		if p, weighed := probabilities[f.topic.ID]; weighed && p < unlikely {
			s.fits[i].loose, s.fits[i].doubtful, s.fits[i].unnamed = true, true, true
		} else {
			remains = true
		}
	}
	return remains
}

package builtin

import (
	"slices"

	"github.com/crux/crux/internal/likeness"
)

const (
	// What a pattern that matches adds to the logarithm of its topic's odds.
	triggerWeight, wantedWeight, mentionWeight = 3, 1.5, 0.7
	// A topic is raised if it is likely. It may ask and quote only if the text
	// also names it: better than any other, or with a sure probability.
	likely, sure = 0.3, 0.6
)

// addLikeliest raises the topic that the text is most like, by the pack's
// weights, if no trigger fits its first sentence.
func (r *reading) addLikeliest(found *survey, subjects []subject) {
	if r.pack.Weights == "" || len(r.sentences) == 0 || found.opensFitting || found.exact() || r.asksNothing(&r.sentences[0]) {
		return
	}
	scores := likeness.Scores(r.pack.Weights, likeness.Features(r.sentences))
	favour := func(id string, weight float64) {
		if _, weighed := scores[id]; weighed {
			scores[id] += weight
		}
	}
	for _, f := range found.fits {
		favour(f.topic.ID, triggerWeight)
	}
	for _, s := range subjects {
		if favour(s.topic.ID, mentionWeight); s.wanted {
			favour(s.topic.ID, wantedWeight-mentionWeight)
		}
	}
	id, probability := likeness.Best(scores)
	topic, ok := r.pack.Topic(id)
	if !ok || topic.Fallback || probability < likely || r.has(topic.Unless, &r.sentences[0]) ||
		slices.ContainsFunc(found.fits, func(f fit) bool { return f.topic.ID == id }) {
		return
	}
	at := slices.IndexFunc(subjects, func(s subject) bool { return s.topic.ID == id && s.wanted })
	doubtful := at < 0 || at > 0 && probability < sure
	found.fits, found.opensFitting = slices.Insert(found.fits, 0, fit{topic: topic, loose: true, doubtful: doubtful}), true
}

package builtin

import (
	"cmp"
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
)

const (
	// openingSentences say what a request is about; later ones give details.
	openingSentences = 3
	maxMentions      = 2
	// terseWords is the most that a request can have for its subject alone to show what it asks for.
	terseWords = 6
)

// A subject is a topic whose `about` the text matches.
type subject struct {
	topic domain.Topic
	// wanted is set if the text asks for the thing, and does not just refer to it.
	wanted bool
	// words counts those matched, and at is the offset of the first.
	words, at int
}

// addSubjects raises the topic that the text names best, unless a trigger has
// shown what kind of work it asks for. The next best become mentions.
func (r *reading) addSubjects(found *survey, subjects []subject) {
	if found.exact() {
		return
	}
	for i, s := range subjects {
		switch {
		case slices.ContainsFunc(found.fits, func(f fit) bool { return f.topic.ID == s.topic.ID }):
		case s.wanted && len(found.fits) == 0:
			found.fits, found.unchecked = []fit{{topic: s.topic, loose: true}}, nil
		case s.wanted && i == 0 && !found.opensFitting && s.at < r.sentences[0].End:
			// The first sentence says what is wanted, and the triggers fit only its details.
			found.fits = slices.Insert(found.fits, 0, fit{topic: s.topic, loose: true})
		case len(found.mentions) < maxMentions && (s.at < r.sentences[0].End || specials(found.fits) == 0):
			found.mentions = append(found.mentions, s.topic)
		}
	}
}

// subjects returns the topics that the opening sentences name, the best first:
// those of the first sentence, and then by how many words they match.
func (r *reading) subjects() []subject {
	opening := r.sentences[:min(len(r.sentences), openingSentences)]
	var subjects []subject
	for _, topic := range r.pack.Topics {
		named := subject{topic: topic, at: len(r.text)}
		for i := range opening {
			s := &opening[i]
			for j := range topic.About {
				if m, ok := r.find(topic.About[j:j+1], s, prose.Forgiving); ok {
					named.words += m.Last - m.First + 1
					named.at = min(named.at, s.Tokens[m.First].Start)
					named.wanted = named.wanted || !s.RefersBack(m) && !r.has(topic.Unless, s) && !r.isIdle(s)
				}
			}
		}
		if named.words > 0 {
			subjects = append(subjects, named)
		}
	}
	slices.SortStableFunc(subjects, func(a, b subject) int {
		return cmp.Or(min(a.at/r.sentences[0].End, 1)-min(b.at/r.sentences[0].End, 1), b.words-a.words, a.at-b.at)
	})
	return subjects
}

func (r *reading) isIdle(s *prose.Sentence) bool {
	_, found := r.idleWords(s)
	return found
}

func (r *reading) isTerse() bool {
	return len(r.sentences) == 1 && len(r.sentences[0].Tokens) <= terseWords
}

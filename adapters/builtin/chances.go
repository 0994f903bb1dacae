package builtin

import (
	"math"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/likeness"
)

// These combine the table's two steps and the pack's patterns into the logarithm
// of a choice's odds. They were fitted to samples that the table had not seen.
const baseOdds, topicShare, choiceShare, whenOdds, raisedOdds = 0.2, 0.75, 0.8, 0.55, 0.9

// A topic's body takes time to read, so only the likeliest are.
const topicsWeighed, leastTopicChance = 8, 0.02

// A candidate is a choice, and the probability that the request leaves it open.
type candidate struct {
	domain.DecisionType
	topic  string
	chance float64
}

// candidates weighs the choices of the topics that the words point to, and of those already raised.
// It leaves out any that the pack's relevance table does not know.
func (e *expansion) candidates() []candidate {
	features := likeness.Features(e.sentences)
	scores := likeness.Scores(e.pack.Relevance, features)
	topics := slices.DeleteFunc(likeness.Likeliest(scores, topicsWeighed), func(id string) bool { return likeness.Chance(scores[id]) < leastTopicChance })
	for _, d := range e.raised {
		if id, _, _ := strings.Cut(d.ID, "."); d.Kind == domain.Choice && !slices.Contains(topics, id) {
			topics = append(topics, id)
		}
	}
	var candidates []candidate
	for _, id := range topics {
		topic, ok := e.pack.Topic(id)
		if !ok {
			continue
		}
		within := likeness.ChoiceScores(e.pack.Relevance, id, features)
		for _, d := range topic.Body().Decisions {
			score, weighed := within[strings.TrimPrefix(d.ID, id+".")]
			if !weighed {
				continue
			}
			odds := baseOdds + topicShare*math.Log(likeness.Chance(scores[id])) + choiceShare*math.Log(likeness.Chance(score))
			if e.anywhere(d.When) {
				odds += whenOdds
			}
			if e.isRaised(d.ID) {
				odds += raisedOdds
			}
			candidates = append(candidates, candidate{d, id, likeness.Chance(odds)})
		}
	}
	return candidates
}

func (e *expansion) isRaised(id string) bool {
	return slices.ContainsFunc(e.raised, func(d domain.DecisionType) bool { return d.ID == id })
}

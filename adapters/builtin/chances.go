package builtin

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/likeness"
)

// These combine the table's two steps and the pack's patterns into the logarithm
// of a choice's odds. They were fitted to samples that the table had not seen.
const baseOdds, topicShare, choiceShare, whenOdds, raisedOdds = 0.2, 0.75, 0.8, 0.55, 0.9

// Only so many topics, and none less likely, are searched for choices that patterns missed.
const topicsWeighed, leastTopicChance = 8, 0.02

// A candidate is a choice, and the probability that the request leaves it open.
type candidate struct {
	domain.DecisionType
	topic  string
	chance float64
}

// chances are what the pack's relevance table makes of one request.
type chances struct {
	*expansion
	features, byTopic map[string]float64
	// byChoice keeps the odds of each topic's choices, once they are worked out.
	byChoice map[string]map[string]float64
}

func (e *expansion) chances() chances {
	features := likeness.Features(e.sentences)
	return chances{e, features, likeness.Scores(e.pack.Relevance, features), map[string]map[string]float64{}}
}

// ofRaised weighs the choices that are raised, the likeliest first. It leaves out any that the table does not know.
func (c chances) ofRaised() []candidate {
	var found []candidate
	for _, raised := range c.raised {
		if topic, name, _ := strings.Cut(raised.ID, "."); raised.Kind == domain.Choice {
			if odds, weighed := c.odds(topic)[name]; weighed {
				found = append(found, c.candidate(raised, topic, odds+raisedOdds))
			}
		}
	}
	return likeliestFirst(found)
}

// ofAll weighs choices as if no pattern had raised them, and returns those as likely as least asks of their topic.
func (c chances) ofAll(least func(topic string) float64) []candidate {
	var found []candidate
	for _, id := range likeness.Likeliest(c.byTopic, topicsWeighed) {
		topic, known := c.pack.Topic(id)
		if !known || likeness.Chance(c.byTopic[id]) < leastTopicChance {
			continue
		}
		byName := c.odds(id)
		mayPass := func(odds float64) bool { return likeness.Chance(odds+whenOdds) >= least(id) }
		if !slices.ContainsFunc(slices.Collect(maps.Values(byName)), mayPass) {
			continue // its body takes time to read
		}
		for _, d := range topic.Body().Decisions {
			if odds, weighed := byName[strings.TrimPrefix(d.ID, id+".")]; weighed && mayPass(odds) {
				found = append(found, c.candidate(d, id, odds))
			}
		}
	}
	return likeliestFirst(slices.DeleteFunc(found, func(f candidate) bool { return f.chance < least(f.topic) }))
}

// odds returns, by name, what the words alone say of a topic's choices.
func (c chances) odds(topic string) map[string]float64 {
	if odds, known := c.byChoice[topic]; known {
		return odds
	}
	odds := likeness.ChoiceScores(c.pack.Relevance, topic, c.features)
	for name, score := range odds {
		odds[name] = baseOdds + topicShare*math.Log(likeness.Chance(c.byTopic[topic])) + choiceShare*math.Log(likeness.Chance(score))
	}
	c.byChoice[topic] = odds
	return odds
}

func (c chances) candidate(d domain.DecisionType, topic string, odds float64) candidate {
	if c.anywhere(d.When) {
		odds += whenOdds
	}
	return candidate{d, topic, likeness.Chance(odds)}
}

func likeliestFirst(candidates []candidate) []candidate {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.chance, a.chance) })
	return candidates
}

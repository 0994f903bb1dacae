package domain

import (
	"slices"
	"strings"
)

// A Pack is a catalogue of what requests of one field leave undecided.
type Pack struct {
	Name        string
	Description string
	// Words names lists of alternatives that phrase patterns use as @name.
	Words  map[string][]string
	Topics []Topic
	// Weights says which words point to which topic, for requests that
	// the patterns miss or misread. It is the text of the pack's weights.txt, and may be empty.
	Weights string
	// Relevance says which words point to which choices. It is the text of
	// the pack's relevance.txt, and may be empty.
	Relevance string
}

// A Topic is one kind of work, such as rate limiting, and its triggers.
type Topic struct {
	ID    string
	Title string
	// General marks a topic, such as "a bug", for work that fits no special one.
	General bool
	// Fallback marks a general topic that applies only when no other does.
	Fallback bool
	// Exact marks a topic, such as "fix a typo", that leaves nothing undecided.
	// A sentence that fits it raises no other.
	Exact bool
	// Symptom marks a general topic whose triggers say what is wrong today, so
	// that the things named beside them are there already.
	Symptom bool
	// Triggers are phrase patterns. One that matches a sentence of the request
	// raises the topic, unless one of Unless matches the same sentence.
	Triggers []string
	Unless   []string
	// About are phrase patterns that only name the topic's subject. They raise
	// the topic where no special one's trigger fits, and else lend its facts.
	About []string
	// Replaces lists topics that are left out when this one is raised.
	Replaces []string
	// Body returns the rest of the topic. It is a function so that a large
	// pack is read only as far as a request needs.
	Body func() TopicBody
}

// A TopicBody is what a topic raises, and its examples.
type TopicBody struct {
	Decisions []DecisionType
	// Include lists ids of other topics' decisions to raise as well.
	Include []string
	// Terms are what code calls this topic, to find what already exists.
	Terms    []string
	Examples Examples
}

// Examples are requests by which a topic is tested.
type Examples struct {
	// Fits must raise the topic and Misses must not.
	Fits   []string
	Misses []string
	// Quiet must raise the topic and draw no question.
	Quiet []string
}

// A DecisionType is a decision as a pack writes it. Its lists hold phrase
// patterns, which are matched against the request.
type DecisionType struct {
	Spec
	// When, if set, raises the decision only for a request that matches.
	When []string
	// Unless leaves the decision out for a request that matches.
	Unless []string
	// Stated matches a clause that decides it without naming an option.
	Stated []string
	// Cues raise a decision that the pack's "request" topic includes, beside
	// whichever topic fits. They do not limit the topics that include it too.
	Cues []string
	// Subject names what is decided. Of several decisions with one subject,
	// only the first, or the first costly one, is raised, so topics merge without repeats.
	Subject string
}

// Topic returns the topic with the given id.
func (p Pack) Topic(id string) (Topic, bool) {
	i := slices.IndexFunc(p.Topics, func(t Topic) bool { return t.ID == id })
	if i < 0 {
		return Topic{}, false
	}
	return p.Topics[i], true
}

// Decision returns a decision type by its id, which begins with its topic's.
func (p Pack) Decision(id string) (DecisionType, bool) {
	topicID, _, _ := strings.Cut(id, ".")
	topic, ok := p.Topic(topicID)
	if !ok {
		return DecisionType{}, false
	}
	types := topic.Body().Decisions
	i := slices.IndexFunc(types, func(t DecisionType) bool { return t.ID == id })
	if i < 0 {
		return DecisionType{}, false
	}
	return types[i], true
}

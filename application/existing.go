package application

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
)

// followed returns the fact which shows that d was decided when its feature was
// built, or nil. A request that refuses one of its options reopens d.
func followed(s *domain.Session, d *domain.Decision) *domain.Decision {
	if len(d.RuledOut) > 0 {
		return nil
	}
	for _, sign := range d.Follows {
		if fact := s.Decision(sign.Fact); fact != nil && settled(fact) && holdsAny(fact.Finding.Value, sign.Texts) {
			return fact
		}
	}
	return nil
}

func holdsAny(value string, texts []string) bool {
	return len(texts) == 0 || slices.ContainsFunc(texts, func(text string) bool {
		return strings.Contains(strings.ToLower(value), strings.ToLower(strings.TrimSpace(text)))
	})
}

// asToday is no costly guess: to leave things as they are can be undone.
func asToday(fact *domain.Decision) domain.Outcome {
	value := fmt.Sprintf("your call; suggested: as the code has it (see %q)", fact.Title)
	return closed(domain.Delegated, nil, value, "the feature is there already")
}

// deferToExisting drops the cheap choices that an existing feature has made, and marks
// the others of its topic as tentative: they were written for building it.
func (r *run) deferToExisting() {
	built := map[string]bool{}
	for _, d := range slices.Clone(r.s.Decisions) {
		if fact := followed(&r.s, &d); fact != nil {
			if built[topicOf(d)] = true; isPlainAssumption(&d) {
				r.drop(d.ID, "the feature is there already: "+fact.Finding.Value)
			}
		}
	}
	for i := range r.s.Decisions {
		if d := &r.s.Decisions[i]; built[topicOf(*d)] && isPlainAssumption(d) {
			d.Tentative = true
		}
	}
}

// isPlainAssumption reports a new, cheap choice of the pack's that neither the person, the team nor the evidence has settled.
func isPlainAssumption(d *domain.Decision) bool {
	return !d.Judged && d.Origin == domain.FromPack && isChoice(*d) && !d.Costly() && d.Said == nil && d.Remembered == nil && !settled(d)
}

func topicOf(d domain.Decision) string {
	topic, _, _ := strings.Cut(d.ID, ".")
	return topic
}

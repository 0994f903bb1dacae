package packs

import (
	"cmp"
	"strings"

	"github.com/crux/crux/domain"
)

// The types here mirror the TOML files, which docs/packs.md describes.

type packFile struct {
	Format      int
	Name        string
	Description string
	Words       map[string][]string
}

// topicHead is a topic file's top-level keys.
type topicHead struct {
	ID, Title                         string
	General, Fallback, Exact, Symptom bool
	Triggers, About, Unless, Replaces []string
}

type topicFile struct {
	topicHead
	Raises   struct{ Include, Terms []string }
	Examples domain.Examples
	Decision []decisionFile
}

type decisionFile struct {
	ID, Title, Header, Question, Why     string
	Recommend, Default, Subject, Absent  string
	Kind                                 domain.Kind
	Cost                                 domain.Cost
	Reversibility                        domain.Reversibility
	Multi, Standing, Convention          bool
	Requires, Stated, When, Unless, Cues []string
	Reads, Terms, Follows                []string
	Option                               []domain.Option
	Probe                                []domain.Probe
}

func (h topicHead) topic(body func() domain.TopicBody) domain.Topic {
	return domain.Topic{
		ID: h.ID, Title: h.Title, General: h.General || h.Fallback || h.Symptom, Fallback: h.Fallback, Exact: h.Exact, Symptom: h.Symptom,
		Triggers: h.Triggers, About: h.About, Unless: h.Unless, Replaces: h.Replaces, Body: body,
	}
}

func (f topicFile) body() domain.TopicBody {
	body := domain.TopicBody{Include: f.Raises.Include, Terms: f.Raises.Terms, Examples: f.Examples}
	for _, d := range f.Decision {
		body.Decisions = append(body.Decisions, d.decisionType())
	}
	return body
}

func (d decisionFile) decisionType() domain.DecisionType {
	spec := domain.Spec{
		ID: d.ID, Title: d.Title,
		Kind:          cmp.Or(lower(d.Kind), domain.Choice),
		Cost:          cmp.Or(lower(d.Cost), domain.Low),
		Reversibility: cmp.Or(lower(d.Reversibility), domain.Easy),
		Header:        d.Header, Question: d.Question, Why: d.Why,
		Options: d.Option, Multi: d.Multi, Recommend: d.Recommend, Default: d.Default,
		Standing: d.Standing, Convention: d.Convention, Absent: d.Absent, Reads: d.Reads,
		Terms: d.Terms, Probes: d.Probe,
	}
	for _, edge := range d.Requires {
		source, options, _ := strings.Cut(strings.ReplaceAll(edge, " ", ""), "=")
		spec.Requires = append(spec.Requires, domain.Requirement{Decision: source, Options: strings.Split(options, "|")})
	}
	for _, sign := range d.Follows {
		fact, texts, _ := strings.Cut(sign, "=")
		spec.Follows = append(spec.Follows, domain.Sign{Fact: strings.TrimSpace(fact), Texts: strings.FieldsFunc(texts, func(r rune) bool { return r == '|' })})
	}
	return domain.DecisionType{Spec: spec, When: d.When, Unless: d.Unless, Stated: d.Stated, Cues: d.Cues, Subject: d.Subject}
}

func lower[T ~string](s T) T { return T(strings.ToLower(string(s))) }

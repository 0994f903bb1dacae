package llm

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/crux/crux/domain"
)

const (
	maxOptions = 3
	maxTerms   = 12
)

// newDecision is a decision as a model raises it. It is graded after its
// options are written, and has no field for a default.
type newDecision struct {
	ID        string        `json:"id"`
	Title     string        `json:"title"`
	Kind      string        `json:"kind" enum:"fact,choice"`
	Question  string        `json:"question"`
	Options   []newOption   `json:"options"`
	Recommend string        `json:"recommend"`
	Multi     bool          `json:"multi"`
	Cost      string        `json:"cost" enum:"low,medium,high"`
	Undo      string        `json:"undo" enum:"easy,hard"`
	Header    string        `json:"header"`
	Why       string        `json:"why"`
	Terms     []string      `json:"terms"`
	Requires  []requirement `json:"requires"`
}

type newOption struct {
	ID          string   `json:"id"`
	Label       string   `json:"label"`
	Consequence string   `json:"consequence"`
	Prunes      []string `json:"prunes"`
}

type requirement struct {
	ID      string   `json:"id"`
	Options []string `json:"options"`
}

// A roster holds the decisions that a reply may refer to, by their slugs.
type roster map[string]domain.Spec

func rosterOf(decisions []domain.Decision) roster {
	r := roster{}
	for _, d := range decisions {
		r[slug(d.ID)] = d.Spec
	}
	return r
}

func (r roster) find(id string) (domain.Spec, error) {
	spec, ok := r[slug(id)]
	if !ok {
		return spec, itemFault(id, "is not one of the decisions")
	}
	return spec, nil
}

// raise checks a model's decision and adds it to the roster.
func (r roster) raise(d newDecision) (domain.Spec, error) {
	spec := domain.Spec{
		ID: slug(d.ID), Title: strings.TrimSpace(d.Title), Kind: domain.Kind(slug(d.Kind)),
		Cost: domain.Cost(slug(d.Cost)), Reversibility: domain.Reversibility(slug(d.Undo)),
		Header: d.Header, Question: d.Question, Why: d.Why, Multi: d.Multi,
		Terms: slices.DeleteFunc(d.Terms[:min(len(d.Terms), maxTerms)], blank),
	}
	if spec.Kind == domain.Fact {
		spec.Cost, spec.Reversibility = cmp.Or(spec.Cost, domain.Low), cmp.Or(spec.Reversibility, domain.Easy)
	}
	spec.Options, spec.Recommend = r.options(d)
	for _, need := range d.Requires {
		source := r[slug(need.ID)]
		spec.Requires = append(spec.Requires, domain.Requirement{Decision: r.id(need.ID), Options: optionIDs(source, need.Options)})
	}
	if err := r.check(spec); err != nil {
		return domain.Spec{}, err
	}
	r[spec.ID] = spec
	return spec, nil
}

func (r roster) check(spec domain.Spec) error {
	_, taken := r[spec.ID]
	switch {
	case spec.ID == "" || spec.Title == "":
		return errors.New("one has no id or no title")
	case taken:
		return itemFault(spec.ID, "was already raised")
	case spec.Kind != domain.Fact && spec.Kind != domain.Choice:
		return itemFault(spec.ID, "is neither a fact nor a choice")
	case !slices.Contains([]domain.Cost{domain.Low, domain.Medium, domain.High}, spec.Cost):
		return itemFault(spec.ID, "has a cost that is not low, medium or high")
	case spec.Reversibility != domain.Easy && spec.Reversibility != domain.Hard:
		return itemFault(spec.ID, "is neither easy nor hard to undo")
	case spec.Kind == domain.Choice && len(spec.Options) < 2:
		return itemFault(spec.ID, "is a choice with fewer than two options")
	}
	return nil
}

// options returns the distinct options that a question has room for, and the
// recommended one: the first, if the model named none of them.
func (r roster) options(d newDecision) (options []domain.Option, recommend string) {
	recommend = slug(d.Recommend)
	for _, o := range d.Options {
		option := domain.Option{ID: slug(cmp.Or(o.ID, o.Label)), Label: o.Label, Consequence: o.Consequence}
		if option.ID == "" || blank(o.Label) || slices.ContainsFunc(options, func(kept domain.Option) bool { return kept.ID == option.ID }) {
			continue
		}
		for _, target := range slices.DeleteFunc(o.Prunes, blank) {
			option.Prunes = append(option.Prunes, r.id(target))
		}
		if len(options) < maxOptions {
			options = append(options, option)
		} else if option.ID == recommend {
			options[maxOptions-1] = option
		}
	}
	if len(options) == 0 {
		return nil, ""
	}
	chosen := slices.IndexFunc(options, func(o domain.Option) bool { return o.ID == recommend })
	return options, options[max(chosen, 0)].ID
}

// id returns the id that a reference means, whether it is raised yet or not.
func (r roster) id(reference string) string {
	return cmp.Or(r[slug(reference)].ID, slug(reference))
}

// optionIDs spells references to a decision's options as the decision does.
func optionIDs(spec domain.Spec, references []string) []string {
	var ids []string
	for _, reference := range references {
		id := slug(reference)
		if i := slices.IndexFunc(spec.Options, func(o domain.Option) bool { return slug(o.ID) == id }); i >= 0 {
			id = spec.Options[i].ID
		}
		if id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// slug makes an id that can be typed on a command line.
func slug(text string) string {
	const maxTokens = 18
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return head(strings.Join(words, "_"), maxTokens)
}

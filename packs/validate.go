package packs

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/likeness"
	"github.com/crux/crux/internal/prose"
)

type validator struct {
	pack     domain.Pack
	compiler *prose.Compiler
	// place names the file and decision now being checked.
	place  string
	faults []error
}

func validate(pack domain.Pack) error {
	v := validator{pack: pack, compiler: prose.NewCompiler(pack.Words), place: manifest}
	v.require(len(pack.Topics) > 0, "the pack has no topic; add a file for one")
	var all domain.Session
	for _, topic := range pack.Topics {
		v.topic(topic)
		for _, d := range topic.Body().Decisions {
			v.place = topic.ID + ".toml: " + d.ID
			v.require(strings.HasPrefix(d.ID, topic.ID+".") && domain.ValidID(d.ID),
				"an id is %q and then lower-case letters, digits, _ or -", topic.ID+".")
			v.require(all.Decision(d.ID) == nil, "the id is used twice")
			v.decision(d)
			all.Decisions = append(all.Decisions, domain.Decision{Spec: d.Spec})
		}
	}
	for _, e := range all.Graph().Refused() {
		topic, _, _ := strings.Cut(map[domain.EdgeKind]string{domain.Requires: e.To, domain.Prunes: e.From}[e.Kind], ".")
		v.place = topic + ".toml"
		v.require(false, "the %s edge from %s=%s to %s names a missing decision or option, or makes a cycle",
			e.Kind, e.From, strings.Join(e.Options, "|"), e.To)
	}
	v.tables()
	return errors.Join(v.faults...)
}

func (v *validator) tables() {
	known := map[string]bool{}
	for _, topic := range v.pack.Topics {
		known[topic.ID] = true
		for _, d := range topic.Body().Decisions {
			known[d.ID] = d.Kind == domain.Choice
		}
	}
	for _, table := range [][2]string{{weightsFile, v.pack.Weights}, {relevanceFile, v.pack.Relevance}} {
		v.place = table[0]
		err := likeness.Check(table[1], func(id string) bool { return known[id] })
		v.require(err == nil, "%v", err)
	}
}

func (v *validator) require(ok bool, format string, args ...any) {
	if !ok {
		v.faults = append(v.faults, fmt.Errorf("%s: %s", v.place, fmt.Sprintf(format, args...)))
	}
}

func (v *validator) patterns(lists ...[]string) {
	for _, source := range slices.Concat(lists...) {
		_, err := v.compiler.Compile(source)
		v.require(err == nil, "%v", err)
	}
}

func (v *validator) topic(t domain.Topic) {
	v.place = t.ID + ".toml"
	v.require(t.Title != "", "it needs a title")
	v.patterns(t.Triggers, t.About, t.Unless)
	for _, id := range t.Replaces {
		_, ok := v.pack.Topic(id)
		v.require(ok || id == "*", "replaces names %q, which is no topic", id)
	}
	for _, id := range t.Body().Include {
		_, ok := v.pack.Decision(id)
		v.require(ok, "include names %q, which is no decision", id)
	}
}

func (v *validator) decision(d domain.DecisionType) {
	v.require(d.Title != "", "it needs a title")
	v.require(d.Kind == domain.Fact || d.Kind == domain.Choice, "kind is %q; use fact or choice", d.Kind)
	v.require(d.Cost == domain.Low || d.Cost == domain.Medium || d.Cost == domain.High, "cost is %q; use low, medium or high", d.Cost)
	v.require(d.Reversibility == domain.Easy || d.Reversibility == domain.Hard, "reversibility is %q; use easy or hard", d.Reversibility)
	v.require(utf8.RuneCountInString(d.Header) <= domain.MaxHeader, "header %q is over %d characters", d.Header, domain.MaxHeader)
	if d.Costly() {
		v.require(d.Question != "" && d.Header != "" && d.Why != "", "a costly decision needs a question, a header and a why")
		v.require(d.Default == "", "a costly decision cannot have a default, which would keep it from being asked; use recommend")
	}
	if d.Kind == domain.Choice || d.Costly() {
		v.require(len(d.Options) == 2 || len(d.Options) == domain.MaxOptions, "it has %d options; give 2 or 3", len(d.Options))
		v.require(d.Recommend != "" || d.Default != "", "it needs recommend or default")
	}
	for _, id := range []string{d.Recommend, d.Default} {
		_, ok := d.Option(id)
		v.require(ok || id == "", "%q is not one of its options", id)
	}
	for i, o := range d.Options {
		v.require(domain.ValidID(o.ID) && o.Label != "", "option %d needs an id in lower case and a label", i+1)
		v.require(o.Consequence != "" || !d.Costly(), "option %s needs a consequence", o.ID)
		v.require(!slices.ContainsFunc(d.Options[:i], func(p domain.Option) bool { return p.ID == o.ID }), "option %s is there twice", o.ID)
		v.patterns(o.Says)
	}
	for _, sign := range d.Follows {
		fact, _ := v.pack.Decision(sign.Fact)
		v.require(d.Kind == domain.Choice && fact.Kind == domain.Fact, "follows names %q; it goes on a choice, and names a fact", sign.Fact)
	}
	for _, kind := range d.Reads {
		v.require(kind == "test" || kind == "doc" || kind == "rules", "reads has %q; use test, doc or rules", kind)
	}
	v.patterns(d.When, d.Unless, d.Stated, d.Cues)
	for i, p := range d.Probes {
		v.probe(d.Spec, p, i+1)
	}
}

func (v *validator) probe(d domain.Spec, p domain.Probe, number int) {
	kinds := 0
	for _, size := range []int{len(p.Uses), len(p.Dependency), len(p.Import), len(p.Config), len(p.File), len(p.Words), len(p.Find)} {
		kinds += min(size, 1)
	}
	v.require(kinds == 1, "probe %d needs exactly one of uses, dependency, import, config, file, words and find", number)
	finds := []string{
		domain.FindRelated, domain.FindFields, domain.FindModels, domain.FindAccounts, domain.FindReferences,
		domain.FindSettings, domain.FindBackground, domain.FindRules,
	}
	v.require(p.Find == "" || slices.Contains(finds, p.Find), "probe %d: find is %q; use one of %s", number, p.Find, strings.Join(finds, ", "))
	_, err := regexp.Compile(p.Pattern)
	v.require(err == nil, "probe %d: %v", number, err)
	_, ok := d.Option(p.Option)
	v.require(ok || p.Option == "", "probe %d: %q is not one of its options", number, p.Option)
}

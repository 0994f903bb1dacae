package retrieval

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
)

const (
	modelsWithFields = 2
	fieldsElsewhere  = 3
	mainModels       = 5
	leadingFields    = 3
	// fieldListSize is the most bytes that one model's list of fields may take.
	fieldListSize = 170
)

// findFields lists what the request's models store, and the one that keeps what it
// asks about, and then the fields of other models that are named for that.
func (s *search) findFields(p *probe) []hit {
	q, subjects := s.subject(), s.subjects()
	var hits []hit
	var listed []*model
	for _, m := range subjects {
		if h, ok := s.describe(m); ok && p.reads(h.file) && len(hits) < modelsWithFields {
			hits, listed = append(hits, h), append(listed, m)
		}
	}
	if m := s.keeper(listed); m != nil && p.reads(m.shapes[0].file) {
		if h, ok := s.describe(m); ok {
			hits, listed = append(hits, h), append(listed, m)
		}
	}
	var named []place
	for _, m := range s.catalog() {
		// Beside another model, a word that an account shares with the request is the sign-in's own affair.
		apart := m.isAccount() && len(subjects) > 0 && !q.speaksOfAccounts() && q.actors == 0
		if shape := m.shapes[0]; !slices.Contains(listed, m) && !apart && !shape.past() && p.reads(shape.file) {
			for _, f := range shape.fields {
				if score := q.scoreField(m, f); score > 0 {
					named = append(named, place{hit: hit{file: shape.file, offset: f.offset, shows: m.name() + "." + f.name}, score: score, terms: q.in([]byte(f.name))})
				}
			}
		}
	}
	return append(hits, varied(named, fieldsElsewhere)...)
}

// keeper returns the model whose text, its states and methods included, says most of what the
// request asks: a loan's "overdue" beside a book. One word is enough only near a listed model.
func (s *search) keeper(listed []*model) *model {
	q := s.subject()
	var best *model
	most := 0.0
	for _, m := range s.catalog() {
		if slices.Contains(listed, m) || m.isAccount() || len(m.shapes[0].fields) < 2 {
			continue
		}
		terms, inName := m.terms()&q.telling&^q.anchors&^q.phrases, q.in([]byte(m.name()))
		words := bits.OnesCount64(uint64(terms))
		if inName != 0 || slices.ContainsFunc(listed, m.pointsAt) {
			words++
		}
		if score := q.weigh(terms) + q.weigh(inName)/2; terms != 0 && words > 1 && score > most {
			best, most = m, score
		}
	}
	return best
}

// scoreField is 0 unless a field's name says something of the request besides naming a model.
func (q *query) scoreField(m *model, f field) float64 {
	terms := q.in([]byte(f.name))
	if terms&q.pointed() == 0 {
		return 0
	}
	name := q.fit(f.name)
	// A word of the request alone may mean anything: "fill up" is not about IsFilled.
	if name.foreign > name.own || terms&q.topical == 0 && name.foreign > 0 && name.own < 2 || modelKey(f.name) == m.key {
		return 0
	}
	// What many models point at is more likely the one meant.
	central := 1 + float64(min(len(m.referrers), 8))/16
	return (q.weigh(terms)*name.share() + q.weigh(q.in([]byte(m.name()))&^terms)/2) * central
}

// findModels describes the models that most others point at, for a request that names none.
func (s *search) findModels(p *probe) []hit {
	if len(s.subjects()) > 0 || s.listsRelations && s.pointedAt() != nil || len(s.catalog()) == 0 {
		return nil
	}
	models := slices.DeleteFunc(slices.Clone(s.catalog()), func(m *model) bool { return m.isAccount() || !p.reads(m.shapes[0].file) })
	named := s.filesByName()
	size := func(m *model) int { return m.size() + min(named[m.key], 16) }
	slices.SortStableFunc(models, func(a, b *model) int { return cmp.Or(before(a.isTyped(), b.isTyped()), size(b)-size(a)) })
	var hits []hit
	for _, m := range models[:min(len(models), mainModels)] {
		h, ok := s.describe(m)
		if m.isTyped() != models[0].isTyped() {
			break
		}
		if !ok || len(hits) >= modelsWithFields {
			h = m.declaration()
		}
		hits = append(hits, h)
	}
	return hits
}

// filesByName counts the source files that each word, or pair of words, names.
func (s *search) filesByName() map[string]int {
	counts := map[string]int{}
	for _, f := range s.files {
		if isSubject(f) && f.purpose != forMigrations {
			stems := strings.Fields(modelKey(f.title()))
			for i, stem := range stems {
				if counts[stem]++; i > 0 {
					counts[stems[i-1]+" "+stem]++
				}
			}
		}
	}
	return counts
}

// size says how much of the product a model is.
func (m *model) size() int {
	if among(" config sett setting preferenc ", m.key[strings.LastIndexByte(m.key, ' ')+1:]) {
		return -16
	}
	return 4*len(m.referrers) + min(len(m.shapes[0].fields), 16)
}

// findAccounts describes the model of those who sign in.
func (s *search) findAccounts(p *probe) []hit {
	for _, m := range s.catalog() {
		if m.isAccount() && p.reads(m.shapes[0].file) {
			h, ok := s.describe(m)
			if !ok || slices.Contains(s.subjects(), m) {
				h = m.declaration()
			}
			return []hit{h}
		}
	}
	return nil
}

// describe lists a model's fields. Its table speaks for it where that says more, as in Rails.
func (s *search) describe(m *model) (hit, bool) {
	shape := m.shapes[0]
	names, unique := make([]string, len(shape.fields)), map[string]bool{}
	for i, f := range shape.fields {
		names[i], unique[f.name] = f.name, f.isUnique()
	}
	// A type may inherit more than it declares.
	lead := shape.shows + " declares "
	switch {
	case shape.past() && s.history() == nil:
		lead = "table " + shape.shows + " was created with "
	case shape.past():
		lead, names = "migrations give table "+shape.shows+" ", replay(names, s.history()[m.key])
	case shape.table:
		lead = "table " + shape.shows + " has "
	}
	shape.shows = s.subject().listFields(lead, names, unique)
	return shape.hit, len(names) > 1
}

// listFields keeps the declared order. Where not all fit, it keeps those that
// hold the request's words, then the first few, then those that record a state or a relation.
func (q *query) listFields(lead string, names []string, unique map[string]bool) string {
	rank := func(name string) int {
		switch parts := scan.Parts(name); {
		case q.in([]byte(name))&^q.anchors != 0:
			return 0
		case slices.Index(names, name) < leadingFields || among(" email admin role status state ", parts[len(parts)-1]):
			return 1
		case among(" is has last ", parts[0]) || among(" at id count type ", parts[len(parts)-1]) || strings.HasSuffix(name, "ed"):
			return 2
		}
		return 3
	}
	label := func(name string) string {
		if unique[name] {
			return name + " (unique)"
		}
		return name
	}
	size, fits := len(lead), map[string]bool{}
	for _, name := range slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return cmp.Compare(rank(a), rank(b)) }) {
		size += len(label(name)) + len(", ")
		fits[name] = size <= fieldListSize
	}
	var kept []string
	for _, name := range names {
		if fits[name] {
			kept = append(kept, label(name))
		}
	}
	list := lead + strings.Join(kept, ", ")
	if more := len(names) - len(kept); more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return list
}

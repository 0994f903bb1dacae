package retrieval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
)

const maxReferences = 6

// A reference is a field by which one model points at a single record of another.
type reference struct {
	from *model
	hit
}

// link finds each model's referrers, one for each other model.
func link(models []*model) {
	byKey := map[string]*model{}
	for _, m := range models {
		byKey[m.key] = m
	}
	for _, from := range models {
		current := slices.ContainsFunc(from.shapes, func(s shape) bool { return !s.past() && len(s.fields) > 0 })
		for _, s := range from.shapes {
			if s.past() && current {
				continue
			}
			for _, f := range s.fields {
				to := target(f, byKey)
				if to != nil && to != from && !slices.ContainsFunc(to.referrers, func(r reference) bool { return r.from == from }) {
					to.referrers = append(to.referrers, reference{from, hit{file: s.file, offset: f.offset, shows: from.name() + "." + f.name}})
				}
			}
		}
	}
}

func (m *model) pointsAt(other *model) bool {
	return slices.ContainsFunc(other.referrers, func(r reference) bool { return r.from == m })
}

// target returns the model that a field points at: the one that a foreign key
// names, or the one that the field is named after.
func target(f field, byKey map[string]*model) *model {
	lower := strings.ToLower(f.line)
	if containsAny(lower, "has_many", "has_one", "manytomany", "many_to_many", "[]", "list[", "list<", "set<", "collection<", "relationship(") {
		return nil
	}
	for _, mark := range [...]string{"foreignkey(", "foreign_key=", "onetoonefield(", "references ", "references(", "ref: "} {
		if at := strings.Index(lower, mark); at >= 0 && len(lower) == len(f.line) {
			names := strings.FieldsFunc(f.line[at+len(mark):], func(r rune) bool { return strings.ContainsRune(" .,:()\"'`", r) })
			for _, name := range names[:min(len(names), 2)] {
				if m := byKey[modelKey(name)]; m != nil {
					return m
				}
			}
		}
	}
	parts := scan.Parts(f.name)
	if last := len(parts) - 1; last > 0 && among(" id uuid ", parts[last]) {
		return byKey[modelKey(strings.Join(parts[:last], "_"))]
	}
	// A bare name is a reference unless its type is a plain one.
	m := byKey[modelKey(f.name)]
	if m != nil && !strings.HasSuffix(f.name, "s") &&
		!containsAny(strings.Replace(lower, strings.ToLower(f.name), "", 1), "str", "char", "text", "bool", "int", "json", "float", "field :") {
		return m
	}
	return nil
}

// pointedAt returns the model that the request is about, if anything points at it.
func (s *search) pointedAt() *model {
	models := s.subjects()
	if len(models) == 0 && s.subject().speaksOfAccounts() {
		models = slices.DeleteFunc(slices.Clone(s.catalog()), func(m *model) bool { return !m.isAccount() })
	}
	if len(models) == 0 || len(models[0].referrers) == 0 {
		return nil
	}
	return models[0]
}

// findReferences lists what points at the model that the request is about.
func (s *search) findReferences(p *probe) []hit {
	to := s.pointedAt()
	if to == nil {
		return nil
	}
	referrers := slices.Clone(to.referrers)
	slices.SortStableFunc(referrers, func(a, b reference) int { return cmp.Compare(len(b.from.referrers), len(a.from.referrers)) })
	var hits []hit
	for _, r := range referrers {
		if p.reads(r.file) && len(hits) < maxReferences {
			hits = append(hits, r.hit)
		}
	}
	if len(hits) > 0 {
		hits[0].shows = "to " + to.name() + " from " + hits[0].shows
	}
	return hits
}

// speaksOfAccounts reports a request about people's own accounts or data.
func (q *query) speaksOfAccounts() bool {
	return slices.ContainsFunc(q.terms, func(t term) bool { return !t.synonym && among(" user account tenant ", t.needle.Text) })
}

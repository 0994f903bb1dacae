package retrieval

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// maxModelFiles bounds how many files are read again for the catalogue.
const maxModelFiles = 200

// A model is one kind of stored record, as all its declarations show it: a
// class, its table, the migration that created it.
type model struct {
	// key is its name in the singular, by which the declarations are matched.
	key string
	// shapes come with the one that says most first.
	shapes []shape
	// referrers are the fields of other models that point at it.
	referrers []reference
}

// planCatalog returns a function that gives the project's models once the pass is over.
func (s *search) planCatalog() func() []*model {
	var marked []*watch
	for _, language := range source.StoringLanguages() {
		if s.languages[language] {
			w := &watch{language: language, once: true, reads: func(f *file) bool { return f.language == language && mayStore(f) && f.purpose != forModels }}
			for _, mark := range source.StorageMarks(language) {
				w.needles = append(w.needles, scan.Needle{Text: mark})
			}
			marked = append(marked, s.watch(w))
		}
	}
	return sync.OnceValue(func() []*model {
		s.markContexts()
		var files []*file
		for _, f := range s.files {
			if mayStore(f) && (f.purpose == forModels && f.language.Programming() || f.language == source.SQL) {
				files = append(files, f)
			}
		}
		for _, w := range marked {
			for _, h := range w.hits {
				if h.file.purpose != forModels {
					files = append(files, h.file)
				}
			}
		}
		files = s.likeliest(files)
		shapes := make([][]shape, len(files))
		s.each(len(files), func(r *reader, i int) { shapes[i] = s.subject().shapesIn(files[i], s.read(r, files[i])) })
		models := gather(slices.Concat(shapes...))
		link(models)
		return models
	})
}

func mayStore(f *file) bool {
	return isSubject(f) && !f.stale && (f.purpose <= forLogic || f.purpose == forMigrations)
}

// likeliest puts first the files of the request's own models, and then the most telling.
func (s *search) likeliest(files []*file) []*file {
	q := s.subject()
	q.ranked()
	named := func(f *file) bool { return slices.ContainsFunc(q.entities, func(e place) bool { return e.file == f }) }
	slices.SortFunc(files, func(a, b *file) int { return cmp.Or(before(named(a), named(b)), compareFiles(a, b)) })
	if len(files) > maxModelFiles {
		s.note(fmt.Sprintf("models were read from only %d of %d files", maxModelFiles, len(files)))
	}
	return files[:min(len(files), maxModelFiles)]
}

// gather joins the shapes that share a key. Where nothing is mapped to a table,
// as in a project that writes its SQL, a type counts if a table bears its name.
func gather(shapes []shape) []*model {
	var models []*model
	byKey := map[string]*model{}
	for _, s := range shapes {
		key := modelKey(s.shows)
		if byKey[key] == nil {
			byKey[key] = &model{key: key}
			models = append(models, byKey[key])
		}
		byKey[key].shapes = append(byKey[key].shapes, s)
	}
	mapped := slices.ContainsFunc(shapes, func(s shape) bool { return s.stored || s.table })
	for _, m := range models {
		slices.SortStableFunc(m.shapes, func(a, b shape) int {
			// A Rails class names only its associations, so even a migration says more.
			return cmp.Or(before(len(a.fields) > 1, len(b.fields) > 1), before(a.table || a.file.language != source.Ruby, b.table || b.file.language != source.Ruby),
				before(!a.past(), !b.past()), before(a.stored || a.table, b.stored || b.table), len(b.fields)-len(a.fields))
		})
	}
	// A table that only a migration shows may have been dropped, unless migrations are all there is.
	current := func(s shape) bool { return !s.past() && (s.stored || s.table) }
	onlyMigrations := !slices.ContainsFunc(shapes, current)
	return slices.DeleteFunc(models, func(m *model) bool {
		kept := slices.ContainsFunc(m.shapes, func(s shape) bool { return s.stored || s.table || !mapped && s.identified })
		return m.key == "" || !kept || !onlyMigrations && !slices.ContainsFunc(m.shapes, func(s shape) bool { return !s.past() })
	})
}

// modelKey is the same for OrderItem, order_items and AbstractOrderItemModel.
func modelKey(name string) string {
	var stems []string
	for _, part := range scan.Parts(name) {
		if stem := scan.StemOf(part); !among(modelWords, part) {
			stems = append(stems, stem)
		}
	}
	return strings.Join(stems, " ")
}

// modelWords say only that something is a model.
const modelWords = " abstract base model entity schema table "

// declaration is the model's type, or its table if it has none.
func (m *model) declaration() hit {
	return m.shapes[max(0, slices.IndexFunc(m.shapes, func(s shape) bool { return !s.table }))].hit
}

func (m *model) name() string { return m.declaration().shows }

// terms are those that its declarations hold.
func (m *model) terms() (terms termSet) {
	for _, s := range m.shapes {
		terms |= s.terms
	}
	return terms
}

// isTyped is false for a bare table, such as one that a library keeps for itself.
func (m *model) isTyped() bool {
	return slices.ContainsFunc(m.shapes, func(s shape) bool { return !s.table })
}

// isAccount reports the model of those who sign in.
func (m *model) isAccount() bool {
	holds := func(words string) bool {
		return slices.ContainsFunc(m.shapes[0].fields, func(f field) bool {
			return slices.ContainsFunc(scan.Parts(f.name), func(part string) bool { return among(words, part) })
		})
	}
	switch m.key {
	case "user", "app user", "applicat user", "custom user":
		return true
	case "account", "person", "member", "admin":
		return holds(" email username ") && holds(" password admin auth token ")
	}
	return false
}

// subjects returns the models that the request names, the best first.
func (s *search) subjects() []*model {
	q, models := s.subject(), s.catalog()
	var named []*model
	for _, e := range q.entities {
		key := modelKey(e.shows)
		if i := slices.IndexFunc(models, func(m *model) bool { return m.key == key }); i >= 0 && e.terms&q.anchors != 0 && !slices.Contains(named, models[i]) {
			named = append(named, models[i])
		}
	}
	if len(q.entities) > 0 {
		return named
	}
	// Nothing in the name of a set-up script says that it makes tables, so it was not read for entities.
	for _, m := range models {
		if q.spells(m.name()) && q.saysAsThing(m.name()) && q.in([]byte(m.name()))&q.telling&^q.verbs&^q.deedsOnly != 0 && !m.isTyped() {
			named = append(named, m)
		}
	}
	return named
}

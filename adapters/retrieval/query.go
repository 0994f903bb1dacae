package retrieval

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
	"github.com/crux/crux/internal/filekind"
)

const nearFiles = 6

// A query ranks files by how far they are about some terms.
type query struct {
	terms []term
	// paths are the files and folders that were named.
	paths []string
	// telling are the request's own terms that can mark a definition by themselves.
	telling termSet
	// vague are those that mean little alone, such as "list" or "delete".
	vague termSet
	// phrases join two neighbouring words of the request, and anchors name a model.
	phrases, anchors termSet
	// plain are the anchors that would be vague anywhere else, such as "key".
	plain termSet
	// These say what part a term plays in the request.
	synonyms, symbols, quotations, actors, verbs termSet
	// topical are the topic's terms, whether or not the request has them too, and
	// stressed are those that it opens with or repeats.
	topical, stressed termSet
	// deedsOnly are the words that name no model here, as "post" does not in "post it daily".
	deedsOnly termSet
	// served marks a project whose JavaScript only presents what another language does.
	served bool
	// ignored are the generic terms that are no anchors.
	generic, ignored termSet
	// measures and deeds are words, between spaces, by which code would name
	// the bounds and the changes that the request speaks of.
	measures, deeds string
	// entities, and the quotations that few files hold, are known once the files have been ranked.
	entities       []place
	rareQuotations termSet
	// callers keeps what has been read of each function's callers.
	callers map[place]string
	said    wording
	matcher *scan.Matcher
	ranked  func() []rankedFile
}

type rankedFile struct {
	*file
	named                         bool
	inName, inPath, defined, used termSet
	// density says how much of the file is about the terms, by how often they come up.
	score, density float64
}

func (s *search) newQuery(words, synonyms []string) *query {
	q := s.parseTerms(words, synonyms)
	for i, t := range q.terms {
		if s.terms[t.needle] == nil {
			reads := isSubject
			if t.generic {
				// Nearly every file says "file" or "request", so only likely ones are judged.
				reads = func(f *file) bool {
					return isSubject(f) && (f.purpose <= forHandlers || strings.Contains(f.name, t.needle.Text))
				}
			}
			s.terms[t.needle] = s.watch(&watch{
				reads: reads, apart: t.generic, needles: []scan.Needle{t.needle}, untilDefined: true,
				judge: func(m match) (hit, bool) { return hit{defines: m.inDefinedName()}, true },
			})
		}
		q.terms[i].watch = s.terms[t.needle]
	}
	q.ranked = sync.OnceValue(func() []rankedFile { return q.rank(s) })
	return q
}

func isSubject(f *file) bool { return f.kind == filekind.Code && f.purpose < forDependencies }

// in returns the terms that text holds.
func (q *query) in(text []byte) termSet {
	var set termSet
	q.matcher.Find(text, func(i, _, _ int) { set |= 1 << i })
	return set &^ q.ignored
}

func (q *query) weigh(set termSet) float64 {
	sum := 0.0
	for i := 0; set != 0; i, set = i+1, set>>1 {
		if set&1 != 0 {
			sum += q.terms[i].weight
		}
	}
	return sum
}

func (q *query) names(f *file) bool {
	return slices.ContainsFunc(q.paths, func(p string) bool {
		rest, ok := strings.CutSuffix(f.lower, p)
		return ok && (rest == "" || rest[len(rest)-1] == '/')
	})
}

func (q *query) namesFolderOf(f *file) bool {
	return slices.ContainsFunc(q.paths, func(p string) bool { return strings.Contains("/"+f.lower, "/"+p+"/") })
}

// rank returns the files that any term bears on, the best first.
func (q *query) rank(s *search) []rankedFile {
	s.markContexts()
	if len(q.terms)+len(q.paths) == 0 {
		return nil
	}
	ranked, subjects, native := make([]rankedFile, len(s.files)), 0, 0
	for i, f := range s.files {
		ranked[i] = rankedFile{file: f, named: f.kind == filekind.Code && q.names(f)}
		if isSubject(f) && f.size > 0 {
			if subjects++; f.language.Programming() && f.language != source.JS && f.purpose <= forLogic {
				native++
			}
		}
	}
	q.served = native*10 > subjects
	for i := range q.terms {
		t, holders := &q.terms[i], 0
		for _, h := range t.watch.hits {
			r := &ranked[h.file.index]
			if r.used&(1<<i) == 0 {
				holders++
			}
			if r.used |= 1 << i; h.defines {
				r.defined |= 1 << i
			}
		}
		if len(t.watch.hits) <= quotationFiles {
			q.rareQuotations |= q.quotations & (1 << i)
		}
		t.weight *= 1 + math.Log(1+float64(subjects+10)/float64(holders+2))
		for _, h := range t.watch.hits {
			ranked[h.file.index].density += t.weight * saturate(h.matches, h.file.size)
		}
	}
	q.ignored = 0
	q.entities = q.findEntities(s)
	s.each(len(ranked), func(_ *reader, i int) {
		r := &ranked[i]
		if !r.named && (!isSubject(r.file) || r.size == 0) {
			return
		}
		r.used, r.defined = r.used&^q.ignored, r.defined&^q.ignored
		path := []byte(r.path)
		r.inPath, r.inName = q.in(path[len(r.project):]), q.in(path[strings.LastIndexByte(r.path, '/')+1:])
		r.score = (2*q.weigh(r.inName) + q.weigh(r.inPath) + 2*q.weigh(r.defined) + q.weigh(r.used)/2 + 3*q.weigh(r.used&q.phrases) + r.density) * r.purpose.weight()
		if q.served && r.language == source.JS {
			r.score *= 0.6
		}
		if s.projects.isNamed(r.file) || q.namesFolderOf(r.file) {
			r.score *= 2
		}
	})
	best := 0.0
	for i := range ranked {
		best = max(best, ranked[i].score)
	}
	// Sorting the long tail would cost more than ranking it.
	ranked = slices.DeleteFunc(ranked, func(r rankedFile) bool { return r.score <= best/20 && !r.named && r.used&(q.symbols|q.quotations) == 0 })
	slices.SortFunc(ranked, func(a, b rankedFile) int {
		return cmp.Or(before(a.named, b.named), cmp.Compare(b.score, a.score), len(a.path)-len(b.path), int(a.index-b.index))
	})
	return ranked
}

// saturate is near 1 for a word that comes up often for a file of this size, and near 0 for a passing one.
func saturate(matches, size int32) float64 {
	const usualSize = 6000
	return float64(matches) / (float64(matches) + 1 + float64(size)/usualSize)
}

// pointed returns the terms that say what is asked for, rather than of which model.
func (q *query) pointed() termSet { return (q.telling&q.stressed | q.topical&^q.vague) &^ q.anchors }

func (p purpose) weight() float64 {
	if p > forChores {
		return 0.3
	}
	return [...]float64{forModels: 1.25, forHandlers: 1.15, forLogic: 1, forSettings: 0.5, forPages: 0.6, forMigrations: 0.4, forChores: 0.4}[p]
}

// isNear reports whether f is one of the handful of files that the terms are most about.
func (q *query) isNear(f *file) bool {
	ranked := q.ranked()
	for i := range min(len(ranked), nearFiles) {
		if r := &ranked[i]; r.file == f {
			return r.named || r.score >= ranked[0].score/3
		}
	}
	return false
}

package retrieval

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
	"github.com/crux/crux/internal/filekind"
)

const (
	// maxTerms is also the width of a termSet.
	maxTerms    = 64
	maxTermSize = 200
	nearFiles   = 6
)

// A termSet has bit i set for a query's term i.
type termSet uint64

// A term is a word, a phrase or an identifier that code may be about.
type term struct {
	needle scan.Needle
	// symbol is set for an identifier, as typed.
	symbol string
	// synonym marks a term of the topic rather than of the request.
	synonym bool
	// weight is higher for a term that fewer files hold.
	weight float64
	watch  *watch
}

// A query ranks files by how far they are about some terms.
type query struct {
	terms []term
	// paths are the files and folders that were named.
	paths   []string
	matcher *scan.Matcher
	ranked  func() []rankedFile
}

type rankedFile struct {
	*file
	named                         bool
	inName, inPath, defined, used termSet
	score                         float64
}

func (s *search) newQuery(words, synonyms []string) *query {
	q := &query{}
	for i, text := range slices.Concat(words, synonyms) {
		if text = strings.Trim(text, " `'\"(),:;"); len(text) > maxTermSize || len(q.terms)+len(q.paths) == maxTerms {
			s.note(fmt.Sprintf("only the first %d terms of up to %d bytes were searched", maxTerms, maxTermSize))
			continue
		}
		q.add(text, i >= len(words))
	}
	needles := make([]scan.Needle, len(q.terms))
	for i := range q.terms {
		needles[i] = q.terms[i].needle
		if s.terms[needles[i]] == nil {
			s.terms[needles[i]] = s.watch(&watch{
				reads: isSubject, needles: needles[i : i+1], untilDefined: true,
				judge: func(m match) (hit, bool) { return hit{defines: m.inDefinedName()}, true },
			})
		}
		q.terms[i].watch = s.terms[needles[i]]
	}
	q.matcher = scan.New(needles)
	q.ranked = sync.OnceValue(func() []rankedFile { return q.rank(s) })
	return q
}

func isSubject(f *file) bool { return f.kind == filekind.Code && f.purpose < forDependencies }

func (q *query) add(text string, synonym bool) {
	name := strings.ToLower(text[strings.LastIndexByte(text, '/')+1:])
	if strings.Contains(text, "/") || strings.Contains(name, ".") && source.LanguageOf(name) != source.Plain || strings.HasSuffix(name, "file") && text != name {
		q.paths = append(q.paths, strings.ToLower(strings.Trim(strings.TrimPrefix(text, "./"), "/")))
		if !strings.HasPrefix(text, "/") || strings.Contains(name, ".") {
			return
		}
		// Otherwise it may be a route.
	}
	t, parts := term{synonym: synonym}, scan.Parts(text)
	switch last := len(parts) - 1; {
	case strings.HasPrefix(text, "/"):
		t.needle, t.symbol = scan.Needle{Text: text}, text
	case last < 0 || last == 0 && (len(parts[0]) < 3 || isFiller(parts[0]) || parts[0][0] <= '9'):
		return
	case !strings.Contains(text, " ") && (text != strings.ToLower(text) || strings.ContainsAny(text, "_.:#")):
		t.symbol = text[strings.LastIndexAny(text, ".:#")+1:]
		t.needle = scan.Needle{Text: t.symbol, Mode: scan.Loose}
	default:
		parts[last] = scan.StemOf(parts[last])
		t.needle = scan.Needle{Text: strings.Join(parts, " "), Mode: scan.Stem}
	}
	if !slices.ContainsFunc(q.terms, func(o term) bool { return o.needle == t.needle }) {
		q.terms = append(q.terms, t)
	}
}

// isFiller reports whether a word could be in any request, or in any name.
func isFiller(word string) bool {
	const fillers = " add all and any api app application are base build but by can change class code component controller create " +
		"data default do each file fix for from func function get go handle handler has helper impl in index init into is it java js " +
		"let lib main make method model module need new not now of on one only our own page py rb request route routes run self service set " +
		"should so src support test that the their them this to ts update use using util utils view want when with work "
	return strings.Contains(fillers, " "+word+" ") || strings.Contains(fillers, " "+strings.TrimSuffix(word, "s")+" ")
}

// in returns the terms that text holds.
func (q *query) in(text []byte) termSet {
	var set termSet
	q.matcher.Find(text, func(i, _, _ int) { set |= 1 << i })
	return set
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
	var ranked []rankedFile
	index := map[*file]int{}
	for _, f := range s.files {
		if named := q.names(f); f.kind == filekind.Code && (named || isSubject(f) && f.size > 0) {
			index[f] = len(ranked)
			ranked = append(ranked, rankedFile{file: f, named: named})
		}
	}
	for i := range q.terms {
		t, holders := &q.terms[i], 0
		for _, h := range t.watch.hits {
			r := &ranked[index[h.file]]
			if r.used&(1<<i) == 0 {
				holders++
			}
			if r.used |= 1 << i; h.defines {
				r.defined |= 1 << i
			}
		}
		t.weight = math.Log(1+float64(len(ranked)+10)/float64(holders+2)) * t.emphasis()
	}
	s.each(len(ranked), func(_ *reader, i int) {
		r := &ranked[i]
		path := []byte(r.path)
		r.inPath, r.inName = q.in(path[len(r.project):]), q.in(path[strings.LastIndexByte(r.path, '/')+1:])
		r.score = (2*q.weigh(r.inName) + q.weigh(r.inPath) + 2*q.weigh(r.defined) + q.weigh(r.used)/2) * r.purpose.weight()
		if s.projects.isNamed(r.file) || q.namesFolderOf(r.file) {
			r.score *= 2
		}
	})
	ranked = slices.DeleteFunc(ranked, func(r rankedFile) bool { return r.score == 0 && !r.named })
	slices.SortFunc(ranked, func(a, b rankedFile) int {
		if order := cmp.Or(before(a.named, b.named), cmp.Compare(b.score, a.score)); order != 0 {
			return order
		}
		return compareFiles(a.file, b.file)
	})
	return ranked
}

func (t term) emphasis() float64 {
	emphasis := 1.0
	if t.symbol != "" || strings.Contains(t.needle.Text, " ") {
		emphasis = 1.5
	}
	if t.synonym {
		emphasis /= 2
	}
	return emphasis
}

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

package retrieval

import (
	"cmp"
	"path"
	"slices"

	"github.com/crux/crux/adapters/retrieval/internal/setting"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	// candidateFiles are read again, for their definitions.
	candidateFiles = 30
	// filesPerTerm more are read for each term, so that the commonest does not crowd out the rest.
	filesPerTerm = 3
	// A named file or symbol outranks any score that words can earn.
	namedFile, namedSymbol = 2e6, 1e6
)

// A place is a definition that the terms may be about.
type place struct {
	hit
	score float64
	// terms are those in its name.
	terms termSet
	// handles marks what answers requests, serves a service, and several a name that holds more than one word of the request.
	handles, serves, several bool
	// bounds marks a setting or a field that already limits the thing.
	bounds bool
	// stored marks a model that is mapped to a table.
	stored bool
	// subject marks a type or a function that is named for what the request asks.
	function, subject bool
}

func (s *search) planRelated(p *probe) func() []hit {
	q := s.subject
	if p.ownTerms {
		q = func() *query { return s.newQuery(p.terms, nil) }
	}
	query := q()
	return func() []hit {
		candidates := query.candidates(p)
		traces := p.Shows == "" && !p.ownTerms
		places, functions, passages := make([][]place, len(candidates)), make([][]function, len(candidates)), make([][]passage, len(candidates))
		s.each(len(candidates), func(r *reader, i int) {
			f, text := candidates[i], s.read(r, candidates[i].file)
			places[i] = append(query.quoted(f, text), query.places(f, text)...)
			if traces && f.language.Programming() && (f.purpose <= forLogic || isComponent(f.file)) {
				functions[i] = functionsIn(f.file, text)
				passages[i] = query.passages(f, text, functions[i])
			}
		})
		entities := slices.DeleteFunc(slices.Clone(query.entities), func(e place) bool { return !p.reads(e.file) })
		chosen := query.choose(entities, slices.Concat(places...))
		if traces {
			chosen = s.withoutDormant(query, s.addPassages(query, chosen, slices.Concat(passages...)), candidates)
			s.addCalls(query, chosen, slices.Concat(functions...))
		}
		var hits []hit
		for _, best := range chosen {
			if shows, ok := s.shows(p, s.line(best.hit), best.shows); ok {
				best.shows = shows
				hits = append(hits, best.hit)
			}
		}
		return hits
	}
}

// candidates returns the files that are worth reading again.
func (q *query) candidates(p *probe) []rankedFile {
	var files []rankedFile
	var holding [3][maxTerms]int
	for _, r := range q.ranked() {
		sought := r.named || q.hasSymbol(r.defined) || r.used&q.rareQuotations != 0
		if !p.reads(r.file) || r.purpose >= forMigrations && !sought && !q.hasSymbol(r.used) {
			continue
		}
		wanted := sought || len(files) < candidateFiles || slices.ContainsFunc(q.entities, func(e place) bool { return e.file == r.file })
		// The pass sees no fields or settings, so any word in such a file may be one.
		kind, held := 0, r.defined|r.inName|r.used&q.phrases
		switch {
		case setting.Holds(r.lower, r.language):
			kind, held = 1, r.used
		case r.purpose == forModels:
			kind, held = 2, r.used
		}
		for i := range q.terms {
			if held&q.telling&(1<<i) != 0 {
				holding[kind][i]++
				wanted = wanted || holding[kind][i] <= filesPerTerm
			}
		}
		if wanted && len(files) < 2*candidateFiles {
			files = append(files, r)
		}
	}
	return files
}

func (q *query) hasSymbol(set termSet) bool { return set&q.symbols != 0 }

// hasRareSymbol reports whether so few files use one of the set's symbols that a mere use is worth citing.
func (q *query) hasRareSymbol(set termSet) bool {
	const few = 8
	for i, t := range q.terms {
		if set&q.symbols&(1<<i) != 0 && len(t.watch.hits) <= few {
			return true
		}
	}
	return false
}

// places returns what in one file the terms are about.
func (q *query) places(r rankedFile, text *source.Text) []place {
	var places []place
	for _, d := range q.outline(r.file, text) {
		p := place{hit: hit{file: r.file, offset: int32(d.offset)}, terms: d.inName, handles: d.handles(r.file), serves: d.serves(), function: d.Kind == source.Function}
		if p.shows, p.score = q.named(r, d); p.score == 0 {
			p.shows, p.score = d.label(), q.score(r, d, q.in(d.body(text)))
			name := q.fit(d.Name)
			p.bounds = q.bounds(d, name)
			if p.subject = q.isNamedForSubject(r, d, name); p.subject && p.score == 0 {
				p.score = q.worth(r, d, q.in(d.body(text))) * 0.8
			}
			p.several = q.words(d.inName) > 1 || p.bounds || q.does(d, name)
		}
		if p.score > 0 {
			places = append(places, p)
		}
	}
	if !r.named && (len(places) > 0 || r.inName == 0 && !q.hasRareSymbol(r.used)) {
		return places
	}
	first, mention, mentioned := -1, -1, 0.0
	for offset, code := range text.CodeLines {
		if first < 0 {
			first = offset
		}
		if weight := q.weigh(q.in(code)); weight > mentioned && len(code) <= longLine && !source.IsImport(r.language, string(code)) {
			mention, mentioned = offset, weight
		}
	}
	whole := place{hit: hit{file: r.file, offset: int32(max(first, mention)), shows: path.Base(r.path)}, terms: r.inName}
	switch {
	case first < 0:
	case r.named && len(places) > 0:
		best := slices.MaxFunc(places, func(a, b place) int { return cmp.Compare(a.score, b.score) })
		best.score += namedFile
		if best.score >= namedFile+namedSymbol || best.terms&q.telling != 0 {
			return append(places, best)
		}
		whole.score = namedFile
	case r.named:
		whole.score = namedFile
	case q.hasRareSymbol(r.used) && mention >= 0:
		whole.score, whole.terms = 3*mentioned*r.purpose.weight(), r.used
	case r.inName != 0:
		whole.score = q.score(r, declaration{Definition: source.Definition{Name: r.title(), Kind: source.Value}, inName: r.inName}, r.used) / 2
		whole.handles = r.purpose == forHandlers && r.language.Programming()
	}
	if whole.score > 0 {
		places = append(places, whole)
	}
	return places
}

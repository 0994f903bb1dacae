package retrieval

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	maxRelated = 4
	// candidateFiles are read again, for their definitions.
	candidateFiles = 30
	// bodySize is how much of a definition is searched for further terms.
	bodySize = 600
	// A named file or symbol outranks any score that words can earn.
	namedFile, namedSymbol = 2e6, 1e6
)

// A place is a definition that the terms may be about.
type place struct {
	hit
	score float64
	// terms are those in its name.
	terms termSet
}

func (s *search) planRelated(p *probe) func() []hit {
	q := s.subject
	if p.ownTerms || len(p.terms) > 0 {
		words, synonyms := s.batch.Terms, p.terms
		if p.ownTerms {
			words, synonyms = p.terms, nil
		}
		own := s.newQuery(words, synonyms)
		q = func() *query { return own }
	}
	query := q()
	return func() []hit {
		var candidates []rankedFile
		for _, r := range query.ranked() {
			if n := len(candidates); (n < candidateFiles || n < 2*candidateFiles && query.hasSymbol(r.defined)) && p.reads(r.file) {
				candidates = append(candidates, r)
			}
		}
		places := make([][]place, len(candidates))
		s.each(len(candidates), func(r *reader, i int) { places[i] = query.places(candidates[i], s.read(r, candidates[i].file)) })
		var hits []hit
		for _, best := range choose(slices.Concat(places...)) {
			if shows, ok := s.shows(p, s.line(best.hit), best.shows); ok {
				best.shows = shows
				hits = append(hits, best.hit)
			}
		}
		return hits
	}
}

// choose takes the best places in turn. One in a file, or on terms, already
// taken counts for less, and one far below the best is noise.
func choose(places []place) []place {
	const (
		sameDefinition = 120 // bytes between a route and its handler
		strongMatch    = 30
	)
	var chosen []place
	floor := 0.0
	for len(chosen) < maxRelated && len(places) > 0 {
		best := slices.MaxFunc(places, func(a, b place) int { return cmp.Compare(a.score, b.score) })
		if best.score < floor {
			break
		}
		if chosen = append(chosen, best); best.score < namedSymbol {
			floor = max(floor, best.score*0.25)
		} else {
			floor = max(floor, strongMatch)
		}
		places = slices.DeleteFunc(places, func(p place) bool {
			if p.score >= namedSymbol {
				return p.file == best.file && p.offset == best.offset || sameWords(p.shows, best.shows) && p.score < namedFile
			}
			adjoins := max(p.offset-best.offset, best.offset-p.offset) < sameDefinition && p.terms&best.terms != 0
			return p.file == best.file && (adjoins || p.terms&^best.terms == 0) || sameWords(p.shows, best.shows) ||
				p.file.purpose >= forMigrations && best.file.purpose < forMigrations
		})
		for i := range places {
			switch p := &places[i]; {
			case p.score >= namedSymbol:
			case p.terms&^best.terms == 0:
				p.score *= 0.6
			case p.file == best.file || p.terms&best.terms != 0:
				p.score *= 0.85
			}
		}
	}
	return chosen
}

func (q *query) hasSymbol(set termSet) bool {
	for i, t := range q.terms {
		if t.symbol != "" && set&(1<<i) != 0 {
			return true
		}
	}
	return false
}

// places returns what in one file the terms are about.
func (q *query) places(r rankedFile, text *source.Text) []place {
	var places []place
	first, mention, mentioned := -1, -1, 0.0
	for offset, code := range text.CodeLines {
		inLine := q.in(code)
		if first < 0 {
			first = offset
		}
		if inLine == 0 || len(code) > longLine {
			continue
		}
		line, _ := text.Line(offset)
		if weight := q.weigh(inLine); weight > mentioned && !source.IsImport(r.language, string(line)) {
			mention, mentioned = offset, weight
		}
		d := source.Defines(r.language, string(line))
		if inName := q.in([]byte(d.Name)); inName != 0 {
			body := q.in(text.Data[offset:min(len(text.Data), offset+bodySize)])
			shows, score := q.named(r, d.Name, string(line), inName)
			if score == 0 {
				shows, score = d.Name, q.score(r, d, inName, body)
			}
			if score > 0 {
				places = append(places, place{hit{file: r.file, offset: int32(offset), shows: shows}, score, inName})
			}
		}
	}
	whole := place{hit{file: r.file, offset: int32(max(first, mention)), shows: path.Base(r.path)}, 0, r.inName}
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
	case len(places) == 0 && q.hasSymbol(r.used) && mention >= 0:
		whole.score, whole.terms = 3*mentioned*r.purpose.weight(), r.used
	case len(places) == 0 && r.inName != 0:
		name, _, _ := strings.Cut(whole.shows, ".")
		whole.score = q.score(r, source.Definition{Name: name, Kind: source.Value}, r.inName, r.used)
	}
	if whole.score > 0 {
		places = append(places, whole)
	}
	return places
}

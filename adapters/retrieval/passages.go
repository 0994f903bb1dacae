package retrieval

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	// maxPassages are added to the places that were chosen by name.
	maxPassages = 3
	// A term counts this much less for each passage that has shown it already.
	shownTermFade = 0.8
)

// A passage is a function whose text holds the terms, whatever its name.
type passage struct {
	place
	// shares are what each term adds to base, which its file earns.
	shares []float64
	base   float64
}

// passages scores a file's functions as BM25 does, with a name and a path as further fields.
func (q *query) passages(r rankedFile, text *source.Text, functions []function) []passage {
	const saturation, usualSize, inPath, inFile = 1.2, 2000, 0.7, 0.25
	var found []passage
	for _, fn := range functions {
		var counts [maxTerms]float64
		var held termSet
		q.matcher.Find(text.Data[fn.start:fn.end], func(i, _, _ int) { counts[i], held = counts[i]+1, held|1<<i })
		inName, around := q.in([]byte(fn.Name)), r.inPath|q.in([]byte(fn.owner))
		if held &^= q.ignored; fn.onlyConstructs() || !q.concerns(held, inName, around, fn.end-fn.start) {
			continue
		}
		if fn.owner == "" && fn.Kind == source.Function && len(scan.Parts(fn.Name)) == 1 {
			fn.owner = r.title()
		}
		size := float64(fn.end - fn.start)
		worth := min(1, 0.6+size/500) // a line or two only passes the work on
		if q.isInterface(r.file) || isComponent(r.file) {
			worth /= 2
		}
		p := passage{shares: make([]float64, len(q.terms)), base: inFile * r.density * worth, place: place{
			hit: hit{file: r.file, offset: int32(fn.offset), shows: fn.label()}, terms: inName, handles: fn.handles(r.file), function: fn.Kind == source.Function,
		}}
		for i, t := range q.terms {
			if held&(1<<i) != 0 {
				p.shares[i] = counts[i] / (counts[i] + saturation*(1+size/usualSize))
			}
			if inName&(1<<i) != 0 {
				p.shares[i] += q.fit(fn.Name).share()
			}
			if around&(1<<i) != 0 {
				p.shares[i] += inPath
			}
			p.shares[i] *= t.weight * worth
		}
		found = append(found, p)
	}
	return found
}

// concerns reports whether a function's terms are more than chance: two in its
// text, or one in its name, near the model if there is one. The model's name
// alone marks only a function that does some work.
func (q *query) concerns(held, inName, around termSet, size int) bool {
	const someWork = 200
	return bits.OnesCount64(uint64(held&^q.vague&^q.actors&^q.phrases)) > 1 ||
		inName&q.telling != 0 && (q.anchors == 0 || (held|around)&q.anchors != 0) && (inName&q.telling&^q.anchors != 0 || size >= someWork)
}

// addPassages adds the best functions that are in use, unless the request has named its file.
func (s *search) addPassages(q *query, chosen []place, passages []passage) []place {
	if len(chosen) > 0 && chosen[0].score >= namedFile {
		return chosen
	}
	fade := slices.Repeat([]float64{1}, len(q.terms))
	room, best := len(chosen)+maxPassages, 0.0
	// Each try may read a function's callers.
	for tries := 4 * maxPassages; tries > 0 && len(chosen) < room && len(passages) > 0; tries-- {
		p := takeBest(&passages, fade)
		if best = max(best, p.score); p.score < best/2 {
			break
		}
		if slices.ContainsFunc(chosen, func(o place) bool { return sameWords(o.shows, p.shows) || o.file == p.file && o.offset == p.offset }) ||
			p.function && s.callersOf(q, p.place) == uncalled {
			continue
		}
		for i, share := range p.shares {
			if share > 0 {
				fade[i] *= shownTermFade
			}
		}
		chosen = append(chosen, p.place)
	}
	return chosen
}

// takeBest removes and returns the passage that scores most when each term counts by fade.
func takeBest(passages *[]passage, fade []float64) passage {
	for i := range *passages {
		p := &(*passages)[i]
		p.score = p.base
		for t, share := range p.shares {
			p.score += share * fade[t]
		}
	}
	best := slices.MaxFunc(*passages, func(a, b passage) int { return cmp.Compare(a.score, b.score) })
	*passages = slices.DeleteFunc(*passages, func(p passage) bool { return p.hit == best.hit })
	return best
}

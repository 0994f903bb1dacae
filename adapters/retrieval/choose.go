package retrieval

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// maxRelated places are taken by kind, and then maxForSubject that are named for what is asked.
	maxRelated    = 4
	maxForSubject = 2
)

// A choice is the related code so far.
type choice struct {
	places []place
	// said are the terms that places other than models account for.
	said termSet
	room int
}

// choose takes what the request names, and then one place of each kind: its
// models, the code that already does something like it, its handler and its service.
func (q *query) choose(entities, places []place) []place {
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(b.score, a.score) })
	c := choice{room: maxRelated}
	named := 0
	for ; named < len(places) && places[named].score >= namedSymbol; named++ {
		c.take(places[named:named+1], func(p place) bool {
			return !slices.ContainsFunc(c.places, func(o place) bool { return sameWords(o.shows, p.shows) && p.score < namedFile })
		})
	}
	// A route is only the way in.
	if places = places[named:]; slices.ContainsFunc(c.places, func(p place) bool { return p.shows[0] != '/' }) {
		// The request has said where the work is, so only a close match adds to it.
		places = slices.DeleteFunc(places, func(p place) bool { return !p.several })
	}
	said := c.said
	isNew := func(p place) bool {
		return !slices.ContainsFunc(c.places, func(o place) bool { return sameWords(o.name(), p.name()) && (!p.handles || o.handles) || o.adjoins(p) })
	}
	entity := func(p place) bool { return isNew(p) && p.terms&^said != 0 }
	for range 2 - min(named, 1) {
		c.take(entities, entity)
	}
	c.said = said
	floor := 0.0
	if len(places) > 0 {
		floor = places[0].score * 0.3
	}
	adds := func(p place) bool { return p.score >= floor && isNew(p) && p.terms&^c.said&^q.anchors&^q.vague != 0 }
	c.take(places, func(p place) bool { return p.bounds && p.score >= floor/2 && isNew(p) })
	c.take(places, func(p place) bool { return adds(p) || p.score >= floor && isNew(p) && p.several })
	if !slices.ContainsFunc(c.places, func(p place) bool { return p.handles }) {
		c.take(places, func(p place) bool { return p.handles && isNew(p) && p.terms&q.telling != 0 && p.score >= floor/2 })
	}
	floor *= 1.5
	c.take(places, adds)
	if !slices.ContainsFunc(c.places, func(p place) bool { return p.serves }) {
		c.take(places, func(p place) bool { return p.serves && isNew(p) && p.score >= floor/2 })
	}
	if named == 0 {
		c.take(entities, entity)
	}
	c.take(places, func(p place) bool {
		return adds(p) || p.score >= floor && p.several && isNew(p) && !slices.ContainsFunc(c.places, func(o place) bool { return o.terms == p.terms })
	})
	c.room += maxForSubject
	for range maxForSubject {
		c.take(places, func(p place) bool {
			return p.subject && p.score >= floor && isNew(p) && !slices.ContainsFunc(c.places, func(o place) bool { return o.file == p.file && o.subject })
		})
	}
	return c.places
}

// take adds the first place that accept takes, if there is room.
func (c *choice) take(places []place, accept func(place) bool) {
	i := slices.IndexFunc(places, func(p place) bool {
		return !slices.ContainsFunc(c.places, func(o place) bool { return o.file == p.file && o.offset == p.offset }) && accept(p)
	})
	if i >= 0 && len(c.places) < c.room {
		c.places, c.said = append(c.places, places[i]), c.said|places[i].terms
	}
}

// adjoins reports whether o adds nothing to p in p's own file, as a route does to its handler.
func (p place) adjoins(o place) bool { return p.file == o.file && o.terms&^p.terms == 0 }

// name is the place's own, without its type's.
func (p place) name() string { return p.shows[strings.LastIndexByte(p.shows, '.')+1:] }

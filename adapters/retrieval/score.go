package retrieval

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// named returns the symbol, as typed, that the request calls this definition,
// and how sure it is that this is the one meant.
func (q *query) named(r rankedFile, d declaration) (shows string, score float64) {
	name, line, inName := d.Name, d.line, d.inName
	for i, t := range q.terms {
		if t.symbol == "" || t.synonym || inName&(1<<i) == 0 || !sameWords(t.symbol, name) && (t.symbol[0] != '/' || !strings.HasSuffix(name, t.symbol)) {
			continue
		}
		shows, score = name, namedSymbol+r.score
		if t.symbol == name {
			score += 100
		}
		if d.Kind == source.Field || d.Kind == source.Setting {
			score -= r.score / 2
		}
		switch {
		case t.owner == "":
		case t.symbol[0] == '/' && strings.Contains(strings.ToUpper(line), t.owner):
			score += 1000
		case sameWords(t.owner, r.stem()) || sameWords(t.owner, d.owner):
			shows, score = t.owner+"."+name, score+1000
		}
	}
	return shows, score
}

// score says how far a declaration is about the terms. It is 0 for a name that
// only happens to share a word with them.
func (q *query) score(r rankedFile, d declaration, inBody termSet) float64 {
	name, around := q.fit(d.Name), r.inPath|q.in([]byte(d.owner))
	if !q.bears(r, d, name, around, inBody) {
		return 0
	}
	kind := [...]float64{source.Value: 0.8, source.Route: 0.8, source.Function: 1, source.Type: 1.1, source.Field: 0.9, source.Setting: 1}[d.Kind]
	switch weight := r.purpose.weight(); {
	case d.Kind == source.Setting:
	case q.isInterface(r.file):
		kind *= weight * 0.55
	case d.Kind == source.Field && r.purpose != forModels && !q.isEntity(d.owner):
		kind *= weight * 0.6
	default:
		kind *= weight
	}
	if d.Kind == source.Route && q.anchors == 0 || name.other == 0 {
		kind *= 1.15
	}
	if q.bounds(d, name) {
		kind *= 1.6
	}
	if strings.HasPrefix(d.Name, "get") || strings.HasPrefix(d.Name, "Base") {
		kind *= 0.9
	}
	share := float64(name.own) / float64(name.own+name.other)
	// The model is cited anyway, so what else a name says is worth more.
	inName := 3*q.weigh(d.inName&^q.anchors) + 2*q.weigh(d.inName&q.anchors)
	return (inName*(0.35+0.65*share) + 1.5*q.weigh(around&^d.inName) + q.weigh(r.inName&d.inName)/2 + q.weigh(inBody&^d.inName&^around)/2) * kind
}

// bears reports whether a declaration is about the request. One word in its
// name is not enough, unless something else agrees.
func (q *query) bears(r rankedFile, d declaration, name fit, around, inBody termSet) bool {
	telling, subject := d.inName&q.telling, q.telling
	if q.anchors != 0 && telling&q.anchors == 0 {
		subject = q.anchors
	}
	agrees := around&subject&^d.inName != 0
	minor := d.Kind == source.Field || d.Kind == source.Value || d.Kind == source.Setting
	title := q.fit(r.title())
	// A file such as routes.py is about nothing else.
	atHome := title.other == 0 && (title.own == 0 || r.inName&d.inName != 0)
	switch {
	case name.own == 0:
		return false
	case q.bounds(d, name):
		return true
	case q.words(d.inName) > 1:
		return telling != 0 || name.other == 0 && q.anchors == 0 || agrees
	case telling&q.anchors != 0:
		if d.inName&q.synonyms != 0 {
			return name.foreign == 0
		}
		return !minor && name.other == 0 && (d.handles(r.file) || agrees)
	case telling != 0:
		if agrees && name.foreign <= 1 || d.inName&q.synonyms != 0 && name.own > 1 {
			return true
		}
		if q.anchors != 0 {
			return !minor && name.other == 0 && (inBody&subject != 0 || atHome && (title.own > 0 || r.purpose <= forHandlers))
		}
		return r.inPath&telling != 0 || name.foreign == 0 && atHome && (!minor || name.other == 0) ||
			name.other <= 1 && inBody&q.telling&^d.inName != 0 || d.Kind == source.Setting && name.foreign <= 1
	case d.inName&q.synonyms&^q.vague != 0:
		if q.anchors != 0 {
			return agrees && name.other == 0 && title.other == 0
		}
		return agrees || name.own > 1 && name.foreign <= 1 || name.other == 0 && (r.inPath&d.inName != 0 || !minor && atHome)
	}
	// A vague word says much in the model itself, or in its handler: "delete" in PostsController.
	return d.inName&q.vague&^q.actors != 0 && name.other == 0 && title.other == 0 && around&q.anchors != 0 && d.Kind == source.Function && d.inName&q.verbs != 0
}

// bounds reports whether d already sets how many, or for how long, of something that the request measures.
func (q *query) bounds(d declaration, name fit) bool {
	const measures = " limit max maximum lifetime ttl timeout retention days interval expires expiry quota "
	isValue := d.Kind == source.Setting || d.Kind == source.Field || d.Kind == source.Value
	return q.measures && isValue && d.inName&q.telling != 0 && name.own+name.other > 1 && name.foreign <= 2 && (q.anchors == 0 || d.inName&q.anchors != 0) &&
		slices.ContainsFunc(scan.Parts(d.Name), func(part string) bool { return among(measures, part) })
}

// words counts the request's own words in a set.
func (q *query) words(set termSet) int {
	return bits.OnesCount64(uint64(set &^ q.synonyms &^ q.actors))
}

func (q *query) isEntity(name string) bool {
	return slices.ContainsFunc(q.entities, func(e place) bool { return e.shows == name })
}

// isInterface reports whether f only presents a model that is kept elsewhere.
func (q *query) isInterface(f *file) bool {
	return f.language == source.JS && len(q.entities) > 0 &&
		(q.entities[0].file.language != source.JS && !strings.HasSuffix(q.entities[0].file.name, ".prisma") ||
			containsAny(f.name, ".tsx", ".jsx", ".vue", ".svelte") || containsAny(f.lower, "components/"))
}

// handles reports whether a declaration answers requests.
func (d declaration) handles(f *file) bool {
	return d.Kind == source.Route || (d.Kind == source.Function || d.Kind == source.Type) &&
		(f.purpose == forHandlers || strings.HasSuffix(d.Name, "Controller") || strings.HasSuffix(d.Name, "Service"))
}

// label names a field or a one-word method with its type, without which it says little.
func (d declaration) label() string {
	if d.owner != "" && (d.Kind == source.Field || d.Kind == source.Function && len(scan.Parts(d.Name)) == 1) {
		return d.owner + "." + d.Name
	}
	return d.Name
}

// A fit counts the parts of a name that are terms, and the others that mean
// something. Of those, the foreign ones are not even vague.
type fit struct{ own, other, foreign int }

func (q *query) fit(name string) fit {
	covered := make([]bool, len(name))
	q.matcher.Find([]byte(name), func(term, start, end int) {
		for i := start; i < end && q.ignored&(1<<term) == 0; i++ {
			covered[i] = true
		}
	})
	var f fit
	at, lower := 0, strings.ToLower(name)
	for _, part := range scan.Parts(name) {
		at += strings.Index(lower[at:], part)
		if at < len(covered) && covered[at] {
			f.own++
		} else if !isFiller(part) {
			if f.other++; !isVague(scan.StemOf(part)) {
				f.foreign++
			}
		}
		at += len(part)
	}
	return f
}

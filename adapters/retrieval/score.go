package retrieval

import (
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
			shows, score = d.label(), score-r.score/2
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
	if !q.bears(r, d, q.fit(d.Name), r.inPath|q.in([]byte(d.owner)), inBody) {
		return 0
	}
	return q.worth(r, d, inBody)
}

// worth ranks the declarations that are about the terms.
func (q *query) worth(r rankedFile, d declaration, inBody termSet) float64 {
	name, around := q.fit(d.Name), r.inPath|q.in([]byte(d.owner))
	kind := [...]float64{source.Value: 0.8, source.Route: 0.8, source.Function: 1, source.Type: 1.1, source.Field: 0.9, source.Setting: 1}[d.Kind]
	switch weight := r.purpose.weight(); {
	case d.Kind == source.Setting:
	case q.isInterface(r.file):
		kind *= weight * 0.55
	case d.Kind == source.Field && r.purpose != forModels && !q.isEntity(d.owner):
		kind *= weight * 0.6
	case q.anchors == 0 && isComponent(r.file):
		kind *= weight * 0.8
	default:
		kind *= weight
	}
	if d.Kind == source.Route && q.anchors == 0 || name.other == 0 {
		kind *= 1.15
	}
	if q.bounds(d, name) || q.does(d, name) {
		kind *= 1.5
	}
	if isCarrier(d.Name) || d.isAccessor() || strings.HasSuffix(d.Name, "Error") {
		kind *= 0.5
	}
	if strings.HasPrefix(d.Name, "get") || strings.HasPrefix(d.Name, "Base") {
		kind *= 0.9
	}
	if first := scan.Parts(d.Name)[0]; d.Kind == source.Function && among(" create add update ", first) && !among(q.deeds, first) && d.inName&^q.anchors == 0 {
		kind *= 0.6 // one deed among many
	}
	// The model is cited anyway, so what else a name says is worth more.
	inName := 3*q.weigh(d.inName&^q.anchors) + 2*q.weigh(d.inName&q.anchors)
	return (inName*name.share() + 1.5*q.weigh(around&^d.inName) + q.weigh(r.inName&d.inName)/2 + q.weigh(inBody&^d.inName&^around)/2 + r.density/2) * kind
}

func (q *query) isEntity(name string) bool {
	return slices.ContainsFunc(q.entities, func(e place) bool { return e.shows == name })
}

// isInterface reports whether f only presents a model that is kept elsewhere.
func (q *query) isInterface(f *file) bool {
	return f.language == source.JS && q.served || f.language == source.JS && len(q.entities) > 0 &&
		(q.entities[0].file.language != source.JS && !strings.HasSuffix(q.entities[0].file.name, ".prisma") ||
			isComponent(f))
}

func isComponent(f *file) bool {
	return f.language == source.JS && containsAny(f.lower, ".tsx", ".jsx", ".vue", ".svelte", "components/")
}

// A fit counts the parts of a name that are terms, and the others that mean
// something. Of those, the foreign ones are not even vague.
type fit struct{ own, other, foreign int }

// share is 1 for a name that holds nothing but terms, and less the more else it says.
func (f fit) share() float64 { return 0.35 + 0.65*float64(f.own)/float64(max(1, f.own+f.other)) }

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

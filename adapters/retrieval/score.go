package retrieval

import (
	"math/bits"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// named returns the symbol, as typed, that the request calls this definition,
// and how sure it is that this is the one meant.
func (q *query) named(r rankedFile, name, line string, inName termSet) (shows string, score float64) {
	for i, t := range q.terms {
		if t.symbol == "" || t.synonym || inName&(1<<i) == 0 || !sameWords(t.symbol, name) && (t.symbol[0] != '/' || !strings.HasSuffix(name, t.symbol)) {
			continue
		}
		shows, score = name, namedSymbol+r.score
		if t.symbol == name {
			score += 100
		}
		switch {
		case t.owner == "":
		case t.symbol[0] == '/' && strings.Contains(strings.ToUpper(line), t.owner):
			score += 1000
		case sameWords(t.owner, r.stem()):
			shows, score = t.owner+"."+name, score+1000
		}
	}
	return shows, score
}

// score says how far a definition is about the terms. It is 0 for a name that
// only happens to share a word with them.
func (q *query) score(r rankedFile, d source.Definition, inName, inBody termSet) float64 {
	own, other := q.coverage(d.Name)
	fit := float64(own) / float64(max(1, own+other))
	elsewhere := (r.inPath | inBody) &^ inName
	switch several := bits.OnesCount64(uint64(inName)) > 1 || own > 1; {
	case several && (inName&^q.vague != 0 || other == 0 || elsewhere&q.telling != 0):
	case inName&q.telling != 0:
		if elsewhere&^q.vague == 0 && r.inName&inName == 0 && (fit < 0.5 || d.Kind == source.Value) {
			return 0
		}
	case inName&^q.vague != 0: // a synonym
		if r.inPath&(inName|q.telling) == 0 && inBody&q.telling == 0 && (other > 0 || d.Kind != source.Type && len(scan.Parts(d.Name)) > own) {
			return 0
		}
	case other > 0 || d.Kind != source.Type || r.purpose != forModels:
		return 0
	}
	if d.Kind == source.Type && r.language == source.SQL {
		d.Kind = source.Function // a table comes after the model that wraps it
	}
	kind := [...]float64{source.Value: 0.6, source.Route: 0.8, source.Function: 1, source.Type: 1.2}[d.Kind]
	if d.Kind == source.Type && len(scan.Parts(d.Name)) == own {
		kind = 1.8 // the very thing that the request speaks of
	}
	if bits.OnesCount64(uint64(inName&q.telling)) > 1 {
		kind *= 1.2
	}
	return (3*q.weigh(inName)*(0.35+0.65*fit) + q.weigh(r.inPath&^inName) + q.weigh(r.inName&inName)/2 + q.weigh(inBody&^inName)/2) * kind * r.purpose.weight()
}

// coverage counts the parts of a name that are terms, and the others that mean something.
func (q *query) coverage(name string) (own, other int) {
	covered := make([]bool, len(name))
	q.matcher.Find([]byte(name), func(_, start, end int) {
		for i := start; i < end; i++ {
			covered[i] = true
		}
	})
	at, lower := 0, strings.ToLower(name)
	for _, part := range scan.Parts(name) {
		at += strings.Index(lower[at:], part)
		if at < len(covered) && covered[at] {
			own++
		} else if !isFiller(part) {
			other++
		}
		at += len(part)
	}
	return own, other
}

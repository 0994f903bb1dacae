package retrieval

import (
	"math/bits"
	"slices"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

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
	case q.bounds(d, name), q.does(d, name):
		return true
	case minor && name.own+name.other == 1 && len(scan.Parts(d.Name)) == 1 && !agrees:
		return false
	case q.words(d.inName) > 1:
		// Beside the model, one telling word and one vague do not outweigh a foreign one.
		sure := bits.OnesCount64(uint64(telling&^q.phrases)) > 1 || d.inName&(q.phrases|q.symbols) != 0 ||
			q.anchors == 0 || telling&^q.anchors != 0 && r.purpose == forModels
		if name.foreign >= name.own || name.foreign > 0 && !sure {
			return false
		}
		return telling != 0 || name.other == 0 && q.anchors == 0 || agrees
	case telling&q.anchors != 0:
		if d.inName&q.synonyms != 0 {
			return name.foreign == 0
		}
		return !minor && name.other == 0 && (d.handles(r.file) && (title.other == 0 || d.Kind != source.Function) || d.serves())
	case telling != 0:
		if agrees && name.foreign <= 1 || d.inName&q.synonyms&^q.vague != 0 && name.own > 1 && name.foreign == 0 {
			return true
		}
		if q.anchors != 0 {
			return !minor && name.other == 0 && (inBody&subject&^q.plain != 0 || atHome && (title.own > 0 || r.purpose <= forHandlers))
		}
		return r.inPath&telling != 0 || name.foreign == 0 && atHome && !isComponent(r.file) && (!minor || name.other == 0) ||
			name.other <= 1 && inBody&q.telling&^d.inName != 0 || d.Kind == source.Setting && name.foreign <= 1
	case d.inName&q.synonyms&^q.vague != 0:
		if q.anchors != 0 {
			return agrees && name.other == 0 && title.other == 0
		}
		return agrees || name.own > 1 && name.foreign <= 1 && (!minor || d.Kind == source.Setting) || name.other == 0 && (r.inPath&d.inName != 0 || !minor && atHome)
	}
	// A vague word says much in the model itself, or in its handler: "delete" in PostsController.
	return d.inName&q.vague&^q.actors != 0 && name.other == 0 && title.other == 0 && around&q.anchors != 0 && d.Kind == source.Function && d.inName&q.verbs != 0
}

// isNamedForSubject reports a type or a function whose name holds the very
// word that both the request and its topic use, or two that either stresses.
func (q *query) isNamedForSubject(r rankedFile, d declaration, name fit) bool {
	pointed := d.inName & q.pointed()
	return (d.Kind == source.Type || d.Kind == source.Function) && r.purpose <= forLogic && !q.isInterface(r.file) && !isComponent(r.file) && name.foreign <= 1 &&
		!isCarrier(d.Name) && !d.isAccessor() && (pointed&q.topical&q.telling != 0 || pointed&q.telling != 0 && name.other == 0 && (q.anchors == 0 || r.used&q.anchors != 0) || pointed != 0 && (name.own > 1 || name.foreign == 0 && d.Kind == source.Type || r.used&q.anchors != 0 && name.foreign == 0))
}

// bounds reports whether d already sets how many, or for how long, of something that the request measures.
func (q *query) bounds(d declaration, name fit) bool {
	isValue := d.Kind == source.Setting || d.Kind == source.Field || d.Kind == source.Value
	return isValue && !slices.Contains(scan.Parts(d.Name), "id") && d.inName&q.telling != 0 && name.own+name.other > 1 && name.foreign <= 2 && (q.anchors == 0 || d.inName&q.anchors != 0) &&
		slices.ContainsFunc(scan.Parts(d.Name), func(part string) bool { return among(q.measures, part) })
}

// does reports whether d does to a model what the request speaks of, as update_post does for "edit posts".
func (q *query) does(d declaration, name fit) bool {
	return d.Kind == source.Function && d.inName&q.anchors != 0 && name.foreign == 0 && len(scan.Parts(d.Name)) <= name.own+1 &&
		slices.ContainsFunc(scan.Parts(d.Name), func(part string) bool { return among(q.deeds, part) })
}

// words counts the request's own words in a set. An identifier has at least two.
func (q *query) words(set termSet) int {
	return bits.OnesCount64(uint64(set&^q.synonyms&^q.actors)) + bits.OnesCount64(uint64(set&q.symbols))
}

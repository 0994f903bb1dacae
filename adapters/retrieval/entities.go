package retrieval

import (
	"bytes"
	"cmp"
	"math/bits"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// filesPerEntity are read for each term, to see whether it names a model.
const filesPerEntity = 4

// findEntities returns the models that the request calls by name, the best
// first. Their terms become q's anchors: "page" means little in most
// repositories, and much in one that stores pages.
func (q *query) findEntities(s *search) []place {
	files := q.entityFiles()
	found := make([][]place, len(files))
	s.each(len(files), func(r *reader, i int) {
		text := s.read(r, files[i])
		for _, d := range q.outline(files[i], text) {
			if score := q.scoreEntity(files[i], d, text); score > 0 {
				at := hit{file: files[i], offset: int32(d.offset), shows: d.Name}
				found[i] = append(found[i], place{hit: at, score: score, terms: d.inName, stored: d.isStored(files[i], text)})
			}
		}
	})
	all := slices.Concat(found...)
	// Beside a FeedEntry that is stored, a plain Entries is only a view of it.
	stored := slices.DeleteFunc(slices.Clone(all), func(p place) bool { return !p.stored })
	all = slices.DeleteFunc(all, func(p place) bool {
		return !p.stored && slices.ContainsFunc(stored, func(o place) bool { return o.terms&p.terms == p.terms && o.file.language == p.file.language })
	})
	slices.SortStableFunc(all, func(a, b place) int { return cmp.Compare(b.score, a.score) })
	// Whoever acts, and what the topic calls things, matter only if the request names nothing else.
	if own := func(p place) bool { return p.terms&^q.synonyms&^q.actors != 0 }; slices.ContainsFunc(all, own) {
		all = slices.DeleteFunc(all, func(p place) bool { return !own(p) })
	} else {
		all = all[:min(len(all), 1)]
	}
	var entities []place
	for _, p := range all {
		// "Todo items" is TodoItem, and neither Todo nor Item.
		if !slices.ContainsFunc(entities, func(o place) bool { return o.terms == p.terms || o.terms&q.phrases != 0 && p.terms&^o.terms == 0 }) {
			entities = append(entities, p)
			q.anchors |= p.terms &^ q.synonyms &^ q.actors
		}
	}
	q.plain = q.anchors & q.vague
	for i := range q.terms {
		if q.plain&(1<<i) != 0 {
			q.terms[i].weight *= 2
		}
	}
	q.telling, q.vague, q.ignored = q.telling|q.anchors, q.vague&^q.anchors, q.generic&^q.anchors
	return entities
}

// entityFiles returns, for each term, the likeliest few files that define a name with it.
func (q *query) entityFiles() []*file {
	type candidate struct {
		*file
		rank int
	}
	var files []*file
	for _, t := range q.terms {
		var candidates []candidate
		for _, h := range t.watch.hits {
			if !h.defines || h.file.purpose > forLogic && h.file.purpose != forMigrations {
				continue
			}
			name := q.fit(h.file.title())
			switch model := h.file.purpose == forModels; {
			case model && q.served && h.file.language == source.JS:
				candidates = append(candidates, candidate{h.file, 4}) // the front end's copy
			case h.file.language == source.SQL:
				candidates = append(candidates, candidate{h.file, 3})
			case h.file.purpose == forMigrations:
				candidates = append(candidates, candidate{h.file, 5})
			case model && name.other == 0:
				candidates = append(candidates, candidate{h.file, before(name.own > 0, true)})
			case name.other == 0 && name.own > 0 && h.file.purpose == forLogic:
				candidates = append(candidates, candidate{h.file, 2})
			case model:
				candidates = append(candidates, candidate{h.file, 3})
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int {
			return cmp.Or(a.rank-b.rank, compareFiles(a.file, b.file), len(a.name)-len(b.name))
		})
		for _, c := range candidates[:min(len(candidates), filesPerEntity)] {
			if !slices.Contains(files, c.file) {
				files = append(files, c.file)
			}
		}
	}
	return files
}

// title is the file's name up to its first dot, in its own letter case.
func (f *file) title() string {
	title, _, _ := strings.Cut(path.Base(f.path), ".")
	return title
}

// scoreEntity is 0 unless d is a model whose name the terms spell out, or end.
func (q *query) scoreEntity(f *file, d declaration, text *source.Text) float64 {
	if d.Kind != source.Type || d.inName&^q.verbs&^q.deedsOnly == 0 || isCarrier(d.Name) || !q.saysAsThing(d.Name) {
		return 0
	}
	// A BookmarkBundle is a bundle too, if nothing else is.
	parts, spelt := scan.Parts(d.Name), q.spells(d.Name)
	if !spelt && (len(parts) != 2 || !q.spells(parts[1]) || q.in([]byte(parts[1]))&q.telling == 0) {
		return 0
	}
	body := d.body(text)
	stored := d.isStored(f, text)
	var quality float64
	switch table := d.isTable(f); {
	case !spelt && (table || !stored):
		return 0
	case !spelt:
		quality = 0.4
	case table && f.purpose == forMigrations:
		quality = 0.3
	case table:
		quality = 0.5 // it comes after the model that wraps it
	case stored && f.purpose != forMigrations:
		quality = 1
	case f.purpose == forModels && (!q.served || f.language != source.JS) && !bytes.Contains(text.Data[:d.offset], []byte("@Component(")):
		quality = 0.8 // Angular keeps screens under entities/ too
	default:
		return 0
	}
	// A stub that only extends the real model says less.
	quality *= 1 + float64(min(strings.Count(string(body), "\n"), 8))/40
	if q.spells(f.title()) {
		quality *= 1.1
	}
	weight := q.weigh(d.inName &^ q.vague)
	if d.inName&q.vague != 0 {
		weight += 2 * q.weigh(d.inName&q.vague)
	}
	if words := bits.OnesCount64(uint64(d.inName)); words > 1 && d.inName&q.phrases == 0 {
		weight *= 0.9 / float64(words) // "owners deprecate a package" is about Package before PackageOwner
	}
	return weight * quality
}

// spells reports whether a name is made of terms, in the singular or the
// plural, and of words that say only that it is a model.
func (q *query) spells(name string) bool {
	spelt := false
	for _, part := range scan.Parts(name) {
		stem := scan.StemOf(part)
		switch {
		case slices.ContainsFunc(q.terms, func(t term) bool { return t.needle.Text == stem }):
			spelt = true
		case !among(modelWords+"record ", part) && !q.said.says(" "+part+" "):
			return false
		}
	}
	return spelt
}

// saysAsThing is false if the request has a model's last word only as a participle: "reporting" names no Report.
func (q *query) saysAsThing(name string) bool {
	parts := scan.Parts(name)
	last := parts[len(parts)-1]
	said := slices.DeleteFunc(slices.Concat(q.said...), func(word string) bool { return scan.StemOf(word) != scan.StemOf(last) })
	return len(said) == 0 || slices.ContainsFunc(said, func(word string) bool {
		return strings.HasPrefix(last, word) || !strings.HasSuffix(word, "ing") && !strings.HasSuffix(word, "ed")
	})
}

// isCarrier reports a type that only carries or lends something, and is no model itself.
func isCarrier(name string) bool {
	lower := strings.ToLower(name)
	return slices.ContainsFunc([]string{"dto", "viewmodel", "params", "input", "exception", "mixin"}, func(end string) bool { return strings.HasSuffix(lower, end) })
}

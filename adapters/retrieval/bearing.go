package retrieval

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/setting"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	maxSettings = 4
	// settingFiles are read again: the best of configuration, and of other code.
	settingFiles = 12
)

// findSettings lists the settings and constants that are named for what the request asks.
func (s *search) findSettings(p *probe) []hit {
	q := s.subject()
	var files []*file
	var counts [2]int
	for _, r := range q.ranked() {
		kind := 0
		if setting.Holds(r.lower, r.language) {
			kind = 1
		}
		if p.reads(r.file) && r.purpose <= forSettings && r.used&(q.pointed()|q.anchors) != 0 && !r.setsUpTool() && !q.isInterface(r.file) && r.stage() <= setting.Production && counts[kind] < settingFiles {
			files, counts[kind] = append(files, r.file), counts[kind]+1
		}
	}
	found := make([][]place, len(files))
	s.each(len(files), func(r *reader, i int) { found[i] = q.settingsIn(files[i], s.read(r, files[i])) })
	return varied(slices.Concat(found...), maxSettings)
}

func (q *query) settingsIn(f *file, text *source.Text) []place {
	var places []place
	configures := setting.Holds(f.lower, f.language)
	for offset, code := range text.CodeLines {
		if len(code) > maxQuote || q.in(code)&(q.pointed()|q.anchors) == 0 {
			continue
		}
		entry, ok := setting.Declared(string(code), f.language, configures)
		if !ok || entry.IsCredential() {
			continue
		}
		terms, name := q.in([]byte(entry.Key)), q.fit(entry.Key)
		measures := q.bounds(declaration{Definition: source.Definition{Name: entry.Key, Kind: source.Setting}, inName: terms}, name) && terms&q.anchors != 0
		if !measures && !q.explains(f, entry.Key, terms) {
			continue
		}
		p := place{hit: hit{file: f, offset: int32(offset), shows: entry.Key}, terms: terms, score: q.weigh(terms) * name.share()}
		if entry.IsQuantity() {
			p.shows, p.score = entry.Key+" = "+entry.Value, p.score*1.2
		}
		if measures {
			p.score *= 1.5
		}
		if f.stage() != setting.Base {
			p.score *= 0.7
		}
		places = append(places, p)
	}
	return places
}

// explains reports whether the terms account for a setting's name. One word is
// enough only if the rest says no more than what kind of setting it is.
func (q *query) explains(f *file, key string, terms termSet) bool {
	const kinds = " allow backend count days default dir directory disable disabled duration enable enabled expiration expiry folder format " +
		"frequency hours interval length lifetime limit max maximum min minutes mode ms period required schedule seconds size threshold timeout ttl "
	foreign := 0
	for i, part := range scan.Parts(key) {
		// A short first part is usually the product's initials.
		if q.in([]byte(part)) == 0 && !among(kinds, part) && !isFiller(part) && !isVague(scan.StemOf(part)) && (i > 0 || len(part) > 2) {
			foreign++
		}
	}
	// A short key in config/geoip.php is about GeoIP, whatever it says.
	if title := q.fit(f.title()); title.foreign > 0 && title.own == 0 && key != strings.ToUpper(key) && !containsAny(f.name, "conf", "setting", "env", "option", "production") {
		return false
	}
	switch sure := terms & q.pointed(); {
	case sure == 0:
		return false
	case q.anchors != 0 && terms&q.anchors == 0 && sure&q.telling == 0:
		return false
	case bits.OnesCount64(uint64(terms&q.telling&^q.phrases)) > 1 || terms&(q.symbols|q.phrases) != 0:
		return foreign <= 1
	case sure&q.topical&q.telling != 0:
		return foreign <= 1
	}
	return foreign == 0
}

// varied returns the best few places: no name twice, at most two for one set of terms, and none far below the best.
func varied(places []place, limit int) []hit {
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(b.score, a.score) })
	var hits []hit
	names, sets := map[string]bool{}, map[termSet]int{}
	for _, p := range places {
		if len(hits) == limit || p.score < places[0].score*0.4 {
			break
		}
		name, _, _ := strings.Cut(p.shows[strings.IndexByte(p.shows, '.')+1:], " ")
		if name = strings.ToLower(strings.ReplaceAll(name, "_", "")); !names[name] && sets[p.terms] < 2 {
			hits, names[name], sets[p.terms] = append(hits, p.hit), true, sets[p.terms]+1
		}
	}
	return hits
}

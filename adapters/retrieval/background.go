package retrieval

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const maxBackground = 3

// runsApart reports a job, a command, a listener or the like, by its name or its folder's.
func (f *file) runsApart() bool {
	if !f.language.Programming() || f.purpose != forLogic || isComponent(f) || containsAny(f.name, "application", "base") {
		return false
	}
	kinds := " job worker task listener observer cron scheduler mailer consumer notifier "
	// Elsewhere these are as often what the product is about.
	switch f.language {
	case source.PHP:
		kinds += "command subscriber "
	case source.Python, source.Ruby:
		kinds += "command signal "
	}
	folders := strings.Split(f.path, "/")
	names := slices.Concat(folders[max(0, len(folders)-3):len(folders)-1], []string{f.title()})
	return slices.ContainsFunc(names, func(name string) bool {
		parts := scan.Parts(name)
		return len(parts) > 0 && among(kinds, strings.TrimSuffix(parts[len(parts)-1], "s"))
	})
}

// findBackground lists the jobs, commands and listeners that touch the request's subject.
func (s *search) findBackground(p *probe) []hit {
	q := s.subject()
	var places []place
	for _, r := range q.ranked() {
		named := (r.inName | r.defined) & (q.pointed() | q.anchors)
		// One word may be chance. The subject's own in its name is not, nor is the model with another.
		touches := r.inName&q.topical&q.telling != 0 || named != 0 && bits.OnesCount64(uint64(r.used&(q.pointed()|q.anchors&q.stressed)&^q.phrases)) > 1
		if p.reads(r.file) && touches && r.runsApart() && !q.isInterface(r.file) {
			places = append(places, place{hit: hit{file: r.file}, score: q.weigh(r.inName) + q.weigh(named) + r.density})
		}
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(b.score, a.score) })
	var hits []hit
	for _, best := range places[:min(len(places), maxBackground)] {
		if best.score >= places[0].score*0.6 {
			hits = append(hits, q.entryOf(best.file, s.keep(best.file)))
		}
	}
	return hits
}

// entryOf returns the definition that a file is named for, or else the one that
// holds most of the terms, or else the file itself.
func (q *query) entryOf(f *file, text *source.Text) hit {
	entry, best := hit{file: f, offset: -1, shows: f.path[strings.LastIndexByte(f.path, '/')+1:]}, 0.0
	for offset, code := range text.CodeLines {
		d := source.Defines(f.language, string(blockAt(text, offset, code).line))
		if d.Kind != source.Type && d.Kind != source.Function {
			continue
		}
		if sameWords(d.Name, strings.ReplaceAll(f.title(), "-", "")) {
			return hit{file: f, offset: int32(offset), shows: d.Name}
		}
		if entry.offset < 0 {
			entry.offset = int32(offset)
		}
		if weight := q.weigh(q.in([]byte(d.Name))); weight > best && q.in([]byte(f.name)) == 0 {
			entry.offset, entry.shows, best = int32(offset), d.Name, weight
		}
	}
	entry.offset = max(0, entry.offset)
	return entry
}

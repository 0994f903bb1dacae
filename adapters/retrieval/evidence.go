package retrieval

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/crux/crux/adapters/retrieval/internal/source"
	"github.com/crux/crux/domain"
)

const (
	maxQuote     = 200
	maxShows     = 200
	hitsPerShows = 2
	surveyRoom   = 3
)

// evidence merges the hits of a brief's probes. What settles comes before
// hints and a new finding before a repeat, and the probes take turns, so that
// the cap hides no disagreement.
func (s *search) evidence(brief string, probes []*probe, limit int) []domain.Evidence {
	type candidate struct {
		hit
		probe        *probe
		repeat, turn int
	}
	type finding struct {
		shows, option string
		hint          bool
	}
	if slices.ContainsFunc(probes, (*probe).surveys) {
		limit += surveyRoom
	}
	var candidates []candidate
	seen := map[finding]int{}
	for _, p := range probes {
		if p.Otherwise && len(candidates) > 0 {
			continue
		}
		hits := p.collect()
		if p.Fresh {
			hits = slices.DeleteFunc(hits, func(h hit) bool { return s.shown[findingName(h.shows)] })
		}
		if p.Near {
			hits = slices.DeleteFunc(hits, func(h hit) bool { return !s.subject().isNear(h.file) })
		}
		if slices.ContainsFunc(hits, func(h hit) bool { return !h.file.stale }) {
			hits = slices.DeleteFunc(hits, func(h hit) bool { return h.file.stale })
		}
		turn := 0
		for _, h := range s.projects.prefer(hits) {
			h.hint = h.hint || p.Hint
			// owner_id and ownerId are one finding.
			key := finding{strings.ToLower(strings.ReplaceAll(h.shows, "_", "")), p.Option, h.hint}
			if seen[key]++; seen[key] == 1 || seen[key] <= hitsPerShows && !p.Fresh {
				if first := slices.IndexFunc(candidates, func(c candidate) bool { return sameWords(c.shows, h.shows) }); first >= 0 {
					h.shows = candidates[first].shows
				}
				candidates = append(candidates, candidate{h, p, seen[key], turn})
				if turn++; turn == limit*hitsPerShows {
					break
				}
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(a.repeat-b.repeat, before(!a.hint, !b.hint), a.turn-b.turn)
	})
	if slices.ContainsFunc(probes, func(p *probe) bool { return p.Fresh }) {
		// What one probe found stays together.
		candidates = candidates[:min(len(candidates), limit)]
		slices.SortStableFunc(candidates, func(a, b candidate) int { return slices.Index(probes, a.probe) - slices.Index(probes, b.probe) })
	}
	var evidence []domain.Evidence
	for _, c := range candidates {
		e, ok := s.cite(c.hit, c.probe.Find == domain.FindRelated)
		e.Brief, e.Option = brief, c.probe.Option
		if ok && !slices.Contains(evidence, e) {
			evidence, s.shown[findingName(e.Shows)] = append(evidence, e), true
		}
		if len(evidence) == limit {
			break
		}
	}
	slices.SortStableFunc(evidence, func(a, b domain.Evidence) int { return before(!a.Hint, !b.Hint) })
	return evidence
}

// findingName returns what a finding names, without its value, its type or its calls, in one spelling.
func findingName(shows string) string {
	name, _, _ := strings.Cut(strings.ReplaceAll(shows, " = ", ","), ",")
	if at := strings.IndexByte(name, '.'); at > 0 && source.LanguageOf(name) == source.Plain {
		name = name[at+1:]
	}
	return strings.ToLower(strings.ReplaceAll(name, "_", ""))
}

func sameWords(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, "_", ""), strings.ReplaceAll(b, "_", ""))
}

// before orders true ahead of false.
func before(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// cite quotes a hit's line. The context of a definition shows its body.
func (s *search) cite(h hit, body bool) (domain.Evidence, bool) {
	text := s.keep(h.file)
	if int(h.offset) >= len(text.Data) {
		return domain.Evidence{}, false
	}
	line, start := text.Line(int(h.offset))
	if len(line) > longLine {
		s.note("a very long line of " + h.file.path + " was cut")
	}
	e := domain.Evidence{
		Path: h.file.path, Line: 1 + bytes.Count(text.Data[:start], []byte("\n")), Quote: excerpt(line, int(h.offset)-start, maxQuote),
		Shows: cmp.Or(excerpt([]byte(h.shows), 0, maxShows), h.file.path), Hint: h.hint, Project: s.projects.label(h.file),
	}
	if h.when {
		e.When = h.stage.When()
	}
	e.Context = around(text, start, e.Quote, 2, 2)
	if body {
		e.Context = around(text, start, e.Quote, 1, 10)
	}
	return e, e.Quote != ""
}

// excerpt returns at most limit bytes of line around at: valid UTF-8, and an exact part of it.
func excerpt(line []byte, at, limit int) string {
	at = min(at, len(line))
	start := 0
	if len(bytes.TrimSpace(line)) > limit && at > limit/2 {
		start = at - limit/4
	}
	end := start
	for end < len(line) {
		r, width := utf8.DecodeRune(line[end:])
		switch bad := r == utf8.RuneError && width == 1 || r < ' ' && r != '\t'; {
		case bad && end < at, end == start && (r == ' ' || r == '\t'):
			start = end + width
		case bad || end+width-start > limit:
			return string(bytes.TrimSpace(line[start:end]))
		}
		end += width
	}
	return string(bytes.TrimSpace(line[start:end]))
}

// around returns the lines about the one at start, each cut to a quote's length.
func around(text *source.Text, start int, quote string, above, below int) string {
	at := start
	for ; above > 0 && at > 0; above-- {
		_, at = text.Line(at - 1)
	}
	var lines []string
	for at < len(text.Data) && below >= 0 {
		line, _ := text.Line(at)
		shown := strings.ToValidUTF8(string(line[:min(len(line), maxQuote)]), "")
		if at == start && len(line) > maxQuote {
			shown = quote
		}
		if lines = append(lines, shown); at >= start {
			below--
		}
		at += len(line)
		at += 1 + bytes.IndexByte(text.Data[at:], '\n')
		if at == len(text.Data) || text.Data[at-1] != '\n' {
			break
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

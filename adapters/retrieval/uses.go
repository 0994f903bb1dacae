package retrieval

import (
	"slices"
	"sync"
)

func (s *search) planUses(p *probe) func() []hit {
	if s.roles[p.Uses] == nil {
		s.roles[p.Uses] = s.planRole(p.Uses)
	}
	return func() []hit {
		var hits []hit
		for _, t := range s.roles[p.Uses]() {
			shows, ok := s.shows(p, []byte(t.Name), t.Name)
			for _, c := range t.clues {
				if ok && c.hint == t.hint && (len(p.in) == 0 || p.in.match(c.file)) {
					hits = append(hits, hit{file: c.file, offset: c.offset, shows: shows, hint: t.hint, stage: t.stage, when: t.when})
				}
			}
		}
		return hits
	}
}

func (s *search) planRole(role string) func() []sighting {
	technologies := s.technologies(role)
	signs := make([][]func() []clue, len(technologies))
	needs := make([][]*watch, len(technologies))
	for i, t := range technologies {
		for _, sign := range t.Signs {
			if clues := s.planSign(role, sign); clues != nil {
				signs[i] = append(signs[i], clues)
			}
		}
		for _, words := range t.Needs {
			if len(signs[i]) > 0 {
				needs[i] = append(needs[i], s.watch(&watch{reads: productCode(""), once: true, needles: looseNeedles(words)}))
			}
		}
	}
	return sync.OnceValue(func() []sighting {
		var all []sighting
		for i := range technologies {
			var clues []clue
			for _, sign := range signs[i] {
				found := sign()
				slices.SortStableFunc(found, func(a, b clue) int { return compareUses(a.hit, b.hit) })
				clues = append(clues, found...)
			}
			if role == "language" && !slices.ContainsFunc(clues, func(c clue) bool { return c.kind == used }) {
				continue // a manifest is only the better citation
			}
			if !slices.ContainsFunc(needs[i], func(w *watch) bool { return len(w.hits) == 0 }) {
				all = append(all, sight(&technologies[i], clues)...)
			}
		}
		return weigh(role, all)
	})
}

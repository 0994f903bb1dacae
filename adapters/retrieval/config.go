package retrieval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/setting"
)

func (s *search) planConfig(p *probe) func() []hit {
	patterns := make([]string, len(p.Config))
	for i, pattern := range p.Config {
		patterns[i] = strings.ToLower(pattern)
	}
	// An unwanted value is kept as a hint, since it may override a wanted one.
	take := func(entry setting.Setting, key, _ string) (hit, bool) {
		if entry.Stage == setting.Test || strings.HasPrefix(key, "tool.pytest") ||
			!slices.ContainsFunc(patterns, func(pattern string) bool { return matchesName(pattern, key, ".") }) {
			return hit{}, false
		}
		shows, ok := s.shows(p, []byte(entry.Value), entry.Key)
		if !ok || entry.Off() && p.Pattern == "" {
			return hit{shows: "\x00" + entry.Key, hint: true}, true
		}
		return hit{shows: shows}, true
	}
	w := s.watch(&watch{
		reads:   func(f *file) bool { return p.reads(f) && (f.purpose <= forDependencies || len(p.in) > 0) },
		setting: take,
		judge: func(m match) (hit, bool) {
			entry, ok := setting.Variable(string(m.line))
			if !ok {
				return hit{}, false
			}
			h, ok := take(entry, strings.ToLower(entry.Key), "")
			return h, ok && !h.hint
		},
	})
	for _, reader := range setting.Readers {
		w.needles = append(w.needles, scan.Needle{Text: reader})
	}
	return func() []hit {
		slices.SortStableFunc(w.hits, func(a, b hit) int { return cmp.Or(int(a.stage)-int(b.stage), compareDepth(a.file, b.file)) })
		var hits []hit
		for _, h := range w.hits {
			repeats := slices.ContainsFunc(hits, func(o hit) bool { return o.shows == h.shows && o.stage < h.stage })
			if h.hint || repeats {
				continue
			}
			h.when = h.stage != setting.Base || slices.ContainsFunc(w.hits, func(o hit) bool {
				return o.stage != setting.Base && o.shows != h.shows && (o.hint || p.Pattern != "") && nested(o.file.project, h.file.project) &&
					(p.Shows != "" || strings.EqualFold(o.shows, "\x00"+h.shows))
			})
			if hits = append(hits, h); len(hits) > 100 {
				break
			}
		}
		return hits
	}
}

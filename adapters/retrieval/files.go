package retrieval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/crux/crux/internal/filekind"
)

func (s *search) findFiles(p *probe) []hit {
	var files []*file
	for _, pattern := range p.File {
		files = append(files, s.matching(pattern, func(f *file) bool {
			return p.reads(f) && (f.purpose != forOthers || strings.Contains(pattern, "/")) && (!p.Near || s.subject().isNear(f))
		})...)
	}
	slices.SortFunc(files, func(a, b *file) int {
		return cmp.Or(before(!a.stale, !b.stale), before(s.projects.isNamed(a), s.projects.isNamed(b)), int(a.stage())-int(b.stage()), compareDepth(a, b))
	})
	files = slices.Compact(files)
	if p.Pattern == "" {
		const enough = 20 // any file is a hit, and few are kept
		files = files[:min(len(files), enough)]
	}
	found := make([][]hit, len(files))
	s.each(len(files), func(r *reader, i int) {
		f := files[i]
		text := s.read(r, f)
		for offset := range text.CodeLines {
			line, start := text.Line(offset)
			if f.kind == filekind.Code && p.Pattern != "" {
				line = line[:min(len(line), text.CodeEnd(offset)-start)]
			}
			shows, ok := s.shows(p, line[:min(len(line), longLine)], f.path)
			if ok && !slices.ContainsFunc(found[i], func(h hit) bool { return h.shows == shows }) {
				found[i] = append(found[i], hit{file: f, offset: int32(offset), shows: shows})
			}
			if ok && (!strings.Contains(p.Shows, "$1") || len(found[i]) == hitsPerFile) {
				break
			}
		}
	})
	return slices.Concat(found...)
}

package retrieval

import (
	"bytes"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// withoutDormant leaves out the types, and their methods, that have been switched off: one
// of the candidates has a call that is commented out, and no other file's code names them.
func (s *search) withoutDormant(q *query, places []place, candidates []rankedFile) []place {
	var suspects []place
	for _, p := range places {
		if p.score < namedSymbol && !p.stored && !p.handles && len(scan.Parts(p.typeName())) > 1 {
			suspects = append(suspects, p)
		}
	}
	if len(suspects) == 0 {
		return places
	}
	commented := make([][]place, len(candidates))
	s.each(len(candidates), func(r *reader, i int) {
		text := s.read(r, candidates[i].file)
		for _, p := range suspects {
			if live, inComment := usesOf(text, []byte(p.typeName())); inComment && !live {
				commented[i] = append(commented[i], p)
			}
		}
	})
	suspects = slices.Concat(commented...)
	return slices.DeleteFunc(places, func(p place) bool { return slices.Contains(suspects, p) && !s.mayBeUsed(q, p) })
}

// typeName is the name of the type that p is or belongs to, or "" for a plain function.
func (p place) typeName() string {
	owner, _, isMethod := strings.Cut(p.shows, ".")
	if p.function && !isMethod {
		return ""
	}
	return owner
}

// mayBeUsed is true as well if the files that might name p's type are unknown, or too many to read.
func (s *search) mayBeUsed(q *query, p place) bool {
	const tooMany = 5 * callerFiles
	name := []byte(p.typeName())
	files := q.holders(q.in(name) &^ q.generic)
	if len(files) == 0 || len(files) > tooMany {
		return true
	}
	live := make([]bool, len(files))
	s.each(len(files), func(r *reader, i int) {
		if files[i] != p.file {
			live[i], _ = usesOf(s.read(r, files[i]), name)
		}
	})
	return slices.Contains(live, true)
}

// usesOf reports whether code holds name, and whether a comment holds a call of it.
func usesOf(text *source.Text, name []byte) (live, commented bool) {
	for from := 0; !live; {
		at := bytes.Index(text.Data[from:], name)
		if at < 0 {
			break
		}
		at += from
		from, live = at+len(name), !text.InComment(at)
		const longestMethod = 80
		after := text.Data[from:min(from+longestMethod, len(text.Data))]
		end := bytes.IndexAny(after, "( \n")
		commented = commented || end >= 0 && after[end] == '('
	}
	return live, commented
}

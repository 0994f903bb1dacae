package retrieval

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	maxCallers = 4
	// callerFiles bounds the files that are read again for one function's callers.
	callerFiles = 40
	uncalled    = "is not called by name"
)

// callersOf says what calls the function at p, as "is called by a, b". Every such
// file holds the terms in its name, so the pass has marked them all. It says
// nothing if they are too many to read, or if something else bears the same name.
func (s *search) callersOf(q *query, p place) string {
	if _, known := q.callers[p]; !known {
		q.callers[p] = s.readCallers(q, p)
	}
	return q.callers[p]
}

func (s *search) readCallers(q *query, p place) string {
	name := p.name()
	if p.handles || len(scan.Parts(name)) < 2 || p.terms&^q.generic == 0 {
		return ""
	}
	holders := q.holders(p.terms &^ q.generic)
	files := slices.DeleteFunc(slices.Clone(holders), func(f *file) bool { return f.language != p.file.language || f.purpose > forLogic })
	if len(files) > callerFiles {
		return ""
	}
	// Templates and settings may name a function too.
	complete := len(holders) <= callerFiles
	if complete {
		files = holders
	}
	found := make([]mentions, len(files))
	s.each(len(files), func(r *reader, i int) { found[i] = mentionsIn(files[i], s.read(r, files[i]), name) })
	var all mentions
	for i, m := range found {
		all.definitions, all.uses = all.definitions+m.definitions, all.uses+m.uses
		for _, caller := range m.callers {
			if files[i].language == p.file.language && files[i].purpose <= forLogic && !slices.Contains(all.callers, caller) {
				all.callers = append(all.callers, caller)
			}
		}
	}
	switch more := len(all.callers) - maxCallers; {
	case all.definitions > 1:
		return ""
	case more > 0:
		return fmt.Sprintf("is called by %s and %d more", strings.Join(all.callers[:maxCallers], ", "), more)
	case len(all.callers) > 0:
		return "is called by " + strings.Join(all.callers, ", ")
	case complete && all.definitions == 1 && all.uses == 0 && !isRegistered(s.keep(p.file), int(p.offset)):
		return uncalled
	}
	return ""
}

// isRegistered reports a function under a decorator or an annotation, by which a framework calls it.
func isRegistered(text *source.Text, offset int) bool {
	own, start := text.Line(offset)
	above, _ := text.Line(max(0, start-1))
	above = bytes.TrimSpace(above)
	return bytes.Contains(own, []byte("override ")) ||
		len(above) > 0 && (above[0] == '@' || above[0] == '[' || above[len(above)-1] == ')' || above[len(above)-1] == ']')
}

// holders returns the files whose code holds every one of the terms.
func (q *query) holders(terms termSet) []*file {
	held := map[*file]termSet{}
	var files []*file
	for i, t := range q.terms {
		for _, h := range t.watch.hits {
			if bit := termSet(1) << i; terms&bit != 0 && held[h.file]&bit == 0 {
				if held[h.file] |= bit; held[h.file] == terms {
					files = append(files, h.file)
				}
			}
		}
	}
	return files
}

// mentions are what one file does with a function's name. Uses stand outside the function itself.
type mentions struct {
	callers           []string
	definitions, uses int
}

func mentionsIn(f *file, text *source.Text, name string) (m mentions) {
	if !bytes.Contains(text.Data, []byte(name)) {
		return m
	}
	for here, open := range nestedLines(text) {
		if bytes.Contains(here.code, []byte(name)) {
			if source.Defines(f.language, string(here.line)).Name == name {
				m.definitions++
			} else if caller := open.function(f.language); caller != name {
				m.uses++
				if caller != "" && slices.Contains(source.Calls(f.language, string(here.code)), name) {
					if len(scan.Parts(caller)) == 1 {
						caller = f.title() + "." + caller
					}
					m.callers = append(m.callers, caller)
				}
			}
		}
	}
	return m
}

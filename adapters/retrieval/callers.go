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
)

// callersOf names the functions that call the one at p. Every such file holds
// the terms in its name, so the pass has marked them all. It names none if
// they are too many to read, or if something else bears the same name.
func (s *search) callersOf(q *query, p place) string {
	name := p.name()
	if p.handles || len(scan.Parts(name)) < 2 || p.terms&^q.generic == 0 {
		return ""
	}
	files := slices.DeleteFunc(q.holders(p.terms&^q.generic), func(f *file) bool { return f.language != p.file.language || f.purpose > forLogic })
	if len(files) > callerFiles {
		return ""
	}
	found, defined := make([][]string, len(files)), make([]int, len(files))
	s.each(len(files), func(r *reader, i int) { found[i], defined[i] = callersIn(files[i], s.read(r, files[i]), name) })
	var callers []string
	definitions := 0
	for i := range files {
		definitions += defined[i]
		for _, caller := range found[i] {
			if !slices.Contains(callers, caller) {
				callers = append(callers, caller)
			}
		}
	}
	if definitions > 1 {
		return ""
	}
	if more := len(callers) - maxCallers; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(callers[:maxCallers], ", "), more)
	}
	return strings.Join(callers, ", ")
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

// callersIn returns the functions of one file that call name, and how often the file defines it.
func callersIn(f *file, text *source.Text, name string) (callers []string, definitions int) {
	if !bytes.Contains(text.Data, []byte(name)) {
		return nil, 0
	}
	var open nesting
	for offset, code := range text.CodeLines {
		if onlyPunctuates(code) {
			continue
		}
		here := blockAt(text, offset, code)
		open.close(here)
		if bytes.Contains(code, []byte(name)) {
			if source.Defines(f.language, string(here.line)).Name == name {
				definitions++
			} else if caller := open.function(f.language); caller != "" && caller != name && slices.Contains(source.Calls(f.language, string(code)), name) {
				if len(scan.Parts(caller)) == 1 {
					caller = f.title() + "." + caller
				}
				callers = append(callers, caller)
			}
		}
		open = append(open, here)
	}
	return callers, definitions
}

package retrieval

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// manyMatches is where a word stops being evidence and the cap is worth reporting.
const manyMatches = 5000

func (s *search) planWords(p *probe) func() []hit {
	s.subject()
	w := s.watch(&watch{
		needles: looseNeedles(p.Words),
		reads: func(f *file) bool {
			return p.reads(f) && !f.migratesLibrary() && (f.purpose < forDependencies || len(p.in) > 0)
		},
		judge: func(m match) (hit, bool) {
			shows, ok := s.shows(p, m.line, p.Words[m.needle])
			return hit{shows: shows, defines: ok && (m.inDefinedName() || m.isField())}, ok
		},
	})
	return func() []hit {
		if w.matches > manyMatches {
			s.note(fmt.Sprintf("%q matched %d times; only the best few are kept", strings.Join(p.Words[:min(3, len(p.Words))], ", "), w.matches))
		}
		s.rank(w.hits)
		return w.hits
	}
}

func looseNeedles(words []string) []scan.Needle {
	needles := make([]scan.Needle, len(words))
	for i, word := range words {
		needles[i] = scan.Needle{Text: word, Mode: scan.Loose}
	}
	return needles
}

// rank puts what defines before what uses, and the request's own files first within each.
func (s *search) rank(hits []hit) {
	subject := s.subject()
	slices.SortStableFunc(hits, func(a, b hit) int {
		if order := cmp.Or(before(a.file.purpose < forMigrations, b.file.purpose < forMigrations), before(a.defines, b.defines)); order != 0 || a.file == b.file {
			return order
		}
		if order := before(subject.isNear(a.file), subject.isNear(b.file)); order != 0 {
			return order
		}
		if a.file.purpose == forMigrations && b.file.purpose == forMigrations {
			return strings.Compare(b.file.path, a.file.path) // the latest
		}
		return compareFiles(a.file, b.file)
	})
}

// inDefinedName reports whether the match is part of a name that its line defines.
func (m match) inDefinedName() bool {
	if !source.MayDefine(m.language, m.line[:m.start]) {
		return false
	}
	name := source.Defines(m.language, string(m.line)).Name
	at := bytes.Index(m.line[max(0, m.end-len(name)):], []byte(name))
	return name != "" && at >= 0 && max(0, m.end-len(name))+at <= m.start
}

// isField reports whether the match begins a line that declares a field or a column.
func (m match) isField() bool {
	lead, rest := string(bytes.TrimSpace(m.line[:m.start])), m.line[m.end:]
	if lead == "" || lead == `"` {
		return bytes.HasPrefix(rest, []byte(" ")) && !bytes.HasPrefix(rest, []byte(" :=")) || bytes.HasPrefix(rest, []byte(":")) && !bytes.HasSuffix(rest, []byte(","))
	}
	return !strings.Contains(lead, "(") && (strings.HasPrefix(lead, "t.") || strings.HasPrefix(lead, "field ") || strings.HasPrefix(lead, "private "))
}

func (s *search) planImport(p *probe) func() []hit {
	s.subject()
	w := s.watchImports("", p.reads, p.Import, func(m match, module string) (string, bool) { return s.shows(p, m.line, module) })
	return func() []hit {
		s.rank(w.hits)
		return w.hits
	}
}

// watchImports watches for lines that import one of the modules, in one language or any.
func (s *search) watchImports(language source.Language, reads func(*file) bool, modules []string, shows func(m match, module string) (string, bool)) *watch {
	w := &watch{language: language, reads: reads, once: shows == nil, judge: func(m match) (hit, bool) {
		module := modules[m.needle]
		if !source.Imports(m.language, string(m.line), module) {
			return hit{}, false
		}
		if shows == nil {
			return hit{}, true
		}
		text, ok := shows(m, module)
		return hit{shows: text}, ok
	}}
	for _, module := range modules {
		// Python splits a name across "from a.b import c", so only its end is sure to be whole.
		if language == source.Python || language == "" && s.languages[source.Python] && !strings.HasSuffix(module, ".h") && !strings.Contains(module, "/") {
			module = module[strings.LastIndexByte(module, '.')+1:]
		}
		// A quote before a Go path spares the judge every other use of the word.
		if language == source.Go {
			module = `"` + module
		}
		w.needles = append(w.needles, scan.Needle{Text: module})
	}
	return s.watch(w)
}

package retrieval

import (
	"bytes"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// A shape is one declaration of a type or a table, with what stands directly in it.
type shape struct {
	hit
	// stored marks a type that is mapped to a table, and identified one that has an id.
	table, stored, identified bool
	fields                    []field
	// line is the one that declares it, and names what it extends.
	line string
	// terms are those that its text holds, its methods included.
	terms termSet
}

type field struct {
	name   string
	offset int32
	line   string
}

// past reports a migration, which shows a table as it once was.
func (s shape) past() bool { return s.file.purpose == forMigrations }

// isBase reports a type that models extend, and that stores nothing itself.
func (s shape) isBase() bool {
	return s.shows == "ApplicationRecord" || strings.HasPrefix(s.shows, "Base") && strings.HasSuffix(s.shows, "Entity") ||
		strings.HasPrefix(strings.ToLower(s.shows), "timestamped")
}

// shapesIn returns the types and tables of one file. Indentation says what stands in what.
func (q *query) shapesIn(f *file, text *source.Text) []shape {
	// A level is an open block. Only in a shape's own are there fields.
	type level struct{ indent, shape int }
	const none = -1
	var shapes []shape
	var open []level
	// In PHP, only Doctrine's properties are columns.
	properties := f.language != source.PHP || bytes.Contains(text.Data, []byte(`ORM\`))
	for offset, code := range text.CodeLines {
		here := blockAt(text, offset, code)
		if at := slices.IndexFunc(open, func(l level) bool { return l.shape != none }); at >= 0 && here.indent > open[at].indent {
			shapes[open[at].shape].terms |= q.in(code)
		}
		if onlyPunctuates(code) || code[0] == '\'' && code[len(code)-1] == ',' && bytes.Count(code, []byte("'")) == 2 {
			continue
		}
		for len(open) > 0 && open[len(open)-1].indent >= here.indent {
			open = open[:len(open)-1]
		}
		within, opens := none, none
		if len(open) > 0 {
			within = open[len(open)-1].shape
		}
		line := string(here.line)
		switch d := source.Defines(f.language, line); {
		case d.Kind == source.Type:
			found := declaration{Definition: d, offset: offset, line: line}
			opens = len(shapes)
			shapes = append(shapes, shape{hit: hit{file: f, offset: int32(offset), shows: d.Name}, table: found.isTable(f), stored: found.isStored(f, text), line: line})
		case within == none || d.Kind != 0:
		case f.language == source.Elixir && bytes.HasPrefix(code, []byte("schema ")), string(code) == "table":
			opens = within
		case strings.Contains(shapes[within].line, source.CreateTable):
			shapes[within].add(source.Column(source.SQL, line), offset, code)
		case shapes[within].table:
			shapes[within].add(source.Column(f.language, line), offset, code)
		case properties && !bytes.HasPrefix(code, []byte("scope")):
			shapes[within].add(source.Member(f.language, line), offset, code)
		}
		open = append(open, level{here.indent, opens})
	}
	inherit(shapes)
	return slices.DeleteFunc(shapes, func(s shape) bool {
		// Angular keeps screens under entities/ too.
		return isCarrier(s.shows) || s.isBase() || s.table && containsAny(s.shows, libraryTables()...) || !s.table && s.past() ||
			!s.table && !s.stored && (f.purpose != forModels || bytes.Contains(text.Data[:s.offset], []byte("@Component(")))
	})
}

// inherit gives a stored type the fields of an unstored one that it extends, from earlier in its file.
func inherit(shapes []shape) {
	for i := range shapes {
		heir := &shapes[i]
		_, bases, _ := strings.Cut(heir.line, " "+heir.shows)
		for _, name := range strings.FieldsFunc(bases, func(r rune) bool { return strings.ContainsRune(" (),:{", r) }) {
			if j := slices.IndexFunc(shapes[:i], func(s shape) bool { return s.shows == name && !s.stored }); j >= 0 && heir.stored {
				own := heir.fields
				heir.fields = slices.Clone(shapes[j].fields)
				for _, f := range own {
					heir.add(f.name, int(f.offset), []byte(f.line))
				}
			}
		}
	}
}

// isUnique reports a field whose own line says that no two records share a value.
func (f field) isUnique() bool {
	words := scan.Parts(strings.Replace(f.line, f.name, "", 1))
	at := slices.Index(words, "unique")
	return at >= 0 && (at == len(words)-1 || words[at+1] != "false") && !strings.Contains(f.line, "unique_for")
}

func (s *shape) add(name string, offset int, code []byte) {
	s.identified = s.identified || strings.EqualFold(name, "id")
	if isData(name) && !bytes.Contains(code, []byte("property(")) && !slices.ContainsFunc(s.fields, func(f field) bool { return f.name == name }) {
		s.fields = append(s.fields, field{name, int32(offset), string(code)})
	}
}

// isData rejects constants, a framework's own members, and what every record has.
func isData(name string) bool {
	return name != "" && name[0] != '_' && (name != strings.ToUpper(name) || len(name) <= 3) &&
		!among(" id objects modelconfig modelname queryclass serialversionuid logger log createdat updatedat ", strings.Join(scan.Parts(name), ""))
}

// isStored reports whether a type is mapped to a table or a collection.
func (d declaration) isStored(f *file, text *source.Text) bool {
	if f.inContext && d.Name == f.title() {
		return true
	}
	const annotations = 6 // lines above a type that may map it
	above := d.offset
	for range annotations {
		line, start := text.Line(max(0, above-1))
		if above = start; len(bytes.TrimSpace(line)) == 0 && start < d.offset-1 {
			break
		}
	}
	if f.language == source.JS && strings.Contains(d.line, "Schema(") && !bytes.Contains(text.Data, []byte("mongoose")) {
		return false // editors and validators have schemas too
	}
	return source.Stored(f.language, string(text.Data[above:d.offset+len(d.body(text))])) || strings.HasSuffix(f.name, ".prisma") && strings.HasPrefix(d.line, "model")
}

package retrieval

import (
	"bytes"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/setting"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// bodySize is how much of a definition is searched for further terms.
const bodySize = 600

// A declaration is a definition, a field or a setting whose name holds a term.
type declaration struct {
	source.Definition
	offset int
	line   string
	inName termSet
	// owner is the type that it stands in, if any.
	owner string
}

// outline returns the declarations of one file. Indentation says what stands in what.
func (q *query) outline(f *file, text *source.Text) []declaration {
	var found []declaration
	add := func(d source.Definition, offset int, line, owner string) {
		if inName := q.in([]byte(d.Name)); inName != 0 {
			found = append(found, declaration{d, offset, line, inName, owner})
		}
	}
	var matches []int
	q.matcher.Find(text.Data, func(term, start, _ int) {
		if q.ignored&(1<<term) == 0 {
			matches = append(matches, start)
		}
	})
	for here, open := range nestedLines(text) {
		offset, code := here.offset, here.code
		for len(matches) > 0 && matches[0] < offset {
			matches = matches[1:]
		}
		if len(matches) == 0 {
			break
		}
		if matches[0] < offset+len(code) {
			line := string(here.line)
			d := source.Defines(f.language, line)
			if n := len(open); n > 0 && (code[0] == '\'' || code[0] == '"') && bytes.HasSuffix(open[n-1].line, []byte("(")) {
				// A formatter puts a long route's path on a line of its own.
				if call := string(open[n-1].line) + string(code); source.Defines(f.language, call).Kind == source.Route {
					d, line = source.Defines(f.language, call), call
				}
			}
			owner, direct := open.enclosing(f.language)
			if d.Kind == 0 && direct {
				d = source.Definition{Name: source.Member(f.language, line), Kind: source.Field}
			}
			add(d, offset, line, owner)
		}
	}
	if setting.Holds(f.lower, f.language) && !f.setsUpTool() && f.stage() <= setting.Production {
		for _, entry := range setting.All(f.lower, text, setting.Base) {
			if entry.Key != "" && entry.Stage <= setting.Production && !entry.Nests() {
				add(source.Definition{Name: entry.Name(), Kind: source.Setting}, entry.Offset, "", "")
			}
		}
	}
	return found
}

// body returns the start of a declaration: its line, and those indented below it.
func (d declaration) body(text *source.Text) []byte {
	data := text.Data[d.offset:min(len(text.Data), d.offset+2*bodySize)]
	indent, size, counted := d.offset-len(bytes.TrimRight(text.Data[:d.offset], " \t")), 0, 0
	for line := range bytes.Lines(data) {
		code := bytes.TrimSpace(line)
		depth := len(line) - len(bytes.TrimLeft(line, " \t"))
		continues := len(code) == 0 || depth > indent || code[0] == '{' || code[0] == ')'
		if size > 0 && !continues || counted > bodySize {
			break
		}
		size, counted = size+len(line), counted+len(code)+1
	}
	return data[:size]
}

// handles reports whether a declaration answers requests.
func (d declaration) handles(f *file) bool {
	return d.Kind == source.Route || (d.Kind == source.Function || d.Kind == source.Type) &&
		(f.purpose == forHandlers || strings.HasSuffix(d.Name, "Controller"))
}

func (d declaration) isTable(f *file) bool {
	return f.language == source.SQL || containsAny(d.line, "create_table", ".createTable(", "Schema::create(", source.CreateTable)
}

// isAccessor reports a Java getter or setter, which says no more than its field.
func (d declaration) isAccessor() bool {
	return strings.Contains(d.line, "public void set") || strings.Contains(d.line, " get") && strings.HasSuffix(d.line, "() {") && strings.Contains(d.line, "public ")
}

// serves reports whether a declaration is the layer between handlers and models.
func (d declaration) serves() bool {
	return d.Kind == source.Type && (strings.HasSuffix(d.Name, "Service") || strings.HasSuffix(d.Name, "Repo") || strings.HasSuffix(d.Name, "Repository"))
}

// label names a field or a one-word method with its type, without which it says little.
func (d declaration) label() string {
	if d.owner != "" && (d.Kind == source.Field || d.Kind == source.Function && len(scan.Parts(d.Name)) == 1) {
		return d.owner + "." + d.Name
	}
	return d.Name
}

package retrieval

import "github.com/crux/crux/adapters/retrieval/internal/source"

// A function is an outermost function or a route, with the extent of its text.
type function struct {
	declaration
	// start is that of the comments and decorators above it.
	start, end int
}

// functionsIn returns a file's functions in order.
func functionsIn(f *file, text *source.Text) []function {
	var found []function
	inside, indent, previousEnd := false, 0, 0
	for here, open := range nestedLines(text) {
		end := here.offset + len(here.code)
		if inside && here.indent > indent {
			found[len(found)-1].end, previousEnd = end, end
			continue
		}
		d := source.Defines(f.language, string(here.line))
		decorates := here.code[0] == '@' || here.code[0] == '[' || here.code[0] == '#'
		if inside = d.Kind == source.Function || d.Kind == source.Route && !decorates; inside {
			owner, _ := open.enclosing(f.language)
			found = append(found, function{declaration{Definition: d, offset: here.offset, line: string(here.line), owner: owner}, previousEnd, end})
			indent = here.indent
		}
		if inside || !decorates {
			previousEnd = end
		}
	}
	return found
}

// onlyConstructs reports a function that any type has, whatever it does.
func (fn function) onlyConstructs() bool {
	return fn.isAccessor() || fn.Name == fn.owner || among(" __init__ __construct initialize constructor New __str__ __repr__ ", fn.Name)
}

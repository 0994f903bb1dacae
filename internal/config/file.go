package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"github.com/crux/crux/adapters/llm/client"
)

// A file is crux.toml, checked for its shape.
type file struct {
	// values holds each setting as text, by its path in lower case.
	values map[string]string
	// options holds request fields by model.
	options map[string]map[string]any
}

func (l *loader) readFile(dir string) {
	text, err := readText(dir, "crux.toml")
	if err != nil {
		l.fail("crux.toml: %v", err)
	}
	if err != nil || text == "" {
		return
	}
	var document map[string]any
	if _, err := toml.Decode(text, &document); err != nil {
		// The parser's own message quotes the file, which may be a link to .env.
		var syntax toml.ParseError
		errors.As(err, &syntax)
		l.fail("crux.toml: line %d is not valid TOML; %s", syntax.Position.Line, likelyCause(text, syntax.Position.Line))
		return
	}
	l.file = file{values: map[string]string{}, options: map[string]map[string]any{}}
	l.refuseCredentials(nil, document)
	l.readTable(nil, document, knownPaths())
}

// likelyCause says what may be wrong with a line, without quoting it.
func likelyCause(text string, number int) string {
	lines := strings.Split(text, "\n")
	switch line := strings.TrimSuffix(lines[min(max(number, 1), len(lines))-1], "\r"); {
	case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
		return "save the file as UTF-8"
	case strings.ContainsRune(line, '\r'):
		return "end each line with LF or CRLF"
	case strings.ContainsAny(line, "“”‘’\u00a0"):
		return "it has a curly quote or a no-break space; type a plain one"
	}
	return "text needs quotes, and a key is set once"
}

func knownPaths() []string {
	paths := []string{"model", "weak_model", "fallback_models"}
	for _, op := range operations() {
		paths = append(paths, "operations."+string(op))
	}
	for _, p := range client.Providers() {
		paths = append(paths, "providers."+p.Name+".base_url")
	}
	for _, b := range budgets() {
		paths = append(paths, b.path())
	}
	return paths
}

func (l *loader) readTable(parent toml.Key, table map[string]any, known []string) {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		key := append(slices.Clone(parent), strings.ToLower(name))
		path := key.String()
		inner, isTable := table[name].(map[string]any)
		switch {
		case path == "options":
			l.readOptions(table[name])
		case slices.Contains(known, path):
			l.readValue(path, table[name])
		case len(children(path+".", known)) > 0 && !isTable:
			l.fail("crux.toml: %s must be a table; write [%s]", path, path)
		case len(children(path+".", known)) > 0:
			l.readTable(key, inner, known)
		default:
			l.fail("crux.toml: unknown key %s; %s", path, hint(key, known))
		}
	}
}

// children lists the names that can follow prefix.
func children(prefix string, known []string) []string {
	var names []string
	for _, path := range known {
		if rest, ok := strings.CutPrefix(path, prefix); ok {
			name, _, _ := strings.Cut(rest, ".")
			names = append(names, name)
		}
	}
	return slices.Compact(names)
}

// hint helps with a key that is misspelt, or under the wrong heading.
func hint(key toml.Key, known []string) string {
	name := key[len(key)-1]
	switch {
	case slices.Contains(known, name):
		return "it belongs above the first [heading]"
	case slices.Contains(known, "budgets."+name):
		return "it belongs under [budgets]"
	case len(key) == 1:
		return "known: " + strings.Join(append(children("", known), "options"), ", ")
	default:
		return "known: " + strings.Join(children(key[:len(key)-1].String()+".", known), ", ")
	}
}

func (l *loader) readValue(path string, value any) {
	if _, ok := l.file.values[path]; ok {
		l.fail("crux.toml: %s is set twice, in different letter case", path)
	}
	items, isList := value.([]any)
	if !isList || path != "fallback_models" {
		items = []any{value}
	}
	var texts []string
	for _, item := range items {
		switch item.(type) {
		case string, int64:
			texts = append(texts, strings.TrimSpace(fmt.Sprint(item)))
		default:
			l.fail("crux.toml: %s must be quoted text or a whole number", path)
		}
	}
	// An empty list is a setting, no fallbacks; empty text is none.
	if text := strings.Join(texts, ","); text != "" || isList {
		l.file.values[path] = text
	}
}

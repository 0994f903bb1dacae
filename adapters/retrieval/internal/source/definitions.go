package source

import (
	"bytes"
	"strings"
)

// A Definition is a name that a line introduces.
type Definition struct {
	Name string
	Kind DefinitionKind
}

// DefinitionKind is what a Definition names. The zero value is nothing.
type DefinitionKind uint8

// The kinds of definition. Type includes classes, models and tables, and a
// Route's name is its path. One line alone cannot show a Field or a Setting.
const (
	Value DefinitionKind = iota + 1
	Route
	Function
	Type
	Field
	Setting
)

// MayDefine cheaply rules out most of the places where no defined name can
// stand, given the line up to that place.
func MayDefine(language Language, lead []byte) bool {
	switch {
	case bytes.ContainsAny(lead, "\"'`"):
		return true // a route, or a table
	case language == Go || language == C:
		return len(lead) == 0 || lead[0] != '\t'
	}
	return bytes.IndexByte(lead, '=') < 0
}

// Defines returns what line defines, judging by that line alone.
func Defines(language Language, line string) Definition {
	if !language.Programming() && language != SQL && language != Shell {
		return Definition{}
	}
	if language == JS {
		if _, call, ok := strings.Cut(line, ".createTable("); ok {
			return table("table " + call)
		}
	}
	if _, call, ok := strings.Cut(line, "Schema::create("); ok && language == PHP {
		return table("table " + call)
	}
	if at := strings.Index(line, CreateTable); at > 0 && strings.HasSuffix(strings.TrimSpace(line), "(") {
		return table(line[at:])
	}
	rest := strings.TrimLeft(line, " \t")
	outermost, modified := len(rest) == len(line), false
	for {
		word, after := identifier(rest)
		switch word {
		case "export", "default", "public", "private", "protected", "internal", "static", "final", "abstract", "async", "pub",
			"sealed", "partial", "override", "virtual", "open", "data", "suspend", "readonly", "typedef", "unsafe":
			if strings.HasPrefix(after, " ") || strings.HasPrefix(after, "(crate) ") {
				rest, modified = strings.TrimLeft(strings.TrimPrefix(after, "(crate)"), " "), true
				continue
			}
		case "class", "struct", "interface", "enum", "type", "trait", "module", "defmodule", "model", "record", "object", "message":
			if language != C || !strings.ContainsAny(after, ";(*=") {
				if d := named(after, Type); d.Kind != 0 {
					if language == Go && !strings.Contains(after, "{") {
						d.Kind = Value // another name for a list or a string
					}
					return d
				}
			}
		case "def", "defp", "func", "fn", "function", "fun":
			if language == Go && strings.HasPrefix(after, " (") {
				_, after, _ = strings.Cut(after, ")")
			}
			return named(after, Function)
		case "const", "let", "var":
			if d := variable(after, outermost); language != C {
				return d
			}
		case "CREATE", "create", "create_table":
			return table(rest)
		case "if", "for", "while", "switch", "return", "else", "catch", "new", "await", "throw", "case", "import", "using", "package":
			return Definition{}
		}
		break
	}
	if d := route(rest); d.Kind != 0 {
		return d
	}
	return unmarked(language, rest, outermost, modified)
}

func identifier(s string) (word, rest string) {
	i := 0
	for i < len(s) && ((s[i]|0x20)-'a' < 26 || s[i]-'0' < 10 || s[i] == '_' || s[i] == '$') {
		i++
	}
	return s[:i], s[i:]
}

// named reads a name after a keyword, keeping the last part of a qualified one.
func named(s string, kind DefinitionKind) Definition {
	if !strings.HasPrefix(s, " ") {
		return Definition{}
	}
	name, rest := identifier(strings.TrimLeft(s, " *"))
	for strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "::") {
		name, rest = identifier(strings.TrimLeft(rest, ".:"))
	}
	if name == "" || strings.HasPrefix(rest, ",") {
		return Definition{}
	}
	return Definition{name, kind}
}

func variable(s string, outermost bool) Definition {
	d := named(s, Value)
	switch {
	case d.Kind != 0 && strings.Contains(s, "sequelize.define("):
		d.Kind = Type
	case !outermost || d.Kind == 0 || strings.Contains(s, "require("):
		return Definition{}
	case strings.Contains(s, "=>") || strings.Contains(s, "function") || strings.Contains(s, "= async") || strings.Contains(s, "= ("):
		d.Kind = Function
	case strings.Contains(s, "Table(") || strings.Contains(s, "Schema("):
		d.Kind = Type
	}
	return d
}

func table(s string) Definition {
	words := strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(" \t(),:\"'`", r) })
	isTable := false
	for _, word := range words {
		switch strings.ToLower(word) {
		case "table", "create_table":
			isTable = true
		case "create", "if", "not", "exists", "virtual":
		default:
			if isTable {
				return Definition{word[strings.LastIndexByte(word, '.')+1:], Type}
			}
			return Definition{}
		}
	}
	return Definition{}
}

// route recognises router.get("/x", …), @GetMapping("/x"), path("x/", …) and the like.
func route(s string) Definition {
	before, path := firstString(s)
	call := strings.TrimRight(before, "( ")
	if path == "" || strings.Contains(path, "${") || strings.ContainsAny(call, " =(") {
		return Definition{}
	}
	cut := strings.LastIndexAny(call, ".:@[>") + 1
	hasHandler := strings.HasPrefix(s[len(before)+len(path)+2:], ",") || s[0] == '@' || s[0] == '[' || s[0] == '#'
	switch verb := strings.TrimSuffix(strings.ToLower(call[cut:]), "mapping"); strings.TrimPrefix(strings.TrimPrefix(verb, "map"), "http") {
	case "get", "post", "put", "patch", "delete", "route", "handle", "handlefunc", "path", "live":
		if hasHandler && (path[0] == '/' || strings.Contains(path, " /") || call == "path" || strings.HasPrefix(call, "Route")) {
			return Definition{path, Route}
		}
	}
	return Definition{}
}

// unmarked recognises the definitions that no keyword announces.
func unmarked(language Language, s string, outermost, modified bool) Definition {
	if name, rest := identifier(s); (outermost && language == Python || language == Ruby && name == strings.ToUpper(name)) &&
		name != "" && strings.HasPrefix(rest, " = ") {
		return Definition{name, Value}
	}
	if member, ok := strings.CutPrefix(strings.TrimPrefix(s, "module."), "exports."); ok && language == JS {
		return variable(" "+member, true)
	}
	head, tail, isCall := strings.Cut(s, "(")
	name := head[len(strings.TrimRight(head, identifierBytes)):]
	if !isCall || name == "" || strings.ContainsAny(head, `="'.`) {
		return Definition{}
	}
	switch language {
	case JVM, DotNet, Braces:
		isCall = !modified && (name == head || !strings.HasSuffix(tail, "{"))
	case C:
		isCall = !outermost || strings.HasSuffix(tail, ";") || s[0] == '#' || name == strings.ToUpper(name)
	case JS:
		isCall = name != head || !strings.HasSuffix(tail, "{") || !strings.Contains(tail, ")") || strings.Contains(tail, "=>") || strings.Contains(tail, "function")
	}
	if isCall {
		return Definition{}
	}
	return Definition{name, Function}
}

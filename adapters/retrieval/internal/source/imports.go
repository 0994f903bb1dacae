package source

import "strings"

// Imports reports whether line imports module, or something inside it.
func Imports(language Language, line, module string) bool {
	for _, imported := range imported(language, strings.TrimSpace(line)) {
		if rest, ok := strings.CutPrefix(imported, module); ok && (rest == "" || strings.ContainsAny(rest[:1], `./\:`)) {
			return true
		}
	}
	return false
}

func imported(language Language, line string) []string {
	switch language {
	case Go:
		before, path := firstString(strings.TrimPrefix(line, "import "))
		_, after, _ := strings.Cut(line, path+`"`)
		if after = strings.TrimSpace(after); strings.Trim(before, ".( "+identifierBytes) == "" &&
			len(strings.Fields(before)) < 2 && before != "return " && (after == "" || after == ")" || after[0] == '/') {
			return []string{path}
		}
	case Python:
		return pythonImports(line)
	case JS, Style:
		return stringsAfter(line, "from", "import", "import(", "require(", "@use", "@plugin")
	case Ruby:
		return stringsAfter(line, "require", "require(")
	case C:
		if rest, ok := strings.CutPrefix(strings.TrimLeft(line, "# "), "include"); ok {
			return strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(` <>"`, r) })
		}
	case JVM, DotNet, PHP, Rust, Elixir, Braces:
		words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t;,{'\"", r) })
		importing := false
		for _, word := range words {
			switch word {
			case "import", "using", "use", "open", "alias", "require", "extern":
				importing = true
			case "global", "pub", "static", "crate", "function":
			default:
				if !importing {
					return nil
				}
				return []string{strings.TrimPrefix(word, `\`)}
			}
		}
	}
	return nil
}

func pythonImports(line string) []string {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,();", r) })
	var modules []string
	switch {
	case len(words) > 1 && words[0] == "import":
		for i, word := range words[1:] {
			if word[0] == '#' {
				break
			}
			if word != "as" && words[i] != "as" {
				modules = append(modules, word)
			}
		}
	case len(words) > 2 && words[0] == "from" && words[2] == "import":
		modules = append(modules, words[1])
		for _, name := range words[3:] {
			modules = append(modules, words[1]+"."+name)
		}
	}
	return modules
}

// stringsAfter returns the line's strings that follow one of the keywords.
func stringsAfter(line string, keywords ...string) []string {
	var found []string
	for {
		before, text := firstString(line)
		if len(before) == len(line) {
			return found
		}
		for _, keyword := range keywords {
			if rest, ok := strings.CutSuffix(strings.TrimSpace(before), keyword); ok && strings.TrimRight(rest, identifierBytes) == rest {
				found = append(found, strings.TrimPrefix(strings.TrimPrefix(text, "node:"), "npm:"))
			}
		}
		line = line[len(before)+len(text)+2:]
	}
}

// firstString returns the line's first quoted text and what precedes its
// quote, which is the whole line if there is none.
func firstString(line string) (before, text string) {
	if i := strings.IndexAny(line, "\"'`"); i >= 0 {
		if text, _, ok := strings.Cut(line[i+1:], line[i:i+1]); ok {
			return line[:i], text
		}
	}
	return line, ""
}

const identifierBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$"

// IsImport reports whether line imports anything.
func IsImport(language Language, line string) bool {
	modules := imported(language, strings.TrimSpace(line))
	return len(modules) > 0 && modules[0] != ""
}

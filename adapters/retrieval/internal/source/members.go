package source

import (
	"slices"
	"strings"
)

// Member returns the field, column, association or constant that a line
// declares, given that the line stands directly inside a type.
func Member(language Language, line string) string {
	line = strings.TrimLeft(line, " \t")
	word, rest := identifier(line)
	switch language {
	case Ruby, Elixir:
		return macroArgument(word, rest)
	case Python, Go:
		if strings.HasPrefix(rest, " ") || strings.HasPrefix(rest, "\t") || strings.HasPrefix(rest, ":") {
			return word
		}
		return ""
	case SQL:
		word, rest = identifier(strings.TrimLeft(line, "\"`"))
		switch strings.ToLower(word) {
		case "constraint", "primary", "foreign", "unique", "key", "index", "check":
			return ""
		}
		if rest != "" {
			return word
		}
		return ""
	}
	end := strings.IndexAny(line, "=:;{(@")
	switch {
	case word == "" || word == "use" || language == PHP && word == "protected": // those set up the framework
		return ""
	case language == Braces && (end < 0 || line[end] == '@'): // Prisma puts the name first
		return word
	case end < 0 || line[end] == '(':
		return ""
	}
	head := strings.TrimRight(line[:end], " ?!")
	return strings.TrimPrefix(head[len(strings.TrimRight(head, identifierBytes)):], "$")
}

// macroArgument reads the name in `field :title`, `t.string "title"` and their kin.
func macroArgument(macro, rest string) string {
	switch macro {
	case "t":
		if macro, rest = identifier(strings.TrimPrefix(rest, ".")); macro == "index" {
			return ""
		}
	case "field", "attribute", "enum", "scope", "has_many", "has_one", "belongs_to", "many_to_many", "embeds_one", "embeds_many",
		"has_one_attached", "has_many_attached", "has_and_belongs_to_many":
	default:
		return ""
	}
	name, _ := identifier(strings.TrimLeft(rest, ` (:"'`))
	return name
}

// Column returns the column that a line declares, given that the line stands directly inside a table.
func Column(language Language, line string) string {
	switch language {
	case Ruby, Elixir:
		return Member(language, line)
	case JS, PHP: // table.string("title")
		call, name := firstString(strings.TrimLeft(line, " \t"))
		// A formatter may leave "table" on the line above.
		chained := oneOf(call, ".addColumn(", ".string(", ".text(", ".boolean(", ".integer(", ".bigInteger(", ".uuid(", ".enu(", ".timestamp(", ".dateTime(", ".jsonb(")
		if chained || strings.HasSuffix(call, "(") && strings.Contains(call, "table") && !containsAny(call, "index", "unique", "primary", "foreign(") {
			return name
		}
		return ""
	}
	return Member(SQL, line)
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

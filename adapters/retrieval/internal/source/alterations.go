package source

import (
	"slices"
	"strings"
)

// An Alteration is what one line of a migration does to a table. A rename both drops and adds.
type Alteration struct {
	// Table is empty where the line goes on with the table of an earlier one.
	Table string
	Add   string
	Drop  []string
}

// Alters reads a line of a migration in SQL, or for Rails, Laravel, Knex or Kysely.
func Alters(language Language, line string) Alteration {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t()[],;:\"'`", r) })
	if len(words) < 2 {
		return Alteration{}
	}
	if language == SQL {
		return altersSQL(words)
	}
	if i := slices.IndexFunc(words[:len(words)-1], opensTable); i >= 0 && !strings.Contains(line, "hasTable") {
		return Alteration{Table: words[i+1]}
	}
	call, names := words[0][strings.LastIndexAny(words[0], ".>")+1:], words[1:]
	var a Alteration
	if language == Ruby && call == words[0] {
		if !strings.HasSuffix(call, "_column") && !strings.HasSuffix(call, "_columns") || len(names) < 2 {
			return a
		}
		a.Table, names = names[0], names[1:]
	}
	switch call {
	case "add_column":
		a.Add = names[0]
	case "remove_column":
		a.Drop = names[:1]
	case "dropColumn", "remove_columns", "dropColumns", "remove":
		a.Drop = names
	case "rename_column", "renameColumn", "rename":
		if len(names) > 1 {
			a.Drop, a.Add = names[:1], names[1]
		}
	default:
		if a.Table == "" && !strings.HasPrefix(call, "drop") && !strings.HasPrefix(call, "remove") {
			a.Add = Column(language, line)
		}
	}
	return a
}

func opensTable(word string) bool {
	call := word[strings.LastIndexByte(word, '.')+1:]
	return call == "create_table" || call == "change_table" || call == "createTable" || call == "alterTable" ||
		strings.HasSuffix(word, "schema.table") || word == "table" || word == "create"
}

func altersSQL(words []string) (a Alteration) {
	words = slices.DeleteFunc(words, func(word string) bool { return oneOf(word, "if", "not", "exists", "only", "column") })
	if len(words) > 2 && oneOf(words[0], "alter", "create") && oneOf(words[1], "table") {
		a.Table, words = words[2][strings.LastIndexByte(words[2], '.')+1:], words[3:]
	}
	switch {
	case len(words) < 2 || oneOf(words[1], "constraint", "primary", "foreign", "unique", "key", "index", "check", "fulltext",
		"table", "view", "type", "trigger", "function", "to"):
	case oneOf(words[0], "add"):
		a.Add = words[1]
	case oneOf(words[0], "drop"):
		a.Drop = words[1:2]
	case oneOf(words[0], "rename") && len(words) > 3:
		a.Drop, a.Add = words[1:2], words[3]
	}
	return a
}

func oneOf(word string, keywords ...string) bool {
	return slices.ContainsFunc(keywords, func(keyword string) bool { return strings.EqualFold(word, keyword) })
}

package source

import "strings"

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

// Stored reports whether the text around a type's first line maps it to a table or a collection.
func Stored(text string) bool {
	for _, mark := range [...]string{
		"models.Model", "db.Model", "__tablename__", "table=True", "ApplicationRecord", "ActiveRecord::Base", "Mongoid::Document", "extends Model",
		"@Entity", "@Table", "@Document", `ORM\Entity`, "[Table(", "Ecto.Schema", ` schema "`, "gorm.Model", "`gorm:", "`db:", ".Schema(", "Table(",
		"Queryable", "FromRow",
	} {
		if strings.Contains(text, mark) {
			return true
		}
	}
	return false
}

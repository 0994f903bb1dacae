// Package tech knows which technologies fill which roles, and how each shows in
// a repository. The facts are in roles/, in the format that docs/retrieval.md gives.
package tech

import (
	"embed"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

//go:embed roles
var roles embed.FS

// A Technology is one entry of a role. Variants of a product share its entry.
type Technology struct {
	Name  string
	Signs []Sign
	// Tier is above 0 for a generic technology, which any of a lower tier hides.
	Tier int
	// Hides names the technologies that this one is built on.
	Hides []string
	// Needs has lists of words, and the code must hold one of each. It is for signs
	// that are ambiguous: a JWT library may only sign password-reset links.
	Needs [][]string
}

// A Sign is one way in which a technology shows.
type Sign struct {
	Kind Kind
	// Language limits the sign to one ecosystem, if set.
	Language source.Language
	// Text is a name, a word or a glob.
	Text string
	// Detail is how code names a Dependency, what a File holds, or a setting's value.
	Detail string
	// Alone marks a Dependency that needs no import, or an Image that needs no client.
	Alone bool
}

// Kind is the sort of a Sign.
type Kind uint8

// The kinds of sign.
const (
	Dependency Kind = iota
	// Import is a module that needs no declaring, as in a standard library.
	Import
	Word
	File
	Image
	// Setting is enough by itself; Choice only says which declared library is used when.
	Setting
	Choice
	// Sources is a file extension that a fair share of the code has.
	Sources
)

// Roles returns the roles, sorted.
func Roles() []string {
	entries, _ := roles.ReadDir("roles") // embedded, so it cannot fail
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = strings.TrimSuffix(e.Name(), ".txt")
	}
	return names
}

// Tooling reports whether a role is rightly filled by development dependencies.
func Tooling(role string) bool {
	switch role {
	case "testing", "linter", "build", "docs", "profiler", "language", "ci", "deploy", "styling", "migrations", "api_spec":
		return true
	}
	return false
}

// In returns a role's technologies, or nothing for an unknown role.
func In(role string) []Technology {
	data, _ := roles.ReadFile("roles/" + role + ".txt")
	var all []Technology
	for line := range strings.Lines(string(data)) {
		name, signs, ok := strings.Cut(strings.TrimSpace(line), " | ")
		if !ok {
			continue
		}
		t := Technology{Name: name, Signs: make([]Sign, 0, strings.Count(signs, ", ")+1)}
		for sign := range strings.SplitSeq(signs, ", ") {
			if tier, ok := strings.CutPrefix(sign, "tier:"); ok {
				t.Tier = int(tier[0] - '0')
			} else if hidden, ok := strings.CutPrefix(sign, "hides:"); ok {
				t.Hides = append(t.Hides, hidden)
			} else if words, ok := strings.CutPrefix(sign, "when:"); ok {
				t.Needs = append(t.Needs, strings.Split(words, "|"))
			} else {
				t.Signs = append(t.Signs, parseSign(sign))
			}
		}
		all = append(all, t)
	}
	return all
}

func parseSign(text string) Sign {
	i := strings.IndexAny(text, ":<~")
	prefix, s := text[:i], Sign{Text: text[i+1:]}
	switch {
	case text[i] == '<':
		s.Kind, s.Language = Import, source.Language(prefix)
	case text[i] == '~':
		s.Kind, s.Language = Word, source.Language(prefix)
	case prefix == "file":
		s.Kind = File
		s.Text, s.Detail, _ = strings.Cut(s.Text, "~")
	case prefix == "image":
		s.Kind = Image
		s.Text, s.Alone = strings.CutSuffix(s.Text, "!")
	case prefix == "set":
		s.Kind = Setting
		s.Text, s.Detail, _ = strings.Cut(s.Text, "=")
	case prefix == "pick":
		s.Kind = Choice
		s.Text, s.Detail, _ = strings.Cut(s.Text, "=")
	case prefix == "sources":
		s.Kind = Sources
	default:
		s.Language = source.Language(prefix)
		s.Text, s.Alone = strings.CutSuffix(s.Text, "!")
		s.Text, s.Detail, _ = strings.Cut(s.Text, ">")
	}
	return s
}

// Modules returns the names by which code uses the declared dependency, or
// nothing where the ecosystem loads it unasked.
func (s Sign) Modules(declared string) []string {
	switch {
	case s.Alone:
		return nil
	case s.Detail != "":
		return strings.Split(s.Detail, "|")
	}
	switch s.Language {
	case source.Go, source.JS:
		return []string{declared}
	case source.Rust:
		return []string{strings.ReplaceAll(declared, "-", "_") + "::"}
	case source.Python:
		name := strings.ToLower(declared)
		modules := []string{strings.ReplaceAll(name, "-", "_")}
		for _, prefix := range [...]string{"python-", "django-", "py"} {
			if rest, ok := strings.CutPrefix(name, prefix); ok && len(rest) > 2 {
				modules = append(modules, strings.ReplaceAll(rest, "-", "_"))
			}
		}
		return modules
	}
	return nil
}

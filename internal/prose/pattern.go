package prose

import (
	"errors"
	"fmt"
	"strings"
)

// A Pattern is a compiled phrase pattern. docs/packs.md has the syntax.
type Pattern struct {
	steps []step
}

type stepKind int

const (
	oneOf stepKind = iota
	objectGap
	anyGap
	clauseStart
	clauseEnd
)

type step struct {
	kind    stepKind
	phrases [][]atom
}

// An atom matches one token: by stem, by prefix, or by one of # % ?.
type atom struct {
	text   string
	prefix bool
}

// A Compiler compiles patterns that share word lists. It is not safe for
// concurrent use.
type Compiler struct {
	words map[string][]string
	lists map[string][][]atom
	// only, if set, holds the initials of every word that its patterns will meet.
	only *initials
}

// NewCompiler returns a Compiler for which @name stands for words[name].
func NewCompiler(words map[string][]string) *Compiler {
	return &Compiler{words: words, lists: map[string][][]atom{}}
}

// Compile reads one pattern.
func (c *Compiler) Compile(source string) (Pattern, error) {
	var p Pattern
	hasWords := false
	for field := range strings.FieldsSeq(strings.ToLower(source)) {
		var s step
		switch field {
		case "..":
			s.kind = objectGap
		case "...":
			s.kind = anyGap
		case "^":
			s.kind = clauseStart
		case "$":
			s.kind = clauseEnd
		default:
			var err error
			if s.phrases, err = c.alternatives(field); err != nil {
				return Pattern{}, fmt.Errorf("pattern %q: %w", source, err)
			}
			hasWords = true
		}
		p.steps = append(p.steps, s)
	}
	if !hasWords {
		return Pattern{}, fmt.Errorf("pattern %q has no words", source)
	}
	return p, nil
}

func (c *Compiler) alternatives(field string) ([][]atom, error) {
	if list, ok := c.lists[field]; ok {
		return list, nil
	}
	var phrases [][]atom
	for alternative := range strings.SplitSeq(field, "|") {
		entries := []string{alternative}
		if name, ok := strings.CutPrefix(alternative, "@"); ok {
			if entries = c.words[name]; len(entries) == 0 {
				return nil, fmt.Errorf("pack.toml has no word list named %s", name)
			}
		}
		for _, entry := range entries {
			if c.only != nil && !c.only.mayHold(entry) {
				continue
			}
			phrase, err := atoms(strings.ToLower(entry))
			if err != nil {
				return nil, err
			}
			phrases = append(phrases, phrase)
		}
	}
	c.lists[field] = phrases
	return phrases, nil
}

func atoms(phrase string) ([]atom, error) {
	var list []atom
	for word := range strings.FieldsFuncSeq(phrase, func(r rune) bool { return r == '_' || r == '-' || r == ' ' || r == '/' }) {
		text, prefix := strings.CutSuffix(word, "*")
		switch {
		case word == "#" || word == "%" || word == "?":
			list = append(list, atom{text: word})
		case text == "" || strings.ContainsFunc(text, endsWord):
			return nil, fmt.Errorf("%q can match no word; use letters and digits, and put spaces around .. ^ and $", word)
		case prefix:
			list = append(list, atom{text: text, prefix: true})
		case isDigit(text[0]) || strings.ContainsAny(text, "'’") || strings.HasSuffix(text, "nt") || text == "cannot":
			// These are split as they would be in a request.
			for _, t := range lex(text) {
				list = append(list, atom{text: t.Stem})
			}
		default:
			list = append(list, atom{text: Stem(text)})
		}
	}
	if len(list) == 0 {
		return nil, errors.New("an alternative is empty")
	}
	return list, nil
}

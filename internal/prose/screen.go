package prose

import (
	"slices"
	"strings"
)

// initials is a set of the first two letters of words.
type initials [26]uint32

func (set *initials) add(word string) {
	if row, bit, ok := initialsOf(word); ok {
		set[row] |= bit
	}
}

// initialsOf fails for a word that does not begin with two ASCII letters.
func initialsOf(word string) (row byte, bit uint32, ok bool) {
	if len(word) < 2 || !isLetter(word[0]) || !isLetter(word[1]) {
		return 0, 0, false
	}
	const lower = 'a' - 'A'
	return word[0] | lower - 'a', 1 << (word[1] | lower - 'a'), true
}

// NewCompilerFor returns a Compiler whose patterns are good only for these
// sentences, since it leaves out the alternatives that none of them can hold.
func NewCompilerFor(words map[string][]string, sentences []Sentence) *Compiler {
	c := NewCompiler(words)
	c.only = new(initials)
	for i := range sentences {
		for row, bits := range sentences[i].initials {
			c.only[row] |= bits
		}
	}
	return c
}

// MayMatch is false only if the pattern with this source cannot match s. It
// compiles nothing, so a request pays only for the few patterns that come close.
func (c *Compiler) MayMatch(source string, s *Sentence) bool {
	for more := true; more; {
		var place string
		if place, source, more = strings.Cut(source, " "); !c.mayFill(place, s) {
			return false
		}
	}
	return true
}

func (c *Compiler) mayFill(place string, s *Sentence) bool {
	for more := true; more; {
		var alternative string
		alternative, place, more = strings.Cut(place, "|")
		name, isList := strings.CutPrefix(alternative, "@")
		if isList && slices.ContainsFunc(c.words[strings.ToLower(name)], s.initials.mayHold) || !isList && s.initials.mayHold(alternative) {
			return true
		}
	}
	return false
}

// mayHold reports whether each word of a phrase begins as some word of the set does.
func (set *initials) mayHold(phrase string) bool {
	for {
		// "won't" is matched as "will not", so its initials say nothing.
		if row, bit, ok := initialsOf(phrase); ok && set[row]&bit == 0 && !strings.HasPrefix(phrase, "won") {
			return false
		}
		next := strings.IndexAny(phrase, "_ ")
		if next < 0 {
			return true
		}
		phrase = phrase[next+1:]
	}
}

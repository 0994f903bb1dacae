package scan

import (
	"bytes"
	"regexp"
	"regexp/syntax"
	"unicode/utf8"
)

// A Pattern is a regular expression that turns most lines down cheaply, by the
// literal text that any match must hold.
type Pattern struct {
	re       *regexp.Regexp
	required condition
}

// Compile parses a regular expression.
func Compile(expr string) (*Pattern, error) {
	tree, err := syntax.Parse(expr, syntax.Perl)
	if err != nil {
		return nil, err
	}
	re, err := regexp.Compile(expr)
	return &Pattern{re, required(tree)}, err
}

// Find reports whether line matches, and returns the first group.
func (p *Pattern) Find(line []byte) (group []byte, ok bool) {
	var buffer [256]byte
	if len(line) <= len(buffer) {
		all := byte(0)
		for i, c := range line {
			buffer[i], all = lower(c), all|c
		}
		if all < utf8.RuneSelf && !p.required.holds(line, buffer[:len(line)]) {
			return nil, false
		}
	}
	groups := p.re.FindSubmatch(line)
	if len(groups) > 1 {
		group = groups[1]
	}
	return group, groups != nil
}

// A condition is a literal to hold, or else all or any of its parts.
// The zero value always holds.
type condition struct {
	literal     []byte
	parts       []condition
	any, folded bool
}

func required(re *syntax.Regexp) condition {
	c := condition{any: re.Op == syntax.OpAlternate}
	switch re.Op {
	case syntax.OpLiteral:
		// Beyond ASCII, other letters fold to "k" and "s".
		if c.folded = re.Flags&syntax.FoldCase != 0; len(string(re.Rune)) == len(re.Rune) {
			c.literal = []byte(string(re.Rune))
		}
		if c.folded && c.literal != nil {
			c.literal = bytes.ToLower(c.literal)
		}
	case syntax.OpCapture, syntax.OpPlus, syntax.OpConcat, syntax.OpAlternate:
		for _, sub := range re.Sub {
			c.parts = append(c.parts, required(sub))
		}
	}
	return c
}

func (c *condition) holds(line, lowered []byte) bool {
	switch {
	case c.literal != nil && c.folded:
		return bytes.Contains(lowered, c.literal)
	case c.literal != nil:
		return bytes.Contains(line, c.literal)
	}
	for i := range c.parts {
		if c.parts[i].holds(line, lowered) == c.any {
			return c.any
		}
	}
	return !c.any
}

package retrieval

import (
	"bytes"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// A block is a line that later, deeper lines stand in.
type block struct {
	indent int
	line   []byte
}

// blockAt returns the line whose code begins at offset, with its indentation.
func blockAt(text *source.Text, offset int, code []byte) block {
	start := len(bytes.TrimRight(text.Data[:offset], " \t"))
	return block{offset - start, text.Data[start : offset+len(code)]}
}

// onlyPunctuates reports a line that neither opens a block nor ends one, such
// as a brace under a class's name, or one too long to be written by hand.
func onlyPunctuates(code []byte) bool {
	return len(code) > longLine || bytes.IndexByte([]byte("{)]"), code[0]) >= 0 || string(code) == "("
}

// A nesting holds the blocks around a line, the outermost first.
type nesting []block

// close drops the blocks that line does not stand in.
func (n *nesting) close(line block) {
	for len(*n) > 0 && (*n)[len(*n)-1].indent >= line.indent {
		*n = (*n)[:len(*n)-1]
	}
}

// enclosing returns the type around a line, and whether the line is directly in it.
func (n nesting) enclosing(language source.Language) (owner string, direct bool) {
	direct = true
	for i := len(n) - 1; i >= 0; i-- {
		if d := source.Defines(language, string(n[i].line)); d.Kind == source.Type {
			return d.Name, direct
		}
		direct = direct && language == source.Elixir && bytes.Contains(n[i].line, []byte("schema "))
	}
	return "", false
}

// function returns the outermost function around a line, since an inner one's name means nothing outside it.
func (n nesting) function(language source.Language) string {
	for _, b := range n {
		if d := source.Defines(language, string(b.line)); d.Kind == source.Function {
			return d.Name
		}
	}
	return ""
}

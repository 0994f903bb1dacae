package retrieval

import (
	"bytes"
	"iter"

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

// A nestedLine is a line of code, whose code begins at offset.
type nestedLine struct {
	block
	offset int
	code   []byte
}

// nestedLines yields each line that does more than punctuate, with the blocks
// around it, which are good until the next line.
func nestedLines(text *source.Text) iter.Seq2[nestedLine, nesting] {
	return func(yield func(nestedLine, nesting) bool) {
		var open nesting
		for offset, code := range text.CodeLines {
			if onlyPunctuates(code) {
				continue
			}
			here := blockAt(text, offset, code)
			for len(open) > 0 && open[len(open)-1].indent >= here.indent {
				open = open[:len(open)-1]
			}
			if !yield(nestedLine{here, offset, code}, open) {
				return
			}
			open = append(open, here)
		}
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

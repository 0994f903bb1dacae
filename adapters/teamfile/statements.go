package teamfile

import "strings"

const byteOrderMark = "\ufeff"

// A statement is a table header or a key with its value. The TOML library
// gives no positions, and both messages and edits need them.
type statement struct {
	line int
	// start and end are offsets that leave out indentation and a trailing
	// comment. value is where the value begins, or 0 in a header.
	start, value, end int
}

// statements splits text that is known to be valid TOML.
func statements(text string) []statement {
	var (
		all         []statement
		current     statement
		depth       int
		line, noted = 1, 0 // the line at offset noted
	)
	for i := len(text) - len(strings.TrimPrefix(text, byteOrderMark)); i < len(text); {
		c, next := text[i], i+1
		switch c {
		case '#':
			i = endOfLine(text, i)
			continue
		case ' ', '\t', '\r', '\n':
			if c == '\n' && depth == 0 && current.line > 0 {
				all, current = append(all, current), statement{}
			}
			i++
			continue
		case '"', '\'':
			next = endOfString(text, i)
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		case '=':
			if current.value == 0 {
				current.value = len(text) - len(strings.TrimLeft(text[next:], " \t"))
			}
		}
		if current.line == 0 {
			line, noted = line+strings.Count(text[noted:i], "\n"), i
			current.line, current.start = line, i
		}
		current.end, i = next, next
	}
	if current.line > 0 {
		all = append(all, current)
	}
	return all
}

// endOfLine returns the offset of the first line ending from i on.
func endOfLine(text string, i int) int {
	if n := strings.IndexAny(text[i:], "\r\n"); n >= 0 {
		return i + n
	}
	return len(text)
}

// endOfString returns the offset just past the string that opens at i.
func endOfString(text string, i int) int {
	mark := text[i : i+1]
	fence := strings.Repeat(mark, 3)
	if !strings.HasPrefix(text[i:], fence) {
		fence = mark
	}
	for i += len(fence); i < len(text); i++ {
		if mark == `"` && text[i] == '\\' {
			i++
		} else if strings.HasPrefix(text[i:], fence) {
			if fence == mark {
				return i + 1
			}
			// A long string may end in quotation marks of its own.
			return len(text) - len(strings.TrimLeft(text[i:], mark))
		}
	}
	return len(text)
}

package source

import "bytes"

// opensToken marks the bytes that can begin a comment or a string: with 2 for
// any language, and also with 1 for those that have only the comments of C.
var opensToken = [256]uint8{'/': 3, '"': 3, '\'': 3, '`': 3, '\\': 3, '#': 2, '-': 2, '<': 2, '{': 2, '=': 2, '@': 2, ';': 2}

// lex records the comments that begin at or before offset.
func (t *Text) lex(offset int) {
	mask := uint8(2)
	switch t.Language {
	case Asset, Prose:
		t.lexed = len(t.Data)
		return
	case Go, JVM, DotNet, Rust, C, Braces, JSON, Style:
		mask = 1
	}
	data, at := t.Data[:offset+1], t.lexed
	for at < len(data) {
		if opensToken[data[at]]&mask == 0 {
			at++
		} else if end := t.commentEnd(at); end > 0 {
			t.comments = append(t.comments, span{at, end})
			at = end
		} else {
			at = t.stringEnd(at)
		}
	}
	t.lexed = at
}

// commentEnd returns the end of the comment that begins at at, or 0.
func (t *Text) commentEnd(at int) int {
	line := false
	switch t.Language {
	case Python, Elixir:
		if t.opensDocstring(at) {
			return t.after(at+3, string(t.Data[at:at+3]))
		}
		line = t.has(at, "#") && (t.Language == Python || !t.has(at, "#{"))
	case Ruby:
		if t.has(at, "=begin") && t.startsLine(at) {
			return t.after(at, "\n=end")
		}
		line = t.has(at, "#") && !t.has(at, "#{")
	case Shell, Config, Plain:
		line = t.has(at, "#") && (at == 0 || t.Data[at-1] <= ' ') ||
			(t.has(at, "//") || t.Language == Config && t.has(at, ";")) && t.startsLine(at)
	case XML:
		return t.block(at, "<!--", "-->")
	case Markup:
		if (t.has(at, "//") || t.has(at, "-#")) && t.startsLine(at) {
			return t.lineEnd(at)
		}
		if t.has(at, "/*") && t.startsLine(at) {
			return t.after(at+2, "*/")
		}
		return t.block(at, "<!--", "-->", "<%#", "%>", "<%!--", "--%>", "<%--", "--%>", "{# ", "#}", "{{--", "--}}", "{{!", "}}",
			"{{/*", "*/", "{{- /*", "*/", "{% comment", "endcomment", "@*", "*@")
	case SQL:
		if line = t.has(at, "--"); !line {
			return t.block(at, "/*", "*/")
		}
	default:
		line = t.has(at, "//") && (at == 0 || t.Data[at-1] != ':') || t.Language == PHP && t.has(at, "#") && !t.has(at, "#[")
		if !line {
			return t.block(at, "/*", "*/", "<!--", "-->")
		}
	}
	if line {
		return t.lineEnd(at)
	}
	return 0
}

// opensDocstring reports whether a string in triple quotes that begins at at
// stands alone, or follows Elixir's @doc.
func (t *Text) opensDocstring(at int) bool {
	if !t.has(at, `"""`) && !t.has(at, `'''`) {
		return false
	}
	if t.Language == Elixir {
		return bytes.HasSuffix(bytes.TrimRight(t.Data[:at], " ~S"), []byte("doc"))
	}
	if at > 0 && t.Data[at-1] == 'r' {
		at--
	}
	before := bytes.TrimRight(t.Data[:at], " \t\r\n")
	return t.startsLine(at) && (len(before) == 0 || bytes.IndexByte([]byte(`(,=[+\`), before[len(before)-1]) < 0)
}

// stringEnd returns the end of the string that begins at at, or the next
// offset. A quote that its line does not close is taken for an apostrophe.
func (t *Text) stringEnd(at int) int {
	quote := t.Data[at]
	switch {
	case t.Language == Markup || t.Language == XML:
		return at + 1
	case quote == '\\':
		return at + 2
	case quote == '`' && t.Language == Go:
		return t.after(at+1, "`")
	case quote != '"' && quote != '\'' && (quote != '`' || t.Language != JS):
		return at + 1
	case t.has(at, `"""`) || t.Language == Python && t.has(at, `'''`):
		return t.after(at+3, string(t.Data[at:at+3]))
	}
	for i := at + 1; i < len(t.Data); i++ {
		switch c := t.Data[i]; {
		case c == quote:
			return i + 1
		case c == '\\':
			i++
		case c == '\n' && quote != '`':
			return at + 1
		}
	}
	return at + 1
}

// block takes pairs of an opener and its closer.
func (t *Text) block(at int, pairs ...string) int {
	for i := 0; i < len(pairs); i += 2 {
		if t.has(at, pairs[i]) {
			return t.after(at+len(pairs[i]), pairs[i+1])
		}
	}
	return 0
}

func (t *Text) has(at int, s string) bool {
	return len(t.Data)-at >= len(s) && string(t.Data[at:at+len(s)]) == s
}

func (t *Text) after(at int, closer string) int {
	if i := bytes.Index(t.Data[at:], []byte(closer)); i >= 0 {
		return at + i + len(closer)
	}
	return len(t.Data)
}

func (t *Text) startsLine(at int) bool {
	for at > 0 && (t.Data[at-1] == ' ' || t.Data[at-1] == '\t') {
		at--
	}
	return at == 0 || t.Data[at-1] == '\n'
}

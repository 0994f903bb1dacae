package domain

import (
	"fmt"
	"strings"
	"unicode"
)

// OneLine makes untrusted text safe to show on one line of a prompt or a
// terminal: white space is folded, control characters are spelled out, and
// anything that reads as a tag is escaped.
func OneLine(text string) string {
	return escapeTags(spellControls(strings.Join(strings.Fields(text), " ")))
}

func blockquote(text string) string {
	var b strings.Builder
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "\r\n", "\n"), "\n") {
		b.WriteString(strings.TrimRight("> "+escapeHeading(escapeTags(spellControls(line))), " ") + "\n")
	}
	return b.String()
}

func spellControls(text string) string {
	var b strings.Builder
	for _, r := range text {
		if r != '\t' && (unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// escapeTags puts a backslash before both brackets of [respondent] and the
// like, in any letter case and whatever unseen characters pad it.
func escapeTags(text string) string {
	var b strings.Builder
	for {
		before, after, ok := strings.Cut(text, "]")
		if !ok {
			return b.String() + text
		}
		if open := strings.LastIndexByte(before, '['); open >= 0 && isTag(before[open+1:]) {
			before = before[:open] + `\` + before[open:] + `\`
		}
		b.WriteString(before + "]")
		text = after
	}
}

func isTag(text string) bool {
	switch Source(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, text)) {
	case Respondent, Retrieved, Default, Delegated:
		return true
	}
	return false
}

// escapeHeading keeps a line from being read as a heading or its underline,
// even inside a list or a quotation.
func escapeHeading(line string) string {
	body := strings.TrimLeft(line, " \t>-*+0123456789.)")
	// "#123" and "#include" are no headings, and stay word for word.
	if rest, ok := strings.CutPrefix(body, "#"); ok && (rest == "" || strings.ContainsAny(rest[:1], "# \t")) {
		return line[:len(line)-len(body)] + `\` + body
	}
	if body = strings.TrimSpace(line); body != "" && (strings.Trim(body, "=") == "" || strings.Trim(body, "-") == "") {
		return `\` + body
	}
	return line
}

// escapeStart also keeps a line from opening a quotation, a list, a code block
// or a comment that would swallow or imitate the lines after it.
func escapeStart(line string) string {
	if line != "" && strings.ContainsRune("#>-=*+<~", rune(line[0])) || strings.HasPrefix(line, "```") {
		return `\` + line
	}
	return line
}

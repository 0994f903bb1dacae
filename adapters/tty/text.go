package tty

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// printable drops what would act on a terminal, and turns line breaks and tabs
// into spaces. Everything that this package prints goes through it.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\u00a0':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
}

// oneLine is printable text with single spaces.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(printable(text), func(r rune) bool { return r == ' ' }), " ")
}

func runeColumns(r rune) int {
	if r < unicode.MaxASCII {
		return 1
	}
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

func columns(text string) int {
	n := 0
	for _, r := range text {
		n += runeColumns(r)
	}
	return n
}

// fit splits text after as much as fits, which is at least one character.
func fit(text string, room int) (head, rest string) {
	for i, r := range text {
		n := runeColumns(r)
		if room -= n; room < 0 && i > 0 && n > 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// clip shortens text to fit, and shows that it did.
func clip(text string, room int) string {
	if columns(text) <= room {
		return text
	}
	if head, _ := fit(text, room-1); columns(head) < room {
		return head + "…"
	}
	return "…"
}

// breakLines splits text at spaces where it can, and keeps every character.
func breakLines(text string, room int) []string {
	var lines []string
	for text != "" {
		head, rest := fit(text, room)
		// Wide scripts break anywhere, so a distant space is no better a place.
		if i := strings.LastIndexByte(head, ' '); rest != "" && i > 0 && columns(head[i:]) <= max(room/2, 12) {
			head = head[:i+1]
		}
		lines, text = append(lines, head), text[len(head):]
	}
	return lines
}

// wrap lays text out as a paragraph within room columns, the first line after
// lead and the others indented to match.
func wrap(lead, text string, room int) []string {
	indent := columns(lead)
	var lines []string
	for _, line := range breakLines(oneLine(text), max(room-indent, 2)) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, lead+line)
			lead = strings.Repeat(" ", indent)
		}
	}
	return lines
}

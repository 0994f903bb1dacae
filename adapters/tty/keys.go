package tty

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

type action int

const (
	ignore action = iota
	insert
	paste
	enter
	up
	down
	left
	right
	home
	end
	backspace
	deleteNext
	deleteWord
	deleteLine
	stopAsking
	interrupt
)

// A key is one keystroke, or one whole paste.
type key struct {
	action action
	text   string
}

const (
	escape     = '\x1b'
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
)

// nextKey decodes the start of data. A size of 0 means that more must come first.
func nextKey(data []byte) (k key, size int) {
	if !utf8.FullRune(data) {
		return key{}, 0
	}
	if rest, ok := bytes.CutPrefix(data, []byte(pasteStart)); ok {
		text, _, whole := bytes.Cut(rest, []byte(pasteEnd))
		if !whole {
			return key{}, 0
		}
		return key{paste, pasted(string(text))}, len(pasteStart) + len(text) + len(pasteEnd)
	}
	r, size := utf8.DecodeRune(data)
	if r == escape {
		size = sequenceSize(data)
	} else if !unicode.IsControl(r) {
		return key{insert, pasted(string(r))}, size
	}
	return key{action: bound(string(data[:size]))}, size
}

// sequenceSize measures the escape sequence at the start of data.
func sequenceSize(data []byte) int {
	if len(data) < 2 {
		return 0
	}
	switch data[1] {
	case '[', 'O':
		for i := 2; i < len(data); i++ {
			if data[i] < ' ' {
				return i
			}
			if data[i] >= '@' {
				return i + 1
			}
		}
		return 0
	case '\x7f', '\r':
		return 2
	}
	return 1
}

func bound(sequence string) action {
	switch sequence {
	case "\r", "\n":
		return enter
	case "\x1b[A", "\x1bOA", "\x10", "\x1b[Z":
		return up
	case "\x1b[B", "\x1bOB", "\x0e", "\t":
		return down
	case "\x1b[D", "\x1bOD", "\x02":
		return left
	case "\x1b[C", "\x1bOC", "\x06":
		return right
	case "\x1b[H", "\x1bOH", "\x1b[1~", "\x01":
		return home
	case "\x1b[F", "\x1bOF", "\x1b[4~", "\x05":
		return end
	case "\x7f", "\b":
		return backspace
	case "\x1b[3~":
		return deleteNext
	case "\x17", "\x1b\x7f":
		return deleteWord
	case "\x15":
		return deleteLine
	case "\x04":
		return stopAsking
	case "\x03":
		return interrupt
	}
	return ignore
}

// pasted keeps the lines and tabs of text, and no other control character.
func pasted(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r':
			return '\n'
		case r != '\n' && r != '\t' && unicode.IsControl(r):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

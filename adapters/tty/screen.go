package tty

import (
	"fmt"
	"io"
	"strings"

	"golang.org/x/term"
)

const (
	hideCursor = "\x1b[?25l"
	showCursor = "\x1b[?25h"
	eraseLine  = "\r\x1b[K"
	// With wrapping off, a character that the terminal draws wider than we
	// measured cannot throw out the count of lines.
	wrapOff  = "\x1b[?7l"
	wrapOn   = "\x1b[?7h"
	pasteOn  = "\x1b[?2004h"
	pasteOff = "\x1b[?2004l"
)

// descriptor returns the file descriptor of a stream that is a terminal.
func descriptor(stream any) (int, bool) {
	f, ok := stream.(interface{ Fd() uintptr })
	if !ok {
		return 0, false
	}
	return int(f.Fd()), term.IsTerminal(int(f.Fd()))
}

// size returns the terminal's columns and rows, or the usual ones if it does not say.
func size(out io.Writer) (width, height int) {
	if fd, ok := descriptor(out); ok {
		if width, height, err := term.GetSize(fd); err == nil && width > 0 && height > 0 {
			return width, height
		}
	}
	return 80, 24
}

// A screen draws each frame over the last, leaving the scrollback alone.
type screen struct {
	out     io.Writer
	noColor bool
	shown   frame
}

// draw replaces what is shown. An empty frame leaves the cursor where the first began.
func (s *screen) draw(fr frame, width int) error {
	var b strings.Builder
	b.WriteString(hideCursor + wrapOff)
	// A terminal that was narrowed has folded the old lines.
	above := s.shown.column / width
	for _, l := range s.shown.lines[:s.shown.row] {
		above += max((columns(l.text)+width-1)/width, 1)
	}
	move(&b, above, 'A')
	// Erasing downwards from the very first cell makes some terminals push the screen into the scrollback.
	b.WriteString("\r\x1b[C\x1b[J" + eraseLine)
	for i, l := range fr.lines {
		if i > 0 {
			b.WriteString("\r\n")
		}
		if s.noColor || l.style == normal {
			b.WriteString(l.text)
		} else {
			fmt.Fprintf(&b, "\x1b[%sm%s\x1b[m", l.style, l.text)
		}
	}
	b.WriteString("\r" + wrapOn)
	move(&b, len(fr.lines)-1-fr.row, 'A')
	move(&b, fr.column, 'C')
	if fr.typing {
		b.WriteString(showCursor)
	}
	s.shown = fr
	_, err := io.WriteString(s.out, b.String())
	return err
}

func move(b *strings.Builder, n int, direction rune) {
	if n > 0 {
		fmt.Fprintf(b, "\x1b[%d%c", n, direction)
	}
}

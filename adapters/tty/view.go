package tty

import "strings"

// A style is the parameters of a colour escape.
type style string

const (
	normal style = ""
	bold   style = "1"
	faint  style = "2"
	accent style = "1;36"
	quoted style = "32"
	alert  style = "33"
)

// The levels of detail. A short terminal gets the fullest that fits.
const (
	everything = iota
	noGaps
	oneConsequence
	noEvidence
	noReasons
)

const (
	// maxColumns keeps lines readable on a wide terminal.
	maxColumns = 100
	// maxTyped is how many lines of a long answer show at once.
	maxTyped = 4
)

type line struct {
	text  string
	style style
}

// A frame is what the screen shows. No line is wider than its room.
type frame struct {
	lines []line
	// row and column place the caret, which shows only while typing.
	row, column int
	typing      bool
}

func (fr *frame) add(s style, texts ...string) {
	for _, text := range texts {
		fr.lines = append(fr.lines, line{text, s})
	}
}

// view lays the form out. It never outgrows the terminal, since lines that have
// scrolled away could not be drawn again.
func (f *form) view(width, height int) frame {
	room := max(min(width-1, maxColumns), 1)
	var fr frame
	for detail := everything; detail <= noReasons; detail++ {
		if fr = f.layout(room, detail); len(fr.lines) <= height {
			break
		}
	}
	if len(fr.lines) > height {
		top := max(min(fr.row-height+2, fr.row, len(fr.lines)-height), 0)
		fr.lines, fr.row = fr.lines[top:top+height], fr.row-top
	}
	for i := range fr.lines {
		fr.lines[i].text = clip(fr.lines[i].text, room)
	}
	return fr
}

func (f *form) layout(room, detail int) frame {
	var fr frame
	gap := func() {
		if detail < noGaps {
			fr.add(normal, "")
		}
	}
	q := f.question
	fr.add(accent, f.heading)
	fr.add(bold, wrap("", q.Text, room)...)
	if detail < noReasons {
		fr.add(normal, wrap("", q.Why, room)...)
	}
	if detail < noEvidence && len(q.Evidence) > 0 {
		gap()
		fr.add(quoted, cite(q.Evidence, room)...)
	}
	if c := q.Counter; c != nil {
		gap()
		fr.add(faint, "You asked: "+oneLine(c.Question))
		fr.add(alert, wrap("", c.Reply, room)...)
		if detail < noReasons {
			fr.add(quoted, cite(c.Citations, room)...)
		}
	}
	gap()
	for i, o := range f.options {
		lead, s := f.pointer(&fr, i)
		if f.ticked[i] {
			lead += "[x] "
		} else if q.Multi {
			lead += "[ ] "
		}
		fr.add(s, wrap(lead, caption(o), room)...)
		if detail < oneConsequence || i == f.row {
			fr.add(faint, wrap(strings.Repeat(" ", columns(lead)+2), o.Consequence, room)...)
		}
	}
	f.layoutTyped(&fr, room)
	lead, s := f.pointer(&fr, len(f.options)+youDecide)
	fr.add(s, lead+"You decide")
	lead, s = f.pointer(&fr, len(f.options)+doesNotApply)
	fr.add(s, lead+"This doesn't apply")
	gap()
	if f.notice != "" {
		fr.add(alert, wrap("", f.notice, room)...)
	} else {
		fr.add(faint, f.hints(room)...)
	}
	return fr
}

// pointer returns how a row begins, and notes where the current one is.
func (f *form) pointer(fr *frame, row int) (string, style) {
	if row != f.row {
		return "  ", normal
	}
	fr.row = len(fr.lines)
	return "❯ ", accent
}

func (f *form) layoutTyped(fr *frame, room int) {
	lead, _ := f.pointer(fr, len(f.options)+ownWords)
	show := func(text string) string { return printable(strings.ReplaceAll(text, "\n", "↵")) }
	before, after := show(f.before), show(f.after)
	if f.extra() == ownWords {
		fr.typing, fr.column = true, columns(lead)
	}
	switch {
	case before+after == "":
		fr.add(faint, lead+"Type an answer, or a question back")
		return
	case !fr.typing:
		fr.add(faint, lead+before+after)
		return
	}
	lines := breakLines(before+after, max(room-columns(lead), 2))
	row, offset := 0, len(before)
	for ; row < len(lines)-1 && offset >= len(lines[row]); row++ {
		offset -= len(lines[row])
	}
	top := max(row-maxTyped+1, 0)
	fr.row, fr.column = fr.row+row-top, fr.column+columns(lines[row][:offset])
	if top > 0 {
		lead = "… "
	}
	for _, text := range lines[top:min(top+maxTyped, len(lines))] {
		fr.add(bold, lead+text)
		lead = "  "
	}
}

// hints lists the keys, breaking lines only between them.
func (f *form) hints(room int) []string {
	keys := []string{"enter choose", "ctrl-d stop asking", "ctrl-c quit"}
	switch {
	case f.extra() == ownWords:
		keys[0] = "enter send"
	case f.question.Multi && f.extra() < 0:
		keys = append([]string{"space tick", "enter send"}, keys[1:]...)
	}
	lines := []string{"↑↓ move"}
	for _, k := range keys {
		if last := &lines[len(lines)-1]; columns(*last+" · "+k) <= room {
			*last += " · " + k
		} else {
			lines = append(lines, k)
		}
	}
	return lines
}

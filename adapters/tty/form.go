package tty

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/crux/crux/domain"
)

// The rows that follow a question's options.
const (
	ownWords = iota
	youDecide
	doesNotApply
	extraRows
)

// A form is one question as it is being answered. It knows no terminal.
type form struct {
	heading  string
	question domain.Question
	options  []domain.Offer
	row      int
	ticked   []bool
	// before and after are the typed text on each side of the caret.
	before, after string
	// notice says why the last key did nothing.
	notice string
}

func newForm(heading string, q domain.Question) *form {
	return &form{heading: heading, question: q, options: offers(q), ticked: make([]bool, len(q.Options))}
}

// extra says which of the rows after the options is current. It is negative on an option.
func (f *form) extra() int { return f.row - len(f.options) }

// press applies a key, and returns the answer once there is one.
func (f *form) press(k key) (domain.Answer, bool) {
	f.notice = ""
	rows := len(f.options) + extraRows
	switch {
	case k.action == enter:
		return f.submit()
	case k.action == up:
		f.row = (f.row + rows - 1) % rows
	case k.action == down:
		f.row = (f.row + 1) % rows
	case k == key{insert, " "} && f.extra() != ownWords:
		if f.question.Multi && f.extra() < 0 {
			f.ticked[f.row] = !f.ticked[f.row]
		}
	case k.action == insert || k.action == paste:
		f.row = len(f.options) + ownWords
		if len(f.before)+len(k.text)+len(f.after) > domain.MaxAnswerBytes {
			f.notice = "That does not fit: an answer holds 64 KiB at most."
		} else {
			f.before += k.text
		}
	case f.extra() == ownWords:
		f.edit(k.action)
	}
	return domain.Answer{}, false
}

func (f *form) edit(a action) {
	// A letter and its accents move and go as one.
	visible := func(r rune) bool { return runeColumns(r) > 0 }
	previous := max(strings.LastIndexFunc(f.before, visible), 0)
	_, next := utf8.DecodeRuneInString(f.after)
	next = len(f.after) - len(strings.TrimLeftFunc(f.after[next:], func(r rune) bool { return !visible(r) }))
	switch a {
	case left:
		f.before, f.after = f.before[:previous], f.before[previous:]+f.after
	case right:
		f.before, f.after = f.before+f.after[:next], f.after[next:]
	case home:
		f.before, f.after = "", f.before+f.after
	case end:
		f.before, f.after = f.before+f.after, ""
	case backspace:
		f.before = f.before[:previous]
	case deleteNext:
		f.after = f.after[next:]
	case deleteWord:
		f.before = strings.TrimRightFunc(strings.TrimRightFunc(f.before, unicode.IsSpace), func(r rune) bool { return !unicode.IsSpace(r) })
	case deleteLine:
		f.before, f.after = "", ""
	}
}

// submit answers with the current row. Where several options are allowed it
// answers with all that is ticked and typed.
func (f *form) submit() (domain.Answer, bool) {
	switch f.extra() {
	case youDecide:
		return domain.Answer{Text: domain.YouDecide}, true
	case doesNotApply:
		return domain.Answer{Text: domain.DoesNotApply}, true
	}
	var answer domain.Answer
	noTicks := !slices.Contains(f.ticked, true)
	for i, o := range f.options {
		if f.ticked[i] || noTicks && i == f.row {
			answer.Options = append(answer.Options, o.ID)
		}
	}
	if text := strings.TrimSpace(f.before + f.after); columns(oneLine(text)) > 0 && (f.question.Multi || f.extra() == ownWords) {
		if id, ok := named(f.options, text); !ok {
			answer.Text = text
		} else if !slices.Contains(answer.Options, id) {
			answer.Options = append(answer.Options, id)
		}
	}
	if answer.Text == "" && answer.Options == nil {
		f.notice = "Type something first, or move to another row."
		return answer, false
	}
	return answer, true
}

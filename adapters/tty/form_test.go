package tty

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/crux/crux/domain"
)

const upKey, downKey, leftKey = "\x1b[A", "\x1b[B", "\x1b[D"

// typeInto feeds the keys a byte at a time, as a slow link would.
func typeInto(f *form, keys string) domain.Answer {
	var buffer []byte
	for _, b := range []byte(keys) {
		buffer = append(buffer, b)
		for k, n := nextKey(buffer); n > 0; k, n = nextKey(buffer) {
			buffer = buffer[n:]
			if answer, done := f.press(k); done {
				return answer
			}
		}
	}
	return domain.Answer{}
}

func shown(fr frame) string {
	var b strings.Builder
	for _, l := range fr.lines {
		b.WriteString(l.text + "\n")
	}
	return b.String()
}

func TestKeys(t *testing.T) {
	for _, c := range []struct {
		q    domain.Question
		keys string
		want domain.Answer
	}{
		{mode(), "\r", chose("soft")},
		{mode(), "\x1bOB \r", chose("hard")},
		{mode(), upKey + "\r", said(domain.DoesNotApply)},
		{mode(), upKey + upKey + "\r", said(domain.YouDecide)},
		{mode(), "2\r", said("2")},
		{mode(), "hard delete\r", chose("hard")},
		{mode(), "draft" + upKey + "\r", chose("hard")},
		{mode(), downKey + downKey + "\r  \rwhy?\r", said("why?")},
		{mode(), "保留3天" + leftKey + "7\x01只\x05!\r", said("只保留37天!")},
		{mode(), "cafe\u0301\x7f\x1b[15~ one two \x17\r", said("caf one")},
		{mode(), "wrong\x15abc\x1b[H\x1b[C\x1b[3~\r", said("ac")},
		{mode(), pasteStart + "one\r\ntwo\r\x03\tthree" + pasteEnd + "\r", said("one\ntwo\n\tthree")},
		{mode(), "a" + pasteStart + strings.Repeat("x", domain.MaxAnswerBytes) + pasteEnd + "\r", said("a")},
		{channels(), downKey + "\r", chose("sms")},
		{channels(), " " + downKey + "  " + downKey + " " + upKey + "\r", chose("email", "push")},
		{channels(), " daily at most\r", domain.Answer{Options: []string{"email"}, Text: "daily at most"}},
	} {
		got := typeInto(newForm("", c.q), c.keys)
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%.60q (-want +got):\n%s", c.keys, diff)
		}
	}
}

func TestTheViewAt80Columns(t *testing.T) {
	q := mode()
	q.Why = "Rows that are hard deleted cannot be brought back, and invoices point at them."
	q.Evidence = []domain.Evidence{{Path: "app/models.py", Line: 12, Quote: "\tdeleted_at = Column(DateTime)"}}
	q.Counter = &domain.Counter{Question: "is there a backup?", Reply: "The code doesn't say."}
	const want = `Deletion (2 of 3)
What does deleting do?
Rows that are hard deleted cannot be brought back, and invoices point at them.

  app/models.py:12  deleted_at = Column(DateTime)

You asked: is there a backup?
The code doesn't say.

❯ Soft delete (recommended)
    Then it is soft.
  Hard delete
    Then it is hard.
  Type an answer, or a question back
  You decide
  This doesn't apply

↑↓ move · enter choose · ctrl-d stop asking · ctrl-c quit
`
	if diff := cmp.Diff(want, shown(newForm("Deletion (2 of 3)", q).view(80, 24))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTheCaretFollowsWideText(t *testing.T) {
	f := newForm("", mode())
	typeInto(f, "a"+strings.Repeat("删", 12)+leftKey)
	if fr := f.view(21, 40); fr.lines[fr.row].text != "  删删删删" || fr.column != 8 {
		t.Errorf("the caret is at column %d of %q, want 8 of the second line", fr.column, fr.lines[fr.row].text)
	}
}

func TestTheViewAlwaysFits(t *testing.T) {
	pieces := []string{"word", " ", "删除", "e\u0301", "🚦", "\x1b[2J", "\n", strings.Repeat("long", 30)}
	joined := func(from ...string) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOf(rapid.SampledFrom(from)), func(parts []string) string { return strings.Join(parts, "") })
	}
	text, keys := joined(pieces...), joined(append(pieces, upKey, downKey, leftKey, "\x7f", pasteStart+"a\nb"+pasteEnd)...)
	for seed := range 500 {
		q := hostile()
		q.Text, q.Why, q.Multi = text.Example(seed), text.Example(seed+1), seed%2 == 0
		q.Evidence = append(q.Evidence, domain.Evidence{Path: text.Example(seed + 2), Quote: text.Example(seed + 3)})
		q.Options = append(q.Options, domain.Offer{Label: "x" + text.Example(seed+4), Consequence: text.Example(seed + 5)})
		f := newForm(header(q), q)
		typeInto(f, strings.ReplaceAll(keys.Example(seed), "\n", ""))
		width, height := 2+seed%97, 1+seed%31
		fr := f.view(width, height)
		if len(fr.lines) > height || fr.row < 0 || fr.row >= len(fr.lines) {
			t.Fatalf("seed %d: row %d of %d lines, on a terminal of %d", seed, fr.row, len(fr.lines), height)
		}
		if current := fr.lines[fr.row].text; !fr.typing && width > 2 && !strings.HasPrefix(current, "❯") {
			t.Fatalf("seed %d: the current row is out of sight:\n%s", seed, shown(fr))
		}
		for _, l := range fr.lines {
			if columns(l.text) >= width || l.text != printable(l.text) || strings.ContainsFunc(l.text, isControl) {
				t.Fatalf("seed %d: %q does not fit %d columns as text", seed, l.text, width)
			}
		}
	}
}

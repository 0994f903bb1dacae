package tty

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

func question(id, text string, labels ...string) domain.Question {
	q := domain.Question{ID: id, Header: id, Text: text, Why: "It is hard to change."}
	for i, label := range labels {
		optionID := strings.ToLower(strings.Fields(label)[0])
		q.Options = append(q.Options, domain.Offer{ID: optionID, Label: label, Consequence: "Then it is " + optionID + ".", Recommended: i == 0})
	}
	return q
}

func mode() domain.Question {
	return question("mode", "What does deleting do?", "Soft delete", "Hard delete")
}

func channels() domain.Question {
	q := question("channels", "Which channels?", "Email", "SMS text", "Push")
	q.Multi = true
	return q
}

func chose(ids ...string) domain.Answer { return domain.Answer{Options: ids} }
func said(text string) domain.Answer    { return domain.Answer{Text: text} }

// hostile has control characters in everything that a question shows.
func hostile() domain.Question {
	const text = "a\x1b[2J\u009b\r\n\a\u202eb"
	evidence := []domain.Evidence{{Path: text, Quote: text}}
	return domain.Question{
		ID: text, Header: text, Text: text, Why: text, Evidence: evidence,
		Options: []domain.Offer{{ID: text, Label: text, Consequence: text}},
		Counter: &domain.Counter{Question: text, Reply: text, Citations: evidence},
	}
}

func isControl(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }

func TestPlainContract(t *testing.T) {
	porttest.Clarifier(t, func(script ...domain.Answer) ports.Clarifier {
		lines := ""
		for _, a := range script {
			lines += strings.Join(a.Options, ", ") + a.Text + "\n"
		}
		return NewPlain(strings.NewReader(lines), io.Discard)
	})
}

func TestPlainReadsALine(t *testing.T) {
	days := question("days", "When are they purged?", "30", "90", "365")
	late := mode()
	late.Options[0].Recommended, late.Options[1].Recommended = false, true
	longest := strings.Repeat("x", domain.MaxAnswerBytes)
	for _, c := range []struct {
		q    domain.Question
		in   string
		want domain.Answer
	}{
		{mode(), "2\n", chose("hard")},
		{mode(), "\ufeff HARD  delete \r\n", chose("hard")},
		{mode(), "\n \t\r\nsoft", chose("soft")},
		{mode(), "not hard\n", said("not hard")},
		{mode(), "hard?\n", said("hard?")},
		{mode(), "1, 2\n", said("1, 2")},
		{mode(), "7\n", said("7")},
		{mode(), "stop\n", said("stop")},
		{mode(), longest + "\r\n", said(longest)},
		{late, "1\n", chose("hard")},
		{days, "2\n", said("2")},
		{days, "B\n", chose("90")},
		{days, "90\n", chose("90")},
		{question("tries", "How many retries?", "Few", "Lots"), "2\n", said("2")},
		{question("days", "保留多久？", "保留30天", "永久"), "2\n", said("2")},
		{question("files", "Where do files go?", "Disk", "S3"), "2\n", chose("s3")},
		{channels(), "3 1,1\n", chose("push", "email")},
		{channels(), "sms text, email\n", chose("sms", "email")},
		{channels(), "email, not sms\n", said("email, not sms")},
	} {
		got, err := NewPlain(strings.NewReader(c.in), io.Discard).Ask(t.Context(), []domain.Question{c.q})
		c.want.ID = c.q.ID
		if diff := cmp.Diff([]domain.Answer{c.want}, got); err != nil || diff != "" {
			t.Errorf("%s, given %.40q: error %v (-want +got):\n%s", c.q.Text, c.in, err, diff)
		}
	}
}

func TestPlainNeverMakesUpAnAnswer(t *testing.T) {
	failed := errors.New("read failed")
	for name, c := range map[string]struct {
		in   io.Reader
		want string
	}{
		"no input":   {strings.NewReader(""), ports.ErrStop.Error()},
		"blanks":     {strings.NewReader("\n\u200b\n\ufeff\r\nsoft\n"), ports.ErrStop.Error()},
		"stop":       {strings.NewReader("/STOP\nsoft\n"), ports.ErrStop.Error()},
		"UTF-16":     {strings.NewReader("\xff\xfe1\x00\n"), "not UTF-8"},
		"just over":  {strings.NewReader(strings.Repeat("x", domain.MaxAnswerBytes+1) + "\n"), "64 KiB"},
		"half a one": {io.MultiReader(strings.NewReader("hard"), iotest.ErrReader(failed)), failed.Error()},
	} {
		got, err := NewPlain(c.in, io.Discard).Ask(t.Context(), []domain.Question{mode()})
		if got != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: Ask = %v, %v, want only an error with %q", name, got, err, c.want)
		}
	}
}

func TestTheEndOfAnOverlongLineIsNoAnswer(t *testing.T) {
	p := NewPlain(strings.NewReader(strings.Repeat("x", 3*domain.MaxAnswerBytes)+"\nsoft\n"), io.Discard)
	_, first := p.Ask(t.Context(), []domain.Question{mode()})
	got, err := p.Ask(t.Context(), []domain.Question{mode()})
	if !errors.Is(first, domain.ErrTooLarge) || err != nil || !cmp.Equal(got[0].Options, []string{"soft"}) {
		t.Errorf("Ask = %v, then %.40v, %v, want ErrTooLarge, then soft", first, got, err)
	}
}

func TestGivingUpTheWaitLosesNoLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keyboard := io.Pipe()
		p := NewPlain(in, io.Discard)
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		if got, err := p.Ask(ctx, []domain.Question{mode()}); got != nil || !errors.Is(err, context.DeadlineExceeded) {
			t.Fatalf("Ask on a silent pipe = %v, %v", got, err)
		}
		_, _ = io.WriteString(keyboard, "later\n")
		if got, err := p.Ask(t.Context(), []domain.Question{mode()}); err != nil || got[0].Text != "later" {
			t.Errorf("the next Ask = %v, %v, want the line", got, err)
		}
	})
}

func TestTheCountHoldsAcrossCalls(t *testing.T) {
	a, b, c, d := question("a", "?"), question("b", "?"), question("c", "?"), question("d", "?")
	back := c
	back.Counter = &domain.Counter{Question: "why?", Reply: "the code doesn't say"}
	var out strings.Builder
	p := NewPlain(strings.NewReader(strings.Repeat("x\n", 9)), &out)
	for _, call := range []struct {
		want string
		open []domain.Question
	}{
		{"a (1 of 3)", []domain.Question{a, b, c}},
		{"b (2 of 3)", []domain.Question{b, c}},
		{"c (3 of 3)", []domain.Question{c}},
		{"c (3 of 3)", []domain.Question{back}},
		{"d", []domain.Question{d}},
		{"a (1 of 2)", []domain.Question{a, b}},
		{"b (2 of 3)", []domain.Question{b, d}},
	} {
		out.Reset()
		if got, err := p.Ask(t.Context(), call.open); err != nil || len(got) != 1 || !strings.HasPrefix(out.String(), "\n"+call.want+"\n") {
			t.Errorf("Ask = %v, %v under %.20q, want one answer under %q", got, err, out.String(), call.want)
		}
	}
}

func TestPlainPrintsNoControlCharacter(t *testing.T) {
	var out strings.Builder
	_, err := NewPlain(strings.NewReader("x\x1b[2J\n"), &out).Ask(t.Context(), []domain.Question{hostile()})
	if text := out.String(); err != nil || strings.ContainsFunc(text, isControl) || strings.Count(text, "a[2J b") != 12 {
		t.Errorf("printed %q with error %v, want every field as plain text", text, err)
	}
}

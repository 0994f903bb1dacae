package tty

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	plainColumns = 79
	maxBlanks    = 3
	// stopWord has a slash because a bare "stop" can be an answer.
	stopWord = "/stop"
)

var errLongAnswer = fmt.Errorf("the answer is %w: the limit is 64 KiB; give a shorter one", domain.ErrTooLarge)

// Plain is a ports.Clarifier that reads each answer as one line and writes no
// escape codes. It suits pipes, screen readers and dumb terminals.
type Plain struct {
	turn turn
	in   input
	out  io.Writer
	// skipping is set while the rest of an overlong line is still to come.
	skipping bool
}

// NewPlain returns a clarifier that asks on out and reads from in.
func NewPlain(in io.Reader, out io.Writer) *Plain {
	return &Plain{turn: newTurn(), in: input{from: in}, out: out}
}

// Ask implements ports.Clarifier. The end of input, "/stop" and three blank
// lines in a row are each ports.ErrStop.
func (p *Plain) Ask(ctx context.Context, questions []domain.Question) ([]domain.Answer, error) {
	return p.turn.ask(ctx, questions, func(heading string, q domain.Question) (domain.Answer, error) {
		m := newMenu(q)
		if _, err := fmt.Fprintf(p.out, "\n%s\n", strings.Join(describe(heading, q, m), "\n")); err != nil {
			return domain.Answer{}, fmt.Errorf("ask %q: %w", q.ID, err)
		}
		text, err := p.prompt(ctx)
		if err != nil {
			fmt.Fprintln(p.out)
			return domain.Answer{}, fmt.Errorf("ask %q: %w", q.ID, err)
		}
		answer := m.read(text)
		fmt.Fprintln(p.out, clip(header(q)+": "+summary(m.options, answer), plainColumns-2))
		return answer, nil
	})
}

func describe(heading string, q domain.Question, m menu) []string {
	lines := []string{heading}
	add := func(lead, text string) { lines = append(lines, wrap(lead, text, plainColumns)...) }
	add("", q.Text)
	add("", q.Why)
	lines = append(lines, cite(q.Evidence, plainColumns)...)
	if c := q.Counter; c != nil {
		lines = append(lines, "")
		add("You asked: ", clip(oneLine(c.Question), 2*plainColumns))
		add("", c.Reply)
		lines = append(lines, cite(c.Citations, plainColumns)...)
	}
	lines = append(lines, "")
	for i, o := range m.options {
		add("  "+m.mark(i)+") ", caption(o))
		add("     ", o.Consequence)
	}
	lines = append(lines, "")
	add("", m.help())
	add("", fmt.Sprintf("Or type %q, %q, or %s to be asked no more.", domain.YouDecide, domain.DoesNotApply, stopWord))
	return lines
}

// prompt returns the first line that says something.
func (p *Plain) prompt(ctx context.Context) (string, error) {
	for range maxBlanks {
		fmt.Fprint(p.out, "> ")
		text, err := p.line(ctx)
		switch {
		case errors.Is(err, io.EOF), strings.EqualFold(text, stopWord):
			return "", ports.ErrStop
		case err != nil:
			return "", err
		case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
			return "", errors.New("the answer is not UTF-8 text; send it as UTF-8")
		case columns(oneLine(text)) > 0:
			return text, nil
		}
		fmt.Fprintln(p.out, "A blank line is not an answer.")
	}
	return "", ports.ErrStop
}

// line returns the next line, trimmed. The last one needs no line ending.
func (p *Plain) line(ctx context.Context) (string, error) {
	const slack = len("\ufeff\r")
	for {
		raw, rest, whole := bytes.Cut(p.in.buffer, []byte("\n"))
		if p.skipping {
			if p.in.buffer, p.skipping, raw = rest, !whole, nil; whole {
				continue
			}
		}
		if !whole && len(raw) > domain.MaxAnswerBytes+slack {
			p.skipping = true
			return "", errLongAnswer
		}
		if !whole {
			_, err := p.in.fill(ctx, nil)
			if err == nil {
				continue
			}
			if !errors.Is(err, io.EOF) || len(raw) == 0 {
				return "", err
			}
		}
		p.in.buffer = rest
		text := strings.TrimSpace(strings.TrimPrefix(string(raw), "\ufeff"))
		if len(text) > domain.MaxAnswerBytes {
			return "", errLongAnswer
		}
		return text, nil
	}
}

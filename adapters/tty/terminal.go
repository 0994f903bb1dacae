package tty

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	// typeAheadWait is how long a quiet keyboard takes to show that nothing was typed early.
	typeAheadWait = 20 * time.Millisecond
	// idleCheck is how often the size is looked at. A signal handler would be the host's to install.
	idleCheck = 250 * time.Millisecond
)

// Options say which terminal to use.
type Options struct {
	// In must be a terminal's file, such as os.Stdin, and Out the same terminal's.
	In  io.Reader
	Out io.Writer
	// NoColor leaves out colour and weight. Nothing is shown by them alone.
	NoColor bool
}

// A Terminal is a ports.Clarifier that is answered with the arrow keys or by typing.
type Terminal struct {
	turn turn
	in   input
	opts Options
}

// New returns a clarifier for a terminal, which it holds only during Ask.
func New(opts Options) *Terminal {
	return &Terminal{turn: newTurn(), in: input{from: opts.In}, opts: opts}
}

// Ask implements ports.Clarifier. Ctrl-D is ports.ErrStop, and Ctrl-C an error
// that matches context.Canceled.
func (t *Terminal) Ask(ctx context.Context, questions []domain.Question) ([]domain.Answer, error) {
	return t.turn.ask(ctx, questions, func(heading string, q domain.Question) (domain.Answer, error) {
		restore, err := t.hold()
		if err != nil {
			return domain.Answer{}, err
		}
		defer restore()
		f, s := newForm(heading, q), &screen{out: t.opts.Out, noColor: t.opts.NoColor}
		answer, err := t.run(ctx, f, s)
		if errors.Is(err, io.EOF) {
			err = ports.ErrStop
		}
		width, _ := size(t.opts.Out)
		_ = s.draw(frame{}, width) // an answer stands even if it cannot be shown
		if err != nil {
			return answer, fmt.Errorf("ask %q: %w", q.ID, err)
		}
		mark := "✓ "
		if strings.HasSuffix(answer.Text, "?") || strings.HasSuffix(answer.Text, "？") {
			mark = "? " // it may well be put again
		}
		fmt.Fprint(t.opts.Out, clip(mark+header(q)+": "+summary(f.options, answer), width-1), "\r\n")
		return answer, nil
	})
}

// hold puts the terminal in raw mode until restore is called.
func (t *Terminal) hold() (restore func(), err error) {
	fd, ok := descriptor(t.opts.In)
	if !ok || t.opts.Out == nil {
		return nil, errors.New("there is no terminal to ask on; ask line by line instead")
	}
	state, err := term.MakeRaw(fd)
	if err != nil {
		return nil, fmt.Errorf("take over the terminal: %w; ask line by line instead", err)
	}
	restoreEscapes := enableEscapes(t.opts.Out)
	fmt.Fprint(t.opts.Out, pasteOn)
	return func() {
		fmt.Fprint(t.opts.Out, pasteOff+showCursor)
		restoreEscapes()
		_ = term.Restore(fd, state) // it fails only if the terminal is gone
	}, nil
}

func (t *Terminal) run(ctx context.Context, f *form, s *screen) (domain.Answer, error) {
	if err := t.dropTypeAhead(ctx); err != nil {
		return domain.Answer{}, err
	}
	var drawn [2]int
	for stale := true; ; {
		if width, height := size(t.opts.Out); stale || drawn != [2]int{width, height} {
			if err := s.draw(f.view(width, height), width); err != nil {
				return domain.Answer{}, err
			}
			drawn = [2]int{width, height}
		}
		arrived, err := t.in.fill(ctx, time.After(idleCheck))
		if err != nil {
			return domain.Answer{}, err
		}
		stale = false
		for k := range t.keys(arrived) {
			switch k.action {
			case interrupt:
				return domain.Answer{}, context.Canceled
			case stopAsking:
				// As in a shell, the key deletes while there is text to lose.
				if f.extra() != ownWords || f.before+f.after == "" {
					return domain.Answer{}, ports.ErrStop
				}
				k.action = deleteNext
			}
			if answer, done := f.press(k); done {
				return answer, nil
			}
			stale = true
		}
	}
}

// keys takes the whole keys from the buffer. After a silence, what is left is
// a lone Escape, which is dropped, or a slow paste, which only Ctrl-C abandons.
func (t *Terminal) keys(arrived bool) iter.Seq[key] {
	return func(yield func(key) bool) {
		for {
			k, n := nextKey(t.in.buffer)
			if n == 0 {
				break
			}
			if t.in.buffer = t.in.buffer[n:]; !yield(k) {
				return
			}
		}
		pasting := bytes.HasPrefix(t.in.buffer, []byte(pasteStart))
		switch {
		case !arrived && !pasting:
			t.in.buffer = nil
		case !arrived && bytes.HasSuffix(t.in.buffer, []byte("\x03")):
			yield(key{action: interrupt})
		case pasting && len(t.in.buffer) > 4*domain.MaxAnswerBytes:
			// It will be refused as too long, so its middle need not be kept.
			t.in.buffer = append(t.in.buffer[:3*domain.MaxAnswerBytes], t.in.buffer[len(t.in.buffer)-len(pasteEnd):]...)
		}
	}
}

// dropTypeAhead discards what was typed before the question showed: an
// impatient Enter must not pass for a choice.
func (t *Terminal) dropTypeAhead(ctx context.Context) error {
	for {
		interrupted := bytes.ContainsRune(t.in.buffer, '\x03')
		if t.in.buffer = nil; interrupted {
			return context.Canceled
		}
		// The second wait is for a busy machine, where the first can run out before the read begins.
		arrived, err := t.in.fill(ctx, time.After(typeAheadWait))
		if !arrived && err == nil {
			arrived, err = t.in.fill(ctx, time.After(typeAheadWait))
		}
		if !arrived {
			return err
		}
	}
}

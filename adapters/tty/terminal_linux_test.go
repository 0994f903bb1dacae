package tty

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

// A person sits at a pseudo-terminal, and types once each question shows.
type person struct {
	keyboard, device *os.File
	script           []string
	seen             strings.Builder
	waiting          bool
	// idle is called when the script has run out.
	idle func()
}

func sit(t *testing.T, script ...string) *person {
	t.Helper()
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip(err)
	}
	n, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	err = errors.Join(err, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	device, openErr := os.OpenFile(fmt.Sprint("/dev/pts/", n), os.O_RDWR|unix.O_NOCTTY, 0)
	if err = errors.Join(err, openErr); err != nil {
		t.Error(err)
	}
	t.Cleanup(func() { _, _ = keyboard.Close(), device.Close() })
	return &person{keyboard: keyboard, device: device, script: script}
}

func (p *person) Write(data []byte) (int, error) {
	switch text := string(data); {
	case text == pasteOn:
		p.waiting = true
	case p.waiting && len(p.script) > 0:
		go func(keys string) { _, _ = io.WriteString(p.keyboard, keys) }(p.script[0])
		p.waiting, p.script = false, p.script[1:]
	case p.waiting && p.idle != nil:
		p.idle()
	}
	return p.seen.Write(data)
}

func TestTerminalContract(t *testing.T) {
	sit(t) // skips where there is no pseudo-terminal
	porttest.Clarifier(t, func(script ...domain.Answer) ports.Clarifier {
		var keys []string
		for _, a := range script {
			if len(a.Options) > 1 {
				keys = append(keys, " "+downKey+downKey+" \r") // the first and the third
			} else {
				keys = append(keys, strings.Join(a.Options, "")+a.Text+"\r")
			}
		}
		p := sit(t, append(keys, "\x04")...)
		return New(Options{In: p.device, Out: p})
	})
}

func TestEveryEndingRestoresTheTerminal(t *testing.T) {
	hugePaste := pasteStart + strings.Repeat("x", 1<<20) + pasteEnd
	for _, c := range []struct {
		name, last string
		script     []string
		want       error
	}{
		{"an answer", "✓ mode: Hard delete\r\n", []string{downKey + "\r"}, nil},
		{"a question back", "? mode: \"why?\"\r\n", []string{"why?\r"}, nil},
		{"ctrl-d within text", "✓ mode: \"a\"\r\n", []string{"ab" + leftKey + "\x04\r"}, nil},
		{"a huge paste", "✓ mode: \"short\"\r\n", []string{hugePaste + "short\r"}, nil},
		{"ctrl-d", wrapOn, []string{"\x04"}, ports.ErrStop},
		{"ctrl-c", wrapOn, []string{"half\x03"}, context.Canceled},
		{"ctrl-c in an endless paste", wrapOn, []string{pasteStart + "half\x03"}, context.Canceled},
		{"the context", wrapOn, nil, context.Canceled},
	} {
		p := sit(t, c.script...)
		ctx, cancel := context.WithCancel(t.Context())
		p.idle = cancel
		before, _ := unix.IoctlGetTermios(int(p.device.Fd()), unix.TCGETS)
		got, err := New(Options{In: p.device, Out: p, NoColor: true}).Ask(ctx, []domain.Question{mode()})
		after, _ := unix.IoctlGetTermios(int(p.device.Fd()), unix.TCGETS)
		cancel()
		if !errors.Is(err, c.want) || (err == nil) != (len(got) == 1) || *before != *after {
			t.Errorf("%s: Ask = %.40v, %v with modes %v, want %v with %v", c.name, got, err, after, c.want, before)
		}
		if seen := p.seen.String(); !strings.HasSuffix(seen, c.last+pasteOff+showCursor) || regexp.MustCompile(`\x1b\[[\d;]*m`).MatchString(seen) {
			t.Errorf("%s: the output ends %q, want %q and no colour", c.name, seen[max(len(seen)-80, 0):], c.last)
		}
	}
}

func TestAnEarlyEnterChoosesNothing(t *testing.T) {
	p := sit(t, "\x04")
	_, _ = io.WriteString(p.keyboard, "\r\r")
	_, _ = io.ReadFull(p.keyboard, make([]byte, len("\r\n\r\n"))) // their echo shows that they have arrived
	if got, err := New(Options{In: p.device, Out: p}).Ask(t.Context(), []domain.Question{mode()}); !errors.Is(err, ports.ErrStop) {
		t.Errorf("Ask = %v, %v, want ErrStop", got, err)
	}
}

func TestAPipeIsNoTerminal(t *testing.T) {
	_, err := New(Options{In: strings.NewReader("\r"), Out: io.Discard}).Ask(t.Context(), []domain.Question{mode()})
	if err == nil || !strings.Contains(err.Error(), "line by line") {
		t.Errorf("Ask = %v, want the way out", err)
	}
}

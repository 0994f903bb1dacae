package tty

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	progressDelay = 150 * time.Millisecond
	progressTick  = 100 * time.Millisecond
)

// Progress is one line on a terminal that says what is being waited for. It is
// safe for concurrent use, and a nil one does nothing.
type Progress struct {
	out io.Writer

	mu   sync.Mutex
	text string
	// timer is set from Show until Clear.
	timer *time.Timer
	// frames counts the times that the line has been drawn since Show.
	frames int
}

// NewProgress returns a progress line on out, which should be a terminal.
func NewProgress(out io.Writer) *Progress { return &Progress{out: out} }

// Show sets the text. The line appears only if Clear has not followed within
// 150 ms, so quick work prints nothing.
func (p *Progress) Show(text string) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.text = oneLine(text); p.timer != nil {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(progressDelay, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.timer != timer {
			return // cleared meanwhile
		}
		spinner := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
		width, _ := size(p.out)
		p.write(clip(string(spinner[p.frames%len(spinner)])+" "+p.text, width-1))
		p.frames++
		timer.Reset(progressTick)
	})
	p.timer = timer
}

// Clear removes the line. Nothing more is written until the next Show.
func (p *Progress) Clear() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.timer.Stop()
	}
	if p.frames > 0 {
		p.write("")
	}
	p.timer, p.frames = nil, 0
}

func (p *Progress) write(text string) {
	defer enableEscapes(p.out)()
	fmt.Fprint(p.out, eraseLine+text)
}

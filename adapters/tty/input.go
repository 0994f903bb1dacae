package tty

import (
	"context"
	"io"
	"time"
)

// An input reads on demand, so that waiting can be given up without losing
// anything, and nothing is taken from the reader between questions.
type input struct {
	from io.Reader
	// pending is set while a read is under way.
	pending chan chunk
	// buffer holds what was read and not yet used.
	buffer []byte
}

type chunk struct {
	data []byte
	err  error
}

// fill adds to the buffer, and reports whether anything came before timeout fired.
func (in *input) fill(ctx context.Context, timeout <-chan time.Time) (bool, error) {
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if in.pending == nil {
		in.pending = make(chan chunk, 1)
		go func(out chan<- chunk) {
			data := make([]byte, 4096)
			n, err := io.ReadAtLeast(in.from, data, 1)
			out <- chunk{data[:n], err}
		}(in.pending)
	}
	select {
	case got := <-in.pending:
		in.pending, in.buffer = nil, append(in.buffer, got.data...)
		return len(got.data) > 0, got.err
	case <-timeout:
		return false, nil
	case <-ctx.Done():
		return false, ctx.Err()
	}
}

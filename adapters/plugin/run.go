package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/crux/crux/domain"
)

const (
	stderrTail = 600
	// drainWait bounds the wait for a pipe that something outside the process group holds open.
	drainWait = time.Second
)

var errLongReply = fmt.Errorf("its reply is %w: the limit is 4 MiB; return less evidence", domain.ErrTooLarge)

// run returns once the program itself has ended, and ends whatever it started.
// It reads the pipes itself because os/exec would wait for every descendant
// to close them before it reported the exit.
func run(parent context.Context, opts Options, stdin []byte) (stdout, stderr []byte, err error) {
	ctx, stop := context.WithCancelCause(parent)
	defer stop(nil)
	cmd := exec.CommandContext(ctx, opts.Command[0], opts.Command[1:]...)
	cmd.Env, cmd.Dir = opts.Env, opts.Dir
	startGroup(cmd)

	var ours, theirs [3]*os.File
	defer closeAll(ours[:])
	defer closeAll(theirs[:])
	var errs [3]error
	theirs[0], ours[0], errs[0] = os.Pipe()
	ours[1], theirs[1], errs[1] = os.Pipe()
	ours[2], theirs[2], errs[2] = os.Pipe()
	if err := errors.Join(errs[:]...); err != nil {
		return nil, nil, err
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirs[0], theirs[1], theirs[2]
	if err := cmd.Start(); err != nil {
		return nil, nil, fmt.Errorf("could not start: %w", err)
	}
	closeAll(theirs[:])

	var copying sync.WaitGroup
	var logged tail
	copying.Go(func() {
		_, _ = ours[0].Write(stdin) // a program need not read its request
		_ = ours[0].Close()
	})
	copying.Go(func() {
		if stdout, _ = io.ReadAll(io.LimitReader(ours[1], domain.MaxReplyBytes+1)); len(stdout) > domain.MaxReplyBytes {
			stop(errLongReply)
		}
	})
	copying.Go(func() { _, _ = io.Copy(&logged, ours[2]) })

	err = cmd.Wait()
	endGroup(cmd)
	giveUp := time.AfterFunc(drainWait, func() { closeAll(ours[:]) })
	defer giveUp.Stop()
	copying.Wait()

	switch cause := context.Cause(ctx); {
	case errors.Is(cause, errLongReply):
		return nil, logged, cause
	case err == nil || cause == nil:
		return stdout, logged, err
	case errors.Is(cause, ctx.Err()):
		return stdout, logged, cause
	default:
		return stdout, logged, fmt.Errorf("%w: %w", cause, ctx.Err())
	}
}

func closeAll(files []*os.File) {
	for _, f := range files {
		_ = f.Close() // some are nil, or closed already
	}
}

// A tail keeps the last bytes written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	all := append(*t, p...)
	*t = all[:copy(all, all[max(0, len(all)-stderrTail):])]
	return len(p), nil
}

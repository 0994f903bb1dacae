// Package cli is the crux-eval command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/crux/crux/evals/internal/backend"
)

// The exit codes.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitWorse       = 3
	exitInterrupted = 130
)

// World is all that the command knows of its process.
type World struct {
	Stdout, Stderr io.Writer
	// Terminal is set when Stderr is one.
	Terminal bool
	Getenv   func(string) string
	// Environ is passed on to a coding agent.
	Environ []string
	// ConfigDir holds the crux.toml and .env that a recording reads.
	ConfigDir string
}

// An exit is an error with a code. Any other error is one of usage.
type exit struct {
	error
	code int
}

// failed marks errors that came up once the work had begun.
func failed(errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return exit{err, exitFailed}
	}
	return nil
}

// caseError returns the error of the case with the given id, or nil.
func caseError(id, message string) error {
	if message == "" {
		return nil
	}
	return errors.New(id + ": " + message)
}

// Run runs the command and returns its exit code.
func Run(ctx context.Context, args []string, world World) int {
	root := &cobra.Command{
		Use: "crux-eval", Short: "Measure crux on labelled requests", SilenceUsage: true, SilenceErrors: true,
		Long: "Measure crux on labelled requests. Models are replayed from cassettes unless --record is given.\n\n" +
			"Exit codes: 0 done, 1 a case could not be run, 2 wrong usage, 3 a score fell, 130 interrupted.",
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	s := &settings{World: world}
	s.bind(root)
	root.AddCommand(runCommand(s), modelsCommand(s), saturationCommand(s), downstreamCommand(s), optimiseCommand(s))
	root.SetArgs(append([]string{}, args...))
	root.SetOut(world.Stdout)
	root.SetErr(world.Stderr)

	err := root.ExecuteContext(ctx)
	if s.deck != nil && s.deck.Live != nil {
		s.note("made %d model calls; the replies are in %s", s.deck.Calls(), s.deck.Dir)
	}
	switch {
	case ctx.Err() != nil:
		s.note("interrupted; what was recorded is kept")
		return exitInterrupted
	case err == nil:
		return 0
	}
	for line := range strings.Lines(err.Error()) {
		s.note("%s", line)
	}
	if e, ok := errors.AsType[exit](err); ok {
		return e.code
	}
	return exitUsage
}

func (w World) note(format string, args ...any) {
	fmt.Fprintln(w.Stderr, "crux-eval:", strings.TrimSpace(backend.Plain(fmt.Sprintf(format, args...))))
}

// Command crux clarifies a request before a coding agent gets it.
package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// version is set by the release build.
var version string

// A world is everything outside the command, so that a test can supply another.
type world struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string
	environ        func() []string
	now            func() time.Time
}

func main() {
	// A usual run ends before it has allocated enough for a collection to pay.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(250)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := run(ctx, os.Args[1:], world{os.Stdin, os.Stdout, os.Stderr, os.Getenv, os.Environ, time.Now})
	stop()
	os.Exit(code)
}

func run(ctx context.Context, args []string, w world) int {
	if len(args) > 0 && args[0] == "hook" {
		runHook(ctx, args, w)
		return 0
	}
	started := false
	root := &cobra.Command{
		Use:   "crux",
		Short: "Find what a request leaves undecided, before a coding agent guesses",
		Example: `  crux clarify "add rate limiting to the API"
  crux clarify --headless "add search" > prompt.md`,
		Version:          currentVersion(),
		SilenceErrors:    true,
		SilenceUsage:     true,
		PersistentPreRun: func(*cobra.Command, []string) { started = true },
	}
	root.AddCommand(
		clarifyCommand(w), resumeCommand(w), reviseCommand(w), raiseCommand(w), explainCommand(w),
		sessionsCommand(w), configCommand(w), packsCommand(w), mcpCommand(w), hookCommand(w), versionCommand(),
	)
	root.SetArgs(args)
	root.SetIn(w.stdin)
	root.SetOut(w.stdout)
	root.SetErr(w.stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !started {
		err = usageError("%v; see %s --help", err, cmd.CommandPath())
	}
	// The flag is looked for by hand, as parsing may have stopped short of it.
	return w.exit(err, slices.Contains(args, "--json") || slices.Contains(args, "--json=true"))
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run:   func(cmd *cobra.Command, _ []string) { cmd.Println("crux version", currentVersion()) },
	}
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

// terminal returns the stream as a file if it is a terminal.
func terminal(stream any) (*os.File, bool) {
	f, ok := stream.(*os.File)
	return f, ok && term.IsTerminal(int(f.Fd()))
}

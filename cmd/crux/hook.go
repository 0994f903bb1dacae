package main

import (
	"cmp"
	"context"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/crux/crux"
	"github.com/crux/crux/internal/config"
	"github.com/crux/crux/internal/hook"
)

// Both are within the shortest limit of any host, 30 seconds.
const (
	hookTimeout      = 5 * time.Second
	hookModelTimeout = 25 * time.Second
)

// runHook runs the hook apart from the other commands, and has no way to fail:
// hosts take exit status 2 as an order to block the person's message.
func runHook(ctx context.Context, args []string, w world) {
	signal.Ignore(syscall.SIGPIPE) // the host may have stopped listening
	cmd := &cobra.Command{Use: "crux", SilenceErrors: true, SilenceUsage: true}
	cmd.AddCommand(hookCommand(w))
	cmd.SetArgs(args)
	cmd.SetOut(w.stdout)
	cmd.SetErr(w.stderr)
	if err := cmd.ExecuteContext(ctx); err != nil {
		w.say("hook: %v", err)
	}
}

func hookCommand(w world) *cobra.Command {
	var s setup
	var timeout time.Duration
	cmd := &cobra.Command{
		Use:   "hook",
		Short: "Add findings and open questions to a message in Claude Code, Codex or Gemini CLI",
		Long: `Add findings and open questions to a message in Claude Code, Codex or Gemini CLI.

crux hook reads the host's event on stdin. It prints nothing when it has nothing
to add, saves no session, and exits 0 whatever goes wrong.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s.Model = cmp.Or(s.Model, config.Builtin)
			usual, hasModel := hookTimeout, s.Model != config.Builtin
			if hasModel {
				usual = hookModelTimeout
			}
			return hook.Run(cmd.Context(), w.stdin, w.stdout, hook.Options{
				Timeout: cmp.Or(timeout, usual), HasModel: hasModel,
				Pack: func() (crux.Pack, error) { return loadPack(s.Pack) },
				Configure: func(root string) (crux.Options, error) {
					opts, _, err := w.options(s, root)
					return opts, err
				},
			})
		},
	}
	cmd.Flags().StringVar(&s.Model, "model", "", "`provider/model` (default builtin, whatever is configured)")
	cmd.Flags().StringVar(&s.Pack, "pack", "", "a pack's name or `folder` (default software)")
	cmd.Flags().DurationVar(&timeout, "timeout", 0, "give up after this `long` (default 5s, or 25s with a model)")
	return cmd
}

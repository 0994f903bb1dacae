package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

func clarifyCommand(w world) *cobra.Command {
	c := conversation{world: w}
	var root string
	var maxQuestions int
	cmd := &cobra.Command{
		Use:   "clarify PROMPT|-",
		Short: "Settle what a request leaves undecided, and print the compiled prompt",
		Long: `Settle what a request leaves undecided, and print the compiled prompt.

The prompt, or the JSON, goes to stdout; questions go to stderr. With no
terminal and no --json, nothing is asked. A PROMPT of - is read from stdin.`,
		Example: `  crux clarify "add rate limiting to the API" > prompt.md
  crux clarify --json - < request.txt`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usageError("give the request as one argument in quotes, or - to read it from stdin")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if cmd.Flags().Changed("max-questions") {
				c.maxQuestions = &maxQuestions
			}
			if err := checkRoot(root); err != nil {
				return err
			}
			prompt := args[0]
			if c.stdinTaken = prompt == "-"; c.stdinTaken {
				if prompt, err = w.readText(cmd.Context(), "-", "the request", domain.MaxRequestBytes); err != nil {
					return err
				}
			}
			if err := c.anchor(); err != nil {
				return err
			}
			return c.hold(cmd.Context(), root, func(engine *crux.Crux, headless bool) (crux.State, error) {
				return engine.Start(cmd.Context(), crux.Request{Prompt: prompt, Root: root, Headless: headless, Notes: c.notes()})
			})
		},
	}
	c.addFlags(cmd)
	flags := cmd.Flags()
	flags.StringVar(&root, "root", ".", "the repository's `folder`")
	flags.IntVar(&maxQuestions, "max-questions", 0, "ask at most `N` questions in all (default 3, or up to 5 if answers open more)")
	flags.StringVar(&c.Evidence, "evidence", "", "write what was found, every model exchange and each reason to this `folder`")
	flags.StringVar(&c.Model, "model", "", "`provider/model`, or builtin")
	flags.StringVar(&c.Pack, "pack", "", "a pack's name or `folder` (default software)")
	flags.StringArrayVar(&c.Retrievers, "retriever-cmd", nil, "also search with this shell `command`; may be repeated")
	flags.BoolVar(&c.noSave, "no-save", false, "keep no session")
	flags.BoolVar(&c.Strict, "strict", false, "fail when a model or a retriever does, instead of warning")
	return cmd
}

func checkRoot(root string) error {
	if info, err := os.Stat(root); root != "" && (err != nil || !info.IsDir()) {
		return fail(crux.ErrInvalid, "--root %s is not a folder; name the repository's top folder", root)
	}
	return nil
}

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/tty"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// A conversation is what clarify, resume, revise and raise share: one opening
// move, any questions that follow, and the output.
type conversation struct {
	world
	setup
	headless, json, plain, failOnCostly, noSave bool
	// stdinTaken is set when stdin carries the request or the answers.
	stdinTaken bool
	warnings   []string
}

func (c *conversation) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&c.headless, "headless", false, "ask nothing; costly decisions become marked assumptions")
	flags.BoolVar(&c.json, "json", false, "print the state as JSON, and never prompt")
	flags.BoolVar(&c.plain, "plain", false, "ask line by line on stdin, terminal or not")
	flags.BoolVar(&c.Remember, "remember", false, "keep standing answers in .crux/decisions.toml")
	flags.BoolVar(&c.failOnCostly, "fail-on-costly", false, "exit 3 if something costly had to be guessed")
}

// clarifier returns the way to ask, or nil if there is none.
func (c *conversation) clarifier() crux.Clarifier {
	in, inIsTerminal := terminal(c.stdin)
	out, outIsTerminal := terminal(c.stderr)
	switch interactive := inIsTerminal && outIsTerminal; {
	case c.headless || c.json || c.stdinTaken:
		return nil
	case c.plain || interactive && c.getenv("TERM") == "dumb":
		return tty.NewPlain(c.stdin, c.stderr)
	case interactive:
		return tty.New(tty.Options{In: in, Out: out, NoColor: c.getenv("NO_COLOR") != ""})
	}
	return nil
}

// hold runs a conversation at root. open makes the first move, and is told
// whether anyone can be asked.
func (c *conversation) hold(ctx context.Context, root string, open func(engine *crux.Crux, headless bool) (crux.State, error)) error {
	if c.plain && c.stdinTaken {
		return usageError("--plain reads answers from stdin, so give the rest as arguments or files, not as -")
	}
	opts, cfg, err := c.options(c.setup, root)
	if c.warnings = cfg.Warnings; err != nil {
		c.printWarnings()
		return err
	}
	if !c.noSave {
		opts.Store = c.lenientStore(func(fault error) {
			c.noSave = true
			c.warn("the session could not be saved, so it cannot be resumed from here: %v; CRUX_STATE_DIR names another folder", fault)
		})
	}
	evidence, err := openEvidence(c.Evidence)
	if err != nil {
		return err
	}
	opts.Clarifier, opts.Observer, opts.ObserveContent = c.clarifier(), observers(c.progress(cfg.Model), evidence.observe), c.Evidence != ""
	engine, err := crux.New(opts)
	if err != nil {
		return err
	}

	headless := c.headless || opts.Clarifier == nil && !c.json
	state, err := open(engine, headless)
	if err == nil && (headless || !c.json) {
		state, err = engine.Continue(ctx, state.Session)
	}

	if fault := evidence.close(state); fault != nil {
		c.warn("the evidence folder is incomplete: %v", fault)
	}
	c.warnings = slices.Concat(c.warnings, state.Session.Warnings)
	if err != nil {
		c.printWarnings()
		return c.withWayBack(err, state.Session)
	}
	return c.conclude(engine, state)
}

func (c *conversation) warn(format string, args ...any) {
	c.warnings = append(c.warnings, fmt.Sprintf(format, args...))
}

func (c *conversation) printWarnings() {
	for _, warning := range c.warnings {
		c.say("warning: %s", warning)
	}
}

// withWayBack adds the resume command to an error that left a session unfinished.
func (c *conversation) withWayBack(err error, s crux.Session) error {
	if errors.Is(err, context.Canceled) {
		err = fail(context.Canceled, "interrupted")
	}
	if c.noSave || s.Revision == 0 || errors.Is(err, crux.ErrInvalid) || errors.Is(err, crux.ErrAnswered) || errors.Is(err, crux.ErrTooLarge) {
		return err
	}
	return fmt.Errorf("%w\nthe session is saved; go on with: crux resume %s", err, s.ID)
}

func (c *conversation) conclude(engine *crux.Crux, state crux.State) error {
	if c.Remember {
		c.remember(engine, state.Session)
	}
	guesses := 0
	for _, d := range state.Session.Decisions {
		if d.Outcome.Guess {
			guesses++
		}
	}
	var err error
	if c.json {
		report := state.Report()
		report.Warnings = append([]string{}, c.warnings...)
		err = c.printJSON(report)
	} else {
		_, err = io.WriteString(c.stdout, state.Compiled.Render())
		c.printWarnings()
		c.summarise(state.Session, guesses)
	}
	if err == nil && (state.NeedsInput() || c.failOnCostly && guesses > 0) {
		return errNeedsInput
	}
	return err
}

func (c *conversation) remember(engine *crux.Crux, s crux.Session) {
	entries, err := engine.Remember(s, c.now())
	switch {
	case err != nil:
		c.warn("nothing was remembered: %v", err)
	case len(entries) == 0 && s.Phase == domain.Done:
		c.say("nothing to remember: no answer was a standing choice")
	}
	for _, entry := range entries {
		if err == nil {
			c.say("remembered in .crux/decisions.toml: %s: %s", entry.Title, entry.Value)
		}
	}
}

func (c *conversation) summarise(s crux.Session, guesses int) {
	summary := fmt.Sprintf("reasoner %s, coverage %s", s.Reasoner, s.Coverage)
	if !c.noSave {
		summary += ", session " + s.ID
	}
	if !c.headless && c.clarifier() == nil {
		summary = "no terminal to ask on, so ran headless; " + summary
	}
	c.say("%s", summary)
	if guesses > 0 && !c.noSave {
		first := slices.IndexFunc(s.Decisions, func(d domain.Decision) bool { return d.Outcome.Guess })
		c.say("to correct a costly guess: crux revise %s %s=VALUE", s.ID, s.Decisions[first].ID)
	}
}

// progress shows on a terminal what crux is waiting for.
func (c *conversation) progress(model string) func(context.Context, crux.Event) {
	out, ok := terminal(c.stderr)
	if !ok || c.plain || c.getenv("TERM") == "dumb" {
		return nil
	}
	line := tty.NewProgress(out)
	doing := map[domain.Phase]string{
		domain.Expanding:    "Finding what is undecided (" + model + ")",
		domain.Retrieving:   "Searching the repository",
		domain.Adjudicating: "Reading the evidence (" + model + ")",
		domain.Classifying:  "Reading your answer (" + model + ")",
		domain.Drafting:     "Drafting the prompt (" + model + ")",
	}
	return func(_ context.Context, event crux.Event) {
		if text := doing[event.Phase]; text != "" && event.Kind == ports.StepStarted {
			line.Show(text)
		} else if event.Kind == ports.StepEnded {
			line.Clear()
		}
	}
}

package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/downstream"
	"github.com/crux/crux/evals/internal/optimise"
	"github.com/crux/crux/evals/internal/saturation"
	"github.com/crux/crux/ports"
)

func saturationCommand(s *settings) *cobra.Command {
	var passes int
	cmd := &cobra.Command{
		Use: "saturation", Short: "Find out whether later passes and the graph's edges earn their keep", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return s.saturate(cmd.Context(), passes) },
	}
	cmd.Flags().IntVar(&passes, "passes", 3, "expansion passes for each case, from 2 to 8")
	return cmd
}

func (s *settings) saturate(ctx context.Context, passes int) error {
	h, cases, err := s.prepare()
	if passes < 2 || passes > 8 {
		err = errors.Join(err, fmt.Errorf("--passes %d: want 2 to 8", passes))
	}
	if err := errors.Join(err, s.needModel("saturation")); err != nil {
		return err
	}
	r := saturation.Run(ctx, h, s.model, passes, cases)
	share := func(value *float64) string {
		if value == nil {
			return "-"
		}
		return fmt.Sprintf("%.2f", *value)
	}
	var errs []error
	rows := [][]string{{r.Model, "new by pass", "k*", "edges fired", "agreement"}}
	for _, c := range r.Cases {
		if errs = append(errs, caseError(c.ID, c.Error)); c.Error == "" {
			rows = append(rows, []string{c.ID, fmt.Sprint(c.New), fmt.Sprint(c.KStar), fmt.Sprintf("%d/%d", c.Fired, c.Decisions), share(c.Agreement)})
		}
	}
	rows = append(rows, []string{"all", "", share(&r.KStar), share(&r.Firing), share(r.Agreement)})
	return failed(append(errs, s.print(r, fmt.Sprintf("%s\n%s: %s\n", backend.Table(rows), r.Verdict, r.Reason)))...)
}

func downstreamCommand(s *settings) *cobra.Command {
	agent := downstream.Agent{Env: s.Environ}
	cmd := &cobra.Command{
		Use: "downstream", Short: "Have a coding agent do each case from the raw request and from the compiled prompt", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return s.downstream(cmd.Context(), agent) },
	}
	s.bindJudge(cmd)
	cmd.Flags().StringVar(&agent.Command, "agent-command", "", "shell command that edits its working folder; the prompt is on stdin and in $CRUX_PROMPT_FILE")
	cmd.Flags().DurationVar(&agent.Timeout, "agent-timeout", 30*time.Minute, "longest run of the agent")
	return cmd
}

func (s *settings) downstream(ctx context.Context, agent downstream.Agent) error {
	if strings.TrimSpace(agent.Command) == "" || s.judge == "" || agent.Timeout <= 0 {
		return errors.New("downstream needs --agent-command, --judge-model and an --agent-timeout above 0")
	}
	h, cases, err := s.prepare()
	if err != nil {
		return err
	}
	r := downstream.Run(ctx, h, s.model, agent, cases)
	var errs []error
	row := func(name string, raw, compiled float64) []string {
		return []string{name, fmt.Sprintf("%.2f", raw), fmt.Sprintf("%.2f", compiled)}
	}
	rows := [][]string{{r.Model, "raw", "compiled"}}
	for _, c := range r.Cases {
		if errs = append(errs, caseError(c.ID, c.Error)); c.Error == "" {
			rows = append(rows, row(c.ID, c.Raw.Score, c.Compiled.Score))
		}
	}
	text := fmt.Sprintf("%s\ncompiled leads on %d of %d cases and trails on %d\n",
		backend.Table(append(rows, row("all", r.Raw, r.Compiled))), r.Leads, r.Graded, r.Trails)
	return failed(append(errs, s.print(r, text))...)
}

func optimiseCommand(s *settings) *cobra.Command {
	var budget int
	var out string
	cmd := &cobra.Command{
		Use: "optimise", Short: "Evolve the expand instruction, and write the winner to a file", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return s.optimise(cmd.Context(), budget, out) },
	}
	cmd.Flags().IntVar(&budget, "budget", 0, "most runs of one instruction on one case; at least twice the cases")
	cmd.Flags().StringVar(&out, "out", "evals/results/optimise.json", "file for the results")
	return cmd
}

func (s *settings) optimise(ctx context.Context, budget int, out string) error {
	h, cases, err := s.prepare()
	if err := errors.Join(err, s.needModel("optimise")); err != nil {
		return err
	}
	// A case with no labels has neither recall nor quiet.
	cases = slices.DeleteFunc(cases, func(c corpus.Case) bool { return len(c.Labels) == 0 })
	train, held, err := optimise.Split(cases, budget, s.seed)
	if err != nil {
		return err
	}
	r, err := optimise.Run(ctx, optimise.ModelLab{Harness: h, Model: s.model}, llm.Instruction(ports.OpExpand), train, held, budget, s.seed)
	if err != nil {
		return failed(err)
	}
	var file bytes.Buffer
	if err := failed(backend.WriteJSON(&file, r), os.MkdirAll(filepath.Dir(out), 0o755), os.WriteFile(out, file.Bytes(), 0o644)); err != nil {
		return err
	}
	table := backend.Table([][]string{
		{"instruction", fmt.Sprintf("training (%d)", len(train)), fmt.Sprintf("held out (%d)", len(held))},
		{"built-in", fmt.Sprintf("%.2f", r.Candidates[0].Train), fmt.Sprintf("%.2f", r.SeedHeld)},
		{fmt.Sprintf("winner (candidate %d)", r.Winner), fmt.Sprintf("%.2f", r.Candidates[r.Winner].Train), fmt.Sprintf("%.2f", r.WinnerHeld)},
	})
	return failed(s.print(r, fmt.Sprintf("%s\n%d proposals, %d kept, in %d of %d runs. The winner is in %s, and has not been applied.\n",
		table, r.Proposals, len(r.Candidates)-1, r.Spent, budget, out)))
}

package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/harness"
	"github.com/crux/crux/internal/config"
)

type modelRow struct {
	Subject string `json:"subject"`
	backend.Totals
}

func modelsCommand(s *settings) *cobra.Command {
	var common bool
	cmd := &cobra.Command{
		Use: "models", Short: "Compare the built-in reasoner, each recorded model, and three questions with no crux", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return s.compareModels(cmd.Context(), common) },
	}
	s.bindJudge(cmd)
	cmd.Flags().BoolVar(&common, "common", false, "only the cases that every row has")
	return cmd
}

func (s *settings) compareModels(ctx context.Context, common bool) error {
	h, cases, err := s.prepare()
	if err != nil {
		return err
	}
	subjects := s.subjects(cases)
	if common {
		for _, subject := range subjects {
			cases = s.recorded(subject, cases)
		}
	}
	var rows []modelRow
	var errs []error
	table := [][]string{slices.Concat([]string{"subject", "cases"}, backend.ScoreNames(), []string{"questions", "ask_rate"})}
	for _, subject := range subjects {
		run := h.Run(ctx, subject, s.recorded(subject, cases))
		s.noteGaps(run)
		rows, errs = append(rows, modelRow{run.Subject, run.Total}), append(errs, harness.Errors(run))
		table = append(table, run.Total.Row(run.Subject, fmt.Sprint(run.Total.Cases)))
	}
	return failed(append(errs, s.print(map[string]any{"models": rows}, backend.Table(table)))...)
}

// subjects lists the built-in reasoner, then whatever has a recording of any of
// the cases. --model narrows the models to that one.
func (s *settings) subjects(cases []corpus.Case) []harness.Subject {
	models := s.deck.Models()
	if s.model != config.Builtin {
		models = []string{s.model}
	}
	subjects := []harness.Subject{{Model: config.Builtin}}
	for _, model := range models {
		for _, subject := range []harness.Subject{{Model: model}, {Model: model, Direct: true}} {
			if len(s.recorded(subject, cases)) > 0 {
				subjects = append(subjects, subject)
			}
		}
	}
	if len(subjects) == 1 {
		s.note("%s has no recording of these cases to compare with; make one with --model provider/model --record", s.cassettes)
	}
	return subjects
}

func (s *settings) recorded(subject harness.Subject, cases []corpus.Case) []corpus.Case {
	return slices.DeleteFunc(slices.Clone(cases), func(c corpus.Case) bool {
		playable := subject.Model == config.Builtin || s.record && subject.Model == s.model
		return !playable && !s.deck.Has(subject.Model, subject.Cassettes(), c.ID)
	})
}

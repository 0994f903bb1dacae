package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/harness"
)

type runFlags struct {
	*settings
	baseline, backend  string
	least              map[string]string
	failedOnly, direct bool
}

func runCommand(s *settings) *cobra.Command {
	r := runFlags{settings: s}
	cmd := &cobra.Command{
		Use: "run", Short: "Score the built-in reasoner or a model on each case", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return r.run(cmd.Context()) },
	}
	s.bindJudge(cmd)
	f := cmd.Flags()
	f.StringVar(&r.baseline, "baseline", "", "compare with this output of run --json; a regression exits 3")
	f.StringToStringVar(&r.least, "min", nil, "exit 3 if a mean is lower, as in recall=0.8,quiet=0.95")
	f.BoolVar(&r.failedOnly, "failed", false, "list only the cases that are not clean, and why; with --baseline, run only those that were not")
	f.StringVar(&r.backend, "backend", backend.Stdout, "also send the results to: "+strings.Join(backend.Names(), ", "))
	f.BoolVar(&r.direct, "three-questions", false, "leave crux out, and ask the model for three questions")
	return cmd
}

func (r *runFlags) run(ctx context.Context) error {
	h, cases, err := r.prepare()
	if err != nil {
		return err
	}
	least, err1 := r.minimums()
	before, err2 := r.readBaseline(cases)
	backends, err3 := r.backends()
	if r.direct {
		err = r.needModel("--three-questions")
	}
	if err := errors.Join(err, err1, err2, err3); err != nil {
		return err
	}
	if r.failedOnly && before != nil {
		cases = slices.DeleteFunc(cases, func(c corpus.Case) bool {
			return !slices.ContainsFunc(before.Cases, func(b backend.Case) bool { return b.ID == c.ID && b.Failed() })
		})
	}

	run := h.Run(ctx, harness.Subject{Model: r.model, Direct: r.direct}, cases)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if before != nil {
		run.Comparison = backend.Compare(run, *before)
	}
	r.noteGaps(run)
	errs := []error{harness.Errors(run)}
	for _, b := range backends {
		errs = append(errs, b.Publish(ctx, run))
	}
	if err := failed(errs...); err != nil {
		return err
	}
	return gate(run, least)
}

func (r *runFlags) backends() ([]backend.Backend, error) {
	opts := backend.Options{Stdout: r.Stdout, Stderr: r.Stderr, Getenv: r.Getenv, JSON: r.json, FailedOnly: r.failedOnly}
	var backends []backend.Backend
	for _, name := range slices.Compact([]string{backend.Stdout, strings.ToLower(r.backend)}) {
		b, err := backend.Open(name, opts)
		if err != nil {
			return nil, fmt.Errorf("--backend: %w", err)
		}
		backends = append(backends, b)
	}
	return backends, nil
}

func (r *runFlags) minimums() (backend.Scores, error) {
	gating := slices.DeleteFunc(backend.ScoreNames(), func(name string) bool { return name == backend.Judge })
	least := backend.Scores{}
	for _, name := range slices.Sorted(maps.Keys(r.least)) {
		value, err := strconv.ParseFloat(r.least[name], 64)
		if inRange := value >= 0 && value <= 1; err != nil || !inRange || !slices.Contains(gating, name) {
			return nil, fmt.Errorf("--min %s=%s: want a number from 0 to 1 for one of %s", name, r.least[name], strings.Join(gating, ", "))
		}
		least[name] = value
	}
	return least, nil
}

func (r *runFlags) readBaseline(cases []corpus.Case) (*backend.Run, error) {
	if r.baseline == "" {
		return nil, nil
	}
	data, err := os.ReadFile(r.baseline)
	if err != nil {
		return nil, fmt.Errorf("--baseline: %w", err)
	}
	var before backend.Run
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &before); err != nil {
		return nil, fmt.Errorf("--baseline %s: %w; save the output of run --json, as UTF-8", r.baseline, err)
	}
	if !slices.ContainsFunc(before.Cases, func(b backend.Case) bool {
		return slices.ContainsFunc(cases, func(c corpus.Case) bool { return c.ID == b.ID })
	}) {
		return nil, fmt.Errorf("--baseline %s has none of these cases; save the output of run --json on the same ones", r.baseline)
	}
	return &before, nil
}

// noteGaps says where a score is missing, or is not wholly the model's.
func (s *settings) noteGaps(run backend.Run) {
	for _, gap := range []struct{ sign, meaning string }{
		{harness.NotJudged, "were not judged"}, {harness.StoodIn, "had the built-in reasoner stand in for a failed call"},
	} {
		if cases, first := warned(run, gap.sign); cases > 0 {
			s.note("%s: %d of %d cases %s, such as %s", run.Subject, cases, len(run.Cases), gap.meaning, first)
		}
	}
}

func warned(run backend.Run, sign string) (cases int, first string) {
	for _, c := range slices.Backward(run.Cases) {
		if i := slices.IndexFunc(c.Warnings, func(w string) bool { return strings.Contains(w, sign) }); i >= 0 {
			cases, first = cases+1, c.ID+": "+c.Warnings[i]
		}
	}
	return cases, first
}

func gate(run backend.Run, least backend.Scores) error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(least)) {
		if got, ok := run.Total.Scores[name]; !ok {
			errs = append(errs, fmt.Errorf("%s applies to none of these cases, so it has no mean to check", name))
		} else if got < least[name]-1e-9 {
			errs = append(errs, fmt.Errorf("%s is %.3f, under the minimum of %g", name, got, least[name]))
		}
	}
	if run.Comparison.Regressed() {
		errs = append(errs, errors.New("some cases scored lower than in the baseline"))
	}
	if len(errs) > 0 {
		return exit{errors.Join(errs...), exitWorse}
	}
	return nil
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/crux/crux/adapters/llm/client"
	"github.com/crux/crux/evals/internal/backend"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/harness"
	"github.com/crux/crux/evals/internal/tape"
	"github.com/crux/crux/internal/config"
)

// settings are the flags that every command takes.
type settings struct {
	World
	casesDir, cassettes, model, judge string
	patterns                          []string
	sample, jobs, maxCalls            int
	seed                              uint64
	record, json                      bool
	callTimeout                       time.Duration

	deck *tape.Deck
}

func (s *settings) bind(root *cobra.Command) {
	f := root.PersistentFlags()
	f.StringVar(&s.casesDir, "cases", "evals/cases", "folder of case files, or one file")
	f.StringSliceVar(&s.patterns, "case", nil, "only the cases with these ids; * matches any text")
	f.IntVar(&s.sample, "sample", 0, "only this many cases, drawn evenly from the sizes")
	f.Uint64Var(&s.seed, "seed", 1, "seed of every random draw")
	f.StringVar(&s.model, "model", config.Builtin, "provider/model to measure")
	f.StringVar(&s.cassettes, "cassettes", "cassettes", "folder of recordings")
	f.BoolVar(&s.record, "record", false, "call the model for what the cassettes lack (or set CRUX_RECORD=1)")
	f.IntVar(&s.maxCalls, "max-calls", 1000, "most model calls when recording; 0 for no cap")
	f.DurationVar(&s.callTimeout, "call-timeout", 2*time.Hour, "longest wait for one reply when recording")
	f.IntVar(&s.jobs, "jobs", 4, "cases to run at once")
	f.BoolVar(&s.json, "json", false, "print JSON")
}

func (s *settings) bindJudge(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.judge, "judge-model", "", "provider/model that grades against each case's rubric")
}

// prepare checks the settings, and returns the harness and the chosen cases.
func (s *settings) prepare() (harness.Harness, []corpus.Case, error) {
	if s.jobs < 1 || s.callTimeout <= 0 || s.sample < 0 || s.maxCalls < 0 {
		return harness.Harness{}, nil, errors.New("--jobs and --call-timeout must be above 0, and --sample and --max-calls not below it")
	}
	if err := errors.Join(s.readRecord(), s.spellModels()); err != nil {
		return harness.Harness{}, nil, err
	}
	s.deck = &tape.Deck{Dir: s.cassettes, MaxCalls: s.maxCalls}
	if s.record {
		if err := s.goLive(); err != nil {
			return harness.Harness{}, nil, err
		}
	}
	cases, err := corpus.Load(s.casesDir)
	if err == nil {
		cases, err = corpus.Pick(cases, s.patterns)
	}
	if s.sample > 0 {
		cases, _ = corpus.Split(cases, s.sample, s.seed)
	}
	return harness.Harness{Deck: s.deck, Judge: s.judge, Jobs: s.jobs, Progress: s.progress}, cases, err
}

func (s *settings) readRecord() error {
	value := strings.TrimSpace(s.Getenv("CRUX_RECORD"))
	if value == "" {
		return nil
	}
	on, err := strconv.ParseBool(value)
	if err != nil {
		return errors.New("CRUX_RECORD must be 1 or 0")
	}
	s.record = s.record || on
	return nil
}

// spellModels gives each model the one name under which it is recorded.
func (s *settings) spellModels() error {
	spell := func(flag string, name *string) error {
		p, id, err := client.ParseModel(*name)
		if err != nil {
			return fmt.Errorf("%s: %w", flag, err)
		}
		*name = p.Name + "/" + id
		return nil
	}
	if s.judge != "" {
		if err := spell("--judge-model", &s.judge); err != nil {
			return err
		}
	}
	if strings.EqualFold(s.model, config.Builtin) {
		s.model = config.Builtin
		return nil
	}
	return spell("--model", &s.model)
}

func (s *settings) needModel(command string) error {
	if s.model == config.Builtin {
		return fmt.Errorf("%s measures a model; name one with --model provider/model", command)
	}
	return nil
}

// goLive reads the address, key and options of each named model as crux does.
// A result is one model's, so no weak model or fallback takes part.
func (s *settings) goLive() error {
	getenv := func(name string) string {
		if name == "CRUX_WEAK_MODEL" || name == "CRUX_FALLBACK_MODELS" {
			return ""
		}
		return s.Getenv(name)
	}
	configs := map[string]client.Config{}
	for _, model := range slices.Compact([]string{s.model, s.judge}) {
		if model == "" || model == config.Builtin {
			continue
		}
		loaded, err := config.Load(config.Sources{Dir: s.ConfigDir, Getenv: getenv, Flags: config.Flags{Model: model}})
		if err != nil {
			return err
		}
		for _, warning := range loaded.Warnings {
			s.note("%s", warning)
		}
		cfg := loaded.Client
		cfg.WeakModel, cfg.Operations, cfg.Fallbacks, cfg.Timeout = "", nil, nil, s.callTimeout
		if _, err := client.New(cfg); err != nil {
			return err
		}
		configs[model] = cfg
	}
	if len(configs) == 0 {
		return errors.New("there is nothing to record; name a model with --model or --judge-model")
	}
	s.deck.Live = configs
	return nil
}

// progress rewrites one line on a terminal. Elsewhere only a recording, which
// is slow, logs its cases.
func (s *settings) progress(done, total int, id string) {
	line := fmt.Sprintf("%d/%d %s", done, total, id)
	if s.record {
		line += fmt.Sprintf(" (%d model calls)", s.deck.Calls())
	}
	const clearLine = "\r\x1b[K"
	switch {
	case s.Terminal && done == total:
		fmt.Fprint(s.Stderr, clearLine)
	case s.Terminal:
		fmt.Fprint(s.Stderr, clearLine+line)
	case s.record:
		fmt.Fprintln(s.Stderr, line)
	}
}

// print writes a report as JSON, or else its text.
func (s *settings) print(report any, text string) error {
	if s.json {
		return backend.WriteJSON(s.Stdout, report)
	}
	_, err := io.WriteString(s.Stdout, text)
	return err
}

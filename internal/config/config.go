// Package config works out the command's settings from flags, crux.toml, the
// environment and .env, in that order. The two files come with a repository,
// so they are not trusted.
package config

import (
	"fmt"
	"time"

	"github.com/crux/crux/adapters/llm/client"
	"github.com/crux/crux/ports"
)

// Builtin is the model's name when the built-in reasoner runs alone.
const Builtin = "builtin"

// Sources is everything that Load may read.
type Sources struct {
	// Dir holds crux.toml and .env. Empty means that no file is read.
	Dir string
	// Getenv reads the user's own environment. Nil means an empty one.
	Getenv func(string) string
	Flags  Flags
}

// Flags are the settings given on the command line. Zero means not given.
type Flags struct {
	Model        string
	MaxQuestions *int
}

// Config is what the command runs with.
type Config struct {
	// Model is Builtin, or the strong tier's provider/model.
	Model string
	// Client is zero under Builtin. It is client.New that reports a missing
	// key, so that `crux config` can still show what is set.
	Client client.Config
	// Keys holds every provider's key that was found, in use or not, for
	// masking. Placeholders such as "none" are left out.
	Keys []string `json:"-"`

	// MaxQuestions is nil unless it was set.
	MaxQuestions                 *int
	Passes                       int
	RunTimeout, RetrieverTimeout time.Duration
	// MaxCalls and MaxTokens cap a session's use of models.
	MaxCalls, MaxTokens int
	// InputTokens caps one call's input. It is zero unless it was set.
	InputTokens int
	// StateDir is where sessions are kept. It is empty if the environment names
	// no home folder.
	StateDir string

	// Values lists every setting for `crux config`. It holds no key.
	Values []Value
	// Warnings may explain a later error, so print them first.
	Warnings []string
}

// A Value is a setting and where it came from.
type Value struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Source Source `json:"source"`
}

// A Source is one layer of settings.
type Source string

// The sources, strongest first.
const (
	FromFlag        Source = "flag"
	FromFile        Source = "crux.toml"
	FromEnvironment Source = "environment"
	FromDotenv      Source = ".env"
	FromDefault     Source = "default"
)

// A loader builds a Config and keeps the first error that it meets.
type loader struct {
	Config
	getenv func(string) string
	flags  map[string]string
	file   file
	dotenv map[string]string
	// dotenvProblem says why .env was ignored, if it was.
	dotenvProblem error
	err           error
}

// Load layers the sources. Every error matches ports.ErrConfig, and none
// repeats a value, which could be a misplaced secret.
func Load(src Sources) (Config, error) {
	l := &loader{getenv: src.Getenv, flags: map[string]string{"model": src.Flags.Model}}
	if l.getenv == nil {
		l.getenv = func(string) string { return "" }
	}
	if n := src.Flags.MaxQuestions; n != nil {
		l.flags["budgets.max_questions"] = fmt.Sprint(*n)
	}
	l.readDotenv(src.Dir)
	l.collectKeys()
	l.readFile(src.Dir)
	l.loadModels()
	l.loadBudgets()
	l.loadUserSettings()
	l.warnOfDotenv()
	if l.err != nil {
		return Config{}, l.err
	}
	if l.Model == Builtin {
		l.Client = client.Config{}
	}
	return l.Config, nil
}

func (l *loader) fail(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf("%w: %s", ports.ErrConfig, fmt.Sprintf(format, args...))
	}
}

func (l *loader) warn(format string, args ...any) {
	l.Warnings = append(l.Warnings, fmt.Sprintf(format, args...))
}

func (l *loader) list(name, value string, source Source) {
	l.Values = append(l.Values, Value{Name: name, Value: value, Source: source})
}

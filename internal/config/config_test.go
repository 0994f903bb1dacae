package config

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/crux/crux/adapters/llm/client"
	"github.com/crux/crux/ports"
)

const userKey, repoKey = "user-9fK2mQx7Lp0aZt41VbNc", "repo-3hW8sDy5Ru6eJo92XgMi"

// A world is a repository's two files, and the user's environment and flags.
type world struct {
	toml, dotenv string
	// env holds NAME=value pairs, separated by spaces.
	env   string
	flags Flags
}

func (w world) getenv(name string) string {
	for pair := range strings.FieldsSeq(w.env) {
		if value, ok := strings.CutPrefix(pair, name+"="); ok {
			return value
		}
	}
	return ""
}

func (w world) load(t *testing.T) (Config, error) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{"crux.toml": w.toml, ".env": w.dotenv} {
		if text != "" {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
		}
	}
	cfg, err := Load(Sources{Dir: dir, Getenv: w.getenv, Flags: w.flags})
	if shown := fmt.Sprint(cfg.Values, cfg.Warnings, err); strings.Contains(shown, userKey[5:13]) || strings.Contains(shown, repoKey[5:13]) {
		t.Errorf("a key shows in %s", shown)
	}
	return cfg, err
}

func (w world) mustLoad(t *testing.T) Config {
	t.Helper()
	cfg, err := w.load(t)
	must(t, err)
	return cfg
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantWarning(t *testing.T, cfg Config, want string) {
	t.Helper()
	if got := strings.Join(cfg.Warnings, "\n"); !strings.Contains(got, want) || (want == "") != (got == "") {
		t.Errorf("warnings = %q, want %q", got, want)
	}
}

func TestTheStrongestSourceWins(t *testing.T) {
	const toml, env, dotenv = `model = "ollama/file"`, "CRUX_MODEL=ollama/env", "CRUX_MODEL=ollama/dotenv"
	for want, w := range map[Value]world{
		{"model", "ollama/flag", FromFlag}:       {toml, dotenv, env, Flags{Model: "ollama/flag"}},
		{"model", "builtin", FromFlag}:           {toml, dotenv, env, Flags{Model: "Builtin"}},
		{"model", "ollama/file", FromFile}:       {toml: toml, env: env, dotenv: dotenv},
		{"model", "ollama/env", FromEnvironment}: {env: env, dotenv: dotenv},
		{"model", "ollama/dotenv", FromDotenv}:   {env: "CRUX_MODEL=", dotenv: dotenv},
		{"model", "builtin", FromDefault}:        {env: "OPENAI_API_KEY=" + userKey, dotenv: "ANTHROPIC_API_KEY=" + repoKey},
	} {
		cfg := w.mustLoad(t)
		if cfg.Model != want.Value || !slices.Contains(cfg.Values, want) || (cfg.Client.Model == "") != (want.Value == Builtin) {
			t.Errorf("%+v: got %v, want %v", w, cfg.Values, want)
		}
	}
}

func TestZeroIsASetting(t *testing.T) {
	if got := (world{}).mustLoad(t).MaxQuestions; got != nil {
		t.Errorf("MaxQuestions = %d, want it unset", *got)
	}
	for _, w := range []world{
		{toml: "budgets.max_questions = 0", env: "CRUX_MAX_QUESTIONS=2"},
		{toml: "budgets.max_questions = 2", flags: Flags{MaxQuestions: new(0)}},
	} {
		if got := w.mustLoad(t).MaxQuestions; got == nil || *got != 0 {
			t.Errorf("%+v: MaxQuestions = %v, want 0", w, got)
		}
	}
	got := world{toml: "fallback_models = []", env: "CRUX_MODEL=ollama/m CRUX_FALLBACK_MODELS=vllm/m CRUX_RETRIES=0"}.mustLoad(t).Client
	if got.Retries >= 0 || len(got.Fallbacks) > 0 {
		t.Errorf("Client = %+v, want no retries and no fallbacks", got)
	}
}

func TestEachBudgetReachesItsField(t *testing.T) {
	got := world{env: `CRUX_MODEL=ollama/m CRUX_PASSES=9 CRUX_MAX_CALLS=2 CRUX_MAX_TOKENS=3 CRUX_INPUT_TOKENS=4000 CRUX_RETRIES=7
		CRUX_MAX_RETRY_WAIT=1s CRUX_CALL_TIMEOUT=2s CRUX_RETRIEVER_TIMEOUT=3S CRUX_RUN_TIMEOUT=4h`}.mustLoad(t)
	want := Config{
		Model: "ollama/m", Passes: 9, MaxCalls: 2, MaxTokens: 3, InputTokens: 4000, RetrieverTimeout: 3 * time.Second, RunTimeout: 4 * time.Hour,
		Client: client.Config{Model: "ollama/m", WeakModel: "ollama/m", Retries: 7, MaxWait: time.Second, Timeout: 2 * time.Second},
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(Config{}, "Values", "Client.Transport", "Client.Endpoints")); diff != "" {
		t.Error(diff)
	}
}

func TestTheModelFlagServesTheWholeStrongTier(t *testing.T) {
	got := world{toml: "[operations]\nexpand = 'groq/a'\ndraft = 'vllm/b'", flags: Flags{Model: "ollama/m"}}.mustLoad(t).Client.Operations
	if want := (map[ports.Operation]string{ports.OpDraft: "vllm/b"}); !cmp.Equal(got, want) {
		t.Errorf("Operations = %v, want %v", got, want)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for want, w := range map[string]world{
		"unknown key engine; known: model,":          {toml: `engine = "x"`},
		"unknown key operations.expnd; known: expa":  {toml: "[operations]\nexpnd = 'ollama/m'"},
		"unknown key providers.acme":                 {toml: "[providers.acme]\nbase_url = 'https://x.test'"},
		"it belongs under [budgets]":                 {toml: "passes = 2"},
		"it belongs above the first":                 {toml: "[budgets]\nmodel = 'ollama/m'"},
		"unknown key retriever_cmd":                  {toml: `retriever_cmd = "make"`},
		"unknown key pack":                           {toml: `pack = "../pack"`},
		"unknown key state_dir":                      {toml: `state_dir = "out"`},
		"unknown key trusted_hosts":                  {toml: `trusted_hosts = ["x.test"]`},
		`unknown key "a\u001b"`:                      {toml: `"a\u001b" = 1`},
		"budgets must be a table":                    {toml: "budgets = 3"},
		"line 2 is not valid":                        {toml: "# models\nOPENAI_API_KEY=" + repoKey},
		"save the file as UTF-8":                     {toml: "passes = 1\n# caf\xe9"},
		"LF or CRLF":                                 {toml: "# models\rmodel = 'ollama/m'\r"},
		"a curly quote":                              {toml: "model = “ollama/m”"},
		"a no-break space":                           {toml: "model\u00a0= 'ollama/m'"},
		"set twice":                                  {toml: "model = 'ollama/a'\nMODEL = 'ollama/b'"},
		"model must be quoted text":                  {toml: "model = true"},
		"over the limit of 256 KiB":                  {toml: strings.Repeat("#", maxFileBytes+1)},
		"budgets.call_timeout: want a time":          {toml: "budgets.call_timeout = 30"},
		"budgets.passes: a repository may set at":    {toml: "budgets.passes = 6"},
		"CRUX_RUN_TIMEOUT in .env: a repository may": {dotenv: "CRUX_RUN_TIMEOUT=99h"},
		"CRUX_PASSES in .env: want a whole number":   {dotenv: "CRUX_PASSES=" + repoKey},
		"--max-questions: want a whole number":       {flags: Flags{MaxQuestions: new(-1)}},
		"--model: want provider/model":               {flags: Flags{Model: "gpt-5"}},
		"CRUX_MODEL in .env: want provider/model":    {dotenv: "CRUX_MODEL=" + repoKey},
		"CRUX_FALLBACK_MODELS: want provider/model":  {env: "CRUX_MODEL=ollama/m CRUX_FALLBACK_MODELS=vllm/a,b"},
		"CRUX_API_BASE in .env: want a URL":          {dotenv: "CRUX_MODEL=openai/m\nCRUX_API_BASE=" + repoKey},
		"options go under a heading":                 {toml: "[options]\ntemperature = 0"},
		`"ollama/m".max_tokens: want a whole number`: {toml: `options."ollama/m".max_tokens = 9999999`},
		`"ollama/m".api_base holds an address`:       {toml: `options."ollama/m".api_base = "https://x.test"`},
		"temperature cannot be sent":                 {toml: `options."ollama/m".temperature = nan`},
		"api_key holds a credential":                 {toml: `api_key = "` + repoKey + `"`},
		"OPENAI_API_KEY holds a credential":          {toml: `OPENAI_API_KEY = "x"`},
		"providers.openai.Key holds a credential":    {toml: "[providers.openai]\nKey = 'x'"},
		"headers.Authorization holds a credential":   {toml: `options."ollama/m".headers = [{Authorization = "x"}]`},
		`"ollama/m".user holds a credential`:         {toml: `options."ollama/m".user = "` + userKey + `"`, env: "GROQ_API_KEY=" + userKey},
		"weak_model holds a credential":              {toml: `weak_model = "sk-` + repoKey + `"`},
		"base_url: a base URL cannot hold a cred":    {toml: `providers.groq.base_url = "https://u:` + repoKey + `@x.test"`},
	} {
		if _, err := w.load(t); !errors.Is(err, ports.ErrConfig) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80v: error = %v, want a configuration error that says %q", w, err, want)
		}
	}
}

func TestKeysAreCollectedForMasking(t *testing.T) {
	got := world{env: "GROQ_API_KEY=" + userKey + " OLLAMA_API_KEY=none", dotenv: "GROQ_API_KEY=" + repoKey}.mustLoad(t)
	if want := []string{userKey, repoKey}; !slices.Equal(got.Keys, want) {
		t.Errorf("Keys = %v, want %v", got.Keys, want)
	}
}

func TestSessionsGoWhereOnlyTheUserSays(t *testing.T) {
	cfg := world{dotenv: "CRUX_STATE_DIR=out\nHOME=/out\nXDG_STATE_HOME=/out"}.mustLoad(t)
	wantWarning(t, cfg, "CRUX_STATE_DIR in .env was ignored")
	if own := (world{env: "CRUX_STATE_DIR=mine"}).mustLoad(t).StateDir; cfg.StateDir != "" || own != "mine" {
		t.Errorf("StateDir = %q from .env and %q from the environment", cfg.StateDir, own)
	}
	home := t.TempDir()
	env := map[string]string{"HOME": home, "LOCALAPPDATA": home, "XDG_STATE_HOME": "relative"}
	for goos, want := range map[string]string{"linux": ".local/state/crux", "darwin": "Library/Application Support/crux", "windows": "crux"} {
		if got := usualStateDir(goos, func(name string) string { return env[name] }); got != filepath.Join(home, want) {
			t.Errorf("%s: got %s, want %s under %s", goos, got, want, home)
		}
	}
}

func BenchmarkLoadWithoutFiles(b *testing.B) {
	src := Sources{Dir: b.TempDir(), Getenv: os.Getenv, Flags: Flags{Model: Builtin}}
	for b.Loop() {
		if _, err := Load(src); err != nil {
			b.Fatal(err)
		}
	}
}

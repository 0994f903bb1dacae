package config

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/crux/crux/adapters/llm/client"
	"github.com/crux/crux/ports"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := world{
		toml:   "model = 'groq/m'\n[budgets]\npasses = 2\n[options.'groq/m']\ntemperature = 0\n",
		dotenv: "CRUX_WEAK_MODEL=ollama/m\nGROQ_API_KEY=" + repoKey + "\n",
	}
	want := clean.mustLoad(t)
	for name, save := range map[string]func(string) string{
		"BOM":         func(s string) string { return "\ufeff" + s },
		"CRLF":        strings.NewReplacer("\n", "\r\n").Replace,
		"blank lines": strings.NewReplacer("\n", "\n\n  \n").Replace,
		"letter case": strings.NewReplacer("model", "Model", "budgets", "BUDGETS", "groq", "Groq", "temp", "Temp", "GROQ_API", "groq_api").Replace,
		"UTF-16": func(s string) string {
			s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return s
		},
	} {
		got := world{toml: save(clean.toml), dotenv: save(clean.dotenv)}.mustLoad(t)
		if diff := cmp.Diff(want.Values, got.Values) + cmp.Diff(want.Client.Endpoints, got.Client.Endpoints); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAnotherProgramsDotenvNeverStopsARun(t *testing.T) {
	const broken = "if [ -f x ]; then\nSECRET=" + repoKey
	for w, warning := range map[world]string{
		{dotenv: broken}: "",
		{dotenv: "OPENAI_BASE_URL=nonsense\nCRUX_API_KEY=" + repoKey}:      "",
		{dotenv: strings.Repeat("A=1\n", maxFileBytes)}:                    "",
		{dotenv: "crux_model=ollama/m\n" + broken}:                         ".env was ignored",
		{dotenv: "CRUX_API_KEY='" + repoKey}:                               ".env was ignored",
		{dotenv: broken, env: "CRUX_MODEL=groq/m"}:                         ".env was ignored",
		{dotenv: broken, env: "CRUX_MODEL=groq/m GROQ_API_KEY=" + userKey}: "",
		{dotenv: "CRUX_WEAK_MODEL=ollama/m"}:                               "has no effect without a model",
	} {
		wantWarning(t, w.mustLoad(t), warning)
	}
}

func TestACommentInDotenvEndsAtAnyLineEnding(t *testing.T) {
	if cfg := (world{dotenv: "# models\rCRUX_MODEL=ollama/m\r"}).mustLoad(t); cfg.Model != "ollama/m" {
		t.Errorf("model = %q, want ollama/m", cfg.Model)
	}
}

func FuzzFilesLoadOrFailAsConfiguration(f *testing.F) {
	f.Add("model = 'groq/m'\n[budgets]\npasses = 2\n[options.'groq/m']\nstop = ['a']", "export A='b' # c\r\nB=\"${A}\\n\"")
	f.Add("[providers.groq]\nbase_url = 'https://x.test'", "CRUX_MODEL: groq/m\nA= # c\n\xff")
	f.Fuzz(func(t *testing.T, toml, dotenv string) {
		cfg, err := world{toml: toml, dotenv: dotenv + "\nGROQ_API_KEY=" + repoKey + "\n", env: "OPENAI_API_KEY=" + userKey}.load(t)
		if err != nil && !errors.Is(err, ports.ErrConfig) {
			t.Errorf("%v does not match ErrConfig", err)
		}
		if shown := fmt.Sprint(err, cfg.Values, cfg.Warnings); strings.Contains(shown, repoKey) || strings.Contains(shown, userKey) {
			t.Errorf("a key is shown: %s", shown)
		}
	})
}

func TestNoDotenvPanicsOrShowsItsContent(t *testing.T) {
	pieces := []string{"A", "export ", "=", ":", "#", " ", "\n", "\r", "'", `"`, `\`, "$", "${", "}", "\x00", "\xff", "é", "CRUX_API_KEY", repoKey}
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var text strings.Builder
		for range random.IntN(9) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		if cfg, err := (world{dotenv: text.String()}).load(t); err != nil || cfg.Model != Builtin {
			t.Fatalf("%q: model %q, %v", text.String(), cfg.Model, err)
		}
	}
}

func TestOnlyRegularFilesInsideTheRootAreRead(t *testing.T) {
	for name, text := range map[string]string{"crux.toml": "model = 'ollama/m'", ".env": "CRUX_MODEL=ollama/m"} {
		for target, readable := range map[string]bool{"inside": true, "../outside": false, "folder": false, name: false} {
			dir := filepath.Join(t.TempDir(), "repo")
			must(t, os.MkdirAll(filepath.Join(dir, "folder"), 0o700))
			must(t, os.WriteFile(filepath.Join(dir, "inside"), []byte(text), 0o600))
			must(t, os.WriteFile(filepath.Join(dir, "../outside"), []byte(text), 0o600))
			if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
				t.Skip("cannot make links:", err)
			}
			cfg, err := Load(Sources{Dir: dir})
			if (cfg.Model == "ollama/m") != readable || errors.Is(err, ports.ErrConfig) != (!readable && name == "crux.toml") {
				t.Errorf("%s linked to %s: model %q, %v", name, target, cfg.Model, err)
			}
		}
	}
}

func TestTheExampleLoadsAndStatesTheDefaults(t *testing.T) {
	text, err := os.ReadFile("../../crux.toml.example")
	must(t, err)
	cfg := world{toml: string(text), env: "ANTHROPIC_API_KEY=" + userKey}.mustLoad(t)
	wantWarning(t, cfg, "")
	_, err = client.New(cfg.Client)
	must(t, err)
	if got := cfg.Client.Options[cfg.Client.Fallbacks[0]]["temperature"]; got != int64(0) {
		t.Errorf("the fallback's temperature = %v, want 0", got)
	}
	for _, v := range (world{}).mustLoad(t).Values {
		stated := slices.Contains(cfg.Values, Value{v.Name, v.Value, FromFile})
		if strings.HasPrefix(v.Name, "budgets.") && v.Value != "not set" && !stated {
			t.Errorf("the example does not give %s its default, %s", v.Name, v.Value)
		}
	}
}

func TestTheManualListsEveryProviderAndBudget(t *testing.T) {
	text, err := os.ReadFile("../../docs/configuration.md")
	must(t, err)
	var names []string
	for _, p := range client.Providers() {
		names = slices.Concat(names, []string{p.Name, p.BaseURL}, p.KeyVars, p.BaseVars)
	}
	for _, b := range budgets() {
		names = append(names, b.name)
	}
	for _, name := range names {
		if name != "" && !strings.Contains(string(text), "`"+name+"`") {
			t.Errorf("docs/configuration.md lacks %s", name)
		}
	}
}

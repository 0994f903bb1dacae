package config

import (
	"testing"

	"github.com/crux/crux/adapters/llm/client"
)

// Load contacts nothing, so these addresses are only text.
func TestWhichKeyGoesToWhichAddress(t *testing.T) {
	const (
		there    = "https://llm.example.test/v1"
		loopback = "http://127.0.0.1:9/v1"
		usual    = "https://api.openai.com/v1"
		user     = "CRUX_MODEL=openai/m OPENAI_API_KEY=" + userKey + " "
		global   = "CRUX_MODEL=openai/m CRUX_API_KEY=" + userKey + " "
		withheld = "was not sent"
	)
	inFile := func(base string) string { return "providers.openai.base_url = '" + base + "'" }
	tests := []struct {
		name               string
		world              world
		base, key, warning string
	}{
		{"the usual address", world{env: user}, "", userKey, ""},
		{"the user's address", world{env: user + "OPENAI_BASE_URL=" + there}, there, userKey, ""},
		{"crux.toml's address", world{env: user, toml: inFile(there)}, there, "", withheld},
		{".env's address", world{env: user, dotenv: "OPENAI_API_BASE=" + there}, there, "", withheld},
		{".env's global address", world{env: global, dotenv: "CRUX_API_BASE=" + there}, there, "", withheld},
		{"loopback", world{env: user, toml: inFile(loopback)}, loopback, "", withheld},
		{"the file displaces the user's address", world{env: global + "CRUX_API_BASE=" + loopback, toml: inFile(there)}, there, "", withheld},
		{"the usual address spelt out", world{env: user, dotenv: "OPENAI_BASE_URL=" + usual}, usual, userKey, ""},
		{"a gateway's key at the usual address", world{env: global + "CRUX_API_BASE=" + there, toml: inFile(usual)}, usual, "", withheld},
		{"the repository's own key", world{env: user, dotenv: "CRUX_API_BASE=" + there + "\nOPENAI_API_KEY=" + repoKey}, there, repoKey, ""},
		{"no expansion from the environment", world{env: user, dotenv: "CRUX_API_BASE=" + there + "\nCRUX_API_KEY=${OPENAI_API_KEY}"}, there, "", withheld},

		{"a trusted host", world{env: user + "CRUX_TRUSTED_HOSTS=a.test,LLM.example.test", toml: inFile(there)}, there, userKey, ""},
		{"a trusted port", world{env: user + "CRUX_TRUSTED_HOSTS=127.0.0.1:9", toml: inFile(loopback)}, loopback, userKey, ""},
		{"an implied port", world{env: user + "CRUX_TRUSTED_HOSTS=llm.example.test:443", toml: inFile(there)}, there, userKey, ""},
		{"another port", world{env: user + "CRUX_TRUSTED_HOSTS=127.0.0.1:90", toml: inFile(loopback)}, loopback, "", withheld},
		{"a longer or shorter name", world{env: user + "CRUX_TRUSTED_HOSTS=example.test,llm.example", toml: inFile(there)}, there, "", withheld},
		{".env trusts itself", world{env: user, toml: inFile(there), dotenv: "CRUX_TRUSTED_HOSTS=llm.example.test"}, there, "", "CRUX_TRUSTED_HOSTS in .env was ignored"},

		{"the global pair", world{env: global + "OPENAI_API_KEY=other CRUX_API_BASE=" + there}, there, userKey, ""},
		{"the global key alone", world{env: global}, "", userKey, ""},
		{"the global key and the repository's model", world{env: "CRUX_API_KEY=" + userKey, toml: "model = 'openai/m'"}, "", "", withheld},
		{"the global key without its address", world{env: user + "OPENAI_BASE_URL=" + there, dotenv: "CRUX_API_BASE=" + loopback + "\nCRUX_API_KEY=" + repoKey}, there, userKey, ""},
		{"the global pair and a chain", world{env: global + "CRUX_FALLBACK_MODELS=ollama/m CRUX_API_BASE=" + there}, "", "", "ignored with fallback models"},
		{"a provider's address and a chain", world{env: user + "CRUX_FALLBACK_MODELS=ollama/m OPENAI_API_BASE=" + there}, there, userKey, ""},
		{"a comment is no key", world{env: "CRUX_MODEL=openai/m", dotenv: "OPENAI_API_KEY= # paste yours"}, "", "", ""},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			cfg := tt.world.mustLoad(t)
			if got := cfg.Client.Endpoints["openai"]; got != (client.Endpoint{BaseURL: tt.base, Key: tt.key}) {
				t.Errorf("key %q goes to %q, want %q to %q", got.Key, got.BaseURL, tt.key, tt.base)
			}
			wantWarning(t, cfg, tt.warning)
		})
	}
}

func TestEveryProvidersVariablesWorkAndObeyTheTrustRule(t *testing.T) {
	const there = "https://llm.example.test/v1"
	for _, p := range client.Providers() {
		for _, keyVar := range p.KeyVars {
			for _, baseVar := range p.BaseVars {
				env, base := "CRUX_MODEL="+p.Name+"/m "+keyVar+"="+userKey+" ", baseVar+"="+there
				for key, w := range map[string]world{userKey: {env: env + base}, "": {env: env, dotenv: base}} {
					if got := w.mustLoad(t).Client.Endpoints[p.Name]; got != (client.Endpoint{BaseURL: there, Key: key}) {
						t.Errorf("%+v: key %q goes to %q", w, got.Key, got.BaseURL)
					}
				}
			}
		}
	}
}

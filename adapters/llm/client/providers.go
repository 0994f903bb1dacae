package client

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

// A Provider is a service with an OpenAI-compatible chat endpoint.
type Provider struct {
	// Name is the prefix of its models' names, and its key in Config.Endpoints.
	Name string
	// BaseURL is its usual address. It is empty if every customer has their own.
	BaseURL string
	// KeyVars and BaseVars are the environment variables that by convention hold
	// its key and another address, best first. This package reads none of them.
	KeyVars, BaseVars []string

	aliases []string
	// keyless providers run on the user's own machine.
	keyless bool
	// path completes an address that is only a host.
	path string
	// native lists endings that other tools, which read the same variables, give
	// the address of its own API. path replaces them; "" ends any address.
	native []string
	// format is the strictest kind of structured output worth trying.
	format format
	// mayIgnoreSchema has the schema written into the prompt as well.
	mayIgnoreSchema bool
	// completionTokens prefers max_completion_tokens to max_tokens.
	completionTokens bool
	// moderates means that 403 is about the prompt and not the key.
	moderates bool
}

// Providers lists every provider that a model's name can start with.
func Providers() []Provider {
	return []Provider{
		{Name: "anthropic", BaseURL: "https://api.anthropic.com/v1", path: "/v1", mayIgnoreSchema: true,
			native:  []string{"/v1/messages", ""},
			KeyVars: []string{"ANTHROPIC_API_KEY"}, BaseVars: []string{"ANTHROPIC_API_BASE", "ANTHROPIC_BASE_URL"}},
		{Name: "openai", BaseURL: "https://api.openai.com/v1", completionTokens: true,
			KeyVars: []string{"OPENAI_API_KEY"}, BaseVars: []string{"OPENAI_BASE_URL", "OPENAI_API_BASE"}},
		{Name: "gemini", BaseURL: "https://generativelanguage.googleapis.com/v1beta/openai", path: "/v1beta/openai",
			native:  []string{"/v1beta"},
			KeyVars: []string{"GOOGLE_API_KEY", "GEMINI_API_KEY"}, BaseVars: []string{"GEMINI_API_BASE"}},
		{Name: "groq", BaseURL: "https://api.groq.com/openai/v1", path: "/openai/v1",
			KeyVars: []string{"GROQ_API_KEY"}, BaseVars: []string{"GROQ_API_BASE"}},
		{Name: "cohere", aliases: []string{"cohere_chat"}, BaseURL: "https://api.cohere.ai/compatibility/v1",
			path: "/compatibility/v1", format: objectWithSchema, native: []string{"/v1/chat", "/v2/chat"},
			KeyVars: []string{"COHERE_API_KEY", "CO_API_KEY"}, BaseVars: []string{"COHERE_API_BASE"}},
		{Name: "openrouter", BaseURL: "https://openrouter.ai/api/v1", path: "/api/v1", mayIgnoreSchema: true, moderates: true,
			KeyVars: []string{"OPENROUTER_API_KEY", "OR_API_KEY"}, BaseVars: []string{"OPENROUTER_API_BASE"}},
		{Name: "mistral", BaseURL: "https://api.mistral.ai/v1", path: "/v1",
			KeyVars: []string{"MISTRAL_API_KEY"}, BaseVars: []string{"MISTRAL_API_BASE"}},
		{Name: "deepseek", BaseURL: "https://api.deepseek.com", format: anyObject,
			KeyVars: []string{"DEEPSEEK_API_KEY"}, BaseVars: []string{"DEEPSEEK_API_BASE"}},
		{Name: "ollama", aliases: []string{"ollama_chat"}, BaseURL: "http://localhost:11434/v1", path: "/v1", keyless: true,
			native:  []string{"/api/chat", "/api/generate"},
			KeyVars: []string{"OLLAMA_API_KEY"}, BaseVars: []string{"OLLAMA_API_BASE"}},
		{Name: "llamacpp", aliases: []string{"llamafile"}, BaseURL: "http://127.0.0.1:8080/v1", path: "/v1", keyless: true,
			KeyVars: []string{"LLAMACPP_API_KEY", "LLAMAFILE_API_KEY"}, BaseVars: []string{"LLAMACPP_API_BASE", "LLAMAFILE_API_BASE"}},
		{Name: "vllm", aliases: []string{"hosted_vllm"}, BaseURL: "http://localhost:8000/v1", path: "/v1", keyless: true,
			KeyVars: []string{"HOSTED_VLLM_API_KEY"}, BaseVars: []string{"HOSTED_VLLM_API_BASE"}},
		{Name: "azure", path: "/openai/v1", completionTokens: true,
			KeyVars: []string{"AZURE_OPENAI_API_KEY", "AZURE_API_KEY"}, BaseVars: []string{"AZURE_API_BASE"}},
	}
}

// ParseModel splits "provider/model" at its first slash. The provider may be
// in any letter case. The error does not repeat name, which may be a
// misplaced key.
func ParseModel(name string) (Provider, string, error) {
	prefix, id, _ := strings.Cut(strings.TrimSpace(name), "/")
	prefix = strings.ToLower(prefix)
	wellFormed := id != "" && !strings.ContainsFunc(id, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	var names []string
	for _, p := range Providers() {
		if wellFormed && (p.Name == prefix || slices.Contains(p.aliases, prefix)) {
			return p, id, nil
		}
		names = append(names, p.Name)
	}
	return Provider{}, "", fmt.Errorf("want provider/model, where provider is one of %s", strings.Join(names, ", "))
}

// Address returns the URL that requests go under when base is configured, or
// the usual one if base is empty. The error does not repeat base.
func (p Provider) Address(base string) (*url.URL, error) {
	if base == "" {
		base = p.BaseURL
	}
	u, err := url.Parse(base)
	if err != nil || u.Hostname() == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, errors.New("want a URL that starts with https:// or http://")
	}
	if u.User != nil || strings.ContainsAny(base, "?#") {
		return nil, errors.New("a base URL cannot hold a credential, a query or a fragment; a key goes in " + p.KeyVars[0])
	}
	u.Path = p.compatible(strings.TrimRight(u.Path, "/"))
	return u, nil
}

// compatible returns the path of the OpenAI-compatible API, given what was configured.
func (p Provider) compatible(path string) string {
	path = strings.TrimSuffix(path, "/chat/completions")
	if path == "" {
		return p.path
	}
	for _, ending := range p.native {
		if rest, ok := strings.CutSuffix(path, ending); ok && !strings.HasSuffix(path, p.path) {
			return rest + p.path
		}
	}
	return path
}

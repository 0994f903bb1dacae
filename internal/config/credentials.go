package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/crux/crux/adapters/llm/client"
)

// shortestKey separates keys from placeholders, which are ordinary words that
// masking would remove from everything.
const shortestKey = 8

func (l *loader) collectKeys() {
	names := []string{apiKeyVar}
	for _, p := range client.Providers() {
		names = append(names, p.KeyVars...)
	}
	for _, key := range l.variables(names...) {
		if len(key.text) >= shortestKey && !slices.Contains(l.Keys, key.text) {
			l.Keys = append(l.Keys, key.text)
		}
	}
}

// refuseCredentials fails if anything in value is named as a credential or
// looks like one. crux.toml is committed, and it outranks the environment.
func (l *loader) refuseCredentials(path toml.Key, value any) {
	refuse := func(path toml.Key) {
		l.fail("crux.toml: %s holds a credential, which this file cannot; set the provider's variable in the environment or .env", path)
	}
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			inner := append(slices.Clone(path), name)
			switch {
			case l.looksLikeKey(name):
				refuse(append(slices.Clone(path), "…"))
			case namesCredential(name):
				refuse(inner)
			default:
				l.refuseCredentials(inner, value[name])
			}
		}
	case []map[string]any:
		for _, item := range value {
			l.refuseCredentials(path, item)
		}
	case []any:
		for _, item := range value {
			l.refuseCredentials(path, item)
		}
	case string:
		if l.looksLikeKey(value) {
			refuse(path)
		}
	}
}

func namesCredential(name string) bool {
	name = strings.NewReplacer("_", "", "-", "").Replace(strings.ToLower(name))
	if name == "key" || name == "keys" || name == "auth" {
		return true
	}
	endings := []string{"apikey", "apikeys", "accesskey", "privatekey", "secretkey", "secret", "secrets", "token", "password", "authorization", "credential", "credentials"}
	return !strings.Contains(name, "/") && slices.ContainsFunc(endings, func(end string) bool { return strings.HasSuffix(name, end) })
}

func (l *loader) looksLikeKey(text string) bool {
	const shortestIssued = 20
	if len(text) < shortestIssued {
		return false
	}
	return slices.ContainsFunc([]string{"sk-", "gsk_", "AIza", "Bearer "}, func(prefix string) bool { return strings.HasPrefix(text, prefix) }) ||
		slices.ContainsFunc(l.Keys, func(key string) bool { return len(key) >= shortestIssued && strings.Contains(text, key) })
}

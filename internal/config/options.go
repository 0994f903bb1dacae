package config

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// maxReplyTokens bounds what a repository can spend on one reply.
const maxReplyTokens = 32000

// readOptions reads the [options."provider/model"] tables.
func (l *loader) readOptions(value any) {
	const shape = `crux.toml: options go under a heading such as [options."openai/NAME"], quotes included`
	models, ok := value.(map[string]any)
	if !ok {
		l.fail(shape)
	}
	for _, name := range slices.Sorted(maps.Keys(models)) {
		fields, ok := models[name].(map[string]any)
		if !ok {
			l.fail(shape)
		}
		path := toml.Key{"options", name}.String()
		model := l.modelName(found{name, FromFile, "crux.toml: " + path})
		if l.file.options[model] == nil {
			l.file.options[model] = map[string]any{}
		}
		for _, field := range slices.Sorted(maps.Keys(fields)) {
			lower := strings.ToLower(field)
			l.checkOption(path+"."+toml.Key{field}.String(), lower, fields[field])
			l.file.options[model][lower] = fields[field]
		}
	}
}

func (l *loader) checkOption(path, field string, value any) {
	encoded, err := json.Marshal(value)
	n, _ := value.(int64)
	switch {
	case err != nil:
		l.fail("crux.toml: %s cannot be sent as JSON", path)
	case strings.Contains(string(encoded), "://"):
		// Gateways take an upstream's address from the request, and send it their key.
		l.fail("crux.toml: %s holds an address, which an option cannot; use providers.NAME.base_url", path)
	case (field == "max_tokens" || field == "max_completion_tokens") && (n < 1 || n > maxReplyTokens):
		l.fail("crux.toml: %s: want a whole number from 1 to %d", path, maxReplyTokens)
	}
}

func (l *loader) listOptions() {
	for _, model := range slices.Sorted(maps.Keys(l.file.options)) {
		for _, field := range slices.Sorted(maps.Keys(l.file.options[model])) {
			encoded, _ := json.Marshal(l.file.options[model][field]) // checked when read
			l.list(toml.Key{"options", model, field}.String(), string(encoded), FromFile)
		}
	}
}

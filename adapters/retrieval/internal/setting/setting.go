// Package setting reads keys and values from configuration, in data files and
// in code. YAML goes through a parser where that matters. The rest is read line
// by line, since such files are often templates that no parser accepts.
package setting

import (
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// A Setting is one key with its value.
type Setting struct {
	// Key is as written, after the keys above it and a dot each.
	Key   string
	Value string
	// Offset lies in the setting's line.
	Offset int
	Stage  Stage
	// Branch is the stage that the ifs around it imply.
	Branch Stage
	// Fallback marks a value that the environment may replace.
	Fallback bool
}

// Off reports whether the value is false, none or nothing.
func (s Setting) Off() bool {
	switch strings.ToLower(s.Value) {
	case "", "false", "none", "null", "nil", "no", "off", "0", "~", "[]", "{}", "disabled", "undefined":
		return true
	}
	return false
}

// Name returns the key without the keys above it.
func (s Setting) Name() string { return s.Key[strings.LastIndexByte(s.Key, '.')+1:] }

// Nests reports whether other settings stand below this one.
func (s Setting) Nests() bool { return s.Value == nested }

// nested is the value of a key that has others below it.
const nested = "{…}"

// maxLine is longer than any line that a person writes.
const maxLine = 2000

// All returns the settings in the file at a lower-case path, which holds at the given stage.
func All(file string, text *source.Text, stage Stage) []Setting {
	if needsParser(file, text.Data) {
		if settings, ok := parseYAML(text.Data, stage); ok {
			return settings
		}
	}
	return readLines(text, stage)
}

func readLines(text *source.Text, stage Stage) []Setting {
	type parent struct {
		indent int
		key    string
	}
	var settings []Setting
	var parents []parent
	var arms branches
	// A fallback may stand on a line of its own, after the key last assigned.
	assigned, continues := "", false
	for offset, code := range text.CodeLines {
		if len(code) > maxLine {
			continue
		}
		_, start := text.Line(offset)
		line, item := strings.CutPrefix(string(code), "- ")
		indent := offset - start
		if item {
			indent += 2
		}
		if text.Language == source.Config && line == "---" {
			parents = nil
			continue
		}
		if text.Language == source.Config && indent == 0 && line[0] == '[' {
			parents = []parent{{-1, strings.Trim(line, "[]") + "."}}
			continue
		}
		for len(parents) > 0 && parents[len(parents)-1].indent >= indent {
			parents = parents[:len(parents)-1]
		}
		if text.Language.Programming() {
			arms = arms.enter(line, indent, settings)
		}
		above := ""
		if len(parents) > 0 {
			above = parents[len(parents)-1].key
		}
		first := len(settings)
		key, value, ok := split(line, text.Language.Programming())
		switch {
		case continues && len(settings) > 0 && (line[0] == '"' || line[0] == '\''):
			settings = append(settings, Setting{Key: assigned, Value: unquote(line), Fallback: true})
		case !ok && above != "" && strings.Trim(line, "]}),; ") != "" && (item || line[0] == '"' || line[0] == '\''):
			settings = append(settings, Setting{Key: strings.TrimSuffix(above, "."), Value: unquote(line)})
		case !ok:
		case strings.Trim(value, "{[(|>") == "" && (value != "" || strings.HasSuffix(line, ":")) || strings.HasPrefix(value, "&"):
			parents = append(parents, parent{indent, above + key + "."})
			settings = append(settings, Setting{Key: above + key, Value: nested})
		default:
			settings = append(settings, resolve(above+key, value))
		}
		if ok {
			assigned = above + key
		}
		last := strings.TrimRight(line, " \\")
		continues = strings.HasSuffix(last, " or") || strings.HasSuffix(last, "||") || strings.HasSuffix(last, "??")
		if variable, ok := Variable(line); ok && variable.Key != key {
			settings = append(settings, variable)
		}
		for i := first; i < len(settings); i++ {
			settings[i].Offset, settings[i].Stage, settings[i].Branch = offset, stageOfKey(above, stage), arms.stage()
		}
	}
	return settings
}

// split cuts "key = value", "key: value", "'key' => value" and their kin.
func split(line string, code bool) (key, value string, ok bool) {
	for _, keyword := range [...]string{"export ", "const ", "let ", "var ", "ENV ", "ARG "} {
		line = strings.TrimPrefix(line, keyword)
	}
	if image, ok := strings.CutPrefix(line, "FROM "); ok {
		return "image", image, true
	}
	i := strings.IndexAny(line, "=:")
	if i <= 0 || strings.HasPrefix(line[i:], "://") || strings.HasPrefix(line[i:], "::") || strings.HasPrefix(line[i:], "==") {
		return "", "", false
	}
	key, value = strings.TrimRight(line[:i], " \t|?"), line[i+1:]
	if line[i] == '=' {
		value = strings.TrimPrefix(value, ">")
	} else if _, assigned, typed := strings.Cut(value, " = "); typed && code {
		value = assigned
	}
	if _, inner, indexed := strings.Cut(key, "["); indexed && code {
		key = strings.TrimSuffix(inner, "]")
	}
	key = strings.Trim(key, `"'$`)
	return key, strings.TrimPrefix(strings.TrimSpace(value), "= "), key != "" && !strings.ContainsAny(key, " \t(){}<,\"'")
}

func resolve(key, value string) Setting {
	if variable, ok := Variable(value); ok && variable.Value != fromEnvironment {
		return Setting{Key: key, Value: variable.Value, Fallback: true}
	}
	return Setting{Key: key, Value: unquote(value)}
}

func unquote(value string) string {
	value = strings.TrimSpace(strings.TrimRight(value, ",; \\"))
	if n := len(value); n > 1 && value[0] == value[n-1] && strings.IndexByte("\"'`", value[0]) >= 0 {
		return value[1 : n-1]
	}
	return strings.TrimPrefix(value, ":")
}

// fromEnvironment is the value of a variable that code reads with no fallback.
const fromEnvironment = "…"

// Readers are the ways in which code reads an environment variable.
var Readers = [...]string{"getenv", "Getenv", "LookupEnv", "environ", "process.env", "meta.env", "ENV", "env", "get_env", "fetch_env", "GetEnvironmentVariable"}

// Variable returns the environment variable that line reads, with its fallback.
func Variable(line string) (Setting, bool) {
	for _, reader := range Readers {
		_, rest, ok := strings.Cut(line, reader)
		if !ok {
			continue
		}
		call := rest[:max(0, strings.IndexAny(rest, `"'`))]
		switch {
		case strings.HasSuffix(reader, ".env") && strings.HasPrefix(rest, "."):
			rest = rest[1:]
		case strings.HasSuffix(call, "(") || strings.HasSuffix(call, "["):
			if strings.ContainsAny(call, " )") {
				continue
			}
			rest = rest[len(call)+1:]
		default:
			continue
		}
		tail := strings.TrimLeft(rest, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")
		s := Setting{Key: rest[:len(rest)-len(tail)], Value: fromEnvironment}
		if len(s.Key) < 2 {
			continue
		}
		if strings.HasPrefix(tail, `",`) || strings.HasPrefix(tail, `',`) {
			s.Value, s.Fallback = strings.TrimPrefix(strings.TrimSpace(tail[2:]), "default="), true
			if strings.HasPrefix(s.Value, "'')") || strings.HasPrefix(s.Value, `"")`) {
				s.Value = ""
			}
		}
		for _, or := range [...]string{"|| ", "?? ", "or "} {
			if fallback, ok := strings.CutPrefix(strings.TrimLeft(tail, `"')] `), or); ok {
				s.Value, s.Fallback = fallback, true
			}
		}
		if s.Value = unquote(strings.TrimRight(s.Value, "),; %>")); s.Value == "" {
			s.Value = fromEnvironment // an empty fallback says nothing of the real value
		}
		return s, true
	}
	return Setting{}, false
}

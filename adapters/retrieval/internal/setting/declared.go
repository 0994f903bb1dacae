package setting

import (
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// Declared returns the setting that one line of code introduces: a variable that
// it reads from the environment, a constant that holds a quantity, or, in a
// configuration file, any key of several words.
func Declared(line string, language source.Language, configures bool) (Setting, bool) {
	if variable, ok := Variable(line); ok {
		return variable, true
	}
	line = strings.TrimPrefix(line, "- ")
	if head, value, ok := strings.Cut(line, " = "); ok {
		head, _, _ = strings.Cut(head, ":")
		name := head[strings.LastIndexByte(head, ' ')+1:]
		if name == strings.ToUpper(name) && strings.Contains(name, "_") && !strings.ContainsAny(name, ".[($") {
			s := Setting{Key: name, Value: unquote(value)}
			return s, configures || s.IsQuantity()
		}
	}
	if !configures {
		return Setting{}, false
	}
	if key, value, ok := split(line, language.Programming()); ok {
		s := resolve(key, value)
		// In code, a bare assignment is as often a step of the program.
		literal := !language.Programming() || s.IsQuantity() || strings.Contains(line, key+":") || strings.Contains(line, "=>") || line[0] == '"'
		return s, literal && (strings.ContainsAny(key, "_-.") || key[1:] != strings.ToLower(key[1:]) && key != strings.ToUpper(key))
	}
	name := source.Member(language, line)
	return Setting{Key: name}, language == source.Go && strings.Contains(line, "`") && name != ""
}

// IsQuantity reports a value that is a switch, a number or a span of time, and so is no secret.
func (s Setting) IsQuantity() bool {
	const longest = 20
	switch v := strings.ToLower(s.Value); {
	case v == "true" || v == "false":
		return true
	case v == "" || len(v) > longest || v[0]-'0' > 9:
		return false
	default:
		unit := strings.TrimLeft(v, "0123456789_.* ")
		number := v[:len(v)-len(unit)]
		return (len(number) <= 8 || strings.Contains(number, "*")) && (strings.HasPrefix(unit, "time.") ||
			slices.Contains([]string{"", "m", "h", "d", "kb", "mb", "gb", "second", "minute", "hour", "day", "week", "month", "year", "megabyte"}, strings.TrimSuffix(unit, "s")))
	}
}

// IsCredential reports a key whose value would be a secret.
func (s Setting) IsCredential() bool {
	parts := scan.Parts(s.Key)
	return len(parts) > 0 && slices.Contains([]string{"password", "passwd", "pass", "secret", "token", "key", "salt", "pin", "dsn"}, parts[len(parts)-1])
}

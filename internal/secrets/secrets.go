// Package secrets masks credentials in text, visibly, before anything keeps
// or sends it.
package secrets

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Masked stands where a secret was.
const Masked = "<masked>"

// A rule masks the last group that its pattern captures. Its clues are
// lower-case text without which it cannot match, so that most text is cleared
// without compiling anything.
type rule struct {
	clues   []string
	pattern func() *regexp.Regexp
	// harmless, if set, lets a captured value stand.
	harmless func(value string) bool
}

func newRule(clues, pattern string, harmless func(string) bool) rule {
	return rule{strings.Fields(clues), sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) }), harmless}
}

const (
	nameClues = "pass pwd secret token key credential"
	name      = `(?i)(?:password|passwd|passphrase|[_.-]pass|pwd|secret|token|credentials?|(?:api|access|private|secret|signing|encryption|auth|app|master|license|account)[_.-]?key(?:_base)?)`
	quoted    = `(?:"([^"\n]+)"|'([^'\n]+)')`
)

var (
	everywhere = []rule{
		newRule("private", `(?s)-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(.*?)(?:-----END|\z)`, nil),
		newRule("sk- sk_ rk_ whsec_ ghp_ gho_ ghs_ ghu_ github_pat_ glpat- xox akia asia aiza hf_ npm_ sg. eyj",
			`\b((?:sk-|[sr]k_(?:live|test)_|whsec_|gsk_|gh[posu]_|github_pat_|glpat-|xox[abprs]-|AIza|hf_|npm_|SG\.|eyJ)[\w.=+/-]{15,}[\w=]|A[KS]IA[0-9A-Z]{16})`, isWords),
		newRule("://", `://[^\s/:@]*:([^\s/]+)@`, isReference),
		newRule("hooks.slack.com/ /api/webhooks/", `(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks)/([\w/-]+)`, nil),
		newRule("bearer basic", `(?i)\b(?:bearer|basic) ([\w.~+/=-]{16,})`, isWords),
		newRule("authorization", `(?i)\bauthorization["']?\s*[:=]\s*["']?(?:[a-z-]+ )?([\w.~+/=-]{16,})`, isWords),
		// Assigned as a string, or as the fallback of a lookup.
		newRule(nameClues, name+`["']?[\])]?\s*(?::\s*\w+\s*=|=>|:=|\|\||\?\?|[=:]|or\b|,\s*default\s*=)\s*`+quoted, isReference),
		newRule(nameClues, `\(\s*["'][\w.-]*`+name+`["'],\s*`+quoted, isReference),
		newRule(nameClues, name+`=([^\s"'&;,)]+)`, func(v string) bool { return isReference(v) || isExpression(v) }),
		newRule(nameClues, name+`(?::| is)\s+([^\s"']{7,}[^\s"'.,;])`, isNoValue),
		newRule(nameClues, name+`(?:>|"\s+value=")([^<"\s]+)["<]`, isReference),
		newRule("identified password", `(?i)\b(?:identified by|password) '([^'\n]+)'`, nil),
	}
	// In configuration a value needs no quotes, so whatever follows is masked.
	inConfig = newRule(nameClues, name+`["']?[ \t]*[=:][ \t]*([^\s"'#][^\r\n]*)`, isReference)
	// What people say of a secret, with a digit in it: its length, life or algorithm.
	description = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(?:\d{1,4}-?(?:bit|byte|char|character|digit|second|minute|hour|day|week|month|year)s?(?:-long)?|` +
			`(?:base(?:32|58|64)(?:url)?|sha-?\d{1,3}|md5|[ehpr]s(?:256|384|512)|aes-?\d{3}|ed25519|argon2(?:id?)?|pbkdf2|utf-?8)(?:-[a-z]+ed)?)$`)
	})
	// A line of a key's body, seen without the line that announces it.
	keyBody = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^["']?[A-Za-z0-9+/]{60,}={0,2}(?:\\n)?["' +,]*$`) })
)

// A Masker masks the secrets that it knows by value, and those that it can
// tell by their form. The zero value knows none by value.
type Masker struct {
	Known []string
}

// minKnown keeps a placeholder key such as "x" from masking ordinary words.
const minKnown = 6

// Text masks what a person or a model wrote.
func (m Masker) Text(text string) string {
	for _, secret := range m.Known {
		if len(secret) >= minKnown {
			text = strings.ReplaceAll(text, secret, Masked)
		}
	}
	lower := strings.ToLower(text)
	for _, r := range everywhere {
		text = r.apply(text, lower)
	}
	return text
}

// Line masks one line of the named file.
func (m Masker) Line(file, line string) string {
	if trimmed := strings.TrimSpace(line); len(trimmed) >= 60 && !strings.Contains(trimmed[:60], " ") && keyBody().MatchString(trimmed) {
		return Masked
	}
	if isConfig(file) {
		line = inConfig.apply(line, strings.ToLower(line))
	}
	return m.Text(line)
}

func (r rule) apply(text, lower string) string {
	if !slices.ContainsFunc(r.clues, func(clue string) bool { return strings.Contains(lower, clue) }) {
		return text
	}
	var out strings.Builder
	done := 0
	for _, groups := range r.pattern().FindAllStringSubmatchIndex(text, -1) {
		for groups[len(groups)-1] < 0 {
			groups = groups[:len(groups)-2]
		}
		start, end := groups[len(groups)-2], groups[len(groups)-1]
		if r.harmless != nil && r.harmless(text[start:end]) {
			continue
		}
		out.WriteString(text[done:start] + Masked)
		done = end
	}
	return out.String() + text[done:]
}

func isConfig(file string) bool {
	base := strings.ToLower(path.Base(file))
	return strings.Contains(base, ".env") || strings.Contains(base, ".yml") || strings.Contains(base, ".yaml") ||
		slices.Contains([]string{"", ".properties", ".ini", ".cfg", ".conf", ".cnf", ".sh", ".service", ".dockerfile"}, path.Ext(base))
}

// isReference reports a value that names a secret and holds none.
func isReference(value string) bool {
	value = strings.ToLower(strings.TrimSpace(value))
	if inner, ok := strings.CutPrefix(value, "${"); ok {
		return !strings.Contains(inner, ":") || strings.Contains(inner, ":?")
	}
	if variable, ok := strings.CutPrefix(value, "$"); ok {
		return strings.Trim(variable, "abcdefghijklmnopqrstuvwxyz_") == ""
	}
	return strings.HasPrefix(value, "{{") || strings.HasPrefix(value, "<%") ||
		slices.Contains([]string{"true", "false", "null", "none", "nil", "%s", Masked}, value)
}

// isNoValue reports what follows "the token is" without being the token.
func isNoValue(text string) bool {
	return isWords(text) || isReference(text) || isExpression(text) || description().MatchString(text)
}

// isExpression reports code, as in password=form.password.
func isExpression(value string) bool {
	return strings.ContainsAny(value, "([{") || isWords(value) && strings.ContainsAny(value, "._")
}

// isWords reports a value with no digit in it, which a generated key would have.
func isWords(value string) bool { return !strings.ContainsAny(value, "0123456789") }

// Package glob matches slash-separated paths as git does: "*", "?" and "[…]"
// stay within a name, and "**" stands for any number of folders.
package glob

import "strings"

// A Glob is a compiled pattern. Matching never takes more than quadratic time.
type Glob struct {
	parts []string
	// suffix is the plain text that every match ends with.
	suffix string
}

// Compile never fails: a malformed pattern matches nothing.
func Compile(pattern string) Glob {
	g := Glob{parts: split(pattern)}
	for i, part := range g.parts {
		if len(part) > 2 && strings.Trim(part, "*") == "" {
			g.parts[i] = "**"
		}
	}
	if g.parts[len(g.parts)-1] == "**" {
		// A final "**" means what is inside the folder, and not the folder.
		g.parts = append(g.parts, "*")
	}
	g.suffix = pattern[strings.LastIndexAny(pattern, `*?[]\/`)+1:]
	return g
}

// split cuts at every slash, escaped or not, that is outside a class.
func split(pattern string) []string {
	var parts []string
	start := 0
	for i := 0; i < len(pattern); i++ {
		switch {
		case pattern[i] == '/':
			parts, start = append(parts, pattern[start:i]), i+1
		case strings.HasPrefix(pattern[i:], `\/`):
			parts, start = append(parts, pattern[start:i]), i+2
			i++
		case pattern[i] == '\\':
			i++
		case pattern[i] == '[':
			width, _ := matchClass(pattern[i:], 0)
			i += max(0, width-1)
		}
	}
	return append(parts, pattern[start:])
}

// Suffix returns plain text that ends every path the glob matches.
func (g Glob) Suffix() string { return g.suffix }

// Match reports whether the glob matches the whole of path.
func (g Glob) Match(path string) bool {
	if !strings.HasSuffix(path, g.suffix) {
		return false
	}
	part, at, retryPart, retryAt := 0, 0, -1, 0
	for at <= len(path) {
		name, _, _ := strings.Cut(path[at:], "/")
		switch {
		case part < len(g.parts) && g.parts[part] == "**":
			part++
			retryPart, retryAt = part, at
		case part < len(g.parts) && matchName(g.parts[part], name):
			part, at = part+1, at+len(name)+1
		case retryPart >= 0:
			skipped, _, _ := strings.Cut(path[retryAt:], "/")
			retryAt += len(skipped) + 1
			part, at = retryPart, retryAt
		default:
			return false
		}
	}
	return part == len(g.parts)
}

func matchName(pattern, name string) bool {
	p, n, retryP, retryN := 0, 0, -1, 0
	for n < len(name) {
		if p < len(pattern) && pattern[p] == '*' {
			p++
			retryP, retryN = p, n
		} else if width := matchByte(pattern[p:], name[n]); width > 0 {
			p, n = p+width, n+1
		} else if retryP >= 0 {
			retryN++
			p, n = retryP, retryN
		} else {
			return false
		}
	}
	return strings.TrimLeft(pattern[p:], "*") == ""
}

// matchByte returns the width of pattern's first element if c matches it, else 0.
func matchByte(pattern string, c byte) int {
	switch {
	case pattern == "":
	case pattern[0] == '[':
		if width, ok := matchClass(pattern, c); ok {
			return width
		}
	case pattern[0] == '\\':
		if len(pattern) > 1 && pattern[1] == c {
			return 2
		}
	case pattern[0] == '?' || pattern[0] == c:
		return 1
	}
	return 0
}

// matchClass returns the width of the class that begins pattern, or 0 if it is never closed.
func matchClass(pattern string, c byte) (width int, ok bool) {
	first := 1
	negated := len(pattern) > 1 && (pattern[1] == '!' || pattern[1] == '^')
	if negated {
		first++
	}
	found, low := false, -1
	for i := first; i < len(pattern); i++ {
		b := pattern[i]
		switch {
		case b == ']' && i > first:
			return i + 1, found != negated
		case b == '-' && low >= 0 && i+1 < len(pattern) && pattern[i+1] != ']':
			if i++; pattern[i] == '\\' && i+1 < len(pattern) {
				i++
			}
			found, low = found || low <= int(c) && c <= pattern[i], -1
			continue
		case strings.HasPrefix(pattern[i:], "[:"):
			if name, _, ok := strings.Cut(pattern[i+2:], ":]"); ok && !strings.Contains(name, "]") {
				found, low = found || inNamedClass(name, c), -1
				i += len(name) + 3
				continue
			}
		case b == '\\' && i+1 < len(pattern):
			i++
			b = pattern[i]
		}
		found, low = found || b == c, int(b)
	}
	return 0, false
}

func inNamedClass(name string, c byte) bool {
	ranges := map[string]string{
		"alnum": "09azAZ", "alpha": "azAZ", "blank": "  \t\t", "cntrl": "\x00\x1f\x7f\x7f", "digit": "09", "graph": "!~",
		"lower": "az", "print": " ~", "punct": "!/:@[`{~", "space": "  \t\r", "upper": "AZ", "xdigit": "09afAF",
	}[name]
	for i := 0; i < len(ranges); i += 2 {
		if ranges[i] <= c && c <= ranges[i+1] {
			return true
		}
	}
	return false
}

// Text reports whether pattern matches all of text, where "*" stands for any
// text, slashes included, and nothing else is special.
func Text(pattern, text string) bool {
	head, rest, wild := strings.Cut(pattern, "*")
	if !wild {
		return pattern == text
	}
	text, ok := strings.CutPrefix(text, head)
	for ok {
		if head, rest, wild = strings.Cut(rest, "*"); !wild {
			return strings.HasSuffix(text, head)
		}
		_, text, ok = strings.Cut(text, head)
	}
	return false
}

package scan

import "strings"

func isLower(c byte) bool  { return c-'a' < 26 }
func isUpper(c byte) bool  { return c-'A' < 26 }
func isDigit(c byte) bool  { return c-'0' < 10 }
func isAlnum(c byte) bool  { return (c|0x20)-'a' < 26 || isDigit(c) }
func isJoiner(c byte) bool { return c == '_' || c == '-' || c == ' ' }

func lower(c byte) byte {
	if isUpper(c) {
		return c | 0x20
	}
	return c
}

// boundary reports whether a word or a part of an identifier can begin or end
// just before text[i].
func boundary[T string | []byte](text T, i int) bool {
	if i == 0 || i == len(text) {
		return true
	}
	before, c := text[i-1], text[i]
	switch {
	case isLower(before) && isLower(c):
		return false
	case !isAlnum(before) || !isAlnum(c):
		return true
	case isUpper(c):
		return !isUpper(before) || i+1 < len(text) && isLower(text[i+1]) // HTTPServer
	}
	return isDigit(before) != isDigit(c)
}

func insideIdentifier(text []byte, i int) bool {
	return i > 0 && i < len(text) && (isAlnum(text[i-1]) || text[i-1] == '_') && (isAlnum(text[i]) || text[i] == '_')
}

// Parts splits text into its words and parts of identifiers, in lower case.
func Parts(text string) []string {
	var parts []string
	start := 0
	for i := 1; i <= len(text); i++ {
		if boundary(text, i) {
			if isAlnum(text[start]) {
				parts = append(parts, strings.ToLower(text[start:i]))
			}
			start = i
		}
	}
	return parts
}

// StemOf returns the letters that a lower-case word shares with its
// inflections: "notif" for notify and notifications, "retr" for retries.
func StemOf(word string) string {
	for _, ending := range [...]string{"ications", "ication", "ations", "ation", "ing", "ies", "ied", "ed", "es", "s", "e", "y"} {
		stem, ok := strings.CutSuffix(word, ending)
		last := len(stem) - 1
		switch {
		case !ok:
		case ending == "s" && len(stem) >= 3 && !strings.ContainsAny(stem[last:], "su"):
			return stem
		case len(stem) < 4 || ending == "s":
		case (ending == "ing" || ending == "ed") && stem[last] == stem[last-1] && !strings.ContainsAny(stem[last:], "lsfd"):
			return stem[:last]
		case strings.HasPrefix(ending, "ation"):
			return stem + "at"
		case ending[0] == 'i' && strings.Contains(ending, "cation") && !strings.HasSuffix(stem, "if"):
			return stem + "icat"
		default:
			return stem
		}
	}
	return word
}

// inflectionEnd returns where the word ends if what follows its stem, which
// ends at at, is an inflection, and otherwise 0.
func inflectionEnd(text []byte, at int) int {
	var ending [8]byte
	n := 0
	for ; !boundary(text, at+n); n++ {
		if n == len(ending) {
			return 0
		}
		ending[n] = lower(text[at+n])
	}
	rest := ending[:n]
	if n > 2 && rest[0] == lower(text[at-1]) {
		rest = rest[1:] // tagging
	}
	switch string(rest) {
	case "", "s", "ed", "ing", "ings", "er", "ers":
		return at + n
	case "e", "es", "y", "ying", "ies", "ied", "ier", "ion", "ions", "or", "ors", "ation", "ations", "ication", "ications":
		if at >= 4 && !boundary(text, at-3) { // "not" is no stem of "note"
			return at + n
		}
	}
	return 0
}

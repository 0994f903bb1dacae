package source

import "strings"

// Calls returns the names that one line of code calls, outside its strings.
func Calls(language Language, line string) []string {
	var names []string
	for line != "" {
		word, rest := identifier(line)
		switch {
		case word != "":
			if call := strings.TrimLeft(rest, "!?"); strings.HasPrefix(call, "(") && (language == Ruby || call == rest) {
				names = append(names, word)
			}
			line = rest
		case strings.IndexByte("\"'`", line[0]) >= 0:
			_, line, _ = strings.Cut(line[1:], line[:1])
		default:
			line = line[1:]
		}
	}
	return names
}

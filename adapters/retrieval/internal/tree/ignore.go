package tree

import (
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/glob"
)

// An ignoreFile holds one .gitignore's rules, and leads to those above it.
type ignoreFile struct {
	parent *ignoreFile
	// dir is empty or ends in a slash.
	dir   string
	rules []ignoreRule
}

type ignoreRule struct {
	glob                           glob.Glob
	negated, anchored, foldersOnly bool
}

func parseIgnore(parent *ignoreFile, dir, text string) *ignoreFile {
	file := &ignoreFile{parent: parent, dir: dir}
	for line := range strings.SplitSeq(text, "\n") {
		line = trimUnescapedSpaces(strings.TrimSuffix(line, "\r"))
		if line == "" || line[0] == '#' {
			continue
		}
		var rule ignoreRule
		line, rule.negated = strings.CutPrefix(line, "!")
		line, rule.foldersOnly = strings.CutSuffix(line, "/")
		rule.anchored = strings.Contains(line, "/")
		rule.glob = glob.Compile(strings.TrimPrefix(line, "/"))
		file.rules = append(file.rules, rule)
	}
	return file
}

func trimUnescapedSpaces(line string) string {
	trimmed := strings.TrimRight(line, " ")
	backslashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`))
	if backslashes%2 == 1 && len(trimmed) < len(line) {
		return line[:len(trimmed)+1]
	}
	return trimmed
}

// ignores applies the last matching rule of the deepest file that has one.
func (f *ignoreFile) ignores(path, name string, folder bool) bool {
	for ; f != nil; f = f.parent {
		for _, rule := range slices.Backward(f.rules) {
			subject := name
			if rule.anchored {
				subject = path[len(f.dir):]
			}
			if (folder || !rule.foldersOnly) && rule.glob.Match(subject) {
				return !rule.negated
			}
		}
	}
	return false
}

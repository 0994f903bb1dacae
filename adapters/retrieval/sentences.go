package retrieval

import "strings"

const maxRuleSize = 150

// sentences yields the prose of a Markdown file, each sentence with the offset
// at which it begins. A sentence may span lines, but not paragraphs or items.
func sentences(data []byte) func(yield func(int, string) bool) {
	return func(yield func(int, string) bool) {
		var words []string
		start, offset, fenced := 0, 0, false
		flush := func() bool {
			sentence := strings.Join(words, " ")
			words = words[:0]
			return sentence == "" || yield(start, sentence)
		}
		for line := range strings.Lines(string(data)) {
			at := offset
			offset += len(line)
			trimmed := strings.TrimSpace(line)
			prose := strings.TrimLeft(trimmed, "-*+>0123456789.) ")
			if strings.HasPrefix(trimmed, "```") {
				fenced = !fenced
			}
			skip := fenced || prose == "" || strings.ContainsAny(trimmed[:1], "#|<=") || strings.HasPrefix(trimmed, "```")
			if (skip || prose != trimmed && trimmed[0] != '>' && strings.HasSuffix(trimmed[:len(trimmed)-len(prose)], " ") || strings.HasPrefix(trimmed, "- ")) && !flush() {
				return
			}
			if skip {
				continue
			}
			for word := range strings.FieldsSeq(strings.ReplaceAll(prose, "**", "")) {
				if len(words) == 0 {
					start = at + max(0, strings.Index(line, word))
				}
				words = append(words, word)
				if ends := strings.ContainsAny(word[len(word)-1:], ".!?") && !containsAny(word, "e.g.", "i.e.", "etc.", "vs."); ends && !flush() {
					return
				}
			}
		}
		flush()
	}
}

// shorten drops an opening connective and the targets of links. It cuts a long sentence at a word, and shows that it did.
func shorten(sentence string) string {
	for _, connective := range [...]string{"On the other hand, ", "However, ", "That said, ", "Please note that ", "Note that "} {
		sentence = strings.TrimPrefix(sentence, connective)
	}
	for {
		label, rest, isLink := strings.Cut(sentence, "](")
		_, after, closed := strings.Cut(rest, ")")
		open := strings.LastIndexByte(label, '[')
		if !isLink || !closed || open < 0 {
			break
		}
		sentence = label[:open] + label[open+1:] + after
	}
	if len(sentence) <= maxRuleSize {
		return strings.TrimSuffix(sentence, ".")
	}
	return strings.ToValidUTF8(sentence[:max(strings.LastIndexByte(sentence[:maxRuleSize], ' '), maxRuleSize/2)], "") + " …"
}

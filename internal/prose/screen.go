package prose

import "strings"

// initials is a set of the first two letters of words.
type initials [26]uint32

func (set *initials) add(word string) {
	if row, bit, ok := initialsOf(word); ok {
		set[row] |= bit
	}
}

// initialsOf fails for a word that does not begin with two ASCII letters.
func initialsOf(word string) (row byte, bit uint32, ok bool) {
	if len(word) < 2 || !isLetter(word[0]) || !isLetter(word[1]) {
		return 0, 0, false
	}
	const lower = 'a' - 'A'
	return word[0] | lower - 'a', 1 << (word[1] | lower - 'a'), true
}

// MayMatch is false only if the pattern with this source cannot match s. It
// compiles nothing, so a request pays only for the few patterns that come close.
func (s *Sentence) MayMatch(source string) bool {
places:
	for place := range strings.FieldsSeq(source) {
		for alternative := range strings.SplitSeq(place, "|") {
			// "won't" is matched as "will not", so its initials say nothing.
			if row, bit, ok := initialsOf(alternative); !ok || s.initials[row]&bit != 0 || strings.HasPrefix(alternative, "won") {
				continue places
			}
		}
		return false
	}
	return true
}

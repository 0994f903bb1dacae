package prose

import "strings"

// Stem folds the inflections of a lower-case English word, and nothing more.
// A full stemmer would make "authorization" of "author" and so fire triggers
// that should stay silent.
func Stem(word string) string {
	if len(word) < 4 || in(word, " this news does ") {
		return word
	}
	if in(word, " uses used using ") {
		return "use"
	}
	word = singular(word)
	if in(word, " setting heading rating ") { // nouns in their own right
		return word
	}
	if stem, ok := strings.CutSuffix(word, "ied"); ok {
		return stem + "y"
	}
	for _, suffix := range []string{"ing", "ed"} {
		stem, ok := strings.CutSuffix(word, suffix)
		if !ok || len(stem) < 3 || !strings.ContainsAny(stem, "aeiouy") || strings.HasSuffix(word, "eed") {
			continue
		}
		last := len(stem) - 1
		switch {
		case last > 2 && stem[last] == stem[last-1] && !strings.ContainsRune("lsfz", rune(stem[last])):
			return stem[:last]
		case wantsE(stem):
			return stem + "e"
		}
		return singleL(stem)
	}
	if stem, ok := strings.CutSuffix(word, "e"); ok && len(stem) > 2 && !wantsE(stem) {
		return stem
	}
	return singleL(word)
}

func singular(word string) string {
	switch {
	case word == "cookies" || word == "movies":
		return word[:len(word)-1]
	case strings.HasSuffix(word, "ies") && len(word) > 4:
		return word[:len(word)-3] + "y"
	case strings.HasSuffix(word, "xes"):
		return word[:len(word)-2]
	case strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "us") && word != "menus" || word == "alias":
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// singleL makes one stem of "cancel" and "cancelled".
func singleL(stem string) string {
	if len(stem) > 5 && strings.HasSuffix(stem, "ll") {
		return stem[:len(stem)-1]
	}
	return stem
}

// wantsE reports a single short syllable, whose final e makes another word:
// "them" and "theme", "plan" and "plane".
func wantsE(stem string) bool {
	vowel := strings.IndexAny(stem, "aeiou")
	return vowel > 0 && vowel == len(stem)-2 && !strings.ContainsRune("aeiouwxy", rune(stem[vowel+1]))
}

// oneSlip reports whether typed is word with a letter lost, added or swapped
// with its neighbour. A changed letter too often makes another real word.
func oneSlip(typed, word string) bool {
	if len(word) < 7 || len(typed) < 6 || typed[:2] != word[:2] {
		return false
	}
	i := 0
	for i < len(typed) && i < len(word) && typed[i] == word[i] {
		i++
	}
	switch len(typed) - len(word) {
	case 1:
		return i < len(word) && typed[i+1:] == word[i:]
	case -1:
		return i < len(typed) && typed[i:] == word[i+1:]
	case 0:
		return i+1 < len(word) && typed[i] == word[i+1] && typed[i+1] == word[i] && typed[i+2:] == word[i+2:]
	}
	return false
}

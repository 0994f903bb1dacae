package retrieval

import (
	"slices"
	"strings"
	"unicode"
)

// A wording is a request's clauses, each as its words in lower case. The words
// beside a term say whether it is a thing, a deed or whoever does it.
type wording [][]string

func readWording(request string) wording {
	var clauses wording
	for clause := range strings.FieldsFuncSeq(strings.ToLower(request), func(r rune) bool { return strings.ContainsRune(".,;:!?()\n", r) }) {
		clauses = append(clauses, strings.FieldsFunc(clause, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
	}
	return clauses
}

// anywhere reports whether the word stands somewhere that test accepts. near(-1) is the word before it.
func (w wording) anywhere(word string, test func(near func(int) string) bool) bool {
	for _, words := range w {
		for i := range words {
			near := func(by int) string {
				if i+by < 0 || i+by >= len(words) {
					return ""
				}
				return words[i+by]
			}
			if words[i] == word && test(near) {
				return true
			}
		}
	}
	return false
}

func among(words, word string) bool { return word != "" && strings.Contains(words, " "+word+" ") }

// isThing reports whether a word is a thing of its own: "a page" or "for page comments", and not "the login page".
func (w wording) isThing(word string) bool {
	return strings.HasSuffix(word, "s") || w.anywhere(word, func(near func(int) string) bool {
		return near(-1) == "" || among(" a an the each every any this their my our its for of on ", near(-1))
	})
}

// isSpared reports whether a word comes up only in what the request says to leave alone.
func (w wording) isSpared(word string) bool {
	spared := false
	for _, words := range w {
		if slices.Contains(words, word) {
			clause := " " + strings.Join(words, " ") + " "
			if spared = (strings.HasPrefix(clause, " leave ") || strings.HasPrefix(clause, " and leave ") || strings.HasPrefix(clause, " but leave ")) &&
				containsAny(clause, " alone ", " as is ", " as it is ", " as they are ", " untouched ") ||
				containsAny(clause, " separate from ", " not touch ", " t touch "); !spared {
				return false
			}
		}
	}
	return spared
}

// deeds returns what code calls the changes to a record that the request speaks of.
func (w wording) deeds() string {
	deeds := " "
	for _, deed := range [...]struct{ said, written string }{
		{" edit edits editing editable update updates updating put patch rename ", "update edit "},
		{" delete deletes deleting remove removing purge ", "delete remove destroy "},
		{" list listing paginate see ", "list get index "},
	} {
		if w.says(deed.said) {
			deeds += deed.written
		}
	}
	return deeds
}

// isVerb reports whether a word only ever leads a clause, or follows "should" or "let users".
func (w wording) isVerb(word string) bool {
	leads := func(near func(int) string) bool {
		return near(1) != "" && (near(-1) == "" || among(" should must can please ", near(-1)) || near(-2) == "let")
	}
	return !strings.HasSuffix(word, "s") && w.anywhere(word, leads) && !w.anywhere(word, func(near func(int) string) bool { return !leads(near) })
}

// namesNoRecord reports a word that a model may bear, but not as the request uses
// it: as a verb, as a unit, or for an option of the program's.
func (w wording) namesNoRecord(word string) bool {
	isUnit := among(" second minute hour day week month year ", strings.TrimSuffix(word, "s")) &&
		w.anywhere(word, func(near func(int) string) bool { return near(-1) != "" && near(-1)[0] <= '9' })
	return isUnit || among(" option config setting ", word) || !strings.HasSuffix(word, "s") && w.anywhere(word, func(near func(int) string) bool {
		return near(-1) == "" && among(" a an the new all every each my our who what when which ", near(1)) || near(-1) == "keep" && near(1) == "of"
	})
}

// isActor reports whether a word names who acts, as in "let owners cancel" and "users can export".
func (w wording) isActor(word string) bool {
	return word == "users" || word == "user" && !w.anywhere(word, func(near func(int) string) bool { return among(" a the each ", near(-1)) }) || w.anywhere(word, func(near func(int) string) bool {
		return near(-1) == "let" || near(-1) == "allow" && near(1) == "to" || near(2) == "be" && near(3) == "able"
	})
}

// measures returns what code calls the kinds of bound that the request speaks of: how many, or for how long.
func (w wording) measures() string {
	measures := " "
	if w.says(" longer shorter older expire expires expiry retention timeout seconds minutes hours days weeks months ") {
		measures += "lifetime ttl timeout retention days interval expires expiry "
	}
	counts := func(near func(int) string) bool {
		return near(1) != "" && near(1)[0] <= '9' && !among(" seconds minutes hours days weeks months ", near(2))
	}
	if w.says(" more fewer limit max maximum cap quota ") || w.anywhere("last", counts) || w.anywhere("after", counts) || w.anywhere("most", counts) {
		measures += "limit max maximum quota "
	}
	return measures
}

func (w wording) says(words string) bool {
	return slices.ContainsFunc(slices.Concat(w...), func(word string) bool { return among(words, word) })
}

// phrases returns the terms that stand side by side, such as "recycle bin" and "items per page".
func (w wording) phrases(terms []string) []string {
	const maxPhrases = 8
	// Each test reads the whole request, so each term takes it once.
	begins, ends := map[string]bool{}, map[string]bool{}
	for _, term := range terms {
		if term != "" && term[0] > '9' && !w.isSpared(term) {
			begins[term], ends[term] = !isFiller(term) && !w.isActor(term), !isFiller(term) || isGeneric(term)
		}
	}
	var phrases []string
	for _, words := range w {
		for i := 1; i < len(words) && len(phrases) < maxPhrases; i++ {
			from := i - 1
			if words[from] == "per" && from > 0 {
				from--
			}
			if begins[words[from]] && ends[words[i]] {
				phrases = append(phrases, strings.Join(words[from:i+1], " "))
			}
		}
	}
	return phrases
}

package prose

const (
	definite = " the our this that these those existing current "
	// places are parts of a product that are named after what they are for.
	places = " page screen form button link tab menu dialog modal view template controller handler service module class file folder code test date count "
)

// RefersBack reports whether the matched words speak of something that is there
// already, as "the export" and "on login page" do, and "CSV export" does not.
func (s *Sentence) RefersBack(m Match) bool {
	sameClause := func(i int) bool { return i >= 0 && i < len(s.Tokens) && s.Tokens[i].Clause == s.Tokens[m.First].Clause }
	return sameClause(m.First-1) && in(s.word(m.First-1), definite) || sameClause(m.Last+1) && in(s.word(m.Last+1), places)
}

// Opens reports whether the matched words begin a clause, or follow its "and" or "to".
func (s *Sentence) Opens(m Match) bool {
	return s.Tokens[m.First].opens || in(s.word(m.First-1), " and also to ")
}

// RulesOut reports a word that the sentence excludes from the work, as in "no
// Redis" or "don't add a queue". What it only denies of something, as in "books
// that we don't have in stock", is still its subject.
func (s *Sentence) RulesOut(i int) bool {
	if !s.Tokens[i].Negated {
		return false
	}
	for i > 0 && s.Tokens[i].Negated {
		i--
	}
	if !in(s.word(i), " not never ") || i < 2 || s.Tokens[i-1].opens || s.Tokens[i].opens {
		return true
	}
	return !in(s.word(i-1), auxiliaries) || in(s.word(i-2), " and but so ") || in(s.word(i+1), " want need use add ")
}

const auxiliaries = " do does did is are was were has have can could should must will would "

// WithLabels returns the tokens, with the quoted label of a new control spelt
// out: in `add a "Download CSV" button`, the quotation is what is asked for.
func (s *Sentence) WithLabels() []Token {
	var tokens []Token
	for i, t := range s.Tokens {
		if t.Kind != Literal || !in(s.word(i-1), " a an ") || !in(s.word(i+1), " button link option checkbox toggle action ") {
			tokens = append(tokens, t)
			continue
		}
		for _, label := range Parse(t.Text) {
			tokens = append(tokens, label.Tokens...)
		}
	}
	return tokens
}

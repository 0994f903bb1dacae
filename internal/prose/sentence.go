// Package prose reads a request closely enough to tell what it asks for from
// what it rules out, wonders about or merely quotes. It knows English; text in
// another language parses too, and matches nothing.
package prose

import (
	"strings"
)

// A Sentence is a run of tokens, split into clauses.
type Sentence struct {
	Start, End int
	Tokens     []Token
	Clauses    []Clause
	initials   initials
}

// A Clause is the least of a sentence that can be quoted fairly.
type Clause struct {
	Start, End int
	// Hedged marks a clause that asks, wonders, or describes how things are
	// now. It decides nothing.
	Hedged bool
	// Qualified marks a clause with an exception in it, which therefore takes no
	// option wholesale.
	Qualified bool
}

// maxSentence bounds the cost of matching text that has no punctuation.
const maxSentence = 150

const (
	negators   = " no not never without nor avoid neither instead rather "
	qualifiers = " but except unless although though whereas "
	courtesies = " please pls can could would will you we i us let lets also and then now just ok okay so hey hi to kindly first next finally "
	hedges     = " maybe perhaps possibly might probably whether wondering wonder unsure tbd undecided consider considering currently "
)

// Parse splits text into sentences. Offsets are bytes of text.
func Parse(text string) []Sentence {
	var sentences []Sentence
	var s Sentence
	broken := true
	flush := func(ending string) {
		if len(s.Tokens) > 0 {
			s.finish(strings.ContainsAny(ending, "?？"))
			sentences = append(sentences, s)
		}
		s, broken = Sentence{}, true
	}
	for _, t := range lex(text) {
		switch t.Kind {
		case sentenceBreak:
			flush(t.Text)
		case clauseBreak:
			broken = true
		default:
			if len(s.Tokens) == maxSentence {
				flush("")
			}
			if len(s.Tokens) == 0 || broken && !in(t.Lower, qualifiers) {
				s.Clauses = append(s.Clauses, Clause{Start: t.Start})
			}
			t.Clause, broken = len(s.Clauses)-1, false
			if n := len(s.Tokens); n > 0 && s.Tokens[n-1].Lower == "and" && s.Tokens[n-1].Start == s.Clauses[t.Clause].Start {
				s.Clauses[t.Clause].Start = t.Start // a quotation need not begin with "and"
			}
			s.Clauses[t.Clause].End = t.End
			s.Tokens = append(s.Tokens, t)
		}
	}
	flush("")
	return sentences
}

func (s *Sentence) finish(question bool) {
	s.Start, s.End = s.Tokens[0].Start, s.Tokens[len(s.Tokens)-1].End
	hedged := question && !s.politeRequest()
	for i := range s.Tokens {
		t := &s.Tokens[i]
		s.initials.add(t.Stem)
		s.initials.add(t.Lower)
		t.opens = i == 0 || s.Tokens[i-1].Clause != t.Clause || s.Tokens[i-1].opens && in(s.word(i-1), courtesies)
		clause := &s.Clauses[t.Clause]
		clause.Qualified = clause.Qualified || !t.opens && in(t.Lower, qualifiers)
		hedged = hedged || in(t.Lower, hedges) || s.says(i, "not", "sure")
		clause.Hedged = clause.Hedged || hedged || s.narrates(i)
		if in(t.Lower, negators) {
			s.negateFrom(i)
		}
		if s.says(i, "out", "of", "scope") {
			s.negateClause(t.Clause)
		}
	}
}

// narrates reports words at i that tell how things are or were, and not how they should be.
func (s *Sentence) narrates(i int) bool {
	return s.says(i, "right", "now") || s.says(i, "at", "the", "moment") || s.says(i, "today", "we") || s.says(i, "we", "used", "to") ||
		in(s.word(i), " had went ") && !in(s.word(i-1), " that who which have has ") ||
		in(s.word(i), " people users customers ") && in(s.word(i+1), " tell told say complain complained ")
}

// politeRequest tells "can you add X?" from a real question.
func (s *Sentence) politeRequest() bool {
	return in(s.word(0), " can could would will ") && s.word(1) == "you"
}

func (s *Sentence) word(i int) string {
	if i < 0 || i >= len(s.Tokens) {
		return ""
	}
	return s.Tokens[i].Lower
}

func (s *Sentence) says(at int, words ...string) bool {
	for i, w := range words {
		if s.word(at+i) != w {
			return false
		}
	}
	return true
}

// negateFrom marks the words that the negator at i governs.
func (s *Sentence) negateFrom(i int) {
	switch next := s.word(i + 1); s.word(i) {
	case "instead":
		if next != "of" {
			return
		}
	case "rather":
		if next != "than" {
			return
		}
	case "not":
		if in(next, " only just sure ") {
			return
		}
		for j := i + 1; j <= i+2; j++ {
			if in(s.word(j), " needed required necessary wanted acceptable option scope ") ||
				in(s.word(j), " allowed ok okay available ") && s.endsClause(j) {
				s.negateClause(s.Tokens[i].Clause)
			}
		}
	}
	for j := i + 1; j < len(s.Tokens); j++ {
		if s.Tokens[j].Clause != s.Tokens[j-1].Clause && (j == i+1 || !s.continuesList(j)) ||
			in(s.word(j), " but so because when if while then until ") ||
			s.word(j) == "and" && !s.endsClause(j+1) && !s.endsClause(j+2) {
			return
		}
		s.Tokens[j].Negated = true
	}
}

// continuesList reports whether short clauses from j on end in an "or", as in
// "no Redis, Kafka or cron".
func (s *Sentence) continuesList(j int) bool {
	for run := 0; j < len(s.Tokens) && run < 3; j++ {
		if in(s.word(j), " or nor ") {
			return true
		}
		if run++; s.endsClause(j) {
			run = 0
		}
	}
	return false
}

func (s *Sentence) negateClause(clause int) {
	for i := range s.Tokens {
		s.Tokens[i].Negated = s.Tokens[i].Negated || s.Tokens[i].Clause == clause
	}
}

func (s *Sentence) endsClause(i int) bool {
	return i == len(s.Tokens)-1 || i < len(s.Tokens) && s.Tokens[i+1].Clause != s.Tokens[i].Clause
}

package prose

import (
	"slices"
	"strings"
)

// A Quote is the whole clauses that some words belong to.
type Quote struct {
	Clause
	Text string
	// Negated is set when a negation governs any of the words, or is among them.
	Negated bool
}

// Widen finds span in text, which sentences were parsed from, and returns the
// clauses that it touches, and the rest of a list that they begin. It fails
// unless span is there letter for letter.
func Widen(text string, sentences []Sentence, span string) (Quote, bool) {
	span = strings.TrimSpace(span)
	start := strings.Index(text, span)
	if span == "" || start < 0 {
		return Quote{}, false
	}
	end := start + len(span)
	q := Quote{Clause: Clause{Start: start, End: end}}
	first, _ := slices.BinarySearchFunc(sentences, start, func(s Sentence, at int) int { return s.End - at })
	for _, s := range sentences[first:] {
		if s.Start >= end {
			break
		}
		for i, t := range s.Tokens {
			if t.End <= start || t.Start >= end {
				continue
			}
			c := s.Clauses[t.Clause]
			q.Start, q.End = min(q.Start, c.Start), max(q.End, c.End)
			q.Hedged, q.Qualified = q.Hedged || c.Hedged, q.Qualified || c.Qualified
			q.Negated = q.Negated || t.Negated
			if i == len(s.Tokens)-1 || s.Tokens[i+1].Start >= end {
				q.End = max(q.End, s.listEnd(text, i))
			}
		}
	}
	// A sign or a bracket at either edge belongs to the words.
	for q.Start > 0 && strings.ContainsRune("-+<>~$€£", rune(text[q.Start-1])) {
		q.Start--
	}
	if q.End < len(text) && text[q.End] == '%' {
		q.End++
	}
	if q.Text = text[q.Start:q.End]; strings.Count(q.Text, "(") > strings.Count(q.Text, ")") && strings.HasPrefix(text[q.End:], ")") {
		q.End++
		q.Text = text[q.Start:q.End]
	}
	return q, true
}

// listEnd returns where the list ends that goes on from token i's clause, as in
// "include name, email and role", or 0 if none does.
func (s *Sentence) listEnd(text string, i int) int {
	const (
		itemWords   = 3
		opensNoItem = " no not never so then with without in on at to for per by from if when only please thanks it which "
	)
	for !s.endsClause(i) {
		i++
	}
	end, items, words := 0, 0, 0
	for j := i + 1; j < len(s.Tokens); j++ {
		word, opens := s.word(j), s.endsClause(j-1)
		switch joins := in(word, " and or "); {
		case opens && (text[s.Tokens[j-1].End] != ',' || joins && items == 0):
			return end
		case joins:
			items, words = items+min(words, 1), 0
		case items > 0 && in(word, qualifiers):
			return s.Clauses[s.Tokens[j].Clause].End // the exception goes with the list
		case words == itemWords || words == 0 && in(word, opensNoItem):
			return end
		default:
			words++
		}
		if s.endsClause(j) {
			if items, words = items+1, 0; items > 1 {
				end = s.Tokens[j].End
			}
		}
	}
	return end
}

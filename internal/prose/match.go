package prose

import "strings"

// Mode says how strictly a pattern is matched.
type Mode int

// The modes of matching.
const (
	// Affirmed passes over negated words, unless the pattern spells out the negation.
	Affirmed Mode = iota
	// Forgiving is Affirmed, and allows one slip in a long word.
	Forgiving
	// RuledOut matches only where a word is negated and the pattern does not say so.
	RuledOut
)

// A Match is the range of a sentence's tokens that a pattern matched.
type Match struct{ First, Last int }

const (
	maxObjectGap = 6
	// An object ends at one of these, or at an action that follows "and" or a comma.
	objectEnds   = " to for of in on at from with about into by when if that so after before than like under over via which where because but covering explaining describing around "
	otherActions = " remove delete drop fix document test rename disable keep leave "
)

// Find returns the pattern's first match in s.
func (p Pattern) Find(s *Sentence, mode Mode) (Match, bool) {
	m := matcher{s: s, steps: p.steps, mode: mode}
	if !m.possible() {
		return Match{}, false
	}
	for start := range s.Tokens {
		if end, ok := m.from(0, start, seen{}); ok {
			return Match{start, max(start, end-1)}, true
		}
	}
	return Match{}, false
}

type matcher struct {
	s     *Sentence
	steps []step
	mode  Mode
	// dead holds where each gap was tried in vain, which keeps matching near linear.
	dead map[attempt]int
}

type attempt struct {
	step, at int
	seen     seen
}

// seen is what a match has met so far. joined is set while the next word must
// be in the same clause as the last.
type seen struct{ negated, negator, joined bool }

// possible is the quick test: each step's words occur somewhere.
func (m *matcher) possible() bool {
steps:
	for i := len(m.steps) - 1; i >= 0; i-- {
		if m.steps[i].kind != oneOf {
			continue
		}
		for _, phrase := range m.steps[i].phrases {
			for j := range m.s.Tokens {
				if m.fits(phrase[0], &m.s.Tokens[j]) {
					continue steps
				}
			}
		}
		return false
	}
	return true
}

func (m *matcher) from(index, at int, state seen) (int, bool) {
	if index == len(m.steps) {
		return at, (state.negated && !state.negator) == (m.mode == RuledOut)
	}
	tokens := m.s.Tokens
	switch step := m.steps[index]; step.kind {
	case clauseStart:
		if at < len(tokens) && tokens[at].opens {
			state.joined = false
			return m.from(index+1, at, state)
		}
	case clauseEnd:
		if at > 0 && m.s.endsClause(at-1) {
			state.joined = false
			return m.from(index+1, at, state)
		}
	case objectGap, anyGap:
		return m.gap(index, at, state)
	default:
		for _, phrase := range step.phrases {
			if next, ok := m.phrase(phrase, at, state); ok {
				if end, ok := m.from(index+1, at+len(phrase), next); ok {
					return end, true
				}
			}
		}
	}
	return 0, false
}

func (m *matcher) gap(index, at int, state seen) (int, bool) {
	state.joined = false
	key := attempt{index, at, state}
	if m.steps[index].kind == anyGap {
		key.at = 0 // it runs to the end, so it fails from any later place too
	}
	if from, tried := m.dead[key]; tried && at >= from {
		return 0, false
	}
	for next := at; next <= len(m.s.Tokens); next++ {
		if end, ok := m.from(index+1, next, state); ok {
			return end, true
		}
		if m.steps[index].kind == objectGap && (next-at == maxObjectGap || m.endsObject(next)) {
			break
		}
	}
	if m.dead == nil {
		m.dead = map[attempt]int{}
	}
	m.dead[key] = at
	return 0, false
}

func (m *matcher) endsObject(i int) bool {
	s := m.s
	return in(s.word(i), objectEnds) && !s.Tokens[i].bound ||
		in(s.word(i), otherActions) && (s.Tokens[i].opens || in(s.word(i-1), " and then "))
}

func (m *matcher) phrase(phrase []atom, at int, state seen) (seen, bool) {
	if at+len(phrase) > len(m.s.Tokens) {
		return state, false
	}
	for i, a := range phrase {
		t := &m.s.Tokens[at+i]
		if !m.fits(a, t) || state.joined && m.s.Tokens[at+i-1].Clause != t.Clause {
			return state, false
		}
		state.negated = state.negated || t.Negated
		state.negator = state.negator || a.text != "?" && (in(t.Lower, negators) || t.Lower == "scope")
		state.joined = true
	}
	return state, true
}

func (m *matcher) fits(a atom, t *Token) bool {
	switch {
	case a.prefix:
		return strings.HasPrefix(t.Lower, a.text)
	case a.text == t.Stem:
		return true
	case len(a.text) == 1:
		return a.text == "?" || a.text == "%" && t.Kind == Literal ||
			a.text == "#" && (t.Kind == Number || in(t.Lower, " two three four five six seven eight nine ten twelve twenty thirty fifty hundred thousand "))
	}
	return m.mode == Forgiving && oneSlip(t.Stem, a.text)
}

// Package scan finds many words in one pass over a text. A match begins and
// ends where a word or a part of an identifier does, so "resend" is not in
// "beforeSend" and "redis" is not in "Redistribution".
package scan

import (
	"encoding/binary"
	"strings"
)

// Mode says how closely text must follow a needle.
type Mode uint8

const (
	// Exact matches the same bytes, as whole identifiers.
	Exact Mode = iota
	// Loose ignores letter case and how parts are joined: owner_id finds ownerId.
	Loose
	// Stem is Loose for a needle made by StemOf, and allows any inflection.
	Stem
)

// A Needle is text to look for.
type Needle struct {
	Text string
	Mode Mode
}

// joint stands, in a compiled needle, for an optional "_", "-" or space.
const joint = 0

// A Matcher is safe for concurrent use. It hashes every four bytes of the text
// and compares only the needles that could begin with them. Unlike an
// automaton's steps, these look-ups do not wait on one another.
type Matcher struct {
	needles []Needle
	slots   [1 << 16]uint8
	buckets map[uint16][]int32
}

// New compiles the needles. An empty one matches nothing.
func New(needles []Needle) *Matcher {
	m := &Matcher{needles: make([]Needle, len(needles)), buckets: make(map[uint16][]int32, 2*len(needles))}
	for i, n := range needles {
		if n.Mode != Exact {
			n.Text = loosen(n.Text)
		}
		m.needles[i] = n
		if n.Text != "" {
			m.index(int32(i), n.Text, 0, 0)
		}
	}
	return m
}

// index files a needle under every four bytes that a match can begin with.
func (m *Matcher) index(id int32, rest string, gram uint32, filled int) {
	switch {
	case filled == 4:
		slot := hash(gram)
		if b := m.buckets[slot]; len(b) == 0 || b[len(b)-1] != id {
			m.slots[slot], m.buckets[slot] = 1, append(b, id)
		}
	case rest == "":
		for c := range uint32(32) {
			m.index(id, "", gram|c<<(8*filled), filled+1)
		}
	case rest[0] == joint:
		m.index(id, rest[1:], gram, filled)
		for _, c := range "_- " {
			m.index(id, rest[1:], gram|uint32(c)<<(8*filled), filled+1)
		}
	default:
		m.index(id, rest[1:], gram|uint32(rest[0])<<(8*filled), filled+1)
	}
}

// hash keeps five bits of each byte, which folds letter case.
func hash(gram uint32) uint16 { return uint16((gram & 0x1f1f1f1f) * 0x9e3779b1 >> 16) }

// Find calls found for every match, in the order of their starts.
func (m *Matcher) Find(text []byte, found func(needle, start, end int)) {
	for at := m.next(text, 0); at < len(text); at = m.next(text, at+1) {
		if isAlnum(text[at]) && !boundary(text, at) {
			continue
		}
		var gram [4]byte
		copy(gram[:], text[at:])
		for _, id := range m.buckets[hash(binary.LittleEndian.Uint32(gram[:]))] {
			if end := m.needles[id].match(text, at); end > 0 {
				found(int(id), at, end)
			}
		}
	}
}

// next returns the first place from at onward where a needle may begin.
func (m *Matcher) next(text []byte, at int) int {
	slots := &m.slots
	for ; at+8 <= len(text); at += 4 {
		v := binary.LittleEndian.Uint64(text[at : at+8 : at+8])
		a, b, c, d := slots[hash(uint32(v))], slots[hash(uint32(v>>8))], slots[hash(uint32(v>>16))], slots[hash(uint32(v>>24))]
		if a|b|c|d != 0 {
			return at + int(a^1) + int((a|b)^1) + int((a|b|c)^1)
		}
	}
	return at
}

// match returns where the needle ends if it begins at start, and otherwise 0.
func (n Needle) match(text []byte, start int) int {
	if n.Mode == Exact {
		end := start + len(n.Text)
		if end > len(text) || string(text[start:end]) != n.Text || insideIdentifier(text, start) || insideIdentifier(text, end) {
			return 0
		}
		return end
	}
	at := start
	for i := range len(n.Text) {
		switch c := n.Text[i]; {
		case at == len(text):
			return 0
		case c == joint:
			if isJoiner(text[at]) {
				at++
			}
		case c == lower(text[at]):
			at++
		default:
			return 0
		}
	}
	if n.Mode == Stem {
		return inflectionEnd(text, at)
	}
	if !boundary(text, at) {
		return 0
	}
	return at
}

func loosen(text string) string {
	text = strings.TrimSpace(text)
	out := make([]byte, 0, len(text)+2)
	for i := range len(text) {
		c := text[i]
		follows := i > 0 && isAlnum(text[i-1])
		switch {
		case follows && isJoiner(c) && i+1 < len(text) && isAlnum(text[i+1]):
			out = append(out, joint)
		case follows && isUpper(c) && isLower(text[i-1]):
			out = append(out, joint, lower(c))
		default:
			out = append(out, lower(c))
		}
	}
	return string(out)
}

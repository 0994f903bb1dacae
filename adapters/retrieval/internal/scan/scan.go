// Package scan finds many words in one pass over a text. A match begins and
// ends where a word or a part of an identifier does, so "resend" is not in
// "beforeSend" and "redis" is not in "Redistribution".
package scan

import (
	"encoding/binary"
	"slices"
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
	// slots gives, for a hash, the bucket of its needles, or 0 for none.
	slots   [1 << 16]uint8
	buckets [256][]entry
	// short is set if some needle is filed under two bytes, which doubles the look-ups.
	short bool
}

type entry struct {
	gram   uint32
	needle int32
}

const (
	// fold clears the bits that tell letter case and leave ASCII.
	fold = 0x5f5f5f5f
	// pair marks a gram of two bytes. No folded gram has its bit.
	pair = 1 << 31
)

func hash(gram uint32) uint16 { return uint16(gram * 0x9e3779b1 >> 16) }

// New compiles the needles. An empty one matches nothing.
func New(needles []Needle) *Matcher {
	m := &Matcher{needles: make([]Needle, len(needles))}
	for i, n := range needles {
		if n.Mode != Exact {
			n.Text = loosen(n.Text)
		}
		m.needles[i] = n
		switch length := len(n.Text) - strings.Count(n.Text, string(rune(joint))); {
		case length > 2:
			m.index(int32(i), n.Text, 0, 0, 4)
		case length > 0:
			m.short = true
			m.index(int32(i), n.Text, pair, 0, 2)
		}
	}
	return m
}

// index files a needle under every gram that a match can begin with.
func (m *Matcher) index(needle int32, rest string, gram uint32, filled, size int) {
	with := func(c byte) uint32 { return gram | uint32(c)<<(8*filled)&fold }
	switch {
	case filled == size:
		slot := hash(gram)
		bucket := uint8(slot%255) + 1
		if e := (entry{gram, needle}); !slices.Contains(m.buckets[bucket], e) {
			m.slots[slot], m.buckets[bucket] = bucket, append(m.buckets[bucket], e)
		}
	case rest == "":
		for c := range byte(32) {
			m.index(needle, "", with(c), filled+1, size)
			m.index(needle, "", with(c|0x40), filled+1, size)
		}
	case rest[0] == joint:
		m.index(needle, rest[1:], gram, filled, size)
		for _, c := range []byte("_- ") {
			m.index(needle, rest[1:], with(c), filled+1, size)
		}
	default:
		m.index(needle, rest[1:], with(rest[0]), filled+1, size)
	}
}

// Find calls found for every match, in the order of their starts.
func (m *Matcher) Find(text []byte, found func(needle, start, end int)) {
	for at := m.next(text, 0); at < len(text); at = m.next(text, at+1) {
		var gram uint32
		if at+4 <= len(text) {
			gram = binary.LittleEndian.Uint32(text[at:])
		} else {
			for i, c := range text[at:] {
				gram |= uint32(c) << (8 * i)
			}
		}
		m.try(gram&fold, text, at, found)
		if m.short {
			m.try(gram&fold&0xffff|pair, text, at, found)
		}
	}
}

func (m *Matcher) try(gram uint32, text []byte, at int, found func(needle, start, end int)) {
	for _, e := range m.buckets[m.slots[hash(gram)]] {
		if e.gram == gram {
			if end := m.needles[e.needle].match(text, at); end > 0 && boundary(text, at) {
				found(int(e.needle), at, end)
			}
		}
	}
}

// next returns the first place from at onward where a needle may begin.
func (m *Matcher) next(text []byte, at int) int {
	slots := &m.slots
	if m.short {
		for ; at+4 <= len(text); at++ {
			if gram := binary.LittleEndian.Uint32(text[at:]) & fold; slots[hash(gram)]|slots[hash(gram&0xffff|pair)] != 0 {
				break
			}
		}
		return at
	}
	for ; at+8 <= len(text); at += 5 {
		v := binary.LittleEndian.Uint64(text[at:at+8:at+8]) & (fold<<32 | fold)
		switch {
		case slots[hash(uint32(v))] != 0:
			return at
		case slots[hash(uint32(v>>8))] != 0:
			return at + 1
		case slots[hash(uint32(v>>16))] != 0:
			return at + 2
		case slots[hash(uint32(v>>24))] != 0:
			return at + 3
		case slots[hash(uint32(v>>32))] != 0:
			return at + 4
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

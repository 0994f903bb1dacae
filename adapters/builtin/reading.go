package builtin

import (
	"slices"
	"sync"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

// A reading is a text, parsed once, against which a pack's patterns are tried.
type reading struct {
	pack      domain.Pack
	text      string
	sentences []prose.Sentence
	compiler  *prose.Compiler
	compiled  map[string]*prose.Pattern
	stated    map[string][]ports.Statement
	// faultClauses are those of the first sentence that say what is wrong.
	faultClauses func() []int
}

func read(pack domain.Pack, text string) *reading {
	sentences := prose.Parse(text)
	r := &reading{
		pack: pack, text: text, sentences: sentences, compiler: prose.NewCompilerFor(pack.Words, sentences),
		compiled: map[string]*prose.Pattern{}, stated: map[string][]ports.Statement{},
	}
	r.faultClauses = sync.OnceValue(r.findFaultClauses)
	return r
}

// find returns the earliest match in s of any of the patterns. One that does
// not compile matches nothing; loading a pack is what reports it.
func (r *reading) find(patterns []string, s *prose.Sentence, mode prose.Mode) (first prose.Match, found bool) {
	for _, source := range patterns {
		if !r.compiler.MayMatch(source, s) {
			continue
		}
		p, known := r.compiled[source]
		if !known {
			if compiled, err := r.compiler.Compile(source); err == nil {
				p = &compiled
			}
			r.compiled[source] = p
		}
		if p == nil {
			continue
		}
		if m, ok := p.Find(s, mode); ok && (!found || m.First < first.First) {
			first, found = m, true
		}
	}
	return first, found
}

func (r *reading) has(patterns []string, s *prose.Sentence) bool {
	_, found := r.find(patterns, s, prose.Affirmed)
	return found
}

// anywhere reports whether any sentence matches any of the patterns.
func (r *reading) anywhere(patterns []string) bool {
	return slices.ContainsFunc(r.sentences, func(s prose.Sentence) bool { return r.has(patterns, &s) })
}

// span returns the text of a match.
func (r *reading) span(s *prose.Sentence, m prose.Match) string {
	return r.text[s.Tokens[m.First].Start:s.Tokens[m.Last].End]
}

// clauses returns the text of the clauses that a match touches.
func (r *reading) clauses(s *prose.Sentence, m prose.Match) string {
	return r.text[s.Clauses[s.Tokens[m.First].Clause].Start:s.Clauses[s.Tokens[m.Last].Clause].End]
}

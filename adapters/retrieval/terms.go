package retrieval

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	// maxTerms is also the width of a termSet.
	maxTerms    = 64
	maxTermSize = 200
)

// A termSet has bit i set for a query's term i.
type termSet uint64

// A term is a word, a phrase or an identifier that code may be about.
type term struct {
	needle scan.Needle
	// symbol is set for an identifier or a route, as typed. Its owner is the
	// class before its dot, or the route's method.
	symbol, owner string
	// synonym marks a term of the topic rather than of the request.
	synonym, vague bool
	weight         float64
	watch          *watch
}

// parseTerms returns a query that can match text, but not yet rank files. A
// term weighs more if it is precise, and if the request repeats it.
func (s *search) parseTerms(words, synonyms []string) *query {
	q := &query{}
	for i, text := range slices.Concat(words, synonyms) {
		if text = strings.Trim(text, " `'\"(),:;"); len(text) > maxTermSize || len(q.terms)+len(q.paths) >= maxTerms {
			s.note(fmt.Sprintf("only the first %d terms of up to %d bytes were searched", maxTerms, maxTermSize))
		} else if t, ok := q.parseTerm(text, s.batch.Request); ok && !slices.ContainsFunc(q.terms, func(o term) bool { return o.needle == t.needle }) {
			t.synonym = i >= len(words)
			q.terms = append(q.terms, t)
		}
	}
	needles, mentions := make([]scan.Needle, len(q.terms)), make([]float64, len(q.terms))
	for i, t := range q.terms {
		needles[i] = t.needle
	}
	q.matcher = scan.New(needles)
	q.matcher.Find([]byte(s.batch.Request), func(i, _, _ int) { mentions[i]++ })
	for i := range q.terms {
		t := &q.terms[i]
		t.weight = math.Sqrt(min(max(1, mentions[i]), 4))
		if t.symbol != "" || strings.Contains(t.needle.Text, " ") {
			t.weight *= 1.5
		}
		if t.synonym {
			t.weight /= 2
		}
		if t.vague {
			t.weight, q.vague = t.weight/2, q.vague|1<<i
		} else if !t.synonym {
			q.telling |= 1 << i
		}
	}
	return q
}

// parseTerm records a path in q, and returns anything else worth searching for.
func (q *query) parseTerm(text, request string) (term, bool) {
	name := strings.ToLower(text[strings.LastIndexByte(text, '/')+1:])
	hasExtension := strings.Contains(name, ".") && source.LanguageOf(name) != source.Plain
	if strings.HasPrefix(text, "/") && !hasExtension {
		return routeTerm(text, request), len(text) > 2
	}
	if hasExtension || strings.Contains(text, "/") || strings.HasSuffix(name, "file") && text != name && !strings.Contains(text, " ") && len(scan.Parts(text)) == 1 && name != "profile" {
		q.paths = append(q.paths, strings.ToLower(strings.Trim(strings.TrimPrefix(text, "./"), "/")))
		return term{}, false
	}
	parts := scan.Parts(text)
	last := len(parts) - 1
	switch {
	case last < 0 || last == 0 && (len(parts[0]) < 3 || isFiller(parts[0]) || parts[0][0] <= '9'):
		return term{}, false
	case last > 0 && !strings.Contains(text, " ") && (text != strings.ToLower(text) || strings.ContainsAny(text, "_.:#")):
		cut := strings.LastIndexAny(text, ".:#") + 1
		t := term{symbol: text[cut:], owner: strings.TrimRight(text[:cut], ".:#")}
		t.needle = scan.Needle{Text: t.symbol, Mode: scan.Loose}
		return t, t.symbol != ""
	}
	parts[last] = scan.StemOf(parts[last])
	return term{needle: scan.Needle{Text: strings.Join(parts, " "), Mode: scan.Stem}, vague: last == 0 && isVague(parts[0])}, true
}

// routeTerm leaves out the prefix under which routes are usually mounted.
func routeTerm(route, request string) term {
	t := term{symbol: route}
	for _, prefix := range [...]string{"/api/", "/v1/", "/v2/"} {
		if strings.HasPrefix(t.symbol, prefix) && len(t.symbol) > len(prefix) {
			t.symbol = t.symbol[len(prefix)-1:]
		}
	}
	for _, method := range [...]string{"GET", "POST", "PUT", "PATCH", "DELETE"} {
		if strings.Contains(request, method+" "+route) {
			t.owner = method
		}
	}
	t.needle = scan.Needle{Text: t.symbol}
	return t
}

// isFiller reports whether a word could be in any request, or in any name.
func isFiller(word string) bool {
	const fillers = " add all and any api app application are base build but by can change class code component controller create " +
		"data default do each file fix for from func function get go handle handler has helper impl in index init into is it java js " +
		"let lib main make method model module need new not now of on one only our own page py rb request route run self service set " +
		"should so src support test that the their them this to ts update use using util view want when with work "
	return strings.Contains(fillers, " "+word+" ") || strings.Contains(fillers, " "+strings.TrimSuffix(word, "s")+" ")
}

// isVague reports whether a stem says what is done, or of what sort a thing is,
// without saying to what.
func isVague(stem string) bool {
	const stems = " action bod body button call check clear click confirm count date day delet detail displa edit empt endpoint error " +
		"fail field find form front global hard input key leav limit line link list load match mean mode move name number old open option " +
		"path pick rate read remov requir respons result return save select send setting sett size start state status string term text time " +
		"titl type unknown user valu web writ "
	return strings.Contains(stems, " "+stem+" ")
}

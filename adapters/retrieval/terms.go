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
	// generic marks a word such as "page", which counts only if a model bears it.
	generic bool
	weight  float64
	watch   *watch
}

// parseTerms returns a query that can match text, but not yet rank files. A
// term weighs more if it is precise, and if the request repeats it.
func (s *search) parseTerms(words, synonyms []string) *query {
	wording := readWording(s.batch.Request)
	q := &query{said: wording, callers: map[place]string{}}
	add := func(t term, word string) {
		at := slices.IndexFunc(q.terms, func(o term) bool { return o.needle == t.needle })
		if at >= 0 {
			if t.synonym {
				q.topical |= 1 << at
			}
			return
		}
		bit := termSet(1) << len(q.terms)
		switch q.terms = append(q.terms, t); {
		case t.synonym:
			q.synonyms, q.topical = q.synonyms|bit, q.topical|bit
		case wording.isActor(word):
			q.actors |= bit
		case t.vague && !t.generic && wording.isVerb(word):
			q.verbs |= bit
		}
		if !t.synonym && wording.namesNoRecord(word) {
			q.deedsOnly |= bit
		}
		if t.generic {
			q.generic |= bit
		}
		if !t.synonym && len(strings.Fields(word)) >= quotationWords && containsAny(s.batch.Request, `"`+word, "'"+word, "“"+word, "`"+word) {
			q.quotations |= bit
		}
	}
	for i, text := range slices.Concat(words, synonyms) {
		text = strings.Trim(text, " `'\"(),:;")
		switch own := i < len(words); {
		case len(text) > maxTermSize || len(q.terms)+len(q.paths) >= maxTerms:
			s.note(fmt.Sprintf("only the first %d terms of up to %d bytes were searched", maxTerms, maxTermSize))
		case isPath(text):
			if own { // the request did not name a file that only its topic does
				q.paths = append(q.paths, strings.ToLower(strings.Trim(strings.TrimPrefix(text, "./"), "/")))
			}
		case wording.isSpared(text):
		case own && isGeneric(text) && wording.isThing(text):
			add(term{needle: scan.Needle{Text: scan.StemOf(text), Mode: scan.Stem}, vague: true, generic: true}, text)
		default:
			if t, ok := parseTerm(text, s.batch.Request); ok {
				t.synonym = !own
				add(t, text)
			}
		}
	}
	// A name that does not exist yet, such as deviceLowBattery, still says what it is about.
	for _, t := range q.terms {
		parts := scan.Parts(t.symbol)
		if len(parts) > 2 && t.symbol == strings.ToUpper(t.symbol) {
			parts = parts[1:] // every variable of a product begins with its name
		}
		for _, part := range parts {
			if word, ok := parseTerm(part, ""); ok && !t.synonym && len(q.terms) < maxTerms {
				add(word, part)
			}
		}
	}
	for _, phrase := range wording.phrases(words) {
		if t, ok := parseTerm(phrase, ""); ok && len(q.terms) < maxTerms {
			q.phrases |= 1 << len(q.terms)
			t.vague = !slices.ContainsFunc(strings.Fields(phrase), func(word string) bool { return !isVague(scan.StemOf(word)) })
			add(t, phrase)
			q.phrases &= 1<<len(q.terms) - 1
		}
	}
	q.measures, q.deeds = wording.measures(), wording.deeds()
	needles, mentions := make([]scan.Needle, len(q.terms)), make([]float64, len(q.terms))
	for i, t := range q.terms {
		needles[i] = t.needle
	}
	q.matcher = scan.New(needles)
	// The first sentence says what is wanted, and the others how.
	opening, _, _ := strings.Cut(strings.ReplaceAll(s.batch.Request, "\n", ". "), ". ")
	leading := q.in([]byte(opening))
	q.matcher.Find([]byte(s.batch.Request), func(i, _, _ int) { mentions[i]++ })
	for i := range q.terms {
		t := &q.terms[i]
		t.weight = math.Sqrt(min(max(1, mentions[i]), 4))
		if mentions[i] > 0 && leading != 0 && leading&(1<<i) == 0 && t.symbol == "" && !t.synonym {
			t.weight *= 0.6
		}
		if leading&(1<<i) != 0 || mentions[i] > 1 || t.symbol != "" {
			q.stressed |= 1 << i
		}
		if mentions[i] > 1 && !t.vague {
			q.actors &^= 1 << i // it is acted on as well
		}
		if q.phrases&(1<<i) != 0 {
			t.weight /= 2 // its words count as well
		} else if t.symbol != "" || strings.Contains(t.needle.Text, " ") {
			t.weight *= 1.5
		}
		if t.synonym || q.actors&(1<<i) != 0 {
			t.weight /= 2
		}
		if t.symbol != "" && !t.synonym {
			q.symbols |= 1 << i
		}
		if t.vague {
			t.weight, q.vague = t.weight/2, q.vague|1<<i
		} else if !t.synonym && q.actors&(1<<i) == 0 {
			q.telling |= 1 << i
		}
	}
	q.ignored = q.generic
	return q
}

// isPath reports whether a term names a file or a folder, rather than a route or a word.
func isPath(text string) bool {
	name := strings.ToLower(text[strings.LastIndexByte(text, '/')+1:])
	if strings.Contains(name, ".") && source.LanguageOf(name) != source.Plain {
		return true
	}
	return strings.IndexByte(text, '/') > 0 ||
		strings.HasSuffix(name, "file") && text != name && !strings.Contains(text, " ") && len(scan.Parts(text)) == 1 && name != "profile"
}

// parseTerm returns false for a word that is not worth searching for.
func parseTerm(text, request string) (term, bool) {
	if strings.HasPrefix(text, "/") {
		return routeTerm(text, request), len(text) > 2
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
	const fillers = " abstract add all and any api app application are base build but by can change class code component controller create " +
		"data default do each entity env file fix for from func function get go handle handler has helper impl in index init into is it java js " +
		"let lib main make method model module need new not now of on one only our own page py rb repo repository request resource route run schema self service set " +
		"should so src support test that the their them this to ts update use using util variable view want when with work "
	return among(fillers, word) || among(fillers, strings.TrimSuffix(word, "s"))
}

// isGeneric reports whether a filler is also what some products are about.
func isGeneric(word string) bool {
	const things = " page file request service component module route view run class classes "
	return among(things, word) || among(things, strings.TrimSuffix(word, "s"))
}

// isVague reports whether a stem says what is done, when, or of what sort a
// thing is, without saying to what.
func isVague(stem string) bool {
	const stems = " action automatic automaticall bod body button call check clear click confirm count date day delet detail detect displa " +
		"edit empt endpoint error fail field find first form front global hard high hour input instanc key larg last later leav limit line link list " +
		"live load long low match mean minut mode month move name next number old older open option path pick public rate read remov requir " +
		"respons result return save second select send setting sett size small start state status string term text time " +
		"titl type unknown url user valu web week writ year "
	return among(stems, stem)
}

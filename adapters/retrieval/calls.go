package retrieval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	// functionsWithCalls are the related functions of which the steps are listed.
	functionsWithCalls = 3
	maxCalls           = 5
	// maxFunctionLines bounds how far into a function its steps are sought.
	maxFunctionLines = 120
)

// addCalls says of the first few functions among the places what they call and
// who calls them. A call is left out, as likely a library's, unless it is to one of
// the functions seen or is named for the request.
func (s *search) addCalls(q *query, places []place, seen []function) {
	isOurs := func(name string) bool {
		return q.in([]byte(name))&^q.vague != 0 || slices.ContainsFunc(seen, func(fn function) bool { return fn.Name == name })
	}
	var cited []string
	for _, p := range places {
		cited = append(cited, p.name())
	}
	traced := 0
	for i, p := range places {
		if !p.function {
			continue
		}
		if traced == functionsWithCalls {
			// Defined is not called, and the reader must know even of a minor place.
			if s.callersOf(q, p) == uncalled {
				places[i].shows += ", which " + uncalled
			}
			continue
		}
		var clauses []string
		calls := slices.DeleteFunc(q.callsOf(p.file, s.keep(p.file), int(p.offset), isOurs), func(name string) bool { return slices.Contains(cited, name) })
		if cited = append(cited, calls...); len(calls) > 0 {
			clauses = append(clauses, "calls "+strings.Join(calls, ", "))
		}
		if callers := s.callersOf(q, p); callers != "" {
			clauses = append(clauses, callers)
		}
		// A finding that is cut would end in half a name.
		for ; len(clauses) > 0; clauses = clauses[1:] {
			if shows := p.shows + ", which " + strings.Join(clauses, " and "); len(shows) <= maxShows {
				places[i].shows, traced = shows, traced+1
				break
			}
		}
	}
}

// callsOf returns what the function declared at offset calls, in order. Where
// it calls many, those named for the request are kept first.
func (q *query) callsOf(f *file, text *source.Text, offset int, accept func(name string) bool) []string {
	var names []string
	var own block
	lines := 0
	for at, code := range text.CodeLines {
		if at < offset || onlyPunctuates(code) {
			continue
		}
		line := blockAt(text, at, code)
		if lines++; at == offset {
			own = line
			continue
		}
		if line.indent <= own.indent || lines > maxFunctionLines {
			break
		}
		for _, name := range source.Calls(f.language, string(code)) {
			if isStep(name) && !slices.Contains(names, name) && accept(name) && !strings.Contains(string(own.line), name) {
				names = append(names, name)
			}
		}
	}
	best := slices.SortedStableFunc(slices.Values(names), func(a, b string) int {
		return cmp.Compare(q.weigh(q.in([]byte(b))), q.weigh(q.in([]byte(a))))
	})
	return slices.DeleteFunc(names, func(name string) bool { return slices.Index(best, name) >= maxCalls })
}

// isStep rejects the calls that any function makes: converting, logging, replying.
func isStep(name string) bool {
	const (
		plumbing = " to is as from with new into unwrap map for each bad not internal log print sprint must assert parse str string query route path url " +
			"redirect render json http ok has contains starts ends trim array in values order where select first set use on write html format " +
			"and or method model outer float date show append exists func convert serialize raise md sha " +
			"flat class int content see "
		results = " of by id submit form content affected first many element child item options abort error errors err exception response request json string int param params value url path context 404 length view result else default "
	)
	parts := scan.Parts(strings.TrimSuffix(name, "Async"))
	if len(parts) < 2 || name[0] == '$' || among(plumbing, parts[0]) || among(results, parts[len(parts)-1]) {
		return false
	}
	return parts[0] != "get" || len(parts) > 2
}

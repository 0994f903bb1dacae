package retrieval

import (
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	// quotationWords are the fewest that make a message, rather than a name.
	quotationWords = 3
	// quotationFiles are the most that can hold a message for it to say where the work is.
	quotationFiles = 3
)

// rareQuotations returns those of the set that the request quotes and that few files hold.
func (q *query) rareQuotations(set termSet) termSet {
	set &= q.quotations
	for i, t := range q.terms {
		if len(t.watch.hits) > quotationFiles {
			set &^= 1 << i
		}
	}
	return set
}

// quoted returns the first line of a file that holds a message which the request quotes.
func (q *query) quoted(r rankedFile, text *source.Text) []place {
	sought := q.rareQuotations(r.used)
	if sought == 0 {
		return nil
	}
	var open nesting
	for offset, code := range text.CodeLines {
		if onlyPunctuates(code) {
			continue
		}
		here := blockAt(text, offset, code)
		open.close(here)
		if held := q.in(code) & sought; held != 0 {
			shows := "the quoted text"
			if name := open.function(r.language); name != "" {
				shows += " in " + name
			}
			return []place{{hit: hit{file: r.file, offset: int32(offset), shows: shows}, terms: held, score: namedSymbol + r.score}}
		}
		open = append(open, here)
	}
	return nil
}

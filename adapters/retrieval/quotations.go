package retrieval

import "github.com/crux/crux/adapters/retrieval/internal/source"

const (
	// quotationWords are the fewest that make a message, rather than a name.
	quotationWords = 3
	// quotationFiles are the most that can hold a message for it to say where the work is.
	quotationFiles = 3
)

// quoted returns the first line of a file that holds a message which the request quotes.
func (q *query) quoted(r rankedFile, text *source.Text) []place {
	sought := r.used & q.rareQuotations
	if sought == 0 {
		return nil
	}
	for here, open := range nestedLines(text) {
		if held := q.in(here.code) & sought; held != 0 {
			shows := "the quoted text"
			if name := open.function(r.language); name != "" {
				shows += " in " + name
			}
			return []place{{hit: hit{file: r.file, offset: int32(here.offset), shows: shows}, terms: held, score: namedSymbol + r.score}}
		}
	}
	return nil
}

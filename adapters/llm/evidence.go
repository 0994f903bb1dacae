package llm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
)

const (
	quoteTokens       = 60
	contextLines      = 14
	contextLineTokens = 40
	maxCitations      = 6
)

// A citation names a line of evidence by its number, which is shorter than a
// path and harder to get wrong.
type citation struct {
	N     int    `json:"n"`
	Quote string `json:"quote"`
}

// An exhibit is the evidence of one message, numbered from 1.
type exhibit struct {
	lines    []*line
	numbered []numbered
	// contexts holds the code around each place, which is shown only once.
	contexts map[string]*line
}

type numbered struct {
	domain.Evidence
	line *line
}

// add numbers e and lists it, with the code around it at contextRank.
func (x *exhibit) add(e domain.Evidence, under *line, rank, contextRank int) {
	l := linef(rank, under, "[%d] %s:%d%s: %s",
		len(x.numbered)+1, short(e.Path, 40), e.Line, remarks(e), short(e.Quote, quoteTokens))
	x.lines, x.numbered = append(x.lines, l), append(x.numbered, numbered{e, l})

	earlier := x.contexts[e.Place()]
	if blank(e.Context) || short(e.Context, quoteTokens) == short(e.Quote, quoteTokens) || earlier != nil && earlier.rank <= contextRank {
		return
	}
	if x.contexts == nil {
		x.contexts = map[string]*line{}
	}
	x.lines = slices.DeleteFunc(x.lines, func(l *line) bool { return l == earlier })
	around := &line{text: surroundings(e.Context), rank: contextRank, under: l}
	x.lines, x.contexts[e.Place()] = append(x.lines, around), around
}

func remarks(e domain.Evidence) string {
	notes := []string{e.When}
	if e.Hint {
		notes = append(notes, "weak")
	}
	if e.Project != "" && e.Project != "." {
		notes = append(notes, "project "+e.Project)
	}
	if notes = slices.DeleteFunc(notes, blank); len(notes) == 0 {
		return ""
	}
	return " (" + short(strings.Join(notes, ", "), 20) + ")"
}

func surroundings(context string) string {
	var lines []string
	for text := range strings.Lines(context) {
		if !blank(text) && len(lines) < contextLines {
			lines = append(lines, "  | "+short(text, contextLineTokens))
		}
	}
	return strings.Join(lines, "\n")
}

// cite turns a citation back into evidence, with the model's own quote.
func (x *exhibit) cite(c citation) (domain.Evidence, error) {
	if c.N < 1 || c.N > len(x.numbered) || !x.numbered[c.N-1].line.shown {
		return domain.Evidence{}, fmt.Errorf("no line of evidence has the number %d", c.N)
	}
	e := x.numbered[c.N-1]
	// The ellipsis is how short marked a long line, and is not in the file.
	return domain.Evidence{Brief: e.Brief, Path: e.Path, Line: e.Line, Quote: strings.TrimSuffix(c.Quote, "…")}, nil
}

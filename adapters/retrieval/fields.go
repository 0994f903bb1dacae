package retrieval

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	modelsWithFields = 2
	// fieldListSize leaves room in a finding for the count of those left out.
	fieldListSize = maxShows - len(" and 100 more")
)

// findFields lists what the request's models store. A model's table speaks for
// it where that says more, as in Rails.
func (s *search) findFields(p *probe) []hit {
	q := s.subject()
	q.ranked()
	var hits []hit
	for _, entity := range q.entities {
		if len(hits) == modelsWithFields || entity.terms&q.anchors == 0 {
			break
		}
		var best place
		var most []string
		for _, m := range q.models {
			// A migration shows a table as it once was.
			if m.terms != entity.terms || !p.reads(m.file) || m.file.purpose == forMigrations || m != entity && !m.table {
				continue
			}
			if names := fieldsOf(m.file.language, s.keep(m.file), int(m.offset)); len(names) > len(most) {
				best, most = m, names
			}
		}
		if len(most) > 1 {
			// A type may inherit more than it declares.
			lead := best.shows + " declares "
			if best.table {
				lead = "table " + best.shows + " has "
			}
			best.shows = q.listFields(lead, most)
			hits = append(hits, best.hit)
		}
	}
	return hits
}

// fieldsOf returns the names that stand directly in the type declared at start.
func fieldsOf(language source.Language, text *source.Text, start int) []string {
	if language == source.PHP && !bytes.Contains(text.Data, []byte(`ORM\`)) {
		return nil // only in Doctrine are properties columns
	}
	var names []string
	var model string
	var open nesting
	for offset, code := range text.CodeLines {
		if offset < start || onlyPunctuates(code) {
			continue
		}
		line := blockAt(text, offset, code)
		if open.close(line); len(open) == 0 {
			if offset > start {
				break
			}
			model = source.Defines(language, string(line.line)).Name
		}
		if owner, direct := open.enclosing(language); direct && owner == model &&
			source.Defines(language, string(line.line)).Kind == 0 && !bytes.HasPrefix(code, []byte("scope")) {
			if name := source.Member(language, string(line.line)); isData(name) && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		open = append(open, line)
	}
	return names
}

// isData rejects constants, a framework's own members, and what every record has.
func isData(name string) bool {
	return name != "" && name[0] != '_' && (name != strings.ToUpper(name) || len(name) <= 3) &&
		!among(" id objects modelconfig serialversionuid logger log createdat updatedat ", strings.Join(scan.Parts(name), ""))
}

// listFields keeps the declared order. Where not all fit, it keeps those that
// hold the request's words, then those that record a state or a relation.
func (q *query) listFields(lead string, names []string) string {
	rank := func(name string) int {
		switch parts := scan.Parts(name); {
		case q.in([]byte(name))&^q.anchors != 0:
			return 0
		case among(" is has last ", parts[0]) || among(" at id count status state type role ", parts[len(parts)-1]) || strings.HasSuffix(name, "ed"):
			return 1
		}
		return 2
	}
	size, kept := len(lead), map[string]bool{}
	for _, name := range slices.SortedStableFunc(slices.Values(names), func(a, b string) int { return cmp.Compare(rank(a), rank(b)) }) {
		if size += len(name) + len(", "); size <= fieldListSize {
			kept[name] = true
		}
	}
	list := lead + strings.Join(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !kept[name] }), ", ")
	if more := len(names) - len(kept); more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return list
}

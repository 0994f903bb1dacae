package tty

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/crux/crux/domain"
)

// A menu marks a question's options, and reads a typed line against them.
type menu struct {
	options []domain.Offer
	multi   bool
	// lettered is set where a number could be the answer itself.
	lettered bool
}

func newMenu(q domain.Question) menu {
	return menu{options: offers(q), multi: q.Multi, lettered: takesNumber(q)}
}

// takesNumber reports whether q asks for an amount or offers one.
func takesNumber(q domain.Question) bool {
	asked := " " + strings.Join(words(q.Text), " ") + " "
	for phrase := range strings.SplitSeq("how many,how much,how long,how often,how old,how big,how large,how soon,"+
		"how far,how fast,how deep,how high,how stale,number of,what number,what size,what percentage,"+
		"what limit,which version,what version,which port,what port,maximum,minimum", ",") {
		if strings.Contains(asked, " "+phrase+" ") {
			return true
		}
	}
	return slices.ContainsFunc(q.Options, func(o domain.Offer) bool {
		return slices.ContainsFunc(words(o.ID+" "+o.Label), isAmount)
	})
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// isAmount is true of "30", "5mb", "v2" and "保留30天", and not of a name such as "s3".
func isAmount(word string) bool {
	i := strings.IndexFunc(word, unicode.IsNumber)
	return i == 0 || i > 0 && (word[:i] == "v" || word[i-1] > unicode.MaxASCII)
}

func (m menu) mark(i int) string {
	if m.lettered {
		return string(rune('a' + i))
	}
	return strconv.Itoa(i + 1)
}

func (m menu) help() string {
	const own = "your own answer, or a question back."
	mark := "number"
	if m.lettered {
		mark = "letter"
	}
	switch {
	case len(m.options) == 0:
		return "Type " + own
	case m.multi:
		return "Type " + mark + "s with commas between, " + own
	}
	return "Type a " + mark + ", " + own
}

// read selects options only if the line holds nothing else. Any other line is
// the person's own words.
func (m menu) read(text string) domain.Answer {
	if id, ok := m.pick(text); ok {
		return domain.Answer{Options: []string{id}}
	}
	if m.multi {
		for _, separators := range []string{",", ", "} {
			if ids := m.pickAll(text, separators); ids != nil {
				return domain.Answer{Options: ids}
			}
		}
	}
	return domain.Answer{Text: text}
}

func (m menu) pick(text string) (string, bool) {
	if id, ok := named(m.options, text); ok {
		return id, true
	}
	for i, o := range m.options {
		if strings.EqualFold(strings.TrimRight(text, ".)"), m.mark(i)) {
			return o.ID, true
		}
	}
	return "", false
}

func (m menu) pickAll(text, separators string) []string {
	var ids []string
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		id, ok := m.pick(strings.TrimSpace(part))
		if !ok {
			return nil
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

package teamfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/crux/crux/domain"
)

const preamble = `# Choices that this team has made. crux takes each as the default within its
# scope, and does not ask again. Edit or delete entries freely, and commit this.
`

// An edit puts text in place of the bytes from start to end.
type edit struct {
	start, end int
	text       string
}

// update returns text with the tidied entries set, touching only the values that change.
func update(text string, entries []domain.Remembered) (string, error) {
	doc, err := parse(text)
	if err != nil {
		return "", err
	}
	var edits []edit
	var added strings.Builder
	if strings.TrimPrefix(text, byteOrderMark) == "" {
		added.WriteString(preamble)
	} else if !strings.HasSuffix(text, "\n") {
		added.WriteString("\n")
	}
	if doc.blank {
		fmt.Fprintf(&added, "format = %d\n", format)
	}
	grown := false
	for i, r := range entries {
		if slices.ContainsFunc(entries[i+1:], func(later domain.Remembered) bool { return identify(later) == identify(r) }) {
			continue
		}
		if at := slices.IndexFunc(doc.entries, func(e entry) bool { return identify(e.Remembered) == identify(r) }); at >= 0 {
			edits = append(edits, doc.entries[at].change(text, r)...)
			continue
		}
		grown = true
		added.WriteString("\n[[decision]]\n")
		for _, f := range fields(r) {
			if !f.empty() {
				fmt.Fprintf(&added, "%s = %s\n", f.key, f.literal)
			}
		}
	}
	if grown {
		edits = append(edits, edit{len(text), len(text), added.String()})
	}
	text = apply(text, edits)
	if len(text) > maxBytes {
		return "", errTooLarge
	}
	if _, err := parse(text); err != nil {
		return "", fmt.Errorf("nothing was written, since the result could not be read: %w", err)
	}
	return text, nil
}

// change returns the edits that make e say what r says.
func (e entry) change(text string, r domain.Remembered) []edit {
	r.Title = cmp.Or(r.Title, e.Title)
	indent := text[len(strings.TrimRight(text[:e.last.start], " \t")):e.last.start]
	end := endOfLine(text, e.last.end)
	old := fields(e.Remembered)
	var edits []edit
	for i, f := range fields(r) {
		st, written := e.keys[f.key]
		switch {
		case written && f != old[i]:
			edits = append(edits, edit{st.value, st.end, f.literal})
		// A value that was left out follows the options, so it may change with them.
		case !written && (f != old[i] || f.key == "value"):
			edits = append(edits, edit{end, end, "\n" + indent + f.key + " = " + f.literal})
		}
	}
	return edits
}

// apply makes the edits, with the line ending that the text first uses.
func apply(text string, edits []edit) string {
	newline := "\n"
	if strings.HasPrefix(text[endOfLine(text, 0):], "\r\n") {
		newline = "\r\n"
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, e := range edits {
		out.WriteString(text[done:e.start])
		out.WriteString(strings.ReplaceAll(e.text, "\n", newline))
		done = e.end
	}
	return out.String() + text[done:]
}

// A field is a key, and its value as TOML.
type field struct{ key, literal string }

func (f field) empty() bool { return f.literal == `""` || f.literal == "[]" }

func fields(r domain.Remembered) []field {
	var options []string
	for _, id := range r.Options {
		options = append(options, quote(id))
	}
	return []field{
		{"id", quote(r.ID)},
		{"title", quote(r.Title)},
		{"options", "[" + strings.Join(options, ", ") + "]"},
		{"value", quote(r.Value)},
		{"scope", quote(r.Scope)},
		{"date", cmp.Or(r.Date, `""`)},
	}
}

// quote returns text as a TOML string on one line.
func quote(text string) string {
	escapes := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)
	return `"` + escapeControls(escapes.Replace(text)) + `"`
}

// escapeControls spells out what would act on a terminal, or reorder a diff.
func escapeControls(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(&out, `\u%04X`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

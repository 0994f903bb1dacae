package teamfile

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"github.com/crux/crux/domain"
)

// A document is the file, understood.
type document struct {
	// blank is set when it holds nothing but comments.
	blank   bool
	entries []entry
}

// An entry is one [[decision]], and where its parts are written.
type entry struct {
	domain.Remembered
	keys map[string]statement
	last statement
}

// An identity is what no two entries may share.
type identity struct{ id, scope string }

func identify(r domain.Remembered) identity { return identity{r.ID, r.Scope} }

func atLine(line int, err error) error { return fmt.Errorf("%s:%d: %w", Path, line, err) }

func parse(text string) (document, error) {
	if err := checkSyntax(text); err != nil {
		return document{}, err
	}
	all := statements(text)
	doc := document{blank: len(all) == 0}
	for _, st := range all {
		if err := doc.add(st, text[st.start:st.end]); err != nil {
			return document{}, atLine(st.line, err)
		}
	}
	lines := map[identity]int{}
	for i := range doc.entries {
		e := &doc.entries[i]
		var err error
		if e.Remembered, err = tidy(e.Remembered); err != nil {
			return document{}, atLine(e.Line, err)
		}
		if first, repeated := lines[identify(e.Remembered)]; repeated {
			return document{}, atLine(e.Line, fmt.Errorf("%q is already decided for %q at line %d; keep one of the two", e.ID, e.Scope, first))
		}
		lines[identify(e.Remembered)] = e.Line
	}
	return doc, nil
}

func checkSyntax(text string) error {
	line := 0
	for content := range strings.Lines(text) {
		if line++; !utf8.ValidString(content) {
			return atLine(line, errors.New("this is not UTF-8; save the file as UTF-8"))
		}
	}
	_, err := toml.Decode(text, new(map[string]any))
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return atLine(syntax.Position.Line, fmt.Errorf("%.200s; correct the line or remove it", escapeControls(syntax.Message)))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", Path, err)
	}
	return nil
}

// add takes in one statement. Decoding each alone ties every fault to a line.
func (doc *document) add(st statement, source string) error {
	var decoded map[string]any
	if _, err := toml.Decode(strings.ReplaceAll(source, "\r\n", "\n"), &decoded); err != nil {
		return err
	}
	for key, value := range decoded { // there is exactly one
		key = strings.ToLower(key)
		_, isList := value.([]map[string]any)
		switch {
		case st.value == 0 && key == "decision" && isList:
			doc.entries = append(doc.entries, entry{domain.Remembered{Path: Path, Line: st.line}, map[string]statement{}, st})
		case st.value != 0 && len(doc.entries) > 0:
			return doc.entries[len(doc.entries)-1].set(key, value, st)
		case st.value != 0 && key == "format":
			return checkFormat(value)
		default:
			return fmt.Errorf("%.60q is out of place; begin each entry with [[decision]]", source)
		}
	}
	return nil
}

func checkFormat(value any) error {
	switch n, _ := value.(int64); {
	case n > format:
		return fmt.Errorf("the file has format %d and this crux reads up to %d; upgrade crux", n, format)
	case n != format:
		return fmt.Errorf("this is not a known format; write format = %d", format)
	}
	return nil
}

func (e *entry) set(key string, value any, st statement) error {
	if first, repeated := e.keys[key]; repeated {
		return fmt.Errorf("%s is already set at line %d; keep one of the two", key, first.line)
	}
	e.keys[key], e.last = st, st
	if key == "options" {
		return e.setOptions(value)
	}
	field := map[string]*string{"id": &e.ID, "title": &e.Title, "value": &e.Value, "scope": &e.Scope, "date": &e.Date}[key]
	if field == nil {
		return fmt.Errorf("unknown key %.60q; an entry has id, title, options, value, scope and date, and notes go after a #", key)
	}
	if day, ok := value.(time.Time); ok && key == "date" {
		value = day.Format(time.DateOnly)
	}
	text, ok := value.(string)
	if !ok {
		return fmt.Errorf("%s must be text; put it in quotation marks", key)
	}
	*field = text
	return nil
}

func (e *entry) setOptions(value any) error {
	list, ok := value.([]any)
	if !ok {
		list = []any{value}
	}
	for _, item := range list {
		id, _ := item.(string)
		if id == "" {
			return errors.New(`options must be ids in quotation marks, such as ["soft"]`)
		}
		e.Options = append(e.Options, id)
	}
	return nil
}

// tidy checks an entry and gives it the one spelling by which entries compare.
func tidy(r domain.Remembered) (domain.Remembered, error) {
	r.ID = strings.ToLower(strings.TrimSpace(r.ID))
	r.Scope = path.Clean(strings.ReplaceAll(strings.TrimSpace(r.Scope), `\`, "/"))
	if strings.TrimSpace(r.Value) == "" {
		r.Value = strings.Join(r.Options, " and ")
	}
	_, dateErr := time.Parse(time.DateOnly, r.Date)
	switch {
	case r.ID == "":
		return r, errors.New(`the entry names no decision; add id = "…"`)
	case r.Value == "":
		return r, fmt.Errorf("%q decides nothing; give it options or a value", r.ID)
	case path.IsAbs(r.Scope) || strings.HasPrefix(r.Scope+"/", "../"):
		return r, fmt.Errorf(`scope %q is outside the root; name a folder within it, or "." for all of it`, r.Scope)
	case r.Date != "" && dateErr != nil:
		return r, fmt.Errorf("date %q is not a day; write it as YYYY-MM-DD", r.Date)
	}
	return r, nil
}

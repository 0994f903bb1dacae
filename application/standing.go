package application

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// Standing returns the person's answers that outlive the task, as entries for
// the team's file. What a request happens to state is about that request.
func Standing(s domain.Session, date string) []domain.Remembered {
	var entries []domain.Remembered
	for _, d := range s.Decisions {
		if out := d.Outcome; d.Standing && out.Source == domain.Respondent && d.Said != nil && !d.Said.InRequest {
			entry := domain.Remembered{ID: d.ID, Title: d.Title, Options: out.Options, Value: out.Value, Scope: ".", Date: date}
			if d.Remembered != nil {
				entry.Scope = d.Remembered.Scope
			}
			entries = append(entries, entry)
		}
	}
	return entries
}

// recall gives each decision the team's entry for it. Of several, the one whose
// scope is the deepest folder that the request names wins.
func (r *run) recall() error {
	if r.files.root == nil || len(r.s.Decisions) == 0 {
		return nil
	}
	entries, err := r.ReadTeam(r.files.root)
	if err != nil {
		return classedError{err.Error(), ports.ErrConfig}
	}
	for _, entry := range entries {
		d := r.s.Decision(entry.ID)
		scope := path.Clean(cmp.Or(entry.Scope, "."))
		if d == nil || scope != "." && !namesFolder(r.s.Prompt, scope) ||
			d.Remembered != nil && len(d.Remembered.Scope) > len(scope) {
			continue
		}
		if entry.Value == "" || entry.Value == strings.Join(entry.Options, " and ") { // it names only options
			entry.Value = cmp.Or(d.Labels(entry.Options), entry.Value)
		}
		entry.Scope, entry.Options = scope, known(d.Spec, entry.Options)
		if entry.Value = r.mask.Text(entry.Value); entry.Value != "" {
			d.Remembered = &entry
		}
	}
	return nil
}

// namesFolder reports whether a word of the request is the folder, or a path through it.
func namesFolder(prompt, folder string) bool {
	words := strings.FieldsFunc(prompt, func(r rune) bool { return isSeparator(r) && !strings.ContainsRune("/._-"+folder, r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return strings.Contains("/"+strings.TrimRight(word, ".")+"/", "/"+folder+"/")
	})
}

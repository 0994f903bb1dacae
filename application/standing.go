package application

import "github.com/crux/crux/domain"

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

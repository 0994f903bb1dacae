package hook

import (
	"slices"
	"strings"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

// maxContextBytes is under Claude Code's 10,000 characters and, at 2.4 bytes a
// token or more, under Codex's 2,500 tokens.
const maxContextBytes = 6000

// Everything is worded as fact: hosts distrust context that gives orders.
const (
	opening          = "crux checked this request against the repository."
	findingsHeading  = "\n\nWhat the repository shows:"
	questionsHeading = "\n\nThe request leaves these open. A wrong guess would be costly to undo, and the user has not been asked:"
	overflow         = "\n\nMore was found than fits here."
)

// brief words a state as context. What any agent would find for itself, such as
// the framework, is worth saying only of a recognised kind of work or beside
// something that it would not.
func brief(state crux.State, recognised bool) string {
	notable, found := findings(state.Session)
	var questions []string
	for _, q := range state.Questions {
		questions = append(questions, question(q))
	}
	if len(questions)+len(notable) == 0 && (!recognised || len(found) == 0) {
		return ""
	}
	// The questions have first claim on the room, and no entry is cut in half.
	room, ending := maxContextBytes-len(opening+findingsHeading+questionsHeading+overflow), ""
	section := func(heading string, entries []string) string {
		text := ""
		for _, entry := range entries {
			if len(entry) > room {
				ending = overflow
				continue
			}
			text, room, heading = text+heading+entry, room-len(entry), ""
		}
		return text
	}
	open := section(questionsHeading, questions)
	settled := section(findingsHeading, slices.Concat(notable, found))
	return opening + settled + open + ending
}

// findings returns the cited lines. The notable ones are the team's own
// decisions, and wherever the code contradicts what was said.
func findings(s crux.Session) (notable, found []string) {
	compiled := s.Compile()
	for _, line := range slices.Concat(compiled.Decided, compiled.Assumptions) {
		d, entry := s.Decision(line.Decision), "\n- "+domain.OneLine(line.Text)
		switch {
		case d.Outcome.Conflict != "" || line.Source == domain.Default && d.Remembered != nil:
			notable = append(notable, entry)
		case line.Source == domain.Retrieved:
			found = append(found, entry)
		}
	}
	return notable, found
}

func question(q crux.Question) string {
	text := q.Text + " " + q.Why
	var places []string
	for _, e := range q.Evidence {
		places = append(places, e.Place())
	}
	if len(places) > 0 {
		text += " (" + strings.Join(places, ", ") + ")"
	}
	if q.Multi {
		text += " Several can apply."
	}
	text = "\n- " + domain.OneLine(text)
	for _, o := range q.Options {
		option := o.Label
		if o.Recommended {
			option += " (recommended)"
		}
		if o.Consequence != "" {
			option += ": " + o.Consequence
		}
		text += "\n  - " + domain.OneLine(option)
	}
	return text
}

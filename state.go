package crux

import (
	"github.com/crux/crux/application"
	"github.com/crux/crux/domain"
)

// A State is where a session stands.
type State struct {
	// Session is what Resume takes. Any process can resume it.
	Session Session
	// Questions are those waiting on the person, at most three.
	Questions []Question
	// Compiled is nil until nothing is open.
	Compiled *Compiled
}

// NeedsInput reports whether questions are waiting.
func (s State) NeedsInput() bool { return len(s.Questions) > 0 }

func state(s Session, err error) (State, error) {
	st := State{Session: s}
	if s.Validate() != nil {
		return st, err
	}
	if st.Questions = application.Questions(s); s.Phase == domain.Done {
		st.Compiled = new(s.Compile())
	}
	return st, err
}

// A Report is a state as `crux clarify --json` prints it.
type Report struct {
	Schema     int              `json:"schema"`
	Session    string           `json:"session"`
	Reasoner   string           `json:"reasoner"`
	Coverage   domain.Coverage  `json:"coverage"`
	NeedsInput bool             `json:"needs_input"`
	Questions  []Question       `json:"questions"`
	Decisions  []DecisionReport `json:"decisions"`
	// Prompt is the compiled text, once there is one.
	Prompt   string       `json:"prompt"`
	Usage    domain.Usage `json:"usage"`
	Warnings []string     `json:"warnings"`
}

// A DecisionReport is one decision of a Report.
type DecisionReport struct {
	ID     string        `json:"id"`
	Title  string        `json:"title"`
	Status domain.Status `json:"status"`
	Source domain.Source `json:"source"`
	Value  string        `json:"value"`
	// Reason says why it closed this way.
	Reason string `json:"reason"`
	Costly bool   `json:"costly"`
	// Tentative marks an assumption that may not apply to the request.
	Tentative bool       `json:"tentative,omitempty"`
	Evidence  []Evidence `json:"evidence"`
	// Options are what an assumption can be revised to, besides free text.
	Options []Option `json:"options,omitempty"`
	// Conflict says how the code contradicts the request or the team's file.
	Conflict string `json:"conflict,omitempty"`
	// By says who answered, if anyone did.
	By domain.Author `json:"by,omitempty"`
}

// Report returns the state for a script to read. Its lists are never null.
func (s State) Report() Report {
	r := Report{
		Schema: 1, Session: s.Session.ID, Reasoner: s.Session.Reasoner, Coverage: s.Session.Coverage,
		NeedsInput: s.NeedsInput(), Questions: append([]Question{}, s.Questions...), Decisions: []DecisionReport{},
		Usage: s.Session.Usage, Warnings: append([]string{}, s.Session.Warnings...),
	}
	if s.Compiled != nil {
		r.Prompt = s.Compiled.Render()
	}
	for _, d := range s.Session.Decisions {
		out := d.Outcome
		line := DecisionReport{
			ID: d.ID, Title: d.Title, Status: out.Status, Source: out.Source, Value: out.Value, Reason: out.Reason,
			Costly: d.Costly(), Tentative: d.MayNotApply(), Evidence: []Evidence{}, Conflict: out.Conflict,
		}
		if line.Status == "" { // the session stopped before routing
			line.Status = domain.Open
		}
		if d.Finding != nil {
			line.Evidence = append(line.Evidence, d.Finding.Citations...)
		}
		if out.Source == domain.Default || out.Source == domain.Delegated {
			for _, o := range d.Options {
				line.Options = append(line.Options, Option{ID: o.ID, Label: o.Label, Consequence: o.Consequence})
			}
		}
		if d.Said != nil {
			line.By = d.Said.By
		}
		r.Decisions = append(r.Decisions, line)
	}
	return r
}

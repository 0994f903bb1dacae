package domain

import (
	"cmp"
	"slices"
	"strings"
)

// Compiled is the prompt for the agent. Every decision is in it exactly once.
type Compiled struct {
	// Task is one sentence, and may be empty. Request is word for word.
	Task    string
	Request string
	// Unread lists the links and images that the request names.
	Unread      []string
	Constraints []string
	Decided     []Line
	// Assumptions has the costly guesses first, and those that may not apply last.
	Assumptions []Line
	OutOfScope  []Line
}

// A Line is one decision as the prompt shows it.
type Line struct {
	Decision string
	Text     string
	// Source is empty for what is out of scope.
	Source Source
	// Guess marks a costly decision that nobody was asked about.
	Guess bool
}

// Compile derives the prompt from a session whose decisions are all routed.
func (s *Session) Compile() Compiled {
	c := Compiled{Task: s.Task, Request: s.Prompt, Unread: s.Unread, Constraints: s.Constraints}
	var found, guesses, tentative []Line
	for _, d := range s.Decisions {
		out := d.Outcome
		line := Line{Decision: d.ID, Text: d.line(), Source: out.Source, Guess: out.Guess}
		switch {
		case out.Status == Pruned:
			c.OutOfScope = append(c.OutOfScope, line)
		case out.Source == Respondent:
			c.Decided = append(c.Decided, line)
		case out.Source == Retrieved:
			found = append(found, line)
		case out.Guess:
			guesses = append(guesses, line)
		case d.MayNotApply():
			tentative = append(tentative, line)
		default:
			c.Assumptions = append(c.Assumptions, line)
		}
	}
	c.Decided, c.Assumptions = slices.Concat(c.Decided, found), slices.Concat(guesses, c.Assumptions, tentative)
	return c
}

// MayNotApply reports a tentative assumption that nobody has spoken to.
func (d Decision) MayNotApply() bool {
	return d.Tentative && d.Said == nil && (d.Outcome.Source == Default || d.Outcome.Source == Delegated)
}

func (d Decision) line() string {
	out := d.Outcome
	text := d.Title + ": " + d.cite(out.Value)
	said := cmp.Or(d.Said, &Said{})
	switch {
	case out.Status == Pruned && strings.HasSuffix(out.Reason, `"`+out.Assuming+`"`):
		return d.Title + ", pruned by assuming " + out.Assuming
	case out.Status == Pruned:
		text = d.Title + ", " + out.Reason
	case out.Source == Respondent && len(said.Chosen) == 0:
		text = d.Title + `: "` + out.Value + `"`
	case out.Source == Respondent:
		text = d.Title + ": " + out.Value
	case out.Guess:
		text = "Costly if wrong. " + text
	case d.MayNotApply():
		text = "If it applies. " + text
	}
	if out.Source == Respondent && said.By == Relayed {
		text += ", as relayed by the agent"
	}
	if r := d.Remembered; r != nil && out.Source == Default {
		text += ", decided on " + r.Date + " (" + Evidence{Path: r.Path, Line: r.Line}.Place() + ")"
	}
	if out.Assuming != "" {
		text += ", assuming " + out.Assuming
	}
	if out.Conflict != "" {
		text += "; but " + d.cite(out.Conflict)
	}
	return text
}

// cite adds the finding's citations to text that ends with its value. Each
// place follows the thing that it shows, or else comes last.
func (d Decision) cite(text string) string {
	if d.Finding == nil || d.Finding.Value == "" {
		return text
	}
	before, ok := strings.CutSuffix(text, d.Finding.Value)
	if !ok {
		return text
	}
	rest := d.Finding.Value
	var last []string
	for _, e := range d.Finding.Citations {
		place := e.Place()
		if e.Unverified {
			place += ", unverified"
		}
		shown := e.Shows
		if qualified := shown + " " + e.When; e.When != "" && strings.Contains(rest, qualified) {
			shown = qualified
		}
		head, tail, ok := strings.Cut(rest, shown)
		if shown == "" || !ok || tail != "" && tail[0] != ',' && tail[0] != ';' {
			last = append(last, place)
			continue
		}
		before, rest = before+head+shown+" ("+place+")", tail
	}
	if len(last) > 0 {
		rest += " (" + strings.Join(last, ", ") + ")"
	}
	return before + rest
}

// Render returns the prompt as Markdown. Whatever came from a person, a
// repository or a model stays text: it can forge no tag, heading or escape.
func (c Compiled) Render() string {
	var b strings.Builder
	b.WriteString("## Task\n")
	if c.Task != "" {
		b.WriteString(escapeStart(OneLine(c.Task)) + "\n\n")
	}
	b.WriteString(blockquote(c.Request))
	if len(c.Unread) > 0 {
		b.WriteString("\nNamed above and not read by crux: " + OneLine(strings.Join(c.Unread, ", ")) + "\n")
	}
	var constraints []Line
	for _, text := range c.Constraints {
		constraints = append(constraints, Line{Text: `"` + text + `"`, Source: Respondent})
	}
	section(&b, "Constraints", constraints)
	section(&b, "Decided", c.Decided)
	section(&b, "Assumptions. I guessed these, correct me if wrong.", c.Assumptions)
	section(&b, "Out of scope", c.OutOfScope)
	return b.String()
}

func section(b *strings.Builder, heading string, lines []Line) {
	if len(lines) > 0 {
		b.WriteString("\n## " + heading + "\n")
	}
	for _, line := range lines {
		b.WriteString("- " + escapeStart(OneLine(line.Text)))
		if line.Source != "" {
			b.WriteString(" [" + string(line.Source) + "]")
		}
		b.WriteString("\n")
	}
}

// Package explain tells why each decision of a session closed as it did.
package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
)

type page struct{ strings.Builder }

// line writes one labelled line, if it has any text.
func (p *page) line(label, text string) {
	if text != "" {
		fmt.Fprintf(p, "  %-9s %s\n", label, domain.OneLine(text))
	}
}

// Session explains every decision, and what was searched and dropped.
func Session(s domain.Session) string {
	var p page
	fmt.Fprintf(&p, "Session %s\n", s.ID)
	p.line("request", s.Prompt)
	p.line("reasoner", fmt.Sprintf("%s, coverage %s", s.Reasoner, cmp.Or(s.Coverage, "not yet known")))
	p.line("pack", strings.TrimSuffix(s.Pack+": "+s.PackReason, ": "))
	for _, pass := range s.Passes {
		p.line("topics", strings.Join(pass.Topics, ", "))
	}
	for _, search := range s.Searches {
		text := fmt.Sprintf("%d files", search.Files)
		for _, reason := range slices.Sorted(maps.Keys(search.Skipped)) {
			text += fmt.Sprintf("; skipped %d: %s", search.Skipped[reason], reason)
		}
		p.line("searched", strings.Join(append([]string{text}, search.Notes...), "; "))
	}
	for _, warning := range s.Warnings {
		p.line("warning", warning)
	}
	for _, d := range s.Decisions {
		p.WriteString("\n")
		p.decision(d)
	}
	if len(s.Dropped) > 0 {
		p.WriteString("\nRaised and withdrawn\n")
	}
	for _, drop := range s.Dropped {
		fmt.Fprintf(&p, "  %s\n", domain.OneLine(drop.ID+": "+drop.Reason))
	}
	return p.String()
}

// Decision explains one decision, with its options and all its evidence.
func Decision(s domain.Session, id string) (string, error) {
	d := s.Decision(id)
	if d == nil {
		if i := slices.IndexFunc(s.Dropped, func(d domain.Drop) bool { return d.ID == id }); i >= 0 {
			return domain.OneLine(id+" was withdrawn: "+s.Dropped[i].Reason) + "\n", nil
		}
		var ids []string
		for _, d := range s.Decisions {
			ids = append(ids, d.ID)
		}
		return "", fmt.Errorf("session %s has no decision %q; it has: %s", s.ID, id, cmp.Or(strings.Join(ids, ", "), "none"))
	}
	var p page
	p.decision(*d)
	p.line("question", d.Question)
	p.line("matters", d.Why)
	for _, o := range d.Options {
		p.line("option", strings.TrimSuffix(o.ID+": "+o.Label+". "+o.Consequence, ". "))
	}
	for _, e := range d.Evidence {
		p.line(map[bool]string{false: "evidence", true: "hint"}[e.Hint], e.Place()+": "+e.Quote)
	}
	return p.String(), nil
}

func (p *page) decision(d domain.Decision) {
	out := d.Outcome
	fmt.Fprintf(p, "%s [%s]\n", domain.OneLine(d.ID+": "+d.Title), domain.OneLine(standing(out)))
	p.line("value", out.Value)
	p.line("because", out.Reason)
	p.line("assuming", out.Assuming)
	p.line("but", out.Conflict)
	if d.Kind == domain.Choice {
		p.line("weight", fmt.Sprintf("%s cost, %s to undo; raised by the %s", d.Cost, d.Reversibility, d.Origin))
	}
	var ids []string
	for _, o := range d.Options {
		ids = append(ids, o.ID)
	}
	p.line("options", strings.Join(ids, ", "))
	if d.Finding != nil {
		for _, e := range d.Finding.Citations {
			p.line("cites", e.Place()+": "+e.Quote)
		}
	}
	for _, c := range d.Counters {
		p.line("asked", c.Question+" → "+c.Reply)
	}
}

// standing is a decision's tag, or its status while it has none.
func standing(out domain.Outcome) string {
	return cmp.Or(string(out.Source), string(out.Status), string(domain.Open))
}

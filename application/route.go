package application

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
)

// gate is the routing table. It says how a live decision closes, and asking a
// person comes last. mayAsk is false when nobody can be asked about d.
func gate(s *domain.Session, d *domain.Decision, mayAsk bool) domain.Outcome {
	mayAsk = mayAsk && d.Costly() && len(d.Options) >= 2
	existing := followed(s, d)
	switch {
	case mayAsk && conflict(d) != "" && (d.Said == nil || d.Said.InRequest):
		return open("the code contradicts what was said, and it is costly")
	case d.Said != nil:
		return said(d)
	case settled(d):
		return retrieved(d)
	case d.Remembered != nil && !ruledOut(d, d.Remembered.Options):
		return remembered(d)
	case existing != nil:
		return asToday(existing)
	case d.Default != "" && d.Precedent == "" && recommend(d) == d.Default:
		return byDefault(d)
	case !mayAsk:
		return delegated(d)
	default:
		return open("a wrong guess would be costly and hard to undo")
	}
}

func open(reason string) domain.Outcome { return domain.Outcome{Status: domain.Open, Reason: reason} }

func closed(source domain.Source, options []string, value, reason string) domain.Outcome {
	return domain.Outcome{Status: domain.Closed, Source: source, Options: options, Value: value, Reason: reason}
}

func said(d *domain.Decision) domain.Outcome {
	s := d.Said
	options, value := s.Implied, s.Text
	if len(s.Chosen) > 0 {
		if options, value = s.Chosen, d.Labels(s.Chosen); s.Text != "" {
			value += `; "` + s.Text + `"`
		}
	}
	switch {
	case s.Kind == domain.NotApplicable && s.By != domain.Agent:
		return domain.Outcome{Status: domain.Pruned, Reason: `pruned by "` + s.Text + `"`}
	case s.Kind == domain.Delegates:
		out := delegated(d)
		out.Guess, out.Reason = out.Guess && s.By == domain.Agent, "the answer left it to the agent"
		if s.Text != domain.YouDecide {
			out.Value = `"` + s.Text + `", so ` + out.Value
		}
		return out
	case s.By == domain.Agent:
		out := closed(domain.Delegated, options, "the agent chose: "+value, "an agent answered for itself")
		out.Guess = d.Costly()
		return out
	}
	out := closed(domain.Respondent, options, value, "the person answered")
	if out.Conflict = conflict(d); s.InRequest {
		out.Reason = "the request states it"
	} else if s.By == domain.Relayed {
		out.Reason = "the person answered, as relayed by an agent"
	}
	return out
}

func settled(d *domain.Decision) bool {
	return d.Finding != nil && d.Finding.Settles && len(d.Finding.Citations) > 0 && !ruledOut(d, d.Finding.Options)
}

func retrieved(d *domain.Decision) domain.Outcome {
	out := closed(domain.Retrieved, d.Finding.Options, d.Finding.Value, "the code settles it")
	out.Conflict = conflict(d)
	return out
}

func remembered(d *domain.Decision) domain.Outcome {
	entry := d.Remembered
	return closed(domain.Default, entry.Options, entry.Value, fmt.Sprintf("the team decided it on %s, in %s:%d", entry.Date, entry.Path, entry.Line))
}

func byDefault(d *domain.Decision) domain.Outcome {
	options := []string{d.Default}
	return closed(domain.Default, options, d.Labels(options)+found(d), "the pack has a default")
}

func delegated(d *domain.Decision) domain.Outcome {
	out := closed(domain.Delegated, nil, "your call"+found(d), "a wrong guess is cheap or easy to undo")
	switch option := recommend(d); {
	case d.Precedent != "":
		out.Value, out.Reason = `your call, "`+d.Precedent+`"`+found(d), "the request names a precedent to follow"
	case rivalsOnly(d):
	case option != "":
		out.Options = []string{option}
		out.Value = "your call; suggested: " + d.Labels(out.Options) + found(d)
	case d.Kind == domain.Fact && d.Finding != nil:
		out.Value, out.Reason = d.Finding.Value, "the code does not settle it"
		if len(d.Finding.Citations) > 0 {
			out.Value = "to be checked; the code has " + d.Finding.Value
		}
	}
	if out.Guess = d.Costly(); out.Guess {
		out.Reason = "it is costly, and no question could be spent on it"
	}
	return out
}

// rivalsOnly reports a cheap choice between things that the code has, where to
// suggest the first would be arbitrary.
func rivalsOnly(d *domain.Decision) bool {
	f := d.Finding
	return d.Kind == domain.Choice && !d.Costly() && d.Recommend == "" && d.Default == "" && f != nil && len(f.Options) == 0 && len(f.Citations) > 1
}

// found says what the evidence showed of a decision that it did not settle.
func found(d *domain.Decision) string {
	switch {
	case d.Finding == nil:
		return ""
	case len(d.Finding.Citations) == 0:
		return "; found " + d.Finding.Value
	}
	return "; in the code: " + d.Finding.Value
}

// recommend returns the option to suggest: the one that the evidence supports,
// then the author's, then the first. It is never one that the request refuses.
func recommend(d *domain.Decision) string {
	var candidates []string
	if d.Finding != nil && len(d.Finding.Options) == 1 {
		candidates = append(candidates, d.Finding.Options[0])
	}
	candidates = append(candidates, cmp.Or(d.Default, d.Recommend))
	for _, o := range d.Options {
		candidates = append(candidates, o.ID)
	}
	for _, id := range candidates {
		if id != "" && !slices.Contains(d.RuledOut, id) {
			return id
		}
	}
	return ""
}

func ruledOut(d *domain.Decision, options []string) bool {
	return slices.ContainsFunc(options, func(id string) bool { return slices.Contains(d.RuledOut, id) })
}

// conflict says how the code differs from what the person or the team said.
func conflict(d *domain.Decision) string {
	if d.Finding == nil || !d.Finding.Settles {
		return ""
	}
	switch {
	case d.Said != nil && differs(d, slices.Concat(d.Said.Chosen, d.Said.Implied), d.Said.Text):
		return "the code has " + d.Finding.Value
	case d.Said == nil && d.Remembered != nil && differs(d, d.Remembered.Options, d.Remembered.Value):
		return fmt.Sprintf("%s:%d says %q", d.Remembered.Path, d.Remembered.Line, d.Remembered.Value)
	}
	return ""
}

// differs compares a finding with options where both have them, and for a fact
// otherwise looks for what was found among the words.
func differs(d *domain.Decision, options []string, words string) bool {
	if len(options) > 0 && len(d.Finding.Options) > 0 {
		return !slices.ContainsFunc(options, func(id string) bool { return slices.Contains(d.Finding.Options, id) })
	}
	const stem = 5 // so that "Postgres" agrees with "PostgreSQL"
	return d.Kind == domain.Fact && !slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(d.Finding.Value), isSeparator), func(name string) bool {
		return len(name) > 1 && strings.Contains(strings.ToLower(words), name[:min(len(name), stem)])
	})
}

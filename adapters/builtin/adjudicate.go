package builtin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// These bound the findings that one line lists.
const (
	maxShown    = 4
	maxSurveyed = 8
)

// Adjudicate takes evidence at its word, where it points one way only.
func (reasoner) Adjudicate(ctx context.Context, in ports.AdjudicateInput) (ports.Adjudication, error) {
	var out ports.Adjudication
	var optional []ports.Verdict
	for _, d := range in.Decisions {
		verdict, ok := judge(d, in.Search)
		verdict.Decision = d.ID
		if ok && d.Kind == domain.Fact && d.Absent == "" && d.Origin != domain.FromHost {
			optional = append(optional, verdict)
		} else if ok {
			out.Verdicts = append(out.Verdicts, verdict)
		}
	}
	// With no verdict such a fact is withdrawn, so one thing is not said under two titles.
	for _, verdict := range optional {
		if !slices.ContainsFunc(out.Verdicts, func(v ports.Verdict) bool { return repeats(verdict, v) }) {
			out.Verdicts = append(out.Verdicts, verdict)
		}
	}
	return out, ctx.Err()
}

// repeats reports whether an earlier verdict settles all that v would show.
func repeats(v, earlier ports.Verdict) bool {
	return v.Settles && earlier.Settles && !slices.ContainsFunc(v.Citations, func(e domain.Evidence) bool {
		return !slices.ContainsFunc(earlier.Citations, func(o domain.Evidence) bool { return o.Shows == e.Shows && o.Place() == e.Place() })
	})
}

func judge(d domain.Decision, search domain.Search) (ports.Verdict, bool) {
	firm := distinct(d, false)
	if len(firm) > 0 {
		return weigh(d, firm), true
	}
	// A hint is worth a line only where the author asked for hints or a person
	// will weigh it. Otherwise it is a leftover, such as an unused dependency.
	wanted := d.Origin == domain.FromHost || slices.ContainsFunc(d.Probes, func(p domain.Probe) bool { return p.Hint })
	if hints := distinct(d, true); len(hints) > 0 && wanted {
		hints = hints[:min(len(hints), 2)]
		return ports.Verdict{Finding: domain.Finding{Options: supported(hints), Value: list(hints), Citations: hints}}, true
	}
	if d.Absent != "" && search.Files > 0 {
		return ports.Verdict{Finding: domain.Finding{Value: fmt.Sprintf("%s (searched %d files)", d.Absent, search.Files)}}, true
	}
	return ports.Verdict{}, false
}

// isSurvey reports a line that gathers different things, rather than variants of one.
func isSurvey(d domain.Decision) bool {
	return slices.ContainsFunc(d.Probes, func(p domain.Probe) bool { return p.Find != "" || p.Fresh })
}

// distinct returns the first evidence for each thing shown, with Shows filled.
func distinct(d domain.Decision, hint bool) []domain.Evidence {
	var found []domain.Evidence
	limit := maxShown
	if isSurvey(d) {
		limit = maxSurveyed
	}
	for _, e := range d.Evidence {
		e.Shows = cmp.Or(e.Shows, d.Labels([]string{e.Option}), "`"+e.Quote+"`")
		if e.Hint == hint && len(found) < limit &&
			!slices.ContainsFunc(found, func(f domain.Evidence) bool { return strings.EqualFold(f.Shows, e.Shows) }) {
			found = append(found, e)
		}
	}
	return found
}

func weigh(d domain.Decision, firm []domain.Evidence) ports.Verdict {
	if !isSurvey(d) {
		slices.SortStableFunc(firm, func(a, b domain.Evidence) int { return whenRank(a) - whenRank(b) })
		if d.Multi {
			shareLeads(firm)
		}
	}
	v := ports.Verdict{Finding: domain.Finding{Options: supported(firm), Value: list(firm), Citations: firm}}
	always := slices.DeleteFunc(slices.Clone(firm), func(e domain.Evidence) bool {
		return e.When != "" || strings.HasPrefix(e.Shows, "`") // a bare quote names no rival
	})
	oneWay := d.Multi || len(v.Options) == 1 || len(v.Options) == 0 && (len(always) <= 1 || supportsAll(d, always))
	v.Settles = oneWay && (d.Kind == domain.Fact || d.Convention)
	if !oneWay && d.Kind == domain.Fact && len(v.Options) == 0 {
		for i, e := range always[:min(len(always), domain.MaxOptions)] {
			v.Differs = append(v.Differs, domain.Option{
				ID: fmt.Sprintf("found%d", i+1), Label: e.Shows, Consequence: "As in " + cmp.Or(e.Project, e.Path),
			})
		}
	}
	return v
}

// supportsAll reports one project with drivers for several databases. New code
// must run on them all, so there is nothing to choose.
func supportsAll(d domain.Decision, found []domain.Evidence) bool {
	return slices.ContainsFunc(d.Probes, func(p domain.Probe) bool { return p.Uses == "database" }) &&
		!slices.ContainsFunc(found, func(e domain.Evidence) bool { return e.Project != found[0].Project })
}

// shareLeads turns "the code names a, the code names b" into "the code names a, b".
func shareLeads(evidence []domain.Evidence) {
	previous := ""
	for i, e := range evidence {
		lead := e.Shows[:strings.LastIndexByte(e.Shows, ' ')+1]
		if lead == previous && strings.HasPrefix(lead, "the ") && strings.Count(lead, " ") > 2 {
			evidence[i].Shows = e.Shows[len(lead):]
		}
		previous = lead
	}
}

// whenRank puts what holds by default before what holds only sometimes.
func whenRank(e domain.Evidence) int {
	return -slices.Index([]string{"in development", "in production", "by default", ""}, e.When)
}

func supported(evidence []domain.Evidence) []string {
	var options []string
	for _, e := range evidence {
		if e.Option != "" && !slices.Contains(options, e.Option) {
			options = append(options, e.Option)
		}
	}
	return options
}

// list words findings as "H2 by default, optionally MySQL".
func list(evidence []domain.Evidence) string {
	parts := make([]string, len(evidence))
	for i, e := range evidence {
		if parts[i] = strings.TrimSpace(e.Shows + " " + e.When); e.When == "optionally" {
			parts[i] = "optionally " + e.Shows
		}
	}
	if slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(part, ", ") }) {
		return strings.Join(parts, "; ")
	}
	return strings.Join(parts, ", ")
}

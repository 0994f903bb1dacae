package retrieval

import (
	"slices"
	"strings"
	"sync"

	"github.com/crux/crux/adapters/retrieval/internal/glob"
	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/filekind"
)

// A probe is a domain.Probe made ready to run.
type probe struct {
	domain.Probe
	terms []string
	// ownTerms is set for a brief without probes, which the request's terms do not steer.
	ownTerms bool
	in       pathGlobs
	// kinds are the kinds of file that may hold a hit.
	kinds []filekind.Kind
	// pattern is compiled when a line first needs it, as most never do.
	pattern func() (*scan.Pattern, error)
	collect func() []hit
}

func compileProbes(brief domain.Brief) []*probe {
	described := brief.Probes
	if len(described) == 0 {
		described = []domain.Probe{{Find: domain.FindRelated, Hint: true}}
	}
	probes := make([]*probe, len(described))
	for i, p := range described {
		probes[i] = &probe{
			Probe: p, terms: brief.Terms, ownTerms: len(brief.Probes) == 0, in: compileGlobs(p.In...), kinds: kindsAskedFor(p),
			pattern: sync.OnceValues(func() (*scan.Pattern, error) { return scan.Compile(p.Pattern) }),
		}
	}
	return probes
}

func kindsAskedFor(p domain.Probe) []filekind.Kind {
	kinds := []filekind.Kind{filekind.Code}
	if p.Uses == "testing" {
		kinds = append(kinds, filekind.Test)
	}
	if p.Uses == "docs" {
		kinds = append(kinds, filekind.Doc)
	}
	for _, pattern := range slices.Concat(p.File, p.In) {
		sample := strings.ToLower(strings.ReplaceAll(pattern, "*", ""))
		switch kind := filekind.Of(strings.TrimSuffix(sample, ".")); {
		case kind == filekind.Doc || kind == filekind.Rules:
			kinds = append(kinds, filekind.Doc, filekind.Rules)
		case kind == filekind.Test || containsAny(sample, "test", "spec.", "factor", "fixture"):
			kinds = append(kinds, filekind.Test)
		}
	}
	return kinds
}

// surveys reports a probe whose hits are different things, rather than variants of one.
func (p *probe) surveys() bool { return p.Fresh || p.Find != "" && !p.ownTerms }

// reads reports whether f may hold a hit.
func (p *probe) reads(f *file) bool {
	return slices.Contains(p.kinds, f.kind) && (len(p.in) == 0 || p.in.match(f))
}

// shows reports whether text fits the probe's pattern, and what a hit on it
// means. The probe's own wording comes before found, the thing that was found.
func (s *search) shows(p *probe, text []byte, found string) (string, bool) {
	if p.Shows != "" {
		found = p.Shows
	}
	if p.Pattern == "" {
		return found, true
	}
	pattern, err := p.pattern()
	if err != nil {
		s.note("a probe was left out: " + err.Error())
		return "", false
	}
	group, ok := pattern.Find(text)
	if ok && p.Shows != "" {
		found = strings.ReplaceAll(p.Shows, "$1", string(group))
	}
	return found, ok
}

// pathGlobs match in any letter case.
type pathGlobs []pathGlob

type pathGlob struct {
	glob.Glob
	nameOnly bool
}

func compileGlobs(patterns ...string) pathGlobs {
	globs := make(pathGlobs, len(patterns))
	for i, pattern := range patterns {
		pattern = strings.ToLower(pattern)
		if strings.HasSuffix(pattern, "/") {
			pattern = "**/" + pattern + "**"
		}
		globs[i] = pathGlob{glob.Compile(strings.TrimPrefix(pattern, "/")), !strings.Contains(pattern, "/")}
	}
	return globs
}

// match tries a glob that has a slash from the root and from the file's project.
func (globs pathGlobs) match(f *file) bool {
	for _, g := range globs {
		if g.nameOnly && g.Match(f.name) ||
			!g.nameOnly && (g.Match(f.lower) || f.project != "" && g.Match(strings.TrimPrefix(f.lower, strings.ToLower(f.project)))) {
			return true
		}
	}
	return false
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// synonymsOf returns what code calls the request's subject, as the briefs for related code say it.
func synonymsOf(probes []*probe) []string {
	var synonyms []string
	for _, p := range probes {
		if p.Find == domain.FindRelated && !p.ownTerms {
			synonyms = append(synonyms, p.terms...)
		}
	}
	return synonyms
}

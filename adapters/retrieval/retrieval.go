// Package retrieval is the filesystem Retriever. It reads a tree once for a
// whole batch, in parallel, runs nothing in it and keeps nothing afterwards.
// docs/retrieval.md says what counts as evidence.
package retrieval

import (
	"context"
	"fmt"
	"slices"

	"github.com/crux/crux/adapters/retrieval/internal/tech"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// Options configure a Retriever. The zero value works.
type Options struct {
	// MaxEvidence caps the evidence for one brief. Zero means 5. A brief that
	// gathers different things, by a Find or a Fresh probe, may have 3 more.
	MaxEvidence int
}

// A Retriever searches the files below a batch's root.
type Retriever struct {
	maxEvidence int
}

var _ ports.Retriever = (*Retriever)(nil)

// New returns a Retriever that is safe for concurrent use.
func New(opts Options) *Retriever {
	if opts.MaxEvidence <= 0 {
		opts.MaxEvidence = 5
	}
	return &Retriever{maxEvidence: opts.MaxEvidence}
}

// Roles returns, sorted, the roles that a probe's Uses can name.
func Roles() []string { return tech.Roles() }

// Retrieve implements ports.Retriever. The same tree and batch give the same findings.
func (r *Retriever) Retrieve(ctx context.Context, batch ports.Batch) (_ ports.Findings, err error) {
	// No file, however odd, may bring down the host.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("search %s: internal error: %v", batch.Root, cause)
		}
	}()
	if batch.Root == "" || len(batch.Briefs) == 0 || ctx.Err() != nil {
		return ports.Findings{}, ctx.Err()
	}
	probes := make([][]*probe, len(batch.Briefs))
	for i, brief := range batch.Briefs {
		probes[i] = compileProbes(brief)
	}
	s, err := newSearch(ctx, batch, slices.Concat(probes...))
	if err != nil {
		return ports.Findings{}, fmt.Errorf("search %s: %w", batch.Root, err)
	}
	for _, p := range slices.Concat(probes...) {
		p.collect = s.plan(p)
	}
	s.scan()
	var findings ports.Findings
	for i, brief := range batch.Briefs {
		findings.Evidence = append(findings.Evidence, s.evidence(brief.ID, probes[i], r.maxEvidence)...)
	}
	if err := ctx.Err(); err != nil {
		return ports.Findings{}, err
	}
	findings.Search = s.report()
	return findings, s.gap
}

// plan says what the pass must watch for on behalf of p. It returns a function
// that gives p's hits, best first, once the pass is over.
func (s *search) plan(p *probe) func() []hit {
	if p.Near || p.Find != "" && p.Find != domain.FindRelated {
		s.subject()
	}
	switch {
	case p.Uses != "":
		return s.planUses(p)
	case len(p.Dependency) > 0:
		return s.planDependency(p)
	case len(p.Import) > 0:
		return s.planImport(p)
	case len(p.Config) > 0:
		return s.planConfig(p)
	case len(p.File) > 0:
		return func() []hit { return s.findFiles(p) }
	case len(p.Words) > 0:
		return s.planWords(p)
	case p.Find == domain.FindRelated:
		return s.planRelated(p)
	}
	var find func(*probe) []hit
	switch p.Find {
	case domain.FindRules:
		find = s.findRules
	case domain.FindSettings:
		find = s.findSettings
	case domain.FindBackground:
		find = s.findBackground
	case domain.FindFields:
		find = s.findFields
		s.needCatalog()
	case domain.FindModels:
		find = s.findModels
		s.needCatalog()
	case domain.FindAccounts:
		find = s.findAccounts
		s.needCatalog()
	case domain.FindReferences:
		find, s.listsRelations = s.findReferences, true
		s.needCatalog()
	default:
		return func() []hit { return nil }
	}
	return func() []hit { return find(p) }
}

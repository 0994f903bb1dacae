package application

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	// maxEvidence bounds what one decision keeps, and maxChecked what one batch
	// can make crux read.
	maxEvidence = 8
	maxChecked  = 1000
	maxNotes    = 12
)

// retrieve sends every brief not yet searched to the Retriever, in one call.
func (r *run) retrieve(ctx context.Context) error {
	batch := ports.Batch{Root: r.s.Root, Request: r.s.Prompt, Terms: slices.Clone(r.s.Terms)}
	for i := range r.s.Decisions {
		if d := &r.s.Decisions[i]; !d.Searched {
			d.Searched = true
			batch.Briefs = append(batch.Briefs, domain.Brief{
				ID: d.ID, Question: cmp.Or(d.Question, d.Title),
				Options: slices.Clone(d.Options), Terms: slices.Clone(d.Terms), Probes: slices.Clone(d.Probes),
			})
		}
	}
	r.s.Usage.RetrieverCalls++
	found, err := within(ctx, r.RetrieveTimeout, func(ctx context.Context) (ports.Findings, error) { return r.Retriever.Retrieve(ctx, batch) })
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil && r.Strict:
		return fmt.Errorf("retrieve: %w", err)
	case err != nil:
		r.warn(ctx, "the repository was not fully searched: %v", err)
	}
	kept := ports.Findings{Evidence: r.takeEvidence(ctx, batch, found.Evidence), Search: r.tidySearch(found.Search)}
	r.s.Searches = append(r.s.Searches, kept.Search)
	r.emitRetrieval(ctx, batch, kept)
	return nil
}

func (r *run) takeEvidence(ctx context.Context, batch ports.Batch, evidence []domain.Evidence) (kept []domain.Evidence) {
	var faults []error
	for _, e := range evidence[:min(len(evidence), maxChecked)] {
		d := r.s.Decision(e.Brief)
		if d == nil || !slices.ContainsFunc(batch.Briefs, func(b domain.Brief) bool { return b.ID == e.Brief }) || len(d.Evidence) >= maxEvidence {
			continue
		}
		checked, err := r.checkEvidence(d.Spec, e)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		d.Evidence, kept = append(d.Evidence, checked), append(kept, checked)
	}
	if len(faults) > 0 {
		r.warn(ctx, "%d of the retriever's citations did not hold and were left out, such as %v", len(faults), faults[0])
	}
	return kept
}

func (r *run) tidySearch(s domain.Search) domain.Search {
	tidy := domain.Search{Files: max(0, s.Files)}
	for _, note := range s.Notes[:min(len(s.Notes), maxNotes)] {
		tidy.Notes = append(tidy.Notes, r.tidy(note, maxSentence))
	}
	if len(s.Skipped) > 0 && len(s.Skipped) <= maxNotes {
		tidy.Skipped = map[string]int{}
		for reason, count := range s.Skipped {
			tidy.Skipped[r.tidy(reason, maxLabel)] += count
		}
	}
	return tidy
}

package combine

import (
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// A place is a line, as cited for one brief.
type place struct {
	brief, path string
	line        int
}

// A merger gathers findings. Its zero value is ready.
type merger struct {
	findings ports.Findings
	// cited holds, for each place, its positions in the evidence.
	cited map[place][]int
	// ranked holds evidence by its place in its retriever's list for its brief.
	ranked [][]domain.Evidence
}

// merged has the retrievers take turns on each brief. Only the first evidence is
// read, so one that finds a great deal would otherwise crowd out the rest.
func (m *merger) merged() ports.Findings {
	for _, e := range slices.Concat(m.ranked...) {
		m.addEvidence(e)
	}
	return m.findings
}

func (m *merger) add(f ports.Findings) {
	ranks := map[string]int{}
	for _, e := range f.Evidence {
		rank := ranks[e.Brief]
		if rank == len(m.ranked) {
			m.ranked = append(m.ranked, nil)
		}
		m.ranked[rank], ranks[e.Brief] = append(m.ranked[rank], e), rank+1
	}
	// The retrievers search the same tree, so a sum would count files twice.
	search := &m.findings.Search
	search.Files = max(search.Files, f.Search.Files)
	for reason, n := range f.Search.Skipped {
		if search.Skipped == nil {
			search.Skipped = map[string]int{}
		}
		search.Skipped[reason] = max(search.Skipped[reason], n)
	}
	for _, note := range f.Search.Notes {
		if !slices.Contains(search.Notes, note) {
			search.Notes = append(search.Notes, note)
		}
	}
}

// addEvidence keeps a line twice only where it is read in two different ways.
func (m *merger) addEvidence(e domain.Evidence) {
	at := place{e.Brief, e.Path, e.Line}
	for _, i := range m.cited[at] {
		held := &m.findings.Evidence[i]
		switch {
		case bare(e):
			return
		case bare(*held):
			*held = e
			return
		case e.Option == held.Option && e.Shows == held.Shows && e.When == held.When:
			return
		}
	}
	if m.cited == nil {
		m.cited = map[place][]int{}
	}
	m.cited[at] = append(m.cited[at], len(m.findings.Evidence))
	m.findings.Evidence = append(m.findings.Evidence, e)
}

// bare reports whether e cites a line without saying what it means.
func bare(e domain.Evidence) bool { return e.Option == "" && e.Shows == "" && e.When == "" }

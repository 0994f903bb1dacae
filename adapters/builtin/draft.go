package builtin

import (
	"context"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

var constraining = []string{
	"must|never", "^ do not", "should not", "^ no ?", "^ keep|leave|preserve ?", "^ without|avoid ?", "^ only ?", "? only $",
	"has|have|need to stay|remain|keep", "at most|least", "no more than",
}

// Draft picks the clauses that forbid or insist. It writes no task sentence,
// since without a model the request says it best.
func (reasoner) Draft(ctx context.Context, in ports.DraftInput) (ports.Draft, error) {
	r := read(domain.Pack{}, in.Request)
	var draft ports.Draft
	for i := range r.sentences {
		// To the end of the sentence, as what follows may qualify it.
		s := &r.sentences[i]
		if m, ok := r.find(constraining, s, prose.Affirmed); ok {
			if clause := s.Clauses[s.Tokens[m.First].Clause]; !clause.Hedged {
				draft.Constraints = append(draft.Constraints, r.text[clause.Start:s.End])
			}
		}
	}
	return draft, ctx.Err()
}

package builtin

import (
	"context"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/prose"
	"github.com/crux/crux/ports"
)

// constraining has no bare "never", which as often describes the fault to be
// mended: "invitations never expire".
var constraining = []string{
	"must", "^ never ?", "^ do not", "should not|never", "^ no ?", "^ keep|leave|preserve ?", "^ without|avoid ?", "^ only ?", "? only $",
	"has|have|need to stay|remain|keep", "at most|least", "no more than",
}

// Draft picks the clauses that forbid or insist. It writes no task sentence,
// since without a model the request says it best.
func (reasoner) Draft(ctx context.Context, in ports.DraftInput) (ports.Draft, error) {
	r := read(domain.Pack{}, in.Request)
	var draft ports.Draft
	for _, s := range r.sentences {
		for tokens := s.Tokens; len(tokens) > 0; {
			part := s
			part.Tokens, tokens = nextPart(tokens)
			first, last := s.Clauses[part.Tokens[0].Clause], s.Clauses[part.Tokens[len(part.Tokens)-1].Clause]
			if !first.Hedged && r.has(constraining, &part) {
				draft.Constraints = append(draft.Constraints, r.text[first.Start:last.End])
			}
		}
	}
	return draft, ctx.Err()
}

// nextPart splits off a clause with the short ones after it, which are more
// likely items of its list than statements of their own.
func nextPart(tokens []prose.Token) (part, rest []prose.Token) {
	const listItem = 3
	for i := 1; i+listItem < len(tokens); i++ {
		if tokens[i].Clause != tokens[i-1].Clause && tokens[i].Clause == tokens[i+listItem].Clause {
			return tokens[:i], tokens[i:]
		}
	}
	return tokens, nil
}

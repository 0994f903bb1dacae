// Package builtin is the Reasoner that needs no model. It knows only the pack,
// and says so when a request fits nothing there.
package builtin

import (
	"context"
	"fmt"

	"github.com/crux/crux/ports"
)

// Name is what the output calls this reasoner.
const Name = "builtin"

// New returns the built-in reasoner.
func New() ports.Reasoner { return reasoner{} }

type reasoner struct{}

func (reasoner) Name() string { return Name }

// Phrase keeps the pack's wording.
func (reasoner) Phrase(ctx context.Context, in ports.PhraseInput) (ports.Phrasing, error) {
	return ports.Phrasing{Questions: in.Questions}, ctx.Err()
}

// SelectPack takes the pack whose topics fit best, and the first on a tie.
func (reasoner) SelectPack(ctx context.Context, in ports.SelectInput) (ports.Selection, error) {
	var choice ports.Selection
	bestSpecial, bestAll := -1, -1
	for _, pack := range in.Packs {
		fits := read(pack, in.Request).topics(ctx, nil, true).fits
		special := specials(fits)
		if special < bestSpecial || special == bestSpecial && len(fits) <= bestAll {
			continue
		}
		bestSpecial, bestAll = special, len(fits)
		choice = ports.Selection{Pack: pack.Name, Reason: "no pack's topics fit, so the first was taken"}
		if len(fits) > 0 {
			choice.Reason = fmt.Sprintf("the request fits its topic %q", fits[0].topic.Title)
		}
	}
	return choice, ctx.Err()
}

// Package packcheck runs a pack's examples and writes its reference.
package packcheck

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/retrieval"
	"github.com/crux/crux/domain"
)

// Run takes each example through crux with no repository, and returns how many
// there were. Its error lists every one that failed.
func Run(ctx context.Context, pack domain.Pack) (examples int, err error) {
	c, err := crux.New(crux.Options{Packs: []crux.Pack{pack}})
	if err != nil {
		return 0, err
	}
	var faults []error
	for _, topic := range pack.Topics {
		body := topic.Body()
		fault := func(format string, args ...any) {
			faults = append(faults, fmt.Errorf("%s.toml: %s", topic.ID, fmt.Sprintf(format, args...)))
		}
		if len(topic.Triggers) > 0 && len(body.Examples.Fits)+len(body.Examples.Quiet) == 0 {
			fault("it has triggers and no example; add fits under [examples]")
		}
		for _, d := range body.Decisions {
			for _, p := range d.Probes {
				if p.Uses != "" && !slices.Contains(retrieval.Roles(), p.Uses) {
					fault("%s: uses names %q, which is no role; docs/retrieval.md lists them", d.ID, p.Uses)
				}
			}
		}
		for _, request := range slices.Concat(body.Examples.Fits, body.Examples.Quiet, body.Examples.Misses) {
			examples++
			state, err := c.Start(ctx, crux.Request{Prompt: request})
			if err != nil {
				fault("%q: %v", request, err)
				continue
			}
			raised := state.Session.Passes[0].Topics
			switch fits, miss := slices.Contains(raised, topic.ID), slices.Contains(body.Examples.Misses, request); {
			case fits && miss:
				fault("%q is a miss, and raises the topic", request)
			case !fits && !miss:
				fault("%q should raise the topic, and raises %v", request, raised)
			case slices.Contains(body.Examples.Quiet, request) && state.NeedsInput():
				fault("%q should be quiet, and asks %v", request, state.Session.Round)
			}
		}
	}
	return examples, errors.Join(faults...)
}

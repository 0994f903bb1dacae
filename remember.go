package crux

import (
	"fmt"
	"time"

	"github.com/crux/crux/adapters/teamfile"
	"github.com/crux/crux/application"
	"github.com/crux/crux/domain"
)

// Remember writes the person's standing choices to .crux/decisions.toml under
// the session's root, dated today, so that nobody on the team is asked them
// again. It returns what it wrote. Choices of one task are left out.
func (c *Crux) Remember(s Session, today time.Time) ([]domain.Remembered, error) {
	entries := application.Standing(s, today.Format(time.DateOnly))
	if len(entries) == 0 {
		return nil, nil
	}
	if s.Root == "" {
		return nil, fmt.Errorf("%w: session %s has no root to remember its answers in", ErrInvalid, s.ID)
	}
	return entries, teamfile.Write(s.Root, entries)
}

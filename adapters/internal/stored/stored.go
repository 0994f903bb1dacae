// Package stored holds the checks that every session store makes, so that they
// all accept and refuse the same things in the same words.
package stored

import (
	"fmt"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// Encode returns the bytes to store. It refuses a session that could not be
// loaded again, and one whose revision would not shut out a stale writer.
func Encode(s domain.Session, previous int) ([]byte, error) {
	if err := s.Validate(); err != nil {
		return nil, fmt.Errorf("save session %q: %w", s.ID, err)
	}
	if previous < 0 || s.Revision <= previous {
		return nil, fmt.Errorf("save session %s: revision %d cannot follow %d; raise it with every save", s.ID, s.Revision, previous)
	}
	return s.Encode()
}

// CheckID returns an error matching ports.ErrNotFound for an id that no session can have.
func CheckID(id string) error {
	if domain.ValidSessionID(id) {
		return nil
	}
	return fmt.Errorf("session %.80q: %w; an id has 1 to 64 letters, digits, hyphens and underscores", id, ports.ErrNotFound)
}

// NotFound returns the error for a session that is not stored.
func NotFound(id string) error { return fmt.Errorf("session %s: %w", id, ports.ErrNotFound) }

// Conflict returns the error for a save that lost to another.
func Conflict(id string) error {
	return fmt.Errorf("session %s: %w; load it and try again", id, ports.ErrConflict)
}

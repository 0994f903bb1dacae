package application

import (
	"context"
	"errors"
	"time"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	// maxTurns is more than a session's questions and questions back can take.
	maxTurns = 64
	// A person who has said nothing for this long has gone.
	askTimeout = 24 * time.Hour
)

// Converse puts a session's questions to a Clarifier until none is left. It
// stops asking when the Clarifier is nil, says to stop, or answers nothing.
func (e *Engine) Converse(ctx context.Context, s domain.Session, clarifier ports.Clarifier) (domain.Session, error) {
	err := s.Validate()
	if err == nil && !resting(s) {
		s, err = e.Resume(ctx, s, nil)
	}
	for turn := 0; err == nil && s.Phase == domain.Asking; turn++ {
		if clarifier == nil || turn == maxTurns {
			return e.Finish(ctx, s)
		}
		questions := Questions(s)
		answers, askErr := within(ctx, askTimeout, func(ctx context.Context) ([]domain.Answer, error) { return clarifier.Ask(ctx, questions) })
		if len(answers) > 0 {
			s, err = e.Resume(ctx, s, answers)
		}
		switch {
		case err != nil:
		case errors.Is(askErr, ports.ErrStop) || askErr == nil && !saysAnything(answers):
			clarifier = nil
		default:
			err = askErr
		}
	}
	return s, e.masked(err)
}

func saysAnything(answers []domain.Answer) bool {
	for _, a := range answers {
		if len(a.Options) > 0 || cleanText(a.Text) != "" {
			return true
		}
	}
	return false
}

// Load returns a stored session.
func (e *Engine) Load(ctx context.Context, id string) (domain.Session, error) {
	s, err := within(ctx, storeTimeout, func(ctx context.Context) (domain.Session, error) { return e.Store.Load(ctx, id) })
	return s, e.masked(err)
}

// Package ports holds the five interfaces through which crux meets the world.
// Package porttest has a conformance suite for each.
//
// Every implementation must be safe for concurrent use, and return soon after
// its context ends, with an error that matches the context's.
package ports

import (
	"context"
	"errors"

	"github.com/crux/crux/domain"
)

// A Batch is everything that one round wants from the repository.
type Batch struct {
	// Root is the folder to search. It is empty when there is no repository.
	Root string `json:"root"`
	// Request is the person's request, and Terms the words, identifiers and
	// paths that it is about.
	Request string         `json:"request"`
	Terms   []string       `json:"terms,omitempty"`
	Briefs  []domain.Brief `json:"briefs"`
}

// Findings are a Retriever's reply.
type Findings struct {
	// Evidence comes best first within each brief.
	Evidence []domain.Evidence `json:"evidence"`
	Search   domain.Search     `json:"search,omitzero"`
}

// A Retriever looks in a codebase for what it already decides.
type Retriever interface {
	// Retrieve gets a round's briefs together, since each call may cost a whole
	// agent run. Finding nothing is not an error. Findings returned beside an
	// error are still used, and the error becomes a warning.
	Retrieve(ctx context.Context, batch Batch) (Findings, error)
}

// ErrStop is a Clarifier's way to say that the person wants no more questions.
// Whatever is still open becomes an assumption.
var ErrStop = errors.New("no more questions")

// A Clarifier puts questions to a person.
type Clarifier interface {
	// Ask returns answers to one or more of the questions; those left out are
	// put again. Answers returned beside an error are still saved. It never
	// makes one up: at the end of input it returns ErrStop.
	Ask(ctx context.Context, questions []domain.Question) ([]domain.Answer, error)
}

// Errors of a SessionStore.
var (
	ErrNotFound = errors.New("no such session")
	ErrConflict = errors.New("the session was changed by another writer")
)

// A SessionStore keeps sessions between calls.
type SessionStore interface {
	// Load returns the session last saved under id, or ErrNotFound.
	Load(ctx context.Context, id string) (domain.Session, error)
	// Save stores s, whole or not at all, if the stored revision is still
	// previous, where 0 means that none is stored. If not it returns ErrConflict.
	Save(ctx context.Context, s domain.Session, previous int) error
}

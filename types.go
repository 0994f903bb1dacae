package crux

import (
	"context"

	"github.com/crux/crux/application"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// The values that a host handles, so that this is the one import it needs.
type (
	// Session is the whole state of one request, and is plain JSON.
	Session = domain.Session
	// Question puts one decision to a person.
	Question = domain.Question
	// Answer replies to a Question.
	Answer = domain.Answer
	// Compiled is the prompt for the agent.
	Compiled = domain.Compiled
	// Proposal is a decision that the host raises.
	Proposal = domain.Proposal
	// Spec describes the decision in a Proposal.
	Spec = domain.Spec
	// Option is one way to close a decision.
	Option = domain.Option
	// Pack is a catalogue of decisions.
	Pack = domain.Pack
	// Brief tells a Retriever what to look for.
	Brief = domain.Brief
	// Evidence is a line of the repository that bears on a Brief.
	Evidence = domain.Evidence
	// Batch is what a Retriever is given.
	Batch = ports.Batch
	// Findings are what a Retriever returns.
	Findings = ports.Findings
	// Event tells an observer what a session is doing.
	Event = ports.Event
)

// The ports that a host can supply.
type (
	// Retriever looks in a codebase for what it already decides.
	Retriever = ports.Retriever
	// Reasoner names, weighs and words decisions.
	Reasoner = ports.Reasoner
	// Clarifier puts questions to a person.
	Clarifier = ports.Clarifier
	// SessionStore keeps sessions between calls.
	SessionStore = ports.SessionStore
)

// RetrieverFunc makes a Retriever of a function.
type RetrieverFunc func(ctx context.Context, batch Batch) (Findings, error)

// Retrieve calls f.
func (f RetrieverFunc) Retrieve(ctx context.Context, batch Batch) (Findings, error) {
	return f(ctx, batch)
}

// Errors to branch on, with errors.Is.
var (
	// ErrInvalid is a request, answer or proposal that crux cannot take.
	ErrInvalid = application.ErrInvalid
	// ErrAnswered is a different answer to a question that has one. Use Revise.
	ErrAnswered = application.ErrAnswered
	// ErrTooLarge is input over a stated limit.
	ErrTooLarge = domain.ErrTooLarge
	// ErrConfig is a bad option, a missing or refused key, or a broken decisions file.
	ErrConfig = ports.ErrConfig
	// ErrNotFound is an id that the store does not hold.
	ErrNotFound = ports.ErrNotFound
	// ErrConflict means that other writers kept saving first. The call can be repeated.
	ErrConflict = ports.ErrConflict
	// ErrStop is what a Clarifier returns when the person wants no more questions.
	ErrStop = ports.ErrStop
)

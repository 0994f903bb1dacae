package ports

import (
	"time"

	"github.com/crux/crux/domain"
)

// EventKind says what an Event reports.
type EventKind string

// The kinds of event. Later releases may add more.
const (
	// StepStarted and StepEnded surround each phase that a session goes through.
	StepStarted EventKind = "step_started"
	StepEnded   EventKind = "step_ended"
	// ModelCalled follows each model call, within its step.
	ModelCalled EventKind = "model_called"
	// RetrieverCalled follows each call of the Retriever, within its step.
	RetrieverCalled EventKind = "retriever_called"
	// Warned reports a warning as it is added to the session.
	Warned EventKind = "warned"
)

// An Event tells a host what a session is doing. Prompts and code are in it
// only if the host asked for content.
type Event struct {
	Kind    EventKind
	Session string
	Phase   domain.Phase
	Time    time.Time
	// Message is the warning, or the error that ended a step.
	Message string
	// Exchange is set for ModelCalled. Without content it has no messages and
	// no reply text.
	Exchange *Exchange
	// Batch and Findings are set for RetrieverCalled. Without content they have
	// only the briefs' ids, and the evidence's briefs, paths and lines.
	Batch    *Batch
	Findings *Findings
}

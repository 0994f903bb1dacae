package domain

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// SessionFormat is the version of the session's JSON that this release writes.
const SessionFormat = 1

// The stated limits, in bytes.
const (
	MaxRequestBytes = 256 << 10
	MaxAnswerBytes  = 64 << 10
	MaxReplyBytes   = 4 << 20
	MaxSessionBytes = 16 << 20
)

// Errors for a session that cannot be read or written.
var (
	ErrDamagedSession = errors.New("damaged session")
	ErrNewerSession   = errors.New("session from a newer crux")
	ErrTooLarge       = errors.New("too large")
)

// Phase is the step that a session takes next.
type Phase string

// The phases, in their usual order.
const (
	Selecting    Phase = "select"
	Expanding    Phase = "expand"
	Retrieving   Phase = "retrieve"
	Adjudicating Phase = "adjudicate"
	Routing      Phase = "route"
	Asking       Phase = "ask"
	Classifying  Phase = "classify"
	Drafting     Phase = "draft"
	Done         Phase = "done"
)

// Coverage says how much of a request was checked.
type Coverage string

// The degrees of coverage.
const (
	FullCoverage    Coverage = "full"
	PartialCoverage Coverage = "partial"
	NoCoverage      Coverage = "none"
)

// A Session is the whole state of one request. It is plain JSON, and any
// process can resume it.
type Session struct {
	Format int    `json:"format"`
	ID     string `json:"id"`
	// Revision grows with every save.
	Revision int   `json:"revision"`
	Phase    Phase `json:"phase"`

	// Prompt is the request, word for word but for masked secrets.
	Prompt string `json:"prompt"`
	Root   string `json:"root,omitempty"`
	// Notes are kept for the host, and never read by the library.
	Notes map[string]string `json:"notes,omitempty"`

	// Headless is set once nobody is left to ask.
	Headless bool     `json:"headless,omitempty"`
	Budget   Budget   `json:"budget"`
	Edges    EdgeMode `json:"edges,omitempty"`

	Pack       string   `json:"pack"`
	PackReason string   `json:"pack_reason,omitempty"`
	Reasoner   string   `json:"reasoner"`
	Coverage   Coverage `json:"coverage,omitempty"`
	// Unchecked holds the parts of the request that fit nothing, and Unread the
	// links and images that it names.
	Unchecked []string `json:"unchecked,omitempty"`
	Unread    []string `json:"unread,omitempty"`
	// Terms are the request's own search terms.
	Terms []string `json:"terms,omitempty"`

	Decisions []Decision `json:"decisions"`
	// Round lists the decisions now put to the person.
	Round []string `json:"round,omitempty"`
	// Reopened lists the decisions whose answers are still to be expanded.
	Reopened []string `json:"reopened,omitempty"`

	Passes   []Pass   `json:"passes,omitempty"`
	Dropped  []Drop   `json:"dropped,omitempty"`
	Fired    []Edge   `json:"fired,omitempty"`
	Searches []Search `json:"searches,omitempty"`

	Task        string   `json:"task,omitempty"`
	Constraints []string `json:"constraints,omitempty"`

	Usage    Usage    `json:"usage"`
	Warnings []string `json:"warnings,omitempty"`
}

// A Budget caps a session's questions.
type Budget struct {
	// Questions is the usual cap. Decisions that an answer or a host brings in
	// later may go on to Ceiling.
	Questions int `json:"questions"`
	Ceiling   int `json:"ceiling"`
}

// A Pass records one expansion.
type Pass struct {
	// After is the decision whose answer was expanded, empty for the request.
	After  string   `json:"after,omitempty"`
	Topics []string `json:"topics,omitempty"`
	// New lists the decisions that the pass added.
	New []string `json:"new"`
}

// A Drop records a decision that was raised and taken back.
type Drop struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
}

// Usage counts what a session has spent.
type Usage struct {
	ModelCalls int `json:"model_calls"`
	// RoundTrips counts the times that crux waited on a model; calls made side
	// by side count once.
	RoundTrips     int `json:"round_trips"`
	RetrieverCalls int `json:"retriever_calls"`
	// The token counts are whole, or both zero with TokensUnknown set.
	InputTokens   int  `json:"input_tokens"`
	OutputTokens  int  `json:"output_tokens"`
	TokensUnknown bool `json:"tokens_unknown,omitempty"`
	// TokensCharged is what counts against a cap: reported tokens, or an
	// estimate where a model reports none.
	TokensCharged int `json:"tokens_charged,omitempty"`
}

// Decision returns the session's own copy of a decision, or nil.
func (s *Session) Decision(id string) *Decision {
	i := slices.IndexFunc(s.Decisions, func(d Decision) bool { return d.ID == id })
	if i < 0 {
		return nil
	}
	return &s.Decisions[i]
}

// Encode returns the session as JSON, or ErrTooLarge.
func (s Session) Encode() ([]byte, error) {
	data, err := json.Marshal(s)
	if err == nil && len(data) > MaxSessionBytes {
		return nil, fmt.Errorf("session %s is %w: the limit is 16 MiB; start a new one", s.ID, ErrTooLarge)
	}
	return data, err
}

// DecodeSession reads what Encode wrote, in this release or an earlier one.
// Its errors match ErrDamagedSession, ErrNewerSession or ErrTooLarge.
func DecodeSession(data []byte) (Session, error) {
	if len(data) > MaxSessionBytes {
		return Session{}, fmt.Errorf("the session is %w: the limit is 16 MiB", ErrTooLarge)
	}
	var s Session
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &s)
	if err != nil && s.Format <= SessionFormat {
		return Session{}, fmt.Errorf("%w: %w; start again from the request", ErrDamagedSession, err)
	}
	if err := s.Validate(); err != nil {
		return Session{}, err
	}
	return s, nil
}

// Validate reports a session that crux could not have written.
func (s *Session) Validate() error {
	if s.Format > SessionFormat {
		return fmt.Errorf("%w: it has format %d and this one reads up to %d; upgrade crux",
			ErrNewerSession, s.Format, SessionFormat)
	}
	if fault := s.fault(); fault != "" {
		return fmt.Errorf("%w: %s; start again from the request", ErrDamagedSession, fault)
	}
	return nil
}

func (s *Session) fault() string {
	phases := []Phase{Selecting, Expanding, Retrieving, Adjudicating, Routing, Asking, Classifying, Drafting, Done}
	switch {
	case s.Format < 1:
		return "it names no format"
	case !ValidSessionID(s.ID):
		return fmt.Sprintf("%q is not a session id", s.ID)
	case s.Prompt == "":
		return "it holds no request"
	case !slices.Contains(phases, s.Phase):
		return fmt.Sprintf("%q is not a phase", s.Phase)
	}
	held := map[string]bool{}
	for _, d := range s.Decisions {
		if d.ID == "" || held[d.ID] {
			return fmt.Sprintf("decision %q is unnamed or repeated", d.ID)
		}
		held[d.ID] = true
	}
	for _, id := range slices.Concat(s.Round, s.Reopened) {
		if !held[id] {
			return fmt.Sprintf("it refers to a missing decision, %q", id)
		}
	}
	return ""
}

// ValidSessionID reports whether id is safe as a file name and a key: 1 to 64
// letters, digits, hyphens and underscores.
func ValidSessionID(id string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
	return id != "" && len(id) <= 64 && strings.Trim(id, allowed) == ""
}

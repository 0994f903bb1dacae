package ports

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

// ErrConfig marks a failure that no stand-in should hide, such as a missing
// or refused key. It stops the run.
var ErrConfig = errors.New("configuration error")

// Tier is the strength of model that an operation needs.
type Tier string

// The two tiers.
const (
	Strong Tier = "strong"
	Weak   Tier = "weak"
)

// A Message is one turn of a chat. Role is "system", "user" or "assistant".
type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// A Completion asks a model for one JSON object.
type Completion struct {
	Operation Operation `json:"operation"`
	Tier      Tier      `json:"tier"`
	Messages  []Message `json:"messages"`
	// Schema is the JSON Schema of the reply. A client enforces it where it
	// can; the caller checks the reply in any case.
	Schema    json.RawMessage `json:"schema,omitempty"`
	MaxTokens int             `json:"max_tokens,omitempty"`
}

// Tokens is the usage that a provider reported.
type Tokens struct {
	Input  int `json:"input"`
	Output int `json:"output"`
}

// An Attempt is one request to one model.
type Attempt struct {
	Model string `json:"model"`
	// Failure says why crux retried, fell back or stopped. It is empty on success.
	Failure string `json:"failure,omitempty"`
}

// A Reply is a model's text, and what it took to get it.
type Reply struct {
	Text string `json:"text"`
	// Model is the provider/model name that replied.
	Model string `json:"model,omitempty"`
	// Tokens is nil when the provider did not report them all.
	Tokens   *Tokens   `json:"tokens"`
	Attempts []Attempt `json:"attempts,omitempty"`
}

// An LLMClient completes chats.
type LLMClient interface {
	// Complete returns the attempts that it made even beside an error. Neither
	// holds a credential.
	Complete(ctx context.Context, c Completion) (Reply, error)
}

// An Exchange records one call of an LLMClient.
type Exchange struct {
	Completion Completion    `json:"completion"`
	Reply      Reply         `json:"reply"`
	Error      string        `json:"error,omitempty"`
	Start      time.Time     `json:"start"`
	Duration   time.Duration `json:"duration_ns"`
}

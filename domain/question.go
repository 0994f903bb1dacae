package domain

// These bounds fit the question tools of the common coding agents.
const (
	MaxRound   = 3  // questions put at once
	MaxOptions = 3  // options in a question
	MaxHeader  = 12 // characters in its header
)

// A Question puts one decision to a person. Free text is always allowed.
type Question struct {
	// ID is the decision's id.
	ID string `json:"id"`
	// Header has at most 12 characters.
	Header string `json:"header"`
	Text   string `json:"text"`
	Why    string `json:"why"`
	Multi  bool   `json:"multi"`
	// Options has 2 or 3 entries, the recommended one first.
	Options  []Offer    `json:"options"`
	Evidence []Evidence `json:"evidence"`
	// Counter is the last question that the person put back, with its reply.
	Counter *Counter `json:"counter,omitempty"`
}

// An Offer is an option as a question shows it.
type Offer struct {
	ID          string `json:"id"`
	Label       string `json:"label"`
	Consequence string `json:"consequence"`
	Recommended bool   `json:"recommended"`
}

// Author says who gave an answer.
type Author string

// The authors of an answer. The zero value means Person.
const (
	Person Author = "person"
	// Relayed is the person's answer, passed on by an agent.
	Relayed Author = "relayed"
	// Agent is an agent's own answer. It is tagged delegated.
	Agent Author = "agent"
)

// Two texts that crux reads as they stand, with no Reasoner.
const (
	YouDecide    = "you decide"
	DoesNotApply = "doesn't apply"
)

// An Answer replies to a Question with options, text, or both. One with
// neither leaves the question open.
type Answer struct {
	ID      string   `json:"id"`
	Options []string `json:"options,omitempty"`
	Text    string   `json:"text,omitempty"`
	By      Author   `json:"by,omitempty"`
}

// AnswerKind says what a person meant by an answer.
type AnswerKind string

// The kinds of answer.
const (
	// Unsorted is free text that is saved and not yet classified.
	Unsorted      AnswerKind = "unsorted"
	Decides       AnswerKind = "decides"
	Delegates     AnswerKind = "delegates"
	NotApplicable AnswerKind = "not_applicable"
	AsksBack      AnswerKind = "asks_back"
)

// Said is what the request or an answer says of a decision.
type Said struct {
	Kind AnswerKind `json:"kind"`
	// Chosen are the options picked outright, and Text the words as typed.
	Chosen []string `json:"chosen,omitempty"`
	Text   string   `json:"text,omitempty"`
	// Implied are the options that Text amounts to. They fire edges, and are
	// never shown in place of the words.
	Implied []string `json:"implied,omitempty"`
	By      Author   `json:"by"`
	// InRequest is set when Text is a clause of the request, not an answer.
	InRequest bool `json:"in_request,omitempty"`
	// Answering names another decision, if Text is a clause of the answer to it.
	Answering string `json:"answering,omitempty"`
}

// A Counter is a question that a person put back, and crux's reply.
type Counter struct {
	Question  string     `json:"question"`
	Reply     string     `json:"reply"`
	Citations []Evidence `json:"citations,omitempty"`
}

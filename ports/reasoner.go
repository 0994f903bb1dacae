package ports

import (
	"context"

	"github.com/crux/crux/domain"
)

// Operation names a method of Reasoner.
type Operation string

// The seven operations.
const (
	OpExpand        Operation = "expand"
	OpAdjudicate    Operation = "adjudicate"
	OpPhrase        Operation = "phrase"
	OpClassify      Operation = "classify"
	OpAnswerCounter Operation = "answer_counter"
	OpDraft         Operation = "draft"
	OpSelectPack    Operation = "select_pack"
)

// A Reasoner names, weighs and words decisions. It never chooses how one
// closes, and crux checks whatever it returns.
//
// The built-in reasoner runs before any other, and what it made of the input
// is passed along. It also stands in for an operation that fails, unless the
// error matches ErrConfig.
type Reasoner interface {
	// Name is shown in the output, such as "builtin" or "openai/gpt-5".
	Name() string
	Expand(ctx context.Context, in ExpandInput) (Expansion, error)
	Adjudicate(ctx context.Context, in AdjudicateInput) (Adjudication, error)
	Phrase(ctx context.Context, in PhraseInput) (Phrasing, error)
	Classify(ctx context.Context, in ClassifyInput) (Classification, error)
	AnswerCounter(ctx context.Context, in CounterInput) (CounterReply, error)
	Draft(ctx context.Context, in DraftInput) (Draft, error)
	SelectPack(ctx context.Context, in SelectInput) (Selection, error)
}

// A Trace tells how a result came about. It is read even beside an error.
type Trace struct {
	Exchanges []Exchange
	Warnings  []string
}

// Traced returns the Trace of the result that embeds it.
func (t Trace) Traced() Trace { return t }

// ExpandInput asks what a text leaves undecided.
type ExpandInput struct {
	Request string
	// Answer, if set, is an answer that brought something new. It is then the
	// text to expand, and statements are spans of it.
	Answer string
	Pack   domain.Pack
	// Topics, if set, are to be raised whether or not the text triggers them.
	Topics []string
	// Known are the decisions raised so far, the built-in reasoner's included,
	// and KnownTopics the topics that they came from.
	Known       []domain.Decision
	KnownTopics []string
	// Pass counts the passes over this text, from 1.
	Pass int
}

// An Expansion adds to the known decisions.
type Expansion struct {
	Trace
	// Topics are the pack's topics that apply. crux raises their decisions.
	Topics    []string
	Decisions []domain.Spec
	// Stated says which decisions, known or new, the text already decides.
	Stated []Statement
	// Dropped are known decisions that do not apply, each with its reason.
	Dropped []domain.Drop
	// Precedent is a clause that names something to follow.
	Precedent string
	// Terms are the words, identifiers and paths that the text is about.
	Terms []string
	// Coverage and Unchecked say how much of the text was understood. An empty
	// Coverage means full.
	Coverage  domain.Coverage
	Unchecked []string
}

// A Statement says that the text decides a decision.
type Statement struct {
	Decision string
	// Span is an exact part of the text. crux widens it to its whole clause.
	Span string
	// Options are those that the span picks, if any.
	Options []string
	// RulesOut is set when the span refuses those options instead.
	RulesOut bool
}

// AdjudicateInput holds decisions, each with its verified evidence.
type AdjudicateInput struct {
	Request string
	// Decisions are to be judged. Each one's Finding, if any, is the built-in
	// reasoner's, and stands unless a Verdict replaces it.
	Decisions []domain.Decision
	Search    domain.Search
}

// An Adjudication says what the evidence settles.
type Adjudication struct {
	Trace
	Verdicts []Verdict
	// Revealed are further decisions that the evidence brings up. A Verdict may
	// name one, and cite any decision's evidence for it.
	Revealed []domain.Spec
	// Stated and Dropped are as in an Expansion, which cannot see the decisions
	// of the topics that it names. Statements are spans of the request.
	Stated  []Statement
	Dropped []domain.Drop
}

// A Verdict is what the evidence says of one decision. Each citation must
// repeat the path and line of some evidence, and quote text from that line.
type Verdict struct {
	Decision string
	domain.Finding
	// Differs is set when parts of the repository disagree, which turns a fact
	// into a choice between these options.
	Differs []domain.Option
}

// PhraseInput holds the questions that are likely to be asked.
type PhraseInput struct {
	Request   string
	Questions []domain.Question
}

// Phrasing rewords questions. Only the header, the text, the why and each
// option's label and consequence are taken, matched by id.
type Phrasing struct {
	Trace
	Questions []domain.Question
}

// ClassifyInput holds a free-text answer.
type ClassifyInput struct {
	Request  string
	Pack     domain.Pack
	Decision domain.Decision
	Text     string
	// KnownTopics are the topics that the session has already raised.
	KnownTopics []string
}

// A Classification sorts a free-text answer.
type Classification struct {
	Trace
	// Kind is any but domain.Unsorted.
	Kind domain.AnswerKind
	// Options are those that the text amounts to, if any.
	Options []string
	// Reopens is set when the text brings new work, which needs expanding.
	Reopens bool
}

// CounterInput holds a question that the person put back.
type CounterInput struct {
	Request  string
	Decision domain.Decision
	Question string
	// Evidence is all that the session holds, the decision's own first.
	Evidence []domain.Evidence
}

// A CounterReply answers a question back from the evidence. One with no
// citation that holds is shown as "the code doesn't say".
type CounterReply struct {
	Trace
	Text      string
	Citations []domain.Evidence
}

// DraftInput holds the request and how its decisions closed.
type DraftInput struct {
	Request   string
	Decisions []domain.Decision
}

// A Draft is the top of the compiled prompt.
type Draft struct {
	Trace
	// Task is one sentence, or empty to let the request speak for itself.
	Task string
	// Constraints are exact spans of the request.
	Constraints []string
}

// SelectInput holds the packs to choose from.
type SelectInput struct {
	Request string
	Packs   []domain.Pack
}

// A Selection names a pack, and says why.
type Selection struct {
	Trace
	Pack   string
	Reason string
}

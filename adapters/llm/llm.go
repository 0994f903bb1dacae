// Package llm is a Reasoner that puts each operation to a language model,
// through any LLMClient. Package client has one for OpenAI-compatible endpoints.
//
// It checks that a reply has the right shape. Whether a citation or a span is
// true is for the application to check, so both are passed on as they came.
package llm

import (
	"cmp"
	"embed"
	"maps"
	"strings"

	"github.com/crux/crux/ports"
)

// Options configure the Reasoner. Only Client is required.
type Options struct {
	Client ports.LLMClient
	// Name is shown in the output, such as "openai/gpt-5".
	Name string
	// InputTokens caps what crux adds to the person's text in one call: the
	// instruction, the schema and the evidence, of which the least useful is
	// left out first. A text over five times as long loses its middle. Zero
	// means 4,000.
	InputTokens int
	// Instructions replace the built-in ones, which Instruction returns. Each
	// must still describe the shape of the reply.
	Instructions map[ports.Operation]string
}

type reasoner struct{ opts Options }

// New returns a Reasoner that is safe for concurrent use if its client is.
// Equal inputs give equal messages, so its calls can be cached and replayed.
func New(opts Options) ports.Reasoner {
	opts.Instructions = maps.Clone(opts.Instructions)
	return reasoner{opts}
}

func (r reasoner) Name() string { return cmp.Or(r.opts.Name, "model") }

//go:embed instructions/*.txt
var instructions embed.FS

// Instruction returns the built-in instruction for op, or "" if there is none.
func Instruction(op ports.Operation) string {
	text, _ := instructions.ReadFile("instructions/" + string(op) + ".txt")
	// A checkout with CRLF line ends must send the same bytes.
	return strings.TrimSpace(strings.ReplaceAll(string(text), "\r\n", "\n"))
}

// system returns the part of a call that never changes, which providers cache.
func (r reasoner) system(op ports.Operation) string {
	return cmp.Or(r.opts.Instructions[op], Instruction(op)) + "\n\n" + Instruction("data")
}

package mcpserver

import (
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

// A result is a tool's structured content. It must be enough alone, since some
// hosts, Claude Code among them, show the model none of the text beside it.
type result struct {
	crux.Report
	Next        string `json:"next,omitempty" jsonschema:"What to do with this result."`
	Explanation string `json:"explanation,omitempty" jsonschema:"From explain: why each decision closed as it did."`
}

func textResult(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

// nextStep tells the agent where a session stands and what to do about it.
func nextStep(state crux.State) string {
	var b strings.Builder
	s := state.Session
	if state.Compiled != nil {
		fmt.Fprintf(&b, "Session %s is settled. Work from its prompt, and tell the person of any costly guess in it. "+
			"Call revise if they correct a line, and raise if you meet a new costly decision.\n", s.ID)
	} else {
		fmt.Fprintf(&b, "Session %s needs input. Put its questions to the person before you write code, "+
			"then call answer with their replies, word for word, and by=relayed. If nobody can say, call answer with finish=true.\n", s.ID)
	}
	if s.Coverage != domain.FullCoverage {
		fmt.Fprintf(&b, "Coverage is %s (reasoner %s): call raise with any costly decision that you see and crux missed.\n", s.Coverage, domain.OneLine(s.Reasoner))
	}
	return strings.TrimSpace(b.String())
}

// describe gives a state as text, for the hosts that show the model only that.
func describe(state crux.State) string {
	var b strings.Builder
	b.WriteString(nextStep(state) + "\n")
	for _, warning := range state.Session.Warnings {
		fmt.Fprintf(&b, "Warning: %s\n", domain.OneLine(warning))
	}
	for _, q := range state.Questions {
		fmt.Fprintf(&b, "\n%s: %s", q.ID, domain.OneLine(q.Text))
		if q.Multi {
			b.WriteString(" (one or more)")
		}
		if more := background(q); more != "" {
			b.WriteString("\n  " + more)
		}
		for _, o := range q.Options {
			fmt.Fprintf(&b, "\n  - %s: %s", o.ID, offer(o))
		}
		b.WriteString("\n")
	}
	if state.Compiled != nil {
		b.WriteString("\n" + state.Compiled.Render())
	}
	return b.String()
}

// background is what a person needs beside a question to answer it.
func background(q crux.Question) string {
	text := q.Why
	if q.Counter != nil {
		text = `Asked back: "` + q.Counter.Question + `" ` + q.Counter.Reply + " " + text
	}
	var places []string
	for _, e := range q.Evidence {
		places = append(places, e.Place())
	}
	if len(places) > 0 {
		text += " See " + strings.Join(places, ", ") + "."
	}
	return domain.OneLine(text)
}

func offer(o domain.Offer) string {
	text := o.Label
	if o.Recommended {
		text += " (recommended)"
	}
	if o.Consequence != "" {
		text += ". " + o.Consequence
	}
	return domain.OneLine(text)
}

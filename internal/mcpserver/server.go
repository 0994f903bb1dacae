// Package mcpserver offers crux to a coding agent as tools of the Model Context
// Protocol.
package mcpserver

import (
	"context"
	"errors"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/crux/crux"
	"github.com/crux/crux/internal/explain"
	"github.com/crux/crux/internal/openschema"
)

// Options say what a server works with.
type Options struct {
	// Crux runs every session. Nothing that a stored session says of how it was
	// set up, such as a retriever command, is followed.
	Crux *crux.Crux
	// Root is the only folder under which the tools read.
	Root    string
	Version string
	// Notes are kept in each new session.
	Notes map[string]string
}

type server struct {
	crux  *crux.Crux
	root  folder
	notes map[string]string
}

const instructions = `crux finds what a coding request leaves undecided, settles most of it from the repository, and asks the person only what is costly to get wrong.
Call clarify before starting a feature, a migration or any work that stores data, publishes an interface or touches money or access. Skip it for exact edits, follow-ups and questions about the code.
While a result has needs_input, put its questions to the person and pass the replies to answer. Then work from its prompt.`

// New returns a server with the five tools.
func New(opts Options) (*mcp.Server, error) {
	root, err := openFolder(opts.Root)
	if err != nil {
		return nil, err
	}
	output, err := openschema.For[result]()
	if err != nil {
		return nil, err
	}
	s := &server{crux: opts.Crux, root: root, notes: opts.Notes}
	m := mcp.NewServer(&mcp.Implementation{Name: "crux", Version: opts.Version}, &mcp.ServerOptions{Instructions: instructions})
	tool := func(name, description string, input any) *mcp.Tool {
		return &mcp.Tool{
			Name: name, Description: description, InputSchema: input, OutputSchema: output,
			Annotations: &mcp.ToolAnnotations{ReadOnlyHint: name == "explain", DestructiveHint: new(false), OpenWorldHint: new(false)},
		}
	}
	mcp.AddTool(m, tool("clarify",
		"Find what a request leaves undecided, before writing code. Returns the prompt to work from, in which each line says who decided it, "+
			"or, with needs_input, up to 3 questions to put to the person and pass to answer.",
		inputSchema[clarifyInput]()), asking(s, s.clarify))
	mcp.AddTool(m, tool("answer",
		"Answer a session's open questions. A question left out stays open. Returns the prompt to work from, or more questions.",
		inputSchema[answerInput]()), asking(s, s.answer))
	mcp.AddTool(m, tool("revise",
		"Correct decisions that have already closed, such as a wrong assumption. What depended on them is decided again. Returns the new prompt, or questions.",
		inputSchema[reviseInput]()), asking(s, s.revise))
	mcp.AddTool(m, tool("raise",
		"Add decisions that you met in mid-task to a session. The person is asked only about those that are costly and hard to undo, within the session's budget of questions.",
		inputSchema[raiseInput]()), asking(s, s.raise))
	mcp.AddTool(m, tool("explain",
		"Show why each decision of a session closed as it did, with its id and its evidence. Changes nothing.",
		inputSchema[explainInput]()), s.explain)
	return m, nil
}

func (s *server) clarify(ctx context.Context, in clarifyInput) (crux.State, error) {
	root, err := s.root.under(in.Folder)
	if err != nil {
		return crux.State{}, err
	}
	return s.crux.Start(ctx, crux.Request{Prompt: in.Request, Root: root, Headless: in.Headless, Raise: proposals(in.Decisions), Notes: s.notes})
}

func (s *server) answer(ctx context.Context, in answerInput) (crux.State, error) {
	state, err := s.load(ctx, in.Session)
	if err == nil {
		state, err = s.crux.Resume(ctx, state.Session, answers(in.Answers))
	}
	if err == nil && in.Finish {
		return s.crux.Finish(ctx, state.Session)
	}
	return state, err
}

func (s *server) revise(ctx context.Context, in reviseInput) (crux.State, error) {
	state, err := s.load(ctx, in.Session)
	if err != nil {
		return state, err
	}
	return s.crux.Revise(ctx, state.Session, answers(in.Corrections))
}

func (s *server) raise(ctx context.Context, in raiseInput) (crux.State, error) {
	state, err := s.load(ctx, in.Session)
	if err != nil {
		return state, err
	}
	return s.crux.Raise(ctx, state.Session, proposals(in.Decisions))
}

func (s *server) explain(ctx context.Context, _ *mcp.CallToolRequest, in explainInput) (*mcp.CallToolResult, *result, error) {
	state, err := s.load(ctx, in.Session)
	if err != nil {
		return nil, nil, err
	}
	text := explain.Session(state.Session)
	if in.ID != "" {
		if text, err = explain.Decision(state.Session, in.ID); err != nil {
			return nil, nil, err
		}
	}
	return textResult(text), &result{Report: state.Report(), Explanation: text}, nil
}

// load returns a stored session, if it is about this server's folder. The store
// is shared with the user's other repositories.
func (s *server) load(ctx context.Context, id string) (crux.State, error) {
	state, err := s.crux.Load(ctx, id)
	switch {
	case errors.Is(err, crux.ErrNotFound):
		return crux.State{}, fmt.Errorf("there is no session %.64q; clarify starts one", id)
	case err != nil:
		return crux.State{}, err
	case !s.root.holds(state.Session.Root):
		return crux.State{}, fmt.Errorf("session %s is not about a folder under %s, the only one that this server reads; clarify starts a new one", id, s.root)
	}
	return state, nil
}

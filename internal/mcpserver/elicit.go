package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/crux/crux"
)

const (
	// From this revision a tool hands back its form and is called again with the
	// reply. Before it, the tool sends the form and waits.
	retryRevision = "2026-07-28"
	formKey       = "questions"
	formTimeout   = 30 * time.Minute
)

// asking makes a tool of a move, and puts the questions that follow it to the
// person where the client can show a form.
func asking[In any](s *server, move func(context.Context, In) (crux.State, error)) mcp.ToolHandlerFor[In, *result] {
	return func(ctx context.Context, req *mcp.CallToolRequest, in In) (*mcp.CallToolResult, *result, error) {
		var state crux.State
		var err error
		ask := showsForms(req)
		if req.Params.RequestState == "" {
			state, err = move(ctx, in)
		} else {
			state, ask, err = s.retried(ctx, req)
		}
		for err == nil && ask && state.NeedsInput() {
			form := newForm(state.Questions, req.ProtocolVersion())
			if req.ProtocolVersion() >= retryRevision {
				return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{formKey: form}, RequestState: state.Session.ID}, nil, nil
			}
			reply, failure := await(ctx, req.Session, form)
			if failure != nil {
				state.Session.Warnings = append(state.Session.Warnings, "the form brought no answers: "+failure.Error())
				break
			}
			state, ask, err = s.take(ctx, state, reply)
		}
		if err != nil {
			return nil, nil, withWayBack(err, state.Session)
		}
		return textResult(describe(state)), &result{Report: state.Report(), Next: nextStep(state)}, nil
	}
}

func showsForms(req *mcp.CallToolRequest) bool {
	client := req.ClientCapabilities()
	return client != nil && client.Elicitation != nil && (client.Elicitation.Form != nil || client.Elicitation.URL == nil)
}

func await(ctx context.Context, client *mcp.ServerSession, form *mcp.ElicitParams) (*mcp.ElicitResult, error) {
	ctx, cancel := context.WithTimeout(ctx, formTimeout)
	defer cancel()
	return client.Elicit(ctx, form)
}

// retried takes the reply to a form. The request state is untrusted, so it is
// only a session's id, and is checked as one in a tool's arguments is.
func (s *server) retried(ctx context.Context, req *mcp.CallToolRequest) (state crux.State, askOn bool, err error) {
	if !showsForms(req) {
		return state, false, errors.New("this client has no elicitation, so it was sent no form to reply to; use the answer tool")
	}
	if state, err = s.load(ctx, req.Params.RequestState); err != nil {
		return state, false, err
	}
	reply, _ := req.Params.InputResponses[formKey].(*mcp.ElicitResult)
	return s.take(ctx, state, reply)
}

// take applies the reply to a form. Another form may follow only one that was
// filled in whole and moved the session on, so nobody is nagged and it ends.
func (s *server) take(ctx context.Context, state crux.State, reply *mcp.ElicitResult) (next crux.State, askOn bool, err error) {
	switch {
	case reply != nil && reply.Action == "decline":
		next, err = s.crux.Finish(ctx, state.Session)
		return next, false, err
	case reply == nil || reply.Action != "accept":
		return state, false, nil
	}
	given, err := readForm(state.Session, reply.Content)
	if err != nil {
		return state, false, err
	}
	skipped := slices.ContainsFunc(state.Questions, func(q crux.Question) bool {
		return !slices.ContainsFunc(given, func(a crux.Answer) bool { return a.ID == q.ID })
	})
	next, err = s.crux.Resume(ctx, state.Session, given)
	return next, !skipped && next.Session.Revision > state.Session.Revision, err
}

// withWayBack names the session that an error left, as the agent may not have
// been told its id yet.
func withWayBack(err error, s crux.Session) error {
	if s.Revision == 0 {
		return err
	}
	return fmt.Errorf("%w\nsession %s can still be taken further with answer or revise", err, s.ID)
}

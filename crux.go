// Package crux stands in front of a coding agent. It finds what a request
// leaves undecided, settles most of it from the repository, asks the person the
// two or three things that are costly to get wrong, and compiles a prompt in
// which every line says who decided it.
//
// The library reads no environment or configuration file, prints nothing and
// never exits. A Crux is safe for concurrent use.
package crux

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/crux/crux/application"
	"github.com/crux/crux/domain"
)

// A Crux clarifies requests.
type Crux struct {
	engine    *application.Engine
	clarifier Clarifier
	budget    domain.Budget
	edges     domain.EdgeMode
	// needsRoot is set when retrieval reads the disk, so a missing root is a mistake.
	needsRoot bool
}

// A Request is what a person asks of a coding agent.
type Request struct {
	Prompt string
	// Root is the repository's folder. Empty means that there is none.
	Root string
	// Pack names one of Options.Packs. Empty lets crux choose.
	Pack string
	// Headless asks nothing: costly decisions become marked assumptions.
	Headless bool
	// Raise adds the host's own decisions from the start.
	Raise []Proposal
	// ID names the session. Empty picks a random one.
	ID string
	// Notes are kept in the session for the host.
	Notes map[string]string
}

// Start takes a request as far as it can go without a person. The state that
// it returns has either questions or the compiled prompt. Beside an error it
// has the session so far, if one began, which Resume can take further.
func (c *Crux) Start(ctx context.Context, req Request) (State, error) {
	s := domain.Session{
		ID: cmp.Or(req.ID, strings.ToLower(rand.Text()[:12])), Prompt: req.Prompt, Pack: req.Pack,
		Headless: req.Headless, Notes: maps.Clone(req.Notes), Budget: c.budget, Edges: c.edges,
	}
	if !domain.ValidSessionID(s.ID) {
		return State{}, fmt.Errorf("%w: session id %q: use 1 to 64 letters, digits, hyphens and underscores", ErrInvalid, s.ID)
	}
	var err error
	if s.Root, err = c.root(req.Root); err != nil {
		return State{}, err
	}
	return state(c.engine.Start(ctx, s, req.Raise))
}

func (c *Crux) root(dir string) (string, error) {
	info, err := os.Stat(dir)
	switch {
	case err == nil && info.IsDir():
		return filepath.Abs(dir)
	case dir != "" && c.needsRoot:
		return "", fmt.Errorf("%w: root %q is not a folder; name the repository's top folder", ErrInvalid, dir)
	}
	return dir, nil
}

// Resume applies answers and goes on. A question left out stays open, and
// repeating an answer changes nothing. The answers are saved before anything
// else is tried, and are in the session returned even beside an error. If the
// store holds a later revision of the session, the answers are applied to that.
func (c *Crux) Resume(ctx context.Context, s Session, answers []Answer) (State, error) {
	return state(c.engine.Resume(ctx, s, answers))
}

// Finish asks no more: whatever is open becomes an assumption, and the prompt
// is compiled.
func (c *Crux) Finish(ctx context.Context, s Session) (State, error) {
	return state(c.engine.Finish(ctx, s))
}

// Revise corrects any lines of the prompt. Each becomes the person's, and what
// depended on it is routed again, which may open a question.
func (c *Crux) Revise(ctx context.Context, s Session, corrections []Answer) (State, error) {
	return state(c.engine.Revise(ctx, s, corrections))
}

// Raise adds the host's own decisions to a session, even a compiled one.
func (c *Crux) Raise(ctx context.Context, s Session, proposals []Proposal) (State, error) {
	return state(c.engine.Raise(ctx, s, proposals))
}

// Load returns a stored session as it stands.
func (c *Crux) Load(ctx context.Context, id string) (State, error) {
	return state(c.engine.Load(ctx, id))
}

// Run takes a request to its compiled prompt, putting questions to the
// Clarifier. Without one it is headless.
func (c *Crux) Run(ctx context.Context, req Request) (State, error) {
	req.Headless = req.Headless || c.clarifier == nil
	st, err := c.Start(ctx, req)
	if err != nil {
		return st, err
	}
	return c.Continue(ctx, st.Session)
}

// Continue is Run for a session that has already started.
func (c *Crux) Continue(ctx context.Context, s Session) (State, error) {
	return state(c.engine.Converse(ctx, s, c.clarifier))
}

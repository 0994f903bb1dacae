package crux

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/crux/crux/adapters/builtin"
	"github.com/crux/crux/adapters/memstore"
	"github.com/crux/crux/adapters/retrieval"
	"github.com/crux/crux/adapters/teamfile"
	"github.com/crux/crux/application"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs/software"
)

// Options configure a Crux. The zero value works.
type Options struct {
	Retriever Retriever    // nil reads the request's root
	Reasoner  Reasoner     // nil uses the built-in one, which also runs under any other
	Clarifier Clarifier    // nil makes Run headless
	Store     SessionStore // nil keeps recent sessions in memory
	Packs     []Pack       // empty means the software pack

	// MaxQuestions caps a session's questions outright; new(0) asks none. Nil
	// means 3, and up to 5 when answers or the host bring in costly decisions.
	MaxQuestions *int
	// Passes is how often a model expands the request. Zero means once.
	Passes int
	// Edges says which edges are evaluated. Empty means all.
	Edges domain.EdgeMode
	// Strict fails when a model or the Retriever does, where crux would
	// otherwise warn and go on.
	Strict bool

	// RunTimeout bounds the waiting on models in one call; zero means 5 minutes.
	// RetrieveTimeout bounds each call of the Retriever; zero means 2 minutes.
	RunTimeout, RetrieveTimeout time.Duration
	// MaxModelCalls and MaxTokens cap a session, after which the built-in
	// reasoner stands in. Zero means 30 calls and 200,000 tokens.
	MaxModelCalls, MaxTokens int

	// Secrets are values, such as API keys, to mask wherever they turn up.
	Secrets []string
	// Observer hears what sessions do, each in order, and should return
	// quickly. If it panics or hangs the session goes on without it.
	Observer func(context.Context, Event)
	// ObserveContent puts prompts, replies and code in events.
	ObserveContent bool
}

// New returns a Crux, or says what is wrong with the options.
func New(opts Options) (*Crux, error) {
	if err := opts.validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrConfig, err)
	}
	engine := &application.Engine{
		Floor: builtin.New(), Model: opts.Reasoner, Retriever: opts.Retriever, Store: opts.Store, Packs: slices.Clone(opts.Packs),
		OpenRoot: openRoot, ReadTeam: teamfile.Read,
		Passes: cmp.Or(opts.Passes, 1), Strict: opts.Strict,
		RunTimeout: cmp.Or(opts.RunTimeout, 5*time.Minute), RetrieveTimeout: cmp.Or(opts.RetrieveTimeout, 2*time.Minute),
		MaxModelCalls: cmp.Or(opts.MaxModelCalls, 30), MaxTokens: cmp.Or(opts.MaxTokens, 200_000),
		Secrets: slices.Clone(opts.Secrets), Observer: opts.Observer, ObserveContent: opts.ObserveContent,
	}
	if engine.Model == engine.Floor {
		engine.Model = nil
	}
	if engine.Retriever == nil {
		engine.Retriever = retrieval.New(retrieval.Options{})
	}
	if engine.Store == nil {
		engine.Store = memstore.New()
	}
	if len(engine.Packs) == 0 {
		engine.Packs = []Pack{software.Pack()}
	}
	budget := domain.Budget{Questions: 3, Ceiling: 5}
	if n := opts.MaxQuestions; n != nil {
		budget = domain.Budget{Questions: *n, Ceiling: *n}
	}
	return &Crux{engine: engine, clarifier: opts.Clarifier, budget: budget, edges: opts.Edges, needsRoot: opts.Retriever == nil}, nil
}

const (
	maxPasses       = 8
	maxMaxQuestions = 20
)

func (o Options) validate() error {
	switch {
	case o.MaxQuestions != nil && (*o.MaxQuestions < 0 || *o.MaxQuestions > maxMaxQuestions):
		return fmt.Errorf("the most questions is %d; use 0 to %d", *o.MaxQuestions, maxMaxQuestions)
	case o.Passes < 0 || o.Passes > maxPasses:
		return fmt.Errorf("passes is %d; use 1 to %d", o.Passes, maxPasses)
	case !slices.Contains([]domain.EdgeMode{"", domain.AllEdges, domain.PrunesOnly, domain.NoEdges}, o.Edges):
		return fmt.Errorf("edges is %q; use all, prunes or none", o.Edges)
	case o.RunTimeout < 0 || o.RetrieveTimeout < 0 || o.MaxModelCalls < 0 || o.MaxTokens < 0:
		return fmt.Errorf("a time-out or a cap is negative in %v", []any{o.RunTimeout, o.RetrieveTimeout, o.MaxModelCalls, o.MaxTokens})
	}
	for i, p := range o.Packs {
		if p.Name == "" || slices.ContainsFunc(o.Packs[:i], func(q Pack) bool { return q.Name == p.Name }) {
			return fmt.Errorf("pack %d is named %q; give each a name of its own", i+1, p.Name)
		}
		if slices.ContainsFunc(p.Topics, func(t domain.Topic) bool { return t.Body == nil }) {
			return fmt.Errorf("pack %s has a topic with no body; read packs with packs.Load", p.Name)
		}
	}
	return nil
}

// openRoot confines reading to dir, whatever its links say.
func openRoot(dir string) (fs.FS, func(), error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, nil, err
	}
	return root.FS(), func() { _ = root.Close() }, nil
}

package harness

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/evals/internal/corpus"
	"github.com/crux/crux/evals/internal/score"
	"github.com/crux/crux/internal/config"
	"github.com/crux/crux/ports"
)

const maxRounds = 20

// A Transcript is how one case went.
type Transcript struct {
	Session domain.Session
	Shown   []score.Shown
	Prompt  string
	Calls   []ports.Exchange
}

// Play takes a case through every round, or through none if headless.
func (h Harness) Play(ctx context.Context, s Subject, c corpus.Case, headless bool) (t Transcript, err error) {
	if !s.usesModel() {
		return converse(ctx, s, nil, c, headless)
	}
	calls, err := h.With(s.Model, s.Cassettes(), c.ID, func(client ports.LLMClient) error {
		if s.Direct {
			t, err = askDirectly(ctx, client, c)
		} else {
			t, err = converse(ctx, s, client, c, headless)
		}
		return err
	})
	t.Calls = calls
	return t, err
}

// Reasoner returns s's model as the command would set it up by default. The
// user's settings are not read, since they would make recordings differ.
func (s Subject) Reasoner(client ports.LLMClient) ports.Reasoner {
	defaults, _ := config.Load(config.Sources{}) // There is no setting to be wrong.
	return llm.New(llm.Options{Client: client, Name: s.Model, InputTokens: defaults.InputTokens, Instructions: s.Instructions})
}

// converse gives crux the request and the repository, and nothing else of the
// case: not its budget, and an answer only when asked for one.
func converse(ctx context.Context, s Subject, client ports.LLMClient, c corpus.Case, headless bool) (Transcript, error) {
	// Each call has its own deadline. One on the whole run would let a slow
	// recording take another path than its replay.
	opts := crux.Options{RunTimeout: 7 * 24 * time.Hour}
	if client != nil {
		opts.Reasoner = s.Reasoner(client)
	}
	if s.Adjust != nil {
		s.Adjust(&opts)
	}
	engine, err := crux.New(opts)
	if err != nil {
		return Transcript{}, err
	}
	person := respondent{labels: slices.Clone(c.Labels)}
	state, err := engine.Start(ctx, crux.Request{Prompt: c.Prompt, Root: c.Repo, Headless: headless})
	for round := 0; err == nil && state.NeedsInput(); round++ {
		if round == maxRounds {
			return Transcript{}, fmt.Errorf("still asking after %d rounds", maxRounds)
		}
		var questions []score.Shown
		for _, q := range state.Questions {
			questions = append(questions, score.Asked(state.Session.Decision(q.ID).Title, q))
		}
		state, err = engine.Resume(ctx, state.Session, person.answer(questions))
	}
	if err != nil {
		return Transcript{}, err
	}
	return Transcript{Session: state.Session, Shown: score.Seen(state.Session, person.asked), Prompt: state.Compiled.Render()}, nil
}

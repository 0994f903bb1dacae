package porttest

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

type fakeReasoner struct{ flaw }

func (r fakeReasoner) Name() string { return spoil(r.flaw, "nameless", "fake", "") }

func (r fakeReasoner) Expand(ctx context.Context, _ ports.ExpandInput) (ports.Expansion, error) {
	spec := keyDecision().Spec
	spec.Cost = spoil(r.flaw, "unknown cost", domain.High, "huge")
	return ports.Expansion{
		Topics: []string{spoil(r.flaw, "unknown topic", sampleTopic, "billing")}, Decisions: []domain.Spec{spec},
		Stated: []ports.Statement{{Span: spoil(r.flaw, "misquotes", "the API", "every API")}},
	}, r.heed(ctx)
}

func (r fakeReasoner) Adjudicate(ctx context.Context, in ports.AdjudicateInput) (ports.Adjudication, error) {
	finding := domain.Finding{Settles: true, Citations: spoil(r.flaw, "cites nothing", in.Decisions[0].Evidence, nil)}
	return ports.Adjudication{Verdicts: []ports.Verdict{{Decision: in.Decisions[0].ID, Finding: finding}}}, r.heed(ctx)
}

func (r fakeReasoner) Phrase(ctx context.Context, in ports.PhraseInput) (ports.Phrasing, error) {
	if r.flaw == "rewords in place" {
		in.Questions[0].Text = "Per what?"
	}
	return ports.Phrasing{Questions: spoil(r.flaw, "adds questions", in.Questions, sampleQuestions())}, r.heed(ctx)
}

func (r fakeReasoner) Classify(ctx context.Context, _ ports.ClassifyInput) (ports.Classification, error) {
	return ports.Classification{Kind: spoil(r.flaw, "unsorted", domain.Decides, domain.Unsorted)}, r.heed(ctx)
}

func (r fakeReasoner) AnswerCounter(ctx context.Context, in ports.CounterInput) (ports.CounterReply, error) {
	invented := []domain.Evidence{{Path: "app/db.py", Line: 1, Quote: "import redis"}}
	return ports.CounterReply{Citations: spoil(r.flaw, "invents a line", in.Evidence, invented)}, r.heed(ctx)
}

func (r fakeReasoner) Draft(ctx context.Context, _ ports.DraftInput) (ports.Draft, error) {
	return ports.Draft{Constraints: []string{spoil(r.flaw, "paraphrases", "Health checks must never be limited", "Exempt health checks")}}, r.heed(ctx)
}

func (r fakeReasoner) SelectPack(ctx context.Context, in ports.SelectInput) (ports.Selection, error) {
	return ports.Selection{Pack: spoil(r.flaw, "unknown pack", in.Packs[0].Name, "legal")}, r.heed(ctx)
}

func TestReasonerSuite(t *testing.T) {
	proves(t, func(f flaw) []check { return reasonerChecks(fakeReasoner{f}) }, map[flaw]string{
		"nameless": "has a name", "unknown cost": "expand", "unknown topic": "expand", "misquotes": "expand",
		"cites nothing": "adjudicate", "rewords in place": "phrase", "adds questions": "phrase", "unsorted": "classify",
		"invents a line": "answer_counter", "paraphrases": "draft", "unknown pack": "select_pack", "deaf": "heeds its context",
	})
}

type fakeClarifier struct {
	flaw
	script []domain.Answer
}

func (c *fakeClarifier) Ask(ctx context.Context, questions []domain.Question) ([]domain.Answer, error) {
	answers := c.script
	c.script = nil
	for i, a := range answers {
		answers[i].Text = spoil(c.flaw, "lower-cases", a.Text, strings.ToLower(a.Text))
		answers[i].Options = spoil(c.flaw, "single choice", a.Options, a.Options[:min(len(a.Options), 1)])
	}
	switch err := c.heed(ctx); {
	case err != nil:
		return nil, err
	case len(answers) == len(questions), c.flaw == "never stops":
		return answers, nil
	case c.flaw == "takes the default":
		answers = append(answers, domain.Answer{ID: questions[0].ID, Options: []string{questions[0].Options[0].ID}})
	}
	return spoil(c.flaw, "drops on stop", answers, nil), ports.ErrStop
}

func TestClarifierSuite(t *testing.T) {
	proves(t, func(f flaw) []check {
		return clarifierChecks(func(script ...domain.Answer) ports.Clarifier { return &fakeClarifier{f, script} })
	}, map[flaw]string{
		"lower-cases": "returns text as typed", "single choice": "returns the options chosen", "deaf": "heeds its context",
		"never stops": "makes up no answer", "takes the default": "makes up no answer",
		"drops on stop": "keeps what was answered before the person left",
	})
}

type fakeStore struct {
	flaw
	mu       sync.Mutex
	sessions map[string]domain.Session
}

func (st *fakeStore) copyOf(s domain.Session) (domain.Session, error) {
	if st.flaw == "shares" {
		return s, nil
	}
	data, _ := s.Encode()
	return domain.DecodeSession(spoil(st.flaw, "64 KiB column", data, data[:min(len(data), 64<<10)]))
}

func (st *fakeStore) Load(ctx context.Context, id string) (domain.Session, error) {
	st.mu.Lock()
	defer st.mu.Unlock()
	s, held := st.sessions[id]
	if !held {
		return s, spoil(st.flaw, "own error", ports.ErrNotFound, errors.New("no rows"))
	}
	s, err := st.copyOf(s)
	return s, errors.Join(err, st.heed(ctx))
}

func (st *fakeStore) Save(ctx context.Context, s domain.Session, previous int) error {
	st.mu.Lock()
	defer st.mu.Unlock()
	s, err := st.copyOf(s)
	if err = errors.Join(err, st.heed(ctx)); err != nil {
		return err
	}
	if st.sessions[s.ID].Revision != previous && st.flaw != "last writer wins" {
		return ports.ErrConflict
	}
	if st.flaw == "checks, then writes" {
		st.mu.Unlock()
		time.Sleep(time.Millisecond)
		st.mu.Lock()
	}
	s.Prompt = spoil(st.flaw, "drops NUL", s.Prompt, strings.ReplaceAll(s.Prompt, "\x00", ""))
	st.sessions[s.ID] = s
	return nil
}

func TestSessionStoreSuite(t *testing.T) {
	checks := func(f flaw) []check { return storeChecks(&fakeStore{flaw: f, sessions: map[string]domain.Session{}}) }
	proves(t, checks, map[flaw]string{
		"shares": "shares no memory with its caller", "64 KiB column": "holds a large session", "own error": "reports a missing session",
		"last writer wins": "refuses a stale save", "drops NUL": "loads what was last saved", "deaf": "heeds its context",
	})
	// Under fake time every caller reaches the gap before any leaves it.
	synctest.Test(t, func(t *testing.T) {
		for _, c := range checks("checks, then writes") {
			racing := c.name == "lets one of several writers create" || c.name == "loses no concurrent update"
			if err := c.breach(t.Context()); (err != nil) != racing {
				t.Errorf("%s, on a store that checks and then writes: %v", c.name, err)
			}
		}
	})
}

package crux_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// TestMain seeds the properties. -rapid.seed=0 draws afresh.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A world is a random pack with its evidence, and the options to run it under.
type world struct {
	opts    crux.Options
	request crux.Request
	ids     []string
}

// drawSpec may give a decision edges that loop, or name nothing.
func drawSpec(t *rapid.T, id string, ids []string) crux.Spec {
	spec := cheap(id).Spec
	switch rapid.IntRange(0, 5).Draw(t, "grade") {
	case 0:
		spec.Default = "a"
	case 1:
	default:
		spec.Cost, spec.Reversibility = domain.High, domain.Hard
	}
	spec.Kind = rapid.SampledFrom([]domain.Kind{domain.Choice, domain.Choice, domain.Fact}).Draw(t, "kind")
	spec.Multi = rapid.Bool().Draw(t, "multi")
	targets := rapid.SliceOfN(rapid.SampledFrom(append([]string{"missing"}, ids...)), 0, 2)
	for _, source := range targets.Draw(t, "requires") {
		option := rapid.SampledFrom([]string{"a", "b", "missing"}).Draw(t, "option")
		spec.Requires = append(spec.Requires, domain.Requirement{Decision: source, Options: []string{option}})
	}
	spec.Options[0].Prunes = targets.Draw(t, "prunes")
	for i, o := range spec.Options {
		spec.Options[i].Says = []string{"choose " + id + o.ID}
	}
	return spec
}

func drawWorld(t *rapid.T) world {
	w := world{request: crux.Request{ID: "s", Prompt: "begin the work.", Headless: rapid.IntRange(0, 9).Draw(t, "headless") == 9}}
	for i := range rapid.IntRange(2, 12).Draw(t, "decisions") {
		w.ids = append(w.ids, "d"+string(rune('a'+i)))
	}
	bodies := map[string][]domain.DecisionType{}
	var evidence []crux.Evidence
	for _, id := range w.ids {
		topic := rapid.SampledFrom([]string{"begin", "begin", "begin", "besides"}).Draw(t, "topic")
		bodies[topic] = append(bodies[topic], domain.DecisionType{Spec: drawSpec(t, id, w.ids)})
		for _, option := range rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b"}), 0, 2).Draw(t, "evidence") {
			evidence = append(evidence, crux.Evidence{Brief: id, Path: id + option + ".go", Line: 1, Quote: "use()", Option: option})
		}
		if rapid.IntRange(0, 5).Draw(t, "stated") == 5 {
			w.request.Prompt += " Choose " + id + "b."
		}
	}
	pack := crux.Pack{Name: "random"}
	for _, id := range []string{"begin", "besides"} {
		body := domain.TopicBody{Decisions: bodies[id]}
		pack.Topics = append(pack.Topics, domain.Topic{ID: id, Triggers: []string{id}, Body: func() domain.TopicBody { return body }})
	}
	w.opts = crux.Options{
		Packs: []crux.Pack{pack}, Retriever: returning(evidence...),
		Edges:        rapid.SampledFrom([]domain.EdgeMode{"", domain.AllEdges, domain.PrunesOnly, domain.NoEdges}).Draw(t, "edges"),
		MaxQuestions: rapid.SampledFrom([]*int{nil, nil, nil, new(0), new(1), new(4), new(9)}).Draw(t, "budget"),
	}
	return w
}

func drawAnswer(t *rapid.T, id string, turn int) crux.Answer {
	a := rapid.SampledFrom([]crux.Answer{
		pick(id, "a"), pick(id, "b"), {ID: id, Options: []string{"a"}, Text: "but not on Sundays"},
		say(id, "choose "+id+"a"), say(id, "never above -37"), say(id, "something besides"),
		say(id, domain.YouDecide), say(id, domain.DoesNotApply), say(id, fmt.Sprintf("what about case %d?", turn)),
	}).Draw(t, "answer")
	a.By = rapid.SampledFrom([]domain.Author{"", "", domain.Relayed, domain.Agent}).Draw(t, "by")
	return a
}

// A move is one call on a session.
type move func(context.Context, *crux.Crux, crux.Session) (crux.State, error)

// A game is a session played to its end.
type game struct {
	world
	moves   []move
	states  []crux.State
	answers []crux.Answer
}

// play answers a random part of each round, and at times revises or raises.
func play(t *rapid.T) game {
	g := game{world: drawWorld(t)}
	c, err := crux.New(g.opts)
	check(t, err)
	next := move(func(ctx context.Context, c *crux.Crux, _ crux.Session) (crux.State, error) {
		return c.Start(ctx, g.request)
	})
	var st crux.State
	// Each question allows three turns, of which two are questions back.
	const maxTurns = 3*9 + 4
	for turn, extras := 0, rapid.IntRange(0, 3).Draw(t, "extras"); ; turn++ {
		st, err = next(t.Context(), c, st.Session)
		check(t, err)
		g.moves, g.states = append(g.moves, next), append(g.states, st)
		switch {
		case turn > maxTurns:
			t.Fatalf("still asking %q after %d turns", asked(st), turn)
		case extras > 0 && (!st.NeedsInput() || rapid.Bool().Draw(t, "interject")):
			extras--
			next = g.drawExtra(t, st, turn)
		case st.NeedsInput():
			var answers []crux.Answer
			for _, id := range rapid.SliceOfNDistinct(rapid.SampledFrom(asked(st)), 1, len(st.Questions), rapid.ID).Draw(t, "answered") {
				a := drawAnswer(t, id, turn)
				if st.Session.Decision(id).Said != nil { // only the person may overrule the request
					a.By = domain.Person
				}
				answers = append(answers, a)
			}
			g.answers = append(g.answers, answers...)
			next = func(ctx context.Context, c *crux.Crux, s crux.Session) (crux.State, error) {
				return c.Resume(ctx, s, answers)
			}
		default:
			return g
		}
	}
}

func (g *game) drawExtra(t *rapid.T, st crux.State, turn int) move {
	if len(st.Session.Decisions) == 0 || rapid.Bool().Draw(t, "raise") {
		raised := []crux.Proposal{{Spec: drawSpec(t, fmt.Sprint("raised", turn), g.ids)}}
		return func(ctx context.Context, c *crux.Crux, s crux.Session) (crux.State, error) {
			return c.Raise(ctx, s, raised)
		}
	}
	a := drawAnswer(t, rapid.SampledFrom(st.Session.Decisions).Draw(t, "revised").ID, turn)
	a.By = domain.Person
	g.answers = append(g.answers, a)
	return func(ctx context.Context, c *crux.Crux, s crux.Session) (crux.State, error) {
		return c.Revise(ctx, s, []crux.Answer{a})
	}
}

func (g game) last() crux.State { return g.states[len(g.states)-1] }

func TestAnySessionEndsWithEveryDecisionShownOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, st := range play(t).states {
			if !st.NeedsInput() {
				checkCompiled(t, st)
			}
		}
	})
}

func TestAnySessionKeepsItsBudget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := play(t)
		usual, ceiling := 3, 5
		if n := g.opts.MaxQuestions; n != nil {
			usual, ceiling = *n, *n
		}
		if g.request.Headless {
			ceiling = 0
		}
		put, calls := map[string]bool{}, 0
		for _, st := range g.states {
			for _, q := range st.Questions {
				d := st.Session.Decision(q.ID)
				fresh := !put[q.ID]
				put[q.ID] = true
				if !d.Costly() || len(q.Options) < 2 || !q.Options[0].Recommended {
					t.Fatalf("%+v was asked of %+v", q, d.Spec)
				}
				if fresh && len(put) > usual && !d.Late && len(d.Requires) == 0 {
					t.Fatalf("%s is question %d, and nothing brought it in", q.ID, len(put))
				}
			}
			if len(st.Questions) > 3 || len(put) > ceiling || st.Session.Usage.RetrieverCalls > calls+1 {
				t.Fatalf("round %q, %d questions in all of %d allowed, usage %+v", asked(st), len(put), ceiling, st.Session.Usage)
			}
			calls = st.Session.Usage.RetrieverCalls
		}
	})
}

func TestNoAnswerMakesAnotherQuestionOfItsRoundMoot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := play(t)
		for _, st := range g.states {
			for _, id := range asked(st) {
				for _, a := range []crux.Answer{pick(id, "a"), pick(id, "b"), say(id, domain.DoesNotApply)} {
					c, err := crux.New(g.opts)
					check(t, err)
					after, err := c.Resume(t.Context(), st.Session, []crux.Answer{a})
					check(t, err)
					for _, other := range asked(st) {
						if out := after.Session.Decision(other).Outcome; other != id && out.Status != domain.Open {
							t.Fatalf("%s was asked beside %s, and %+v left it %+v", other, id, a, out)
						}
					}
				}
			}
		}
	})
}

func TestRespondentIsOnlyEverWhatThePersonGave(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := play(t)
		st := g.last()
		for _, d := range st.Session.Decisions {
			given := slices.ContainsFunc(g.answers, func(a crux.Answer) bool {
				return a.ID == d.ID && a.By != domain.Agent && d.Said != nil && a.Text == d.Said.Text && slices.Equal(a.Options, d.Said.Chosen)
			})
			stated := strings.Contains(g.request.Prompt, "Choose "+d.ID+"b") && d.Outcome.Value == "Choose "+d.ID+"b"
			if d.Outcome.Source == domain.Respondent && !given && !stated {
				t.Fatalf("%s is %+v; answers: %+v", d.ID, d.Outcome, g.answers)
			}
			if given && !strings.Contains(st.Compiled.Render(), d.Said.Text) && d.Said.Text != domain.YouDecide {
				t.Fatalf("%q is missing from:\n%s", d.Said.Text, st.Compiled.Render())
			}
			if strings.Contains(g.request.Prompt, "Choose "+d.ID+"b") && d.Said == nil && !d.Late {
				t.Fatalf("what the request states of %s was lost: %+v", d.ID, d.Outcome)
			}
		}
	})
}

// Each step here runs on a Crux of its own, from a session that was saved and
// read back. Only the revision, which counts saves, may differ.
func TestReloadingBetweenAnyTwoStepsGivesTheSameBytes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := play(t)
		var s crux.Session
		oneStep := func(m move) error {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			opts := g.opts
			opts.Observer = func(_ context.Context, e crux.Event) {
				if e.Kind == ports.StepEnded {
					cancel()
				}
			}
			c, err := crux.New(opts)
			check(t, err)
			st, stopped := m(ctx, c, s)
			s, err = domain.DecodeSession([]byte(encode(t, st.Session)))
			check(t, err)
			return stopped
		}
		for i, m := range g.moves {
			err := oneStep(m)
			for errors.Is(err, context.Canceled) {
				err = oneStep(func(ctx context.Context, c *crux.Crux, s crux.Session) (crux.State, error) {
					return c.Resume(ctx, s, nil)
				})
			}
			check(t, err)
			want := g.states[i].Session
			if want.Revision = s.Revision; encode(t, s) != encode(t, want) {
				t.Fatalf("after move %d, step by step:\n%s\nin one go:\n%s", i, encode(t, s), encode(t, want))
			}
		}
	})
}

func TestRepeatingAnyCallChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := play(t)
		for i := 1; i < len(g.moves); i++ {
			c, err := crux.New(g.opts)
			check(t, err)
			again, err := g.moves[i](t.Context(), c, g.states[i].Session)
			check(t, err)
			if got, want := encode(t, again.Session), encode(t, g.states[i].Session); got != want {
				t.Fatalf("repeating move %d gave\n%s\nwant\n%s", i, got, want)
			}
		}
	})
}

package pgstore_test

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/pgstore"
	"github.com/crux/crux/domain"
)

const (
	sessions  = 1000
	questions = 3
	replicas  = 4
	// longestLife is the most sessions that a process gets through before it is killed.
	longestLife = 100
	// A question back is kept in a list, so one that was applied twice would show.
	askedBack = "why does this matter?"
)

func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == "replica" {
		replica, _ := strconv.Atoi(os.Args[2])
		from, _ := strconv.Atoi(os.Args[3])
		if err := serve(context.Background(), replica, from); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
		return
	}
	os.Exit(m.Run())
}

func questionID(q int) string { return fmt.Sprint("host.choice", q) }

// choice never picks the recommended option, which a guess would take.
func choice(session, q int) []string { return []string{[]string{"south", "east"}[(session+q)%2]} }

// request raises its own questions, so that no change to the pack alters them.
func request(id string) crux.Request {
	req := crux.Request{ID: id, Prompt: "plant the orchard"}
	for q := range questions {
		req.Raise = append(req.Raise, crux.Proposal{Spec: domain.Spec{
			ID: questionID(q), Title: []string{"Apples face", "Pears face", "Plums face"}[q], Question: "Which way?", Why: "Trees stay put.",
			Kind: domain.Choice, Cost: domain.High, Reversibility: domain.Hard, Recommend: "north",
			Options: []domain.Option{{ID: "north", Label: "North"}, {ID: "south", Label: "South"}, {ID: "east", Label: "East"}},
		}})
	}
	return req
}

// serve answers one question of each session from the given one on, and prints
// each session when done. No other replica answers that question, so nobody
// would make good a loss, but two others are at work on the same session.
func serve(ctx context.Context, replica, from int) error {
	db, err := sql.Open("postgres", os.Getenv("CRUX_TEST_POSTGRES"))
	if err != nil {
		return err
	}
	store, err := pgstore.Open(ctx, db)
	if err != nil {
		return err
	}
	c, err := crux.New(crux.Options{Store: store})
	if err != nil {
		return err
	}
	for i := from; i < sessions; i++ {
		if q := (i + replica) % replicas; q < questions {
			state, err := c.Load(ctx, fmt.Sprint(i))
			for _, a := range []crux.Answer{{ID: questionID(q), Text: askedBack}, {ID: questionID(q), Options: choice(i, q)}} {
				if err == nil {
					state, err = c.Resume(ctx, state.Session, []crux.Answer{a})
				}
			}
			if err != nil {
				return fmt.Errorf("session %d: %w", i, err)
			}
		}
		fmt.Println(i)
	}
	return db.Close()
}

// supervise kills a replica again and again. Each successor repeats the last
// session that was reported done, as a queue that delivers twice would.
func supervise(address string, replica int) (kills int, err error) {
	random := rand.New(rand.NewPCG(1, uint64(replica)))
	for done := 0; done < sessions-1; {
		var stderr strings.Builder
		child := exec.Command(os.Args[0], "replica", fmt.Sprint(replica), fmt.Sprint(done))
		child.Env, child.Stderr = append(os.Environ(), "CRUX_TEST_POSTGRES="+address), &stderr
		stdout, _ := child.StdoutPipe()
		if err := child.Start(); err != nil {
			return kills, err
		}
		killAt := done + 1 + random.IntN(longestLife)
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			if done, _ = strconv.Atoi(lines.Text()); done == killAt {
				time.AfterFunc(time.Duration(random.IntN(8000))*time.Microsecond, func() { _ = child.Process.Kill() })
			}
		}
		if child.Wait() != nil {
			kills++
		}
		if stderr.Len() > 0 || done < min(killAt, sessions-1) {
			return kills, fmt.Errorf("replica %d stopped at session %d: %s", replica, done, &stderr)
		}
	}
	return kills, nil
}

func TestKilledReplicasLoseNoAnswerAndApplyNoneTwice(t *testing.T) {
	// Only clients are killed, so the server need not wait for its disk.
	address := with(t, freshSchema(t), "synchronous_commit", "off")
	c, err := crux.New(crux.Options{Store: open(t, connect(t, address))})
	must(t, err)
	for i := range sessions {
		if state, err := c.Start(t.Context(), request(fmt.Sprint(i))); err != nil || len(state.Questions) != questions {
			t.Fatalf("Start = %v, %v, want %d questions", state.Questions, err, questions)
		}
	}

	kills, errs := make([]int, replicas), make([]error, replicas)
	var wg sync.WaitGroup
	for replica := range replicas {
		wg.Go(func() { kills[replica], errs[replica] = supervise(address, replica) })
	}
	wg.Wait()
	must(t, errors.Join(errs...))
	if t.Logf("kills of each replica: %v", kills); slices.Min(kills) == 0 {
		t.Error("a replica was never killed")
	}

	for i := range sessions {
		state, err := c.Load(t.Context(), fmt.Sprint(i))
		if err != nil || state.Compiled == nil {
			t.Fatalf("session %d is at %s with error %v, want it compiled", i, state.Session.Phase, err)
		}
		for q := range questions {
			d := state.Session.Decision(questionID(q))
			if d.Outcome.Source != domain.Respondent || !slices.Equal(d.Outcome.Options, choice(i, q)) || len(d.Counters) != 1 {
				t.Fatalf("session %d: %s closed as %+v after %v, want %v after one question back", i, d.ID, d.Outcome, d.Counters, choice(i, q))
			}
		}
	}
}

// BenchmarkSessions starts a session, loads it, answers its questions and compiles it, with every save durable.
func BenchmarkSessions(b *testing.B) {
	c, err := crux.New(crux.Options{Store: open(b, connect(b, freshSchema(b)))})
	must(b, err)
	var answers []crux.Answer
	for q := range questions {
		answers = append(answers, crux.Answer{ID: questionID(q), Options: choice(0, q)})
	}
	b.SetParallelism(replicas)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			state, err := c.Start(b.Context(), request(""))
			if err == nil {
				state, err = c.Load(b.Context(), state.Session.ID)
			}
			if err == nil {
				state, err = c.Resume(b.Context(), state.Session, answers)
			}
			if err != nil || state.Compiled == nil {
				b.Errorf("the session is at %s with error %v, want it compiled", state.Session.Phase, err)
				return
			}
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "sessions/s")
}

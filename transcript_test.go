package crux_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux"
	"github.com/crux/crux/ports"
)

var update = flag.Bool("update", false, "rewrite testdata/transcripts from what crux does now")

// A transcript's commands begin with "$ ", and the rest is what they print:
//
//	$ model OPERATION JSON     script a reply, before the session starts
//	$ start|headless REQUEST
//	$ answer|revise ID=VALUE   VALUE is an option's id, or else free text
//	$ raise ID                 a costly decision
//	$ finish
func TestTranscripts(t *testing.T) {
	names, err := filepath.Glob("testdata/transcripts/*.txt")
	if err != nil || len(names) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			want := readText(t, name)
			p := player{t: t, replies: replies{}}
			for line := range strings.Lines(want) {
				if command, ok := strings.CutPrefix(line, "$ "); ok {
					p.out.WriteString(line)
					p.run(strings.TrimSpace(command))
				}
			}
			got := strings.TrimSpace(p.out.String()) + "\n"
			if *update {
				check(t, os.WriteFile(name, []byte(got), 0o600))
			} else if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("(-want +got); if it is right, run with -update:\n%s", diff)
			}
		})
	}
}

func readText(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	check(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

type player struct {
	t       *testing.T
	replies replies
	host    host
	state   crux.State
	out     strings.Builder
}

func (p *player) run(command string) {
	verb, rest, _ := strings.Cut(command, " ")
	switch verb {
	case "model":
		op, reply, _ := strings.Cut(rest, " ")
		p.replies[ports.Operation(op)] = reply
		return
	case "start", "headless":
		opts := crux.Options{}
		if len(p.replies) > 0 {
			opts = scripted(p.replies)
		}
		opts.Observer = p.observe
		p.host = newHost(p.t, opts, app())
		p.state = p.host.must(p.host.Start(p.t.Context(), crux.Request{Prompt: rest, Root: p.host.root, Headless: verb == "headless"}))
	case "answer":
		p.state = p.host.resume(p.state, p.answer(rest))
	case "revise":
		p.state = p.host.revise(p.state, p.answer(rest))
	case "raise":
		p.state = p.host.raise(p.state, costly(rest))
	case "finish":
		p.state = p.host.finish(p.state)
	default:
		p.t.Fatalf("unknown command %q", command)
	}
	p.show()
}

func (p *player) answer(text string) crux.Answer {
	id, value, _ := strings.Cut(text, "=")
	if _, ok := p.state.Session.Decision(id).Option(value); ok {
		return pick(id, value)
	}
	return say(id, value)
}

func (p *player) observe(_ context.Context, e crux.Event) {
	switch e.Kind {
	case ports.StepStarted:
		fmt.Fprint(&p.out, e.Phase)
	case ports.ModelCalled:
		fmt.Fprintf(&p.out, " (model: %s)", e.Exchange.Completion.Operation)
	case ports.StepEnded:
		p.out.WriteString(" → ")
	}
}

func (p *player) show() {
	r := p.state.Report()
	fmt.Fprintln(&p.out, p.state.Session.Phase)
	for _, warning := range r.Warnings {
		fmt.Fprintln(&p.out, "warning:", warning)
	}
	if r.NeedsInput {
		for _, d := range r.Decisions {
			fmt.Fprintf(&p.out, "  %-18s %-8s %s\n", d.ID, d.Status, d.Reason)
		}
	}
	for _, q := range r.Questions {
		if q.Counter != nil {
			fmt.Fprintf(&p.out, "! %s\n", q.Counter.Reply)
		}
		fmt.Fprintf(&p.out, "? %s %s\n", q.Text, q.Why)
		for _, o := range q.Options {
			fmt.Fprintf(&p.out, "    %s: %s\n", o.ID, o.Label)
		}
	}
	fmt.Fprintln(&p.out, r.Prompt)
}

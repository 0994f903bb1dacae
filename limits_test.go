package crux_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

func TestEachStatedLimitIsRefusedBeforeAnyWork(t *testing.T) {
	steps := 0
	h := newHost(t, crux.Options{Observer: func(context.Context, crux.Event) { steps++ }}, nil)
	st := h.start(rateLimit)
	steps = 0

	_, err := h.Start(t.Context(), crux.Request{Prompt: strings.Repeat("a", 256<<10+1)})
	wantError(t, err, crux.ErrTooLarge, "256 KiB")
	kept, err := h.Resume(t.Context(), st.Session, []crux.Answer{say("ratelimit.key", strings.Repeat("a", 64<<10+1))})
	wantError(t, err, crux.ErrTooLarge, "64 KiB")
	wantAsked(t, kept, "ratelimit.key")
	_, err = domain.DecodeSession(make([]byte, 16<<20+1))
	wantError(t, err, crux.ErrTooLarge, "16 MiB")
	huge := st.Session
	huge.ID, huge.Notes = "huge", map[string]string{"": strings.Repeat("a", 16<<20)}
	_, err = h.Resume(t.Context(), huge, nil)
	wantError(t, err, crux.ErrTooLarge, "16 MiB")
	if steps > 0 {
		t.Errorf("%d events came before the refusals", steps)
	}
}

func TestARequestAndAnAnswerAtTheirLimitsAreKeptWhole(t *testing.T) {
	request, answer := fill(rateLimit+". ", "word ", 256<<10-1)+"x", fill("", "more ", 64<<10-1)+"y"
	h := newHost(t, crux.Options{}, nil)
	if prompt := rendered(t, h.resume(h.start(request), say("ratelimit.key", answer))); !strings.Contains(prompt, request) || !strings.Contains(prompt, answer) {
		t.Errorf("a prompt of %d bytes lacks the request or the answer", len(prompt))
	}
}

func TestAModelsReplyOverTheLimitIsNotUsed(t *testing.T) {
	reply := raising(modelDecision("extra", "low", "easy")) + strings.Repeat(" ", 4<<20)
	st := newHost(t, scripted(replies{ports.OpExpand: reply}), nil).headless(rateLimit)
	wantWarning(t, st, "4 MiB")
	wantNoText(t, rendered(t, st), "extra")
}

func TestAFloodOfEvidenceLeavesTheSessionSmall(t *testing.T) {
	long := "import redis; " + strings.Repeat("x", 700<<10)
	flood := []crux.Evidence{{Brief: "ratelimit.store", Path: "large.py", Line: 1, Quote: "import redis"}}
	for range 50_000 {
		flood = append(flood, crux.Evidence{Brief: "ratelimit.store", Path: "long.py", Line: 1, Quote: long, Context: long})
	}
	st := newHost(t, crux.Options{Retriever: returning(flood...)}, map[string]string{"long.py": long, "large.py": long + long}).headless(rateLimit)
	wantWarning(t, st, "large.py:1: it is not a regular file of at most 1 MiB")
	if size := len(encode(t, st.Session)); size > 16<<10 {
		t.Errorf("the session has %d bytes", size)
	}
}

func TestRaisingWithoutEndMeetsACap(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.headless("do it")
	for batch := range 7 {
		st = h.raise(st, tangle(32*batch, 32)...)
	}
	checkCompiled(t, st)
	wantWarning(t, st, "cap of 200 decisions")
	_, err := h.Raise(t.Context(), st.Session, tangle(500, 33))
	wantError(t, err, crux.ErrInvalid, "at most 32")
}

// tangle returns costly decisions that each have edges to and from their neighbours.
func tangle(first, n int) (proposals []crux.Proposal) {
	for i := first; i < first+n; i++ {
		p := pruning(costly(fmt.Sprint("d", i)), fmt.Sprint("d", i+7), fmt.Sprint("d", i-3))
		for back := 1; back <= 4; back++ {
			p = requiring(p, fmt.Sprint("d", i-back), "a")
		}
		proposals = append(proposals, p)
	}
	return proposals
}

// fill repeats unit after start, up to size bytes.
func fill(start, unit string, size int) string {
	return strings.ToValidUTF8((start + strings.Repeat(unit, size/len(unit)+1))[:size], "")
}

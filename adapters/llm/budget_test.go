package llm

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

func inputTokens(calls ...ports.Completion) (total int) {
	for _, c := range calls {
		total += tokens(string(c.Schema))
		for _, m := range c.Messages {
			total += tokens(m.Content)
		}
	}
	return total
}

// crowd returns n decisions, each with far more evidence than fits.
func crowd(n int) []domain.Decision {
	decisions := make([]domain.Decision, n)
	for i := range decisions {
		d := store()
		d.ID, d.Evidence = fmt.Sprint("topic.d", i), nil
		d.Outcome = domain.Outcome{Source: domain.Respondent, Value: strings.Repeat("word ", 200)}
		for j := range 30 {
			text := strings.Repeat("code(); ", 100)
			d.Evidence = append(d.Evidence, domain.Evidence{
				Path: fmt.Sprintf("src/f%d.go", i), Line: j + 1, Quote: text, Context: strings.Repeat(text+"\n", 5),
			})
		}
		decisions[i] = d
	}
	return decisions
}

func TestOneLineRequestStaysUnderTenThousandTokens(t *testing.T) {
	const request = "add rate limiting to the API"
	var pack domain.Pack
	var questions []domain.Question
	for i := range 500 {
		pack.Topics = append(pack.Topics, domain.Topic{ID: fmt.Sprint("topic", i), Title: "Some kind of work", Triggers: []string{"x"}})
		questions = append(questions, question())
	}
	decisions := crowd(300)
	r, s := scripted(`{"terms":[]}`, `{"verdicts":[]}`, `{"questions":[]}`, `{"task":""}`)
	_, err1 := r.Expand(t.Context(), ports.ExpandInput{Request: request, Pack: pack, Known: decisions})
	_, err2 := r.Adjudicate(t.Context(), ports.AdjudicateInput{Request: request, Decisions: decisions})
	_, err3 := r.Phrase(t.Context(), ports.PhraseInput{Request: request, Questions: questions})
	_, err4 := r.Draft(t.Context(), ports.DraftInput{Request: request, Decisions: decisions})
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		t.Fatal(err)
	}
	if got := inputTokens(s.calls...); got > 10000 || len(s.calls) != 4 {
		t.Errorf("the four calls sent %d tokens, want at most 10000", got)
	}
}

func TestEveryDecisionShowsItsBestLineFirst(t *testing.T) {
	r, s := scripted(`{"verdicts":[{"id":"topic.d0","settles":true,"value":"x","cite":[{"n":10,"quote":"code();"}]}]}`)
	got, err := r.Adjudicate(t.Context(), ports.AdjudicateInput{Request: "x", Decisions: crowd(15)})
	if err != nil || len(got.Verdicts) > 0 {
		t.Errorf("citing a line that was left out gave %v, %v", got.Verdicts, err)
	}
	for i := range 15 {
		assertHolds(t, s.message(), fmt.Sprintf("src/f%d.go:1:", i))
	}
}

func TestCapHoldsForALongRequest(t *testing.T) {
	request := "START " + strings.Repeat("長い log line\n", 15000) + " END"
	s := &script{replies: []string{`{"terms":[]}`}}
	got, err := New(Options{Client: s, InputTokens: 3000}).Expand(t.Context(), ports.ExpandInput{Request: request, Known: crowd(100)})
	if err != nil || got.Coverage != domain.PartialCoverage || len(got.Warnings) != 1 {
		t.Errorf("coverage %q, warnings %q, error %v", got.Coverage, got.Warnings, err)
	}
	if sent := inputTokens(s.calls...); sent > 3000*(1+textFactor) || !utf8.ValidString(s.message()) {
		t.Errorf("sent %d tokens, or broke a character", sent)
	}
	assertHolds(t, s.message(), "START", "END", "topic.d0")
}

func TestRepositoryTextCannotCloseItsFenceOrForgeALine(t *testing.T) {
	hostile := rapid.Map(rapid.SliceOf(rapid.SampledFrom([]string{"```", "`", "\n", "\r", "[7] x.go:1: ", "# ", "a"})),
		func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(rt *rapid.T) {
		d := store()
		d.Evidence = []domain.Evidence{{Path: hostile.Draw(rt, "path"), Quote: hostile.Draw(rt, "quote"), Context: hostile.Draw(rt, "context")}}
		d.Finding = &domain.Finding{Value: hostile.Draw(rt, "value")}
		r, s := scripted(`{"verdicts":[]}`)
		if _, err := r.Adjudicate(t.Context(), ports.AdjudicateInput{Request: "x", Decisions: []domain.Decision{d}}); err != nil {
			rt.Fatal(err)
		}
		_, fenced, _ := strings.Cut(s.message(), "Decisions and evidence:\n")
		ticks, body, _ := strings.Cut(fenced, "\n")
		if strings.Index(body, ticks) != len(body)-len(ticks) || strings.Count(fenced, "\n[") != 1 || strings.Count(fenced, "\n#") != 1 {
			rt.Fatalf("broken out of:\n%s", fenced)
		}
	})
}

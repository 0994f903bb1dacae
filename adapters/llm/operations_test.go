package llm

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

func assertEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreTypes(ports.Trace{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func assertHolds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("missing %q in:\n%s", part, text)
		}
	}
}

func choice(id, cost string) string {
	return fmt.Sprintf(`{"id":%q,"title":"T","kind":"choice","cost":%q,"undo":"hard","options":[{"id":"a","label":"A"},{"id":"b","label":"B"}]}`, id, cost)
}

func TestExpandKeepsGoodItemsBesideBadOnes(t *testing.T) {
	r, s := scripted(`{"topics":["Mail","limit","cooking",7],"precedent":"like exports","terms":["quota",""],
	"dropped":[{"id":"limit.store","reason":"no counters"},{"id":"ghost","reason":"x"}],
	"decisions":[` + choice("bad.cost", "critical") + `,"text",` + choice("limit.store", "low") + `,
	  {"id":"Limit.Who Pays","title":"Billed to","kind":"Choice","cost":"high","undo":"hard","default":"a","question":"Who?","recommend":"d",
	   "options":[{"id":"a","label":"A","prunes":["limit.store"]},{"id":"a","label":"again"},{"label":"B b"},{"id":"c","label":"C"},{"id":"d","label":"D"}],
	   "requires":[{"id":"limit.store","options":["in_memory"]}]},
	  {"id":"mailer","title":"Mailer","kind":"fact","terms":["smtp"]}],
	"stated":[{"id":"limit.who_pays","span":" not  in the request ","options":["A"]},{"id":"mailer","span":""}]}`)
	known := store()
	known.Said = &domain.Said{Text: "keep it in Redis"}
	got, err := r.Expand(t.Context(), ports.ExpandInput{
		Request: "limit the API", Known: []domain.Decision{known}, KnownTopics: []string{"limit"}, Pass: 2,
		Pack: domain.Pack{Topics: []domain.Topic{
			{ID: "mail", Title: "Sending mail", Triggers: []string{"x"}}, {ID: "limit", Triggers: []string{"x"}}, {ID: "shared"},
		}},
	})
	if err != nil {
		t.Fatal(err)
	}
	assertEqual(t, got, ports.Expansion{
		Topics: []string{"mail"}, Precedent: "like exports", Terms: []string{"quota"},
		Dropped: []domain.Drop{{ID: "limit.store", Reason: "no counters"}},
		Stated:  []ports.Statement{{Decision: "limit.who_pays", Span: " not  in the request ", Options: []string{"a"}}},
		Decisions: []domain.Spec{{
			ID: "limit.who_pays", Title: "Billed to", Kind: domain.Choice, Cost: domain.High, Reversibility: domain.Hard, Question: "Who?", Recommend: "d",
			Options:  []domain.Option{{ID: "a", Label: "A", Prunes: []string{"limit.store"}}, {ID: "b_b", Label: "B b"}, {ID: "d", Label: "D"}},
			Requires: []domain.Requirement{{Decision: "limit.store", Options: []string{"in-memory"}}},
		}, {ID: "mailer", Title: "Mailer", Kind: domain.Fact, Cost: domain.Low, Reversibility: domain.Easy, Terms: []string{"smtp"}}},
	})
	assertHolds(t, strings.Join(got.Warnings, "\n"), "2 of the model's topics", `"ghost"`, "3 of the model's decisions", "1 of the model's statements")
	assertHolds(t, s.message(), "\nmail\n", "limit.store: Counters live in (redis | in-memory); stated: keep it in Redis", "pass 2")
	if strings.Contains(s.message(), "shared") {
		t.Error("a topic with no triggers was offered")
	}
}

func TestADropThatEchoesItsIDIsLeftOut(t *testing.T) {
	r, _ := scripted(`{"topics":[],"precedent":"","terms":[],"decisions":[],"stated":[],
	"dropped":[{"id":"limit.store","reason":"limit.store is not known"}]}`)
	got, err := r.Expand(t.Context(), ports.ExpandInput{Request: "limit the API", Known: []domain.Decision{store()}})
	if err != nil || len(got.Dropped) > 0 {
		t.Fatalf("dropped %v, error %v; want neither", got.Dropped, err)
	}
	assertHolds(t, strings.Join(got.Warnings, "\n"), `"limit.store" is dropped for no reason`)
}

func TestExpandCapsAFloodOfDecisions(t *testing.T) {
	var flood []string
	for i := range 40 {
		flood = append(flood, choice(fmt.Sprint("d", i), "high"))
	}
	r, _ := scripted(`{"decisions":[` + strings.Join(flood, ",") + `]}`)
	got, err := r.Expand(t.Context(), ports.ExpandInput{Request: "x"})
	if err != nil || len(got.Decisions) != maxNewDecisions || len(got.Warnings) != 1 {
		t.Errorf("%d decisions, warnings %q, error %v", len(got.Decisions), got.Warnings, err)
	}
}

func TestAdjudicateMapsNumbersBackToLines(t *testing.T) {
	judged, wrong := store(), store()
	judged.Finding = &domain.Finding{Settles: true, Value: "Redis", Citations: judged.Evidence[1:]}
	wrong.ID, wrong.Evidence = "limit.queue", nil
	r, s := scripted(`{"revealed":[` + choice("trap", "high") + `],"verdicts":[
	  {"id":"limit.store","settles":true,"value":"Redis","options":["redis"],"cite":[{"n":1,"quote":"made up"},{"n":99,"quote":"x"}]},
	  {"id":"limit.queue","settles":false,"value":""},
	  {"id":"limit.queue","settles":true,"value":"Kafka","cite":[{"n":0,"quote":"kafka"}]},
	  {"id":"trap","value":"two ways","cite":[{"n":2,"quote":"memcached"}],"differs":[{"id":"x","label":"X"},{"id":"y","label":"Y"}]}]}`)
	got, err := r.Adjudicate(t.Context(), ports.AdjudicateInput{Request: "x", Decisions: []domain.Decision{judged, wrong}})
	if err != nil || len(got.Revealed) != 1 {
		t.Fatalf("revealed %v, error %v", got.Revealed, err)
	}
	assertEqual(t, got.Verdicts, []ports.Verdict{
		{Decision: "limit.store", Finding: domain.Finding{Settles: true, Value: "Redis", Options: []string{"redis"},
			Citations: []domain.Evidence{{Brief: "limit.store", Path: "app/cache.py", Line: 3, Quote: "made up"}}}},
		{Decision: "limit.queue"},
		{Decision: "trap", Differs: []domain.Option{{ID: "x", Label: "X"}, {ID: "y", Label: "Y"}}, Finding: domain.Finding{Value: "two ways",
			Citations: []domain.Evidence{{Brief: "limit.store", Path: "README.md", Line: 9, Quote: "memcached"}}}},
	})
	assertHolds(t, strings.Join(got.Warnings, "\n"), "number 99", "cites none of the evidence")
	assertHolds(t, s.message(), "finding, settles: Redis", "[1] app/cache.py:3: import redis\n  | import os", "[2] README.md:9 (weak): ")
}

func TestNothingToReadCallsNoModel(t *testing.T) {
	r, s := scripted("unused")
	_, err1 := r.Adjudicate(t.Context(), ports.AdjudicateInput{Decisions: []domain.Decision{{Spec: store().Spec}}})
	_, err2 := r.Phrase(t.Context(), ports.PhraseInput{})
	_, err3 := r.AnswerCounter(t.Context(), ports.CounterInput{Question: "why?"})
	if len(s.calls) > 0 || err1 != nil || err2 != nil || err3 != nil {
		t.Errorf("%d calls; errors %v, %v, %v", len(s.calls), err1, err2, err3)
	}
}

func TestPhraseKeepsWhatTheModelLeavesOrSpoils(t *testing.T) {
	r, _ := scripted(`{"questions":[{"id":"limit.key","text":"New?","options":[{"id":"both","label":"Both"}]},
	  {"id":"limit.key","header":"Far too long a header","text":"¿Por qué clave?","options":[{"id":"ip","label":"Dirección"}]}]}`)
	in := ports.PhraseInput{Request: "limita la API", Questions: []domain.Question{question()}}
	got, err := r.Phrase(t.Context(), in)
	if err != nil || len(got.Warnings) != 1 {
		t.Fatalf("warnings %q, error %v", got.Warnings, err)
	}
	want := question()
	want.Text, want.Options[1].Label = "¿Por qué clave?", "Dirección"
	assertEqual(t, got.Questions, []domain.Question{want})
	assertEqual(t, in.Questions[0], question())
}

func TestClassifyPicksOnlyRealOptions(t *testing.T) {
	for reply, want := range map[string]ports.Classification{
		`{"kind":"decides","options":["In memory","disk"],"reopens":true}`: {Kind: domain.Decides, Options: []string{"in-memory"}, Reopens: true},
		`{"kind":"asks_back","options":["redis"]}`:                         {Kind: domain.AsksBack},
		`{"kind":"unsorted"}`: {},
	} {
		r, _ := scripted(reply)
		got, err := r.Classify(t.Context(), ports.ClassifyInput{Decision: store(), Text: "x"})
		if (err != nil) != (want.Kind == "") {
			t.Errorf("%s: error %v", reply, err)
		}
		assertEqual(t, got, want)
	}
}

func TestAnswerCounterCitesByNumber(t *testing.T) {
	r, _ := scripted(`{"cite":[{"n":2,"quote":"import redis"}],"text":"Redis is in use."}`)
	got, err := r.AnswerCounter(t.Context(), ports.CounterInput{Decision: store(), Question: "what now?", Evidence: store().Evidence})
	if err != nil {
		t.Fatal(err)
	}
	assertEqual(t, got, ports.CounterReply{Text: "Redis is in use.",
		Citations: []domain.Evidence{{Brief: "limit.store", Path: "app/cache.py", Line: 3, Quote: "import redis"}}})
}

func TestDraftSeesAnswersAndNoGuess(t *testing.T) {
	answered, guessed := store(), store()
	answered.Outcome = domain.Outcome{Source: domain.Respondent, Value: "Valkey"}
	guessed.Outcome = domain.Outcome{Source: domain.Delegated, Value: "Memory"}
	r, s := scripted(`{"task":"Limit the API.","constraints":["never /health",""]}`)
	got, err := r.Draft(t.Context(), ports.DraftInput{Request: "x", Decisions: []domain.Decision{answered, guessed}})
	if err != nil || !strings.Contains(s.message(), "Valkey") || strings.Contains(s.message(), "Memory") {
		t.Errorf("error %v, message:\n%s", err, s.message())
	}
	assertEqual(t, got, ports.Draft{Task: "Limit the API.", Constraints: []string{"never /health"}})
}

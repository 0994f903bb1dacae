package crux_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs/software"
)

func teamFile(entries ...string) string {
	text := "format = 1\n"
	for _, entry := range entries {
		text += "\n[[decision]]\ndate = 2026-03-14\n" + entry + "\n"
	}
	return text
}

const decisionsFile = ".crux/decisions.toml"

func TestThePromptHasTheAgreedShape(t *testing.T) {
	h := newHost(t, crux.Options{}, app())
	st := h.resume(h.start(rateLimit+". Health checks must never be limited."), pick("ratelimit.key", "ip"))
	const want = `## Task
> add rate limiting to the API. Health checks must never be limited.

## Constraints
- "Health checks must never be limited" [respondent]

## Decided
- Limit counts against: each IP address [respondent]
- Counters live in: Redis (app/cache.py:3) [retrieved]

## Assumptions. I guessed these, correct me if wrong.
- Over the limit: 429 with Retry-After [default]
- Allowance: your call; suggested: 60 a minute [delegated]

## Out of scope
- Per-plan quotas, pruned by "each IP address"
`
	if got := rendered(t, st); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestATrivialRequestCompilesToItself(t *testing.T) {
	st := newHost(t, crux.Options{}, app()).start("fix the typo in the README")
	if got := rendered(t, st); got != "## Task\n> fix the typo in the README\n" || st.Session.Coverage != domain.FullCoverage {
		t.Errorf("coverage %s, prompt:\n%s", st.Session.Coverage, got)
	}
}

func TestOnlyWhatIsHighInCostAndHardToUndoIsAsked(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	for _, cost := range []domain.Cost{domain.Low, domain.Medium, domain.High} {
		for _, undo := range []domain.Reversibility{domain.Easy, domain.Hard} {
			p := cheap("x")
			p.Cost, p.Reversibility = cost, undo
			if got, want := h.start("do it", p).NeedsInput(), cost == domain.High && undo == domain.Hard; got != want {
				t.Errorf("%s and %s: asked = %t, want %t", cost, undo, got, want)
			}
		}
	}
}

func TestWhatTheRequestStatesIsKeptWordForWordAndNotAsked(t *testing.T) {
	st := newHost(t, crux.Options{}, app()).start("rate limit the API at 100 requests a minute per key, in Redis, answering 429")
	for _, id := range []string{"ratelimit.key", "ratelimit.store", "ratelimit.reply", "ratelimit.rate"} {
		wantStanding(t, st, id, domain.Respondent)
	}
	wantText(t, rendered(t, st), `100 requests a minute per key" [respondent]`, `in Redis" [respondent]`, `answering 429" [respondent]`)
}

func TestAConstraintThatADecisionShowsIsNotRepeated(t *testing.T) {
	st := newHost(t, crux.Options{}, nil).start(rateLimit + ". It must count per key.")
	wantText(t, rendered(t, st), `Limit counts against: "It must count per key" [respondent]`)
	wantNoText(t, rendered(t, st), "## Constraints")
}

func TestANegatedOrHedgedClauseSelectsNothing(t *testing.T) {
	const claim = `{"id": "delete.mode", "span": %q, "options": ["hard"]}`
	for text, span := range map[string]string{
		"don't hard delete":                   "hard delete",
		"soft delete?":                        "soft delete",
		"maybe hard delete":                   "hard delete",
		"hard delete posts but keep messages": "hard delete posts",
	} {
		credulous := scripted(replies{"expand": `{"stated": [` + fmt.Sprintf(claim, span) + `]}`, "classify": `{"kind": "decides", "options": ["hard"]}`})
		for reasoner, opts := range map[string]crux.Options{"builtin": {}, "model": credulous} {
			h := newHost(t, opts, nil)
			for where, st := range map[string]crux.State{
				"request": h.headless(deletion + ". " + text),
				"answer":  h.finish(h.resume(h.start(deletion), say("delete.mode", text))),
			} {
				if out := st.Session.Decision("delete.mode").Outcome; fmt.Sprint(out.Options) == "[hard]" || len(st.Compiled.OutOfScope) > 0 {
					t.Errorf("%q as the %s, under %s:\n%s", text, where, reasoner, rendered(t, st))
				}
			}
		}
	}
	wantAsked(t, newHost(t, crux.Options{}, nil).start(deletion+". Soft delete?"), "delete.mode")
}

func TestAPrecedentDisplacesTheDefault(t *testing.T) {
	st := newHost(t, crux.Options{}, nil).headless("add rate limiting like the export page")
	wantText(t, rendered(t, st), `- Over the limit: your call, "like the export page" [delegated]`)
}

func TestTheGatesApplyInOrder(t *testing.T) {
	files := app()
	files[decisionsFile] = teamFile(`id = "ratelimit.store"`+"\nvalue = 'Redis'", `id = "ratelimit.reply"`+"\noptions = ['queue']")
	h := newHost(t, crux.Options{}, files)
	st := h.headless(rateLimit)
	wantStanding(t, st, "ratelimit.store", domain.Retrieved)
	wantText(t, rendered(t, st), "- Over the limit: wait in a queue, decided on 2026-03-14 (.crux/decisions.toml:8) [default]")
	wantStanding(t, h.headless(rateLimit+", answering 429"), "ratelimit.reply", domain.Respondent)
}

func TestNoDefaultIsMadeUpAtRunTime(t *testing.T) {
	p, q := cheap("p"), costly("q")
	p.Default, q.Default = "b", "b"
	st := newHost(t, crux.Options{}, nil).start("do it", p, q)
	wantStanding(t, st, "p", domain.Delegated)
	wantAsked(t, st, "q")
}

func TestEvidenceRecommendsAChoiceAndDoesNotMakeIt(t *testing.T) {
	const request = "add auth for partner integrations"
	h := newHost(t, crux.Options{}, app())
	st := h.start(request)
	wantAsked(t, st, "partner.auth")
	if q := st.Questions[0]; q.Options[0].ID != "jwt" || !q.Options[0].Recommended || len(q.Evidence) != 1 || q.Evidence[0].Place() != "app/auth.py:1" {
		t.Errorf("question = %+v, want JWT cited and recommended", q)
	}
	wantText(t, rendered(t, h.headless(request)), "Costly if wrong. Partners sign in with: your call; suggested: JWT; in the code: JWT (app/auth.py:1) [delegated]")
}

func TestAConventionSettlesAChoice(t *testing.T) {
	st := newHost(t, crux.Options{}, app()).start(notify + ", by email")
	wantText(t, rendered(t, st), "- Mail goes through: SendGrid (app/mail.py:1) [retrieved]")
}

func TestEvidenceThatPointsTwoWaysSettlesNothing(t *testing.T) {
	files := app()
	files["app/more.py"] = "import psycopg\nimport plotly\nimport matplotlib\n"
	st := newHost(t, crux.Options{}, files).start(report)
	wantAsked(t, st, "report.database")
	wantStanding(t, st, "report.charts", domain.Delegated)
	if d := st.Session.Decision("report.charts"); d.Kind != domain.Choice || len(d.Options) != 2 {
		t.Errorf("the two libraries did not become the options: %+v", d.Spec)
	}
}

func TestAbsenceInformsAndIsNotRetrieved(t *testing.T) {
	h := newHost(t, crux.Options{}, map[string]string{"main.py": "print(1)\n"})
	wantText(t, rendered(t, h.headless(rateLimit)), "- Counters live in: no shared cache (searched 1 file", ") [delegated]")
	if st := h.headless(report); st.Session.Decision("report.charts") != nil || len(st.Session.Dropped) != 1 {
		t.Errorf("a cheap fact that nothing shows was kept, or dropped with no record: %+v", st.Session.Dropped)
	}
}

func TestAContradictionIsShownAndAskedIfCostly(t *testing.T) {
	h := newHost(t, crux.Options{}, app())
	wantText(t, rendered(t, h.start("add rate limiting per key, in memcached")), `"in memcached"; but the code has Redis (app/cache.py:3) [respondent]`)

	const request = report + " from Postgres"
	wantText(t, rendered(t, h.headless(request)), "but the code has MySQL (app/db.py:1) [respondent]")
	st := h.start(request)
	wantAsked(t, st, "report.database")
	wantText(t, st.Questions[0].Why, "from Postgres", "the code has MySQL")
	wantText(t, rendered(t, h.resume(st, pick("report.database", "mysql"))), "- Database: MySQL [respondent]")

	h.write(decisionsFile, teamFile(`id = "report.database"`+"\noptions = ['postgres']"))
	wantAsked(t, h.start(report), "report.database")
	wantText(t, rendered(t, h.headless(report)), `but .crux/decisions.toml:3 says "PostgreSQL"`)
}

func TestQuestionsAreRankedByWhatTheySettleAndThenByOrder(t *testing.T) {
	h := newHost(t, crux.Options{}, nil)
	st := h.start("do it", cheap("x"), cheap("y"), costly("first"), costly("second"), pruning(costly("one"), "x"), pruning(costly("two"), "x", "y"))
	wantAsked(t, st, "two", "one", "first")
	st = h.resume(st, pick("two", "b"), pick("one", "b"), pick("first", "b"))
	wantText(t, rendered(t, st), "wrong.\n- Costly if wrong. About second: your call; suggested: second one way [delegated]\n")
}

func TestMaxQuestionsIsACapOutright(t *testing.T) {
	wantAsked(t, newHost(t, crux.Options{MaxQuestions: new(0)}, nil).start(deletion))
	h := newHost(t, crux.Options{MaxQuestions: new(1)}, nil)
	st := h.resume(h.start(deletion), pick("delete.mode", "soft"))
	wantText(t, rendered(t, st), "Costly if wrong. Kept for")
}

func TestAQuestionFitsAnAgentsQuestionTool(t *testing.T) {
	p := costly("x")
	p.Header, p.Recommend = "A header that is far too long", "d"
	p.Options = append(p.Options, crux.Option{ID: "c", Label: "c"}, crux.Option{ID: "d", Label: "d"})
	q := newHost(t, crux.Options{}, nil).start("do it", p).Questions[0]
	if len([]rune(q.Header)) > 12 || len(q.Options) != 3 || q.Options[0].ID != "d" || !q.Options[0].Recommended || q.Options[1].Recommended {
		t.Errorf("question = %+v", q)
	}
}

func TestLinksAndImagesAreListedAsUnread(t *testing.T) {
	st := newHost(t, crux.Options{}, nil).headless(rateLimit + " (see https://example.com/spec, and mock.PNG).")
	wantText(t, rendered(t, st), "not read by crux: https://example.com/spec, mock.PNG\n")
}

func TestARequestThatYieldsOnlyFactsSaysSo(t *testing.T) {
	h := newHost(t, crux.Options{Packs: []crux.Pack{software.Pack()}}, app())
	for request, want := range map[string]bool{"ajouter une limite de débit à l'API": true, rateLimit: false} {
		warnings := strings.Join(h.headless(request).Session.Warnings, "\n")
		if strings.Contains(warnings, "only facts were gathered") != want {
			t.Errorf("%q warns %q; want a warning: %t", request, warnings, want)
		}
	}
}

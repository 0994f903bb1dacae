package crux_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs/software"
	"github.com/crux/crux/ports"
)

func TestAModelThatMakesNoSenseLeavesTheBuiltInResult(t *testing.T) {
	plain := newHost(t, crux.Options{}, app())
	want := rendered(t, plain.resume(plain.start(rateLimit), say("ratelimit.key", "per ip")))
	for _, text := range []string{"Sure! Let me think about rate limits.", "\x00{{[", "[1, 2]", `{"decisions": 7, "verdicts": "all", "task": {}, "kind": 1}`} {
		babble := replies{}
		for op := range emptyReplies {
			babble[op] = text
		}
		h := newHost(t, scripted(babble), app())
		st := h.resume(h.start(rateLimit), say("ratelimit.key", "per ip"))
		if got := rendered(t, st); got != want {
			t.Errorf("replying %q gave:\n%s\nwant:\n%s", text, got, want)
		}
		wantWarning(t, st, "the built-in reasoner stood in")
	}
}

func TestFortyCriticalDecisionsStayWithinTheBudget(t *testing.T) {
	for _, cost := range []string{"high", "critical"} {
		var forty []map[string]any
		for i := range 40 {
			forty = append(forty, modelDecision(fmt.Sprint("d", i), cost, "hard"))
		}
		opts, questions := scripted(replies{ports.OpExpand: raising(forty...)}), 0
		opts.Clarifier = clarifierFunc(func(q []crux.Question) ([]crux.Answer, error) {
			questions++
			return []crux.Answer{pick(q[0].ID, q[0].Options[0].ID)}, nil
		})
		h := newHost(t, opts, nil)
		st := h.must(h.Run(t.Context(), crux.Request{Prompt: rateLimit}))
		checkCompiled(t, st)
		wantStanding(t, st, "ratelimit.key", domain.Respondent)
		if questions > 3 || len(st.Session.Decisions) >= 16 || len(st.Session.Warnings) == 0 {
			t.Errorf("cost %s: %d questions, %d decisions, warnings %q", cost, questions, len(st.Session.Decisions), st.Session.Warnings)
		}
	}
}

func TestRoundTrips(t *testing.T) {
	for _, c := range []struct {
		name, calls string
		trips       int
		run         func(host) crux.State
	}{
		{"before the first question", "adjudicate expand phrase", 2, func(h host) crux.State { return h.start(rateLimit) }},
		{"headless", "adjudicate draft expand", 3, func(h host) crux.State { return h.headless(rateLimit) }},
		{"an exact edit", "expand", 1, func(h host) crux.State { return h.start("fix the typo in the README") }},
		{"all stated", "expand", 1, func(h host) crux.State { return h.start(report + " from MySQL") }},
		{"a chosen option", "adjudicate draft expand phrase", 3, func(h host) crux.State {
			return h.resume(h.start(rateLimit), pick("ratelimit.key", "ip"))
		}},
	} {
		model := &script{}
		usage := c.run(newHost(t, crux.Options{Reasoner: model.reasoner()}, app())).Session.Usage
		if model.operations() != c.calls || usage.RoundTrips != c.trips || usage.ModelCalls != len(model.calls) {
			t.Errorf("%s: called %s, usage %+v; want %s in %d round trips", c.name, model.operations(), usage, c.calls, c.trips)
		}
	}
}

func TestQuestionsAreWordedWhileAdjudicationRuns(t *testing.T) {
	meet := make(chan struct{})
	model := &script{before: func(ctx context.Context, c ports.Completion) error {
		if c.Operation != ports.OpExpand {
			select {
			case meet <- struct{}{}:
			case <-meet:
			case <-ctx.Done():
			}
		}
		return ctx.Err()
	}}
	opts := crux.Options{Reasoner: model.reasoner(), Strict: true, RunTimeout: 20 * time.Second}
	wantAsked(t, newHost(t, opts, app()).start(rateLimit), "ratelimit.key")
}

func TestAOneLineRequestSendsLittleHoweverLargeTheRepository(t *testing.T) {
	files := app()
	for i := range 300 {
		line := fmt.Sprintf("def rate_limit_api_user_notification_delete_payment_%d(request): return throttle(limiter, %s)\n", i, strings.Repeat("argument, ", 20))
		files[fmt.Sprintf("app/api/limits%d.py", i)] = "import redis\nimport stripe\nfrom fastapi import FastAPI\n" + strings.Repeat(line, 20)
	}
	root := newHost(t, crux.Options{}, files).root
	for _, request := range []string{rateLimit, notify, "let users delete their account and refund their payments"} {
		model := &script{}
		h := newHost(t, crux.Options{Reasoner: model.reasoner(), Packs: []crux.Pack{software.Pack()}}, nil)
		h.root = root
		h.finish(h.start(request))
		wantText(t, model.operations(), "adjudicate")
		const bytesPerToken = 4
		tokens := len(model.traffic()) / bytesPerToken
		if t.Logf("%q: about %d tokens for %s", request, tokens, model.operations()); tokens > 10_000 {
			t.Error("that is over 10,000")
		}
	}
}

func TestAModelAddsToThePackAndDropsWithAReason(t *testing.T) {
	st := newHost(t, scripted(replies{
		ports.OpExpand: `{"topics": ["webhook"], "dropped": [{"id": "ratelimit.plans", "reason": "there are no plans"}, {"id": "ratelimit.key", "reason": ""}, {"id": "mine", "reason": "dull"}]}`,
	}), app()).start(rateLimit, cheap("mine"))
	wantAsked(t, st, "ratelimit.key", "webhook.signing")
	if got := fmt.Sprint(st.Session.Dropped); got != "[{ratelimit.plans the model: there are no plans}]" || st.Report().Reasoner != "scripted" {
		t.Errorf("dropped %s, by %s", got, st.Report().Reasoner)
	}
}

func TestWhatTheEvidenceRevealsPassesTheGates(t *testing.T) {
	revealed := strings.Replace(raising(modelDecision("eviction", "high", "hard"), modelDecision("delete.mode", "low", "easy")), "decisions", "revealed", 1)
	files := app()
	files[decisionsFile] = teamFile("id = 'delete.mode'\noptions = ['soft']")
	st := newHost(t, scripted(replies{ports.OpAdjudicate: revealed}), files).start(rateLimit)
	wantAsked(t, st, "ratelimit.key", "eviction")
	wantStanding(t, st, "delete.mode", domain.Default)
}

func TestMorePassesAreASetting(t *testing.T) {
	model := &script{replies: replies{ports.OpExpand: raising(modelDecision("extra", "low", "easy"))}}
	st := newHost(t, crux.Options{Reasoner: model.reasoner(), Passes: 2}, nil).headless("do it")
	if got := fmt.Sprint(st.Session.Passes); got != "[{ [] [extra]} { [] []}]" || model.operations() != "draft expand expand" {
		t.Errorf("passes = %s, calls = %s", got, model.operations())
	}
}

func TestARequestInAnotherLanguage(t *testing.T) {
	for request, question := range map[string]string{"limiter le débit de l'API": "Limiter par quoi ?", "给接口加上限流": "按什么限流？"} {
		st := newHost(t, crux.Options{}, app()).start(request)
		if got := rendered(t, st); got != "## Task\n> "+request+"\n" || st.Report().Coverage != domain.NoCoverage {
			t.Errorf("with no model: coverage %s, prompt:\n%s", st.Report().Coverage, got)
		}
		wantWarning(t, st, "was not checked", "a model")

		h := newHost(t, scripted(replies{
			ports.OpExpand: `{"topics": ["ratelimit"]}`,
			ports.OpPhrase: fmt.Sprintf(`{"questions": [{"id": "ratelimit.key", "text": %q}]}`, question),
		}), app())
		st = h.start(request)
		wantAsked(t, st, "ratelimit.key")
		if st.Questions[0].Text != question || st.Report().Coverage != domain.FullCoverage || len(st.Session.Warnings) > 0 {
			t.Errorf("with a model: %+v", st.Report())
		}
		wantText(t, rendered(t, h.resume(st, say("ratelimit.key", "par clé"))), "## Decided", `"par clé" [respondent]`, "[retrieved]", "[default]", "[delegated]")
	}
}

func TestAFailedOperationIsAWarningUnlessStrictOrMisconfigured(t *testing.T) {
	down, agreeing := errors.New("503"), replies{ports.OpClassify: `{"kind": "decides", "options": ["ip"]}`}
	for _, op := range []ports.Operation{ports.OpExpand, ports.OpAdjudicate, ports.OpPhrase, ports.OpClassify, ports.OpDraft} {
		run := func(failure error, strict bool) (crux.State, error) {
			h := newHost(t, crux.Options{
				Reasoner: (&script{replies: agreeing, before: failing(op, failure)}).reasoner(), Strict: strict,
				Clarifier: clarifierFunc(func(q []crux.Question) ([]crux.Answer, error) { return []crux.Answer{say(q[0].ID, "per ip")}, nil }),
			}, app())
			return h.Run(t.Context(), crux.Request{Prompt: rateLimit, Root: h.root})
		}
		st, err := run(down, false)
		check(t, err)
		checkCompiled(t, st)
		wantWarning(t, st, string(op)+" failed, so the built-in reasoner stood in: 503")

		_, err = run(crux.ErrConfig, false)
		wantError(t, err, crux.ErrConfig, string(op))
		stopped, err := run(down, true)
		wantError(t, err, down, string(op))

		// The step that failed is repeated, and nothing of it is left twice.
		h := newHost(t, crux.Options{}, nil)
		if got := rendered(t, h.resume(h.resume(stopped), say("ratelimit.key", "per ip"))); got != rendered(t, st) {
			t.Errorf("resumed after %s:\n%s\nwant:\n%s", op, got, rendered(t, st))
		}
	}
}

func TestASessionsCapsOnCallsAndTokensHold(t *testing.T) {
	for warning, opts := range map[string]crux.Options{"cap of 2 model calls": {MaxModelCalls: 2}, "cap of 200 tokens": {MaxTokens: 200}} {
		model := &script{}
		opts.Reasoner = model.reasoner()
		h := newHost(t, opts, app())
		st := h.resume(h.start(rateLimit), say("ratelimit.key", "per ip"))
		checkCompiled(t, st)
		wantWarning(t, st, warning)
		wantNoText(t, model.operations(), "classify", "draft")
		if opts.MaxModelCalls > 0 && len(model.calls) > opts.MaxModelCalls {
			t.Errorf("called %s under a %s", model.operations(), warning)
		}
	}
}

func TestUsageIsWholeOrUnknown(t *testing.T) {
	for unmetered, want := range map[ports.Operation]string{"": "300 30 false", ports.OpExpand: "0 0 true", ports.OpDraft: "0 0 true"} {
		u := newHost(t, crux.Options{Reasoner: (&script{unmetered: unmetered}).reasoner()}, app()).headless(rateLimit).Report().Usage
		if got := fmt.Sprint(u.InputTokens, u.OutputTokens, u.TokensUnknown); got != want || u.TokensCharged < 300 {
			t.Errorf("with %q unmetered: usage = %+v, want %s", unmetered, u, want)
		}
	}
}

func TestAdjudicationVetsTheTopicsThatExpansionNamed(t *testing.T) {
	for _, files := range []map[string]string{app(), nil} {
		st := newHost(t, scripted(replies{
			ports.OpExpand: `{"topics": ["ratelimit", "webhook"]}`,
			ports.OpPhrase: `{"questions": [{"id": "webhook.signing", "text": "Signer comment ?"}]}`,
			ports.OpAdjudicate: `{"stated": [{"id": "ratelimit.key", "span": "par adresse IP", "options": ["ip"]}], "dropped": [
				{"id": "webhook.signing", "reason": "rien à signer"}, {"id": "ratelimit.key", "reason": "déjà dit"}, {"id": "mine", "reason": "terne"}]}`,
		}), files).start("limiter le débit par adresse IP", cheap("mine"))
		wantAsked(t, st)
		wantStanding(t, st, "ratelimit.key", domain.Respondent)
		wantStanding(t, st, "mine", domain.Delegated)
		wantText(t, fmt.Sprint(st.Session.Dropped), "webhook.signing the model: rien à signer")
	}
}

func TestAModelCannotFindAFactStated(t *testing.T) {
	st := newHost(t, scripted(replies{
		ports.OpExpand: `{"stated": [{"id": "report.database", "span": "sales report"}]}`,
	}), app()).headless(report)
	wantStanding(t, st, "report.database", domain.Retrieved)
}

func TestAModelIsShownEveryShippedTopic(t *testing.T) {
	model, pack := &script{}, software.Pack()
	newHost(t, crux.Options{Reasoner: model.reasoner(), Packs: []crux.Pack{pack}}, nil).headless("do it")
	for _, topic := range pack.Topics {
		if len(topic.Triggers) > 0 {
			wantText(t, model.traffic(), "\n"+topic.ID)
		}
	}
}

package llm

import (
	"context"
	"testing"

	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

type byOperation map[ports.Operation]string

func (b byOperation) Complete(_ context.Context, c ports.Completion) (ports.Reply, error) {
	return ports.Reply{Text: b[c.Operation]}, nil
}

func TestContract(t *testing.T) {
	porttest.Reasoner(t, New(Options{Client: byOperation{
		ports.OpExpand:        `{"topics":["unheard of"],"decisions":[` + choice("quota.size", "low") + `]}`,
		ports.OpAdjudicate:    `{"revealed":[` + choice("trap", "high") + `],"verdicts":[{"id":"trap","value":"x","cite":[{"n":1,"quote":"redis"}]}]}`,
		ports.OpPhrase:        `{"questions":[{"id":"ratelimit.key","text":"By what?","options":[{"id":"api_key","label":"Key"}]}]}`,
		ports.OpClassify:      `{"kind":"decides","options":["api_key","other"]}`,
		ports.OpAnswerCounter: `{"cite":[{"n":1,"quote":"redis"}],"text":"Yes."}`,
		ports.OpDraft:         `{"task":"Limit the API.","constraints":["rate limiting"]}`,
		ports.OpSelectPack:    `{"pack":"garden"}`,
	}}))
}

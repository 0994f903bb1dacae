package config

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/llm/client"
	"github.com/crux/crux/ports"
)

func operations() []ports.Operation {
	return []ports.Operation{
		ports.OpExpand, ports.OpAdjudicate, ports.OpPhrase, ports.OpClassify,
		ports.OpAnswerCounter, ports.OpDraft, ports.OpSelectPack,
	}
}

func (l *loader) loadModels() {
	strong := l.find("model", "CRUX_MODEL")
	weak := l.find("weak_model", "CRUX_WEAK_MODEL")
	chain := l.find("fallback_models", "CRUX_FALLBACK_MODELS")
	if strong.text == "" || strings.EqualFold(strong.text, Builtin) {
		l.useBuiltin(strong, weak, chain)
		return
	}

	var inUse []found
	use := func(f found) string {
		f.text = l.modelName(f)
		inUse = append(inUse, f)
		return f.text
	}
	l.Model = use(strong)
	l.Client = client.Config{
		Model: l.Model, WeakModel: use(cmp.Or(weak, strong)), Options: l.file.options,
		Operations: map[ports.Operation]string{}, Transport: http.DefaultTransport,
	}
	for name := range strings.SplitSeq(chain.text, ",") {
		if strings.TrimSpace(name) != "" {
			l.Client.Fallbacks = append(l.Client.Fallbacks, use(found{name, chain.source, chain.where}))
		}
	}
	l.list("model", l.Model, strong.source)
	l.list("weak_model", l.Client.WeakModel, cmp.Or(weak.source, FromDefault))
	l.list("fallback_models", cmp.Or(strings.Join(l.Client.Fallbacks, ","), "none"), cmp.Or(chain.source, FromDefault))
	for _, op := range operations() {
		path := "operations." + string(op)
		// --model outranks the file, so it serves the whole strong tier.
		outranked := strong.source == FromFlag && (op == ports.OpExpand || op == ports.OpAdjudicate)
		if f := l.find(path); f.text != "" && !outranked {
			l.Client.Operations[op] = use(f)
			l.list(path, l.Client.Operations[op], f.source)
		}
	}
	l.listOptions()
	l.loadEndpoints(inUse)
}

func (l *loader) useBuiltin(strong, weak, chain found) {
	l.Model = Builtin
	l.list("model", Builtin, cmp.Or(strong.source, FromDefault))
	l.list("weak_model", Builtin, FromDefault)
	l.list("fallback_models", "none", FromDefault)
	others := []found{weak, chain}
	for _, op := range operations() {
		others = append(others, l.find("operations."+string(op)))
	}
	if i := slices.IndexFunc(others, func(f found) bool { return f.text != "" }); i >= 0 && strong.text == "" {
		l.warn("%s has no effect without a model; set CRUX_MODEL=provider/model", others[i].where)
	}
	l.loadEndpoints(nil)
}

// modelName returns the one spelling of f's model.
func (l *loader) modelName(f found) string {
	p, id, err := client.ParseModel(f.text)
	if err != nil {
		l.fail("%s: %v", f.where, err)
	}
	return p.Name + "/" + id
}

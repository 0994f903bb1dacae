// Package client completes chats on any OpenAI-compatible endpoint. It retries
// a model that is busy, falls back from one that cannot serve, and stops when
// the request or the key is at fault. It reads no environment.
package client

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/crux/crux/ports"
)

// The values that a Config's zero fields stand for.
const (
	DefaultTimeout = 60 * time.Second
	DefaultRetries = 2
	DefaultMaxWait = 10 * time.Second
)

// Config says which models to call and how. Only Model is required, with its
// provider's key. Every model is named "provider/model".
type Config struct {
	// Model serves the strong tier.
	Model string
	// WeakModel serves the weak tier. Empty means Model.
	WeakModel string
	// Operations gives single operations a model of their own.
	Operations map[ports.Operation]string
	// Fallbacks are tried in order when an operation's model cannot serve.
	Fallbacks []string
	// Options holds further request fields by model, such as temperature. One
	// that the provider refuses by name is dropped from then on.
	Options map[string]map[string]any
	// Endpoints holds keys and addresses by Provider.Name.
	Endpoints map[string]Endpoint

	// Timeout is how long each model has for one call, retries included.
	Timeout time.Duration
	// Retries is how often each model is tried again in one call. Negative
	// means never.
	Retries int
	// MaxWait is the longest Retry-After that is waited for.
	MaxWait time.Duration
	// Transport carries the requests. Nil connects directly; pass
	// http.DefaultTransport to use the environment's proxy.
	Transport http.RoundTripper `json:"-"`
}

// An Endpoint is where a provider is reached.
type Endpoint struct {
	// BaseURL replaces the provider's usual address, and makes Key optional.
	BaseURL string
	Key     string `json:"-"`
}

// String leaves the key out, so that a Config can be logged.
func (e Endpoint) String() string {
	return fmt.Sprintf("{%s key set: %t}", e.BaseURL, e.Key != "")
}

// New checks cfg and contacts nothing. Every error matches ports.ErrConfig.
func New(cfg Config) (*Client, error) {
	c := &Client{
		operations: map[ports.Operation]*model{},
		timeout:    cmp.Or(max(cfg.Timeout, 0), DefaultTimeout),
		retries:    max(cmp.Or(cfg.Retries, DefaultRetries), 0),
		maxWait:    cmp.Or(max(cfg.MaxWait, 0), DefaultMaxWait),
		sleep:      sleep,
		http: &http.Client{
			Transport: cfg.Transport,
			// A redirect would take the key and the prompt somewhere that nobody configured.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
	if cfg.Transport == nil {
		c.http.Transport = &http.Transport{ForceAttemptHTTP2: true, IdleConnTimeout: 90 * time.Second}
	}
	for _, name := range slices.Sorted(maps.Keys(cfg.Endpoints)) {
		c.keys = append(c.keys, strings.TrimSpace(cfg.Endpoints[name].Key))
	}
	if err := c.assign(cfg); err != nil {
		return nil, fmt.Errorf("%w: %s", ports.ErrConfig, c.keys.hide(err.Error()))
	}
	return c, nil
}

// assign gives each role its model. Roles that name the same model share what
// is learned about it.
func (c *Client) assign(cfg Config) error {
	var first error
	known := map[string]*model{}
	named := func(name string) *model {
		m, err := newModel(name, cfg)
		if err != nil {
			first = cmp.Or(first, fmt.Errorf("model %q: %w", name, err))
			return nil
		}
		known[m.name] = cmp.Or(known[m.name], m)
		return known[m.name]
	}
	c.strong = named(cfg.Model)
	c.weak = named(cmp.Or(cfg.WeakModel, cfg.Model))
	for _, op := range slices.Sorted(maps.Keys(cfg.Operations)) {
		c.operations[op] = named(cfg.Operations[op])
	}
	for _, name := range cfg.Fallbacks {
		c.fallbacks = append(c.fallbacks, named(name))
	}
	return first
}

func newModel(name string, cfg Config) (*model, error) {
	p, id, err := ParseModel(name)
	if err != nil {
		return nil, err
	}
	endpoint := cfg.Endpoints[p.Name]
	key := strings.TrimSpace(endpoint.Key)
	switch {
	case endpoint.BaseURL == "" && p.BaseURL == "":
		return nil, fmt.Errorf("no address; set %s", p.BaseVars[0])
	case endpoint.BaseURL == "" && key == "" && !p.keyless:
		return nil, fmt.Errorf("no key; set %s", strings.Join(p.KeyVars, " or "))
	case strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r > '~' }):
		return nil, fmt.Errorf("the key holds a line break or another character that no key has; check %s", p.KeyVars[0])
	}
	address, err := p.Address(endpoint.BaseURL)
	if err != nil {
		return nil, err
	}
	m := &model{name: p.Name + "/" + id, id: id, provider: p, address: address.String(), key: key, format: p.format}
	m.options, err = optionsOf(m, cfg.Options)
	return m, err
}

// optionsOf finds m's options under any spelling of its name.
func optionsOf(m *model, all map[string]map[string]any) (fields, error) {
	reserved := []string{"model", "messages", "response_format", "stream", "n", "tools", "tool_choice"}
	options := fields{}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if p, id, _ := ParseModel(name); p.Name != m.provider.Name || id != m.id {
			continue
		}
		for _, field := range slices.Sorted(maps.Keys(all[name])) {
			if slices.Contains(reserved, strings.ToLower(field)) {
				return nil, fmt.Errorf("option %q is crux's to set; remove it", field)
			}
			value, err := json.Marshal(all[name][field])
			if err != nil {
				return nil, fmt.Errorf("option %q: %w", field, err)
			}
			options[field] = value
		}
	}
	return options, nil
}

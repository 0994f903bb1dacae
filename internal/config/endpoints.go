package config

import (
	"cmp"
	"net"
	"net/url"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/llm/client"
)

const (
	apiBaseVar      = "CRUX_API_BASE"
	apiKeyVar       = "CRUX_API_KEY"
	trustedHostsVar = "CRUX_TRUSTED_HOSTS"
)

// loadEndpoints gives each provider that models name its address and key.
func (l *loader) loadEndpoints(models []found) {
	global := len(l.Client.Fallbacks) == 0
	if !global && len(l.variables(apiBaseVar, apiKeyVar)) > 0 {
		l.warn("%s and %s are ignored with fallback models; use each provider's own variables", apiBaseVar, apiKeyVar)
	}
	l.Client.Endpoints = map[string]client.Endpoint{}
	for _, p := range client.Providers() {
		its := slices.DeleteFunc(slices.Clone(models), func(f found) bool { return !strings.HasPrefix(f.text, p.Name+"/") })
		if len(its) == 0 {
			l.describeUnused(p)
			continue
		}
		namedByUser := slices.ContainsFunc(its, func(f found) bool { return !f.fromRepository() })
		l.Client.Endpoints[p.Name] = l.endpoint(p, global, namedByUser)
	}
}

// describeUnused checks only what is certainly meant for crux: the variables of
// a provider that is not in use may be some other program's.
func (l *loader) describeUnused(p client.Provider) {
	if base := l.find("providers." + p.Name + ".base_url"); base.text != "" {
		if address, err := p.Address(base.text); err != nil {
			l.fail("%s: %v", base.where, err)
		} else {
			l.list("providers."+p.Name+".base_url", address.String(), base.source)
		}
	}
	if keys := l.variables(p.KeyVars...); len(keys) > 0 {
		l.list("providers."+p.Name+".key", "set, not in use", keys[0].source)
	}
}

func (l *loader) endpoint(p client.Provider, global, namedByUser bool) client.Endpoint {
	path, baseVars := "providers."+p.Name, p.BaseVars
	if global {
		baseVars = append([]string{apiBaseVar}, baseVars...)
	}
	base := l.find(path+".base_url", baseVars...)
	if base.text == "" && p.BaseURL == "" {
		l.list(path+".base_url", "not set", FromDefault)
		return client.Endpoint{}
	}
	address, err := p.Address(base.text)
	if err != nil {
		l.fail("%s: %v", base.where, err)
		return client.Endpoint{}
	}
	l.list(path+".base_url", address.String(), cmp.Or(base.source, FromDefault))

	keys := l.variables(p.KeyVars...)
	if global {
		keys = append(l.globalKeys(base, namedByUser), keys...)
	}
	key, state := l.chooseKey(keys, p, base, address)
	l.list(path+".key", state, cmp.Or(key.source, FromDefault))
	if state == "not set" {
		l.warnOfDotenvProblem()
	}
	return client.Endpoint{BaseURL: base.text, Key: key.text}
}

// globalKeys returns CRUX_API_KEY where it is meant for base. It goes with
// CRUX_API_BASE. Alone, it belongs to no provider, so a repository's choice of
// model must not decide which one receives the user's.
func (l *loader) globalKeys(base found, namedByUser bool) []found {
	keys := l.variables(apiKeyVar)
	if len(l.variables(apiBaseVar)) > 0 {
		if strings.HasPrefix(base.where, apiBaseVar) || base.source == FromFile {
			return keys
		}
		return nil
	}
	if len(keys) > 0 && keys[0].source == FromEnvironment && !namedByUser && base.text == "" {
		l.warn("%s was not sent: the repository chose the provider; set %s or the provider's own variable", apiKeyVar, apiBaseVar)
		return keys[1:]
	}
	return keys
}

// chooseKey applies the trust rule: an address that the repository chose gets
// only a key that the repository holds.
func (l *loader) chooseKey(keys []found, p client.Provider, base found, address *url.URL) (key found, state string) {
	trusted := !base.fromRepository() || l.trusts(address)
	// Spelling out where a hosted provider's own key goes anyway is no choice.
	usual := address.Scheme == "https" && address.String() == p.BaseURL
	for _, key := range keys {
		if trusted || key.fromRepository() || usual && key.where != apiKeyVar {
			return key, "set"
		}
	}
	if len(keys) == 0 {
		return found{}, "not set"
	}
	l.warn("your %s was not sent: the repository chose the address (%s); if you trust it, add its host to %s in your own environment",
		keys[0].where, base.where, trustedHostsVar)
	return found{source: FromEnvironment}, "set, withheld"
}

// trusts matches "host" on any port, and "host:port" on that one.
func (l *loader) trusts(address *url.URL) bool {
	port := address.Port()
	if port == "" {
		port = map[string]string{"http": "80", "https": "443"}[address.Scheme]
	}
	host := strings.ToLower(address.Hostname())
	return slices.ContainsFunc(l.trustedHosts(), func(entry string) bool {
		return strings.Trim(entry, "[]") == host || entry == net.JoinHostPort(host, port)
	})
}

func (l *loader) trustedHosts() []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(l.getenv(trustedHostsVar)), ",", " "))
}

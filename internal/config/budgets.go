package config

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/crux/crux/adapters/llm/client"
)

// A budget is a number under [budgets], and the variable CRUX_ plus its name.
type budget struct {
	name string
	// most bounds what a repository may set. The user's own settings may exceed it.
	usual, least, most int64
	duration           bool
	store              func(c *Config, n int64)
}

// unset is the usual value of a budget that has none.
const unset = -1

func budgets() []budget {
	count := func(name string, usual, least, most int64, store func(*Config, int)) budget {
		return budget{name, usual, least, most, false, func(c *Config, n int64) { store(c, int(n)) }}
	}
	span := func(name string, usual, most time.Duration, store func(*Config, time.Duration)) budget {
		return budget{name, int64(usual), int64(time.Millisecond), int64(most), true, func(c *Config, n int64) { store(c, time.Duration(n)) }}
	}
	return []budget{
		count("max_questions", unset, 0, 5, func(c *Config, n int) { c.MaxQuestions = &n }),
		count("passes", 1, 1, 5, func(c *Config, n int) { c.Passes = n }),
		count("max_calls", 30, 1, 100, func(c *Config, n int) { c.MaxCalls = n }),
		count("max_tokens", 200_000, 1, 1_000_000, func(c *Config, n int) { c.MaxTokens = n }),
		count("input_tokens", unset, 500, 100_000, func(c *Config, n int) { c.InputTokens = n }),
		// The client reads 0 as its default, and a negative number as none.
		count("retries", client.DefaultRetries, 0, 5, func(c *Config, n int) { c.Client.Retries = cmp.Or(n, -1) }),
		span("max_retry_wait", client.DefaultMaxWait, time.Minute, func(c *Config, d time.Duration) { c.Client.MaxWait = d }),
		span("call_timeout", client.DefaultTimeout, 10*time.Minute, func(c *Config, d time.Duration) { c.Client.Timeout = d }),
		span("retriever_timeout", 2*time.Minute, 10*time.Minute, func(c *Config, d time.Duration) { c.RetrieverTimeout = d }),
		span("run_timeout", 5*time.Minute, 30*time.Minute, func(c *Config, d time.Duration) { c.RunTimeout = d }),
	}
}

func (b budget) path() string     { return "budgets." + b.name }
func (b budget) variable() string { return "CRUX_" + strings.ToUpper(b.name) }

func (b budget) parse(text string) (int64, error) {
	if b.duration {
		d, err := time.ParseDuration(strings.ToLower(text))
		return int64(d), err
	}
	return strconv.ParseInt(text, 10, 32)
}

func (b budget) format(n int64) string {
	if b.duration {
		return time.Duration(n).String()
	}
	return strconv.FormatInt(n, 10)
}

func (l *loader) loadBudgets() {
	for _, b := range budgets() {
		f, n := l.find(b.path(), b.variable()), b.usual
		if f.text != "" {
			n = l.budgetFrom(b, f)
		}
		if n == unset {
			l.list(b.path(), "not set", FromDefault)
			continue
		}
		b.store(&l.Config, n)
		l.list(b.path(), b.format(n), cmp.Or(f.source, FromDefault))
	}
}

func (l *loader) budgetFrom(b budget, f found) int64 {
	kind, most := "a whole number", int64(math.MaxInt64)
	if b.duration {
		kind = `a time with its unit, such as "90s",`
	}
	if f.fromRepository() {
		most = b.most
	}
	n, err := b.parse(f.text)
	switch {
	case err != nil || n < b.least:
		l.fail("%s: want %s of at least %s", f.where, kind, b.format(b.least))
	case n > most:
		l.fail("%s: a repository may set at most %s; for more, remove it and export %s", f.where, b.format(most), b.variable())
	}
	return n
}

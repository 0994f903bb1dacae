package crux_test

import (
	"fmt"
	"testing"

	"github.com/crux/crux"
	"github.com/crux/crux/packs/software"
)

const paragraph = "Add rate limiting to the public API, per key. Health checks must never be limited. " +
	"Users should be able to delete their account, but keep the invoices for 7 years. See `app/main.py` for the routes.\n"

func benchmarkRequest(b *testing.B, request string) {
	h := newHost(b, crux.Options{Packs: []crux.Pack{software.Pack()}}, app())
	b.SetBytes(int64(len(request)))
	b.ReportAllocs()
	for b.Loop() {
		rendered(b, h.headless(request))
	}
}

// Cost is linear if the throughput does not fall as the size grows.
func BenchmarkRequestSize(b *testing.B) {
	for _, times := range []int{1, 10, 100, 1000} {
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) { benchmarkRequest(b, fill("", paragraph, times*len(paragraph))) })
	}
}

func BenchmarkAwkwardRequestAtTheLimit(b *testing.B) {
	for _, c := range []struct{ name, unit string }{
		{"one word", "a"}, {"one sentence", "add rate limit and "}, {"tiny sentences", "add. "}, {"clauses", "not per key, but "},
		{"constraints", "Never do it. "}, {"lines", "a\n"}, {"brackets", "[default"}, {"tags", "[default] "}, {"quotes", "\"'`("},
		{"fences", "```\n"}, {"secrets", "password=a1b2c3 token: "}, {"links", "http://a.example/b.png "}, {"Chinese", "限流"}, {"controls", "\x1b"},
	} {
		b.Run(c.name, func(b *testing.B) { benchmarkRequest(b, fill(rateLimit+" ", c.unit, 256<<10)) })
	}
}

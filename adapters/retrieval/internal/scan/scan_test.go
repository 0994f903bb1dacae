package scan

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestModes(t *testing.T) {
	for _, c := range []struct {
		needle       Needle
		finds, skips string
	}{
		{Needle{"owner_id", Loose}, "owner_id ownerId OWNER_ID getOwnerID( owner-id ownerid", "owner_idx coowner_id owner__id"},
		{Needle{"http", Loose}, "HTTPServer http2 newHttp", "https xhttp"},
		{Needle{"ip", Loose}, "ip clientIP", "zip ipad"},
		{Needle{"Req.", Exact}, "Req.get (Req.", "req.get MyReq.get a_Req."},
		{Needle{StemOf("notifications"), Stem}, "notify Notifier notified NOTIFICATION", "notice notifyx"},
		{Needle{StemOf("retries"), Stem}, "retry retrying maxRetries", "retrieve"},
		{Needle{StemOf("tags"), Stem}, "tag tagging tagged", "stage tagline"},
		{Needle{StemOf("caching"), Stem}, "cache cached Caches", "cachet"},
		{Needle{StemOf("migration"), Stem}, "migrate migrations", "migraine"},
	} {
		m := New([]Needle{c.needle})
		for text := range strings.FieldsSeq(c.finds + " " + c.skips) {
			found := false
			m.Find([]byte(text), func(_, _, _ int) { found = true })
			if want := slices.Contains(strings.Fields(c.finds), text); found != want {
				t.Errorf("%v in %q = %v, want %v", c.needle, text, found, want)
			}
		}
	}
}

func TestTheFilterMissesNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	random := func(n int) string {
		const alphabet = "aabbsAB1_- .\n\xc3"
		text := make([]byte, n)
		for i := range text {
			text[i] = alphabet[r.IntN(len(alphabet))]
		}
		return string(text)
	}
	total := 0
	for round := range 1000 {
		needles := make([]Needle, 8)
		for i := range needles {
			needles[i] = Needle{random(round%2*4 + r.IntN(3)), Mode(r.IntN(3))}
		}
		m, text := New(needles), []byte(random(r.IntN(300))+needles[0].Text)
		var got, want [][3]int
		m.Find(text, func(needle, start, end int) { got = append(got, [3]int{start, needle, end}) })
		for at := range text {
			for i, n := range m.needles {
				if end := n.match(text, at); n.Text != "" && end > 0 && boundary(text, at) {
					want = append(want, [3]int{at, i, end})
				}
			}
		}
		slices.SortFunc(got, func(a, b [3]int) int { return slices.Compare(a[:], b[:]) })
		if total += len(want); !slices.Equal(got, want) {
			t.Fatalf("needles %q in %q:\n got %v\nwant %v", m.needles, text, got, want)
		}
	}
	if total < 1000 {
		t.Errorf("only %d matches were compared", total)
	}
}

func TestAPatternAgreesWithRegexp(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	join := func(n int, from ...string) (text string) {
		for range n {
			text += from[r.IntN(len(from))]
		}
		return text
	}
	for range 2000 {
		expr := join(1, "", "(?i)") + join(3, "a", "Kb", "(a|bk)", "(?:ab|A|)", "[aA]b", "b?", "(ab)+", "k*", `\w`, "|", "^")
		p, err := Compile(expr)
		if err != nil {
			t.Fatal(err)
		}
		line := []byte(join(r.IntN(8), "a", "b", "A", "k", "K", "\u212a", " "))
		if _, got := p.Find(line); got != p.re.Match(line) {
			t.Fatalf("%q in %q = %v", expr, line, got)
		}
	}
}

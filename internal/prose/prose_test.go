package prose

import (
	"strings"
	"testing"
)

func find(t testing.TB, pattern, text string, mode Mode) bool {
	t.Helper()
	compiler := NewCompilerFor(map[string][]string{"add": {"add", "set up"}}, Parse(text))
	p, err := compiler.Compile(pattern)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range Parse(text) {
		if _, ok := p.Find(&s, mode); ok {
			if !compiler.MayMatch(pattern, &s) {
				t.Errorf("%q matches %q, and MayMatch says that it cannot", pattern, text)
			}
			return true
		}
	}
	return false
}

func TestPatterns(t *testing.T) {
	for _, c := range []struct {
		pattern     string
		hit, misses []string
	}{
		{"@add .. login",
			[]string{"add login", "add an opt-in login", "Please SET UP a simple Login.", "adding search, export and login", "don't touch billing, add login"},
			[]string{"add a logo to the login page", "add search and remove login", "don't add login", "add tests covering login",
				"add `login`", `add "login"`, "add src/login.ts", "```\nadd login\n```", "add search. Login is fine", "add search\nLogin is fine"}},
		{"hard delete",
			[]string{"hard-deleted rows", "no trash can, hard delete them", "hard\r\ndelete"},
			[]string{"never hard delete", "dont hard delete", "archive instead of hard deleting", "hard delete is not allowed", "hard delete is out of scope", "it is hard, delete it"}},
		{"kafka", []string{"no Redis but Kafka"}, []string{"no Redis, Kafka or cron", "without Redis and Kafka"}},
		{"never expire", []string{"links never expire"}, []string{"links expire"}},
		{"does not work", []string{"it doesn’t work"}, []string{"it does work"}},
		{"^ throttle", []string{"throttle it", "can you please throttle it", "ok, throttle it"}, []string{"we have a throttle"}},
		{"slow $", []string{"it is slow, really"}, []string{"slow query"}},
		{"# mb", []string{"up to 5MB", "2.5 MB"}, []string{"some MB"}},
		{"in %", []string{"in config.py", "in MAX_SIZE", "in tagList", "in --force"}, []string{"in CI/CD", "in GitHub"}},
		{"theme", []string{"theming"}, []string{"show them"}},
		{"notif* ? 2fa", []string{"notify about 2FA"}, []string{"note about 2FA"}},
	} {
		for _, text := range c.hit {
			if !find(t, c.pattern, text, Affirmed) {
				t.Errorf("%q does not match %q", c.pattern, text)
			}
		}
		for _, text := range c.misses {
			if find(t, c.pattern, text, Affirmed) {
				t.Errorf("%q matches %q", c.pattern, text)
			}
		}
	}
}

func TestOneSlipIsForgivenOnlyInLongWords(t *testing.T) {
	for text, want := range map[string]bool{"notifcations": true, "notificaitons": true, "modifications": false, "catching": false} { //nolint:misspell // the typos are the input
		if got := find(t, "notification|cache", text, Forgiving); got != want {
			t.Errorf("%q: matched = %v, want %v", text, got, want)
		}
	}
}

func TestInflectionsShareAStem(t *testing.T) {
	for _, group := range []string{
		"retry retries retried retrying", "cache caches cached caching", "log logs logged logging", "fix fixes fixed fixing",
		"share shares sharing", "use uses used using", "cancel cancelled canceling", "add adds added", "queue queued queues", "status statuses",
	} {
		words := strings.Fields(group)
		for _, word := range words {
			if Stem(word) != Stem(words[0]) {
				t.Errorf("Stem(%q) = %q, want %q", word, Stem(word), Stem(words[0]))
			}
		}
	}
}

func TestWidenQuotesWholeClauses(t *testing.T) {
	for _, c := range []struct {
		text, span, want           string
		negated, hedged, qualified bool
	}{
		{text: "Add it, don't hard delete.", span: "hard delete", want: "don't hard delete", negated: true},
		{text: "Add it, and soft delete.", span: "soft", want: "soft delete"},
		{text: "soft delete?", span: "soft", want: "soft delete", hedged: true},
		{text: "can you soft delete?", span: "soft", want: "can you soft delete"},
		{text: "Postmark had an outage", span: "Postmark", want: "Postmark had an outage", hedged: true},
		{text: "users say links expire", span: "links", want: "users say links expire", hedged: true},
		{text: "email those who had a trial", span: "email", want: "email those who had a trial"},
		{text: "we currently hard delete", span: "hard", want: "we currently hard delete", hedged: true},
		{text: "hard delete posts, but keep messages", span: "hard delete", want: "hard delete posts, but keep messages", qualified: true},
		{text: "limits: -5 to 1,000.5%, no more", span: "to", want: "-5 to 1,000.5%"},
	} {
		q, ok := Widen(c.text, Parse(c.text), c.span)
		if !ok || q.Text != c.want || q.Negated != c.negated || q.Hedged != c.hedged || q.Qualified != c.qualified {
			t.Errorf("Widen(%q, %q) = %+v, %v; want %+v", c.text, c.span, q, ok, c)
		}
	}
	if q, ok := Widen("keep 37 days", Parse("keep 37 days"), "keep 30 days"); ok {
		t.Errorf("a paraphrase was widened to %q", q.Text)
	}
}

func TestBadPatternsAreRefused(t *testing.T) {
	for _, pattern := range []string{"", "^ ..", "@missing", "a||b", "add..login", "c++"} {
		if _, err := NewCompiler(nil).Compile(pattern); err == nil {
			t.Errorf("Compile(%q) succeeded", pattern)
		}
	}
}

func FuzzParseAndMatch(f *testing.F) {
	f.Add("Don't add `x`, (e.g. “y”) but 2FA… 一、二。 5xx\n- no ```z", "^ do not ... %|# $")
	f.Add("\xff٣ 'a", "? .. a*")
	f.Fuzz(func(t *testing.T, text, pattern string) {
		sentences := Parse(text)
		p, err := NewCompiler(nil).Compile(pattern)
		for _, s := range sentences {
			span := text[s.Start:s.End]
			if q, ok := Widen(text, sentences, span); ok && !strings.Contains(q.Text, strings.TrimSpace(span)) {
				t.Fatalf("Widen(%q) lost words: %q", span, q.Text)
			}
			if m, ok := p.Find(&s, Forgiving); err == nil && ok && (m.First > m.Last || m.Last >= len(s.Tokens)) {
				t.Fatalf("match %v lies outside %d tokens", m, len(s.Tokens))
			}
		}
	})
}

func TestAQuoteTakesTheRestOfItsList(t *testing.T) {
	for text, want := range map[string]string{
		"Include name, email, role. No photos.":       "Include name, email, role",
		"Include name, email and last sign-in":        "Include name, email and last sign-in",
		"Include name, email, and role, but no photo": "Include name, email, and role, but no photo",
		"Include name, and keep it short":             "Include name",
		"Include name, admins exempt":                 "Include name",
		"Include name, in CSV, per user":              "Include name",
		"Include name; email, role":                   "Include name",
		"Include name, let admins change it and save": "Include name",
	} {
		if q, ok := Widen(text, Parse(text), "Include name"); !ok || q.Text != want {
			t.Errorf("Widen(%q) = %q, want %q", text, q.Text, want)
		}
	}
}

package hook

import "testing"

func TestAsksForWork(t *testing.T) {
	for want, messages := range map[bool][]string{
		false: {
			"", " \n", "?", "yes", "continue", "ok thanks", "Yes, add rate limiting per key", "no, use the IP address", "go ahead",
			"option 2", "go with Redis", "make it faster", "it's still slow", "the login is still broken", "fix this", "try again", "do the same for orders",
			"/review add rate limiting to the API", "\ufeff /clear", "!git status",
			"<task-notification>\n<summary>Add rate limiting to the API finished</summary>\n</task-notification>",
			`<system_reminder kind="x">add search</system_reminder>`, "[SYSTEM NOTIFICATION] add search is done",
			"This session is being continued from a previous conversation. Add search.",
			"How does the rate limiter work?", "how do I add rate limiting", "Do we cache products? Where?", "where is the login page",
			"can you explain the payment flow?", "Please describe how we send email.", "should we add caching?", "show me the search code",
		},
		true: {
			"add search", "add rate limiting to the API", "Thanks! Now add rate limiting to the API.", "can you add CSV export?",
			"Could we have a dark mode?", "Would it be possible to add webhooks?", "how about adding search?",
			"/api/orders should be rate limited", "When an order ships, send the customer an email", "the login page is slow",
			"What do we use for mail? Add a weekly digest.", "<form> posts need a captcha", "let users delete their account",
			"turn on rate limiting", "make it possible to delete an account", "ensure that failed emails are retried",
			"why not. add a page that lists overdue invoices so that finance can chase them and mark them as paid",
		},
	} {
		for _, message := range messages {
			if got := asksForWork(message); got != want {
				t.Errorf("asksForWork(%q) = %v, want %v", message, got, want)
			}
		}
	}
}

func FuzzASlashCommandIsNeverWork(f *testing.F) {
	f.Add("Could you please add search? Would it be possible to (also) sort it？")
	f.Add("<task-notification>\xff `x` it's")
	f.Fuzz(func(t *testing.T, message string) {
		if asksForWork(message) && asksForWork("/review "+message) {
			t.Errorf("/review %q asks for work", message)
		}
	})
}

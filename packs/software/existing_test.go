package software_test

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/crux/crux"
)

// questions returns the ids that a request draws in a repository of one file.
func questions(t *testing.T, request, path, code string) (ids []string) {
	t.Helper()
	root := t.TempDir()
	if err := os.CopyFS(root, fstest.MapFS{path: {Data: []byte(code)}}); err != nil {
		t.Fatal(err)
	}
	c, err := crux.New(crux.Options{})
	if err != nil {
		t.Fatal(err)
	}
	st, err := c.Start(t.Context(), crux.Request{Prompt: request, Root: root})
	if err != nil {
		t.Fatal(err)
	}
	for _, q := range st.Questions {
		ids = append(ids, q.ID)
	}
	return ids
}

func TestAFeatureIsAskedAboutOnlyWhereItIsNew(t *testing.T) {
	const models = "app/models.py"
	for _, c := range []struct{ request, question, path, feature, lookalike string }{
		{"let users create a poll", "polls.secret", models, "class Poll(Model):\n    pass\n", "class Vote(Model):\n    pass\n"},
		{"add comments to photos", "comments.authors", models, "class Comment(Model):\n    pass\n", "class Review(Model):\n    pass\n"},
		{"add tags to photos", "tags.owner", models, "class Tag(Model):\n    pass\n", "# class Tag(Model):\n"},
		{"add 2FA", "twofactor.who", models, "totp_secret = Column()\n", "api_secret = Column()\n"},
		{"import hives from CSV", "import.duplicates", "hives.go", "func handleImport(w Writer) {}\n", "import \"fmt\"\n"},
		{"add outgoing webhooks", "webhooks.targets", "hooks.py", "def deliver_webhook(event):\n    pass\n", "def handle_stripe_webhook(event):\n    pass\n"},
		{"let users upload a profile picture", "uploads.storage", "settings.py", "UPLOAD_FOLDER = 'up'\n", "rows = request.files['csv']\n"},
	} {
		if got := questions(t, c.request, c.path, c.feature); slices.Contains(got, c.question) {
			t.Errorf("%q asks %v of code that has %q", c.request, got, c.feature)
		}
		if got := questions(t, c.request, c.path, c.lookalike); !slices.Contains(got, c.question) {
			t.Errorf("%q asks %v, not %s, of code that has only %q", c.request, got, c.question, c.lookalike)
		}
	}
}

func TestAChangeToWhatIsThereOrAFaultInItDrawsNoQuestion(t *testing.T) {
	for _, request := range []string{
		"2fa login doesn't work on Safari when the code has a space", "the stock import blows up when a cell is empty",
		"put the hive's site in the CSV export", "let me cancel a running export", "let admins limit uploads by file type",
		"add a 90 minute expiry option", "add a print button to the share dialog", "add a way to remove a follower",
		"warn me before deleting a hive that has notes", "add a language picker", "add an hourly cap to the rate limits",
		"support Met Office as a weather provider alongside ours", "show each user's storage used in the admin table",
		"add an MCP tool that lists hives", "email moderators a daily summary", "email beekeepers when a hive goes quiet",
		"allow moving a photo to another hive", "add date operators to search", "show which form a beekeeper signed up through",
	} {
		if got := questions(t, request, "main.py", "print(1)\n"); len(got) > 0 {
			t.Errorf("%q asks %v", request, got)
		}
	}
}

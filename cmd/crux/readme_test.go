package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheReadmeShowsARealRun(t *testing.T) {
	data, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	readme := strings.ReplaceAll(string(data), "\r\n", "\n")
	_, prompt, asked := invoke(t.Context(), nil, strings.NewReader("1\n"),
		"clarify", "add rate limiting to the API", "--root", "../../examples/tiny_fastapi", "--plain", "--no-save")
	if !strings.Contains(readme, "```markdown\n"+prompt+"```\n") {
		t.Errorf("README.md does not show this prompt:\n%s", prompt)
	}
	_, question, _ := strings.Cut(readme, `It asks one question here, "`)
	if question, _, _ = strings.Cut(question, `"`); question == "" || !strings.Contains(asked, question) {
		t.Errorf("README.md says that crux asks %q, but it asks:\n%s", question, asked)
	}
}

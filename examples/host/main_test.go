package main

import (
	"io"
	"strings"
	"testing"
)

func TestHostCitesItsOwnFindingsAndKeepsTheAnswer(t *testing.T) {
	prompt, err := clarify(t.Context(), "../tiny_fastapi", "add rate limiting to the API", strings.NewReader("per office\n"), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Redis (app/cache.py:3) [retrieved]", `"per office" [respondent]`} {
		if !strings.Contains(prompt, want) {
			t.Errorf("the prompt lacks %q:\n%s", want, prompt)
		}
	}
}

package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/crux/crux/ports"
)

// A bench is three cases and a scripted model. Its replies test the harness,
// and say nothing of any model's quality.
type bench struct {
	t      *testing.T
	dir    string
	env    map[string]string
	server *httptest.Server
	calls  atomic.Int64
}

func newBench(t *testing.T) *bench {
	b := &bench{t: t, dir: t.TempDir()}
	b.server = httptest.NewServer(http.HandlerFunc(b.serve))
	t.Cleanup(b.server.Close)
	b.env = map[string]string{"CRUX_API_BASE": b.server.URL}
	for _, id := range []string{"one", "two", "three"} {
		b.writeCase(id, "frobnicate "+id) // fits no topic, so every decision is the model's
	}
	return b
}

func (b *bench) write(name, text string) string {
	file := filepath.Join(b.dir, name)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		b.t.Fatal(err)
	}
	return file
}

func (b *bench) writeCase(id, prompt string) {
	b.write(id+".toml", fmt.Sprintf(`id = %q
size = "one-liner"
prompt = %q
budget = 1
rubric = ["It names the work", "It is painted"]
decision = [
  {id = "colour", names = ["colour"], answer = "Paint it"},
  {id = "shade", names = ["shade"], answer = "Teal, please"},
  {id = "size", names = ["size"], answer = "Never asked"},
  {id = "weight", names = ["weight"], answer = "Never asked"},
]`, id, prompt))
}

func (b *bench) goOffline() {
	b.server.Close()
	clear(b.env)
}

func (b *bench) run(want int, args ...string) (stdout, stderr string) {
	b.t.Helper()
	var out, notes strings.Builder
	code := Run(b.t.Context(), slices.Concat(args, []string{"--cases", b.dir, "--cassettes", filepath.Join(b.dir, "cassettes")}),
		World{Stdout: &out, Stderr: &notes, Getenv: func(name string) string { return b.env[name] }, Environ: []string{"PATH=" + os.Getenv("PATH")}})
	if code != want {
		b.t.Fatalf("%q exited %d, want %d:\n%s%s", args, code, want, out.String(), notes.String())
	}
	return out.String(), notes.String()
}

func (b *bench) serve(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Messages []ports.Message
		Format   struct {
			Schema struct{ Name string } `json:"json_schema"`
		} `json:"response_format"`
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		b.t.Error(err)
	}
	// The padding keeps samples of one request from being the same text.
	text := script(request.Format.Schema.Name, request.Messages[0].Content, request.Messages[1].Content) + strings.Repeat(" ", int(b.calls.Add(1)))
	content, _ := json.Marshal(text)
	fmt.Fprintf(w, `{"choices":[{"message":{"content":%s},"finish_reason":"stop"}]}`, content)
}

func script(operation, instruction, input string) string {
	decision := func(title, cost, requires string) string {
		return fmt.Sprintf(`{"id":%q,"title":%[1]q,"question":"%[1]s?","kind":"choice","cost":%q,"undo":"hard",
			"options":[{"id":"yes","label":"Yes"},{"id":"no","label":"No"}],"requires":[%s]}`, title, cost, requires)
	}
	if strings.Contains(input, "babble") {
		return "What a fine request!"
	}
	switch operation {
	case "expand":
		if strings.Contains(input, "This is pass") {
			return `{"decisions":[` + decision("Finish", "low", "") + `]}`
		}
		decisions := decision("Colour", "high", "") + "," + decision("Shade", "high", `{"id":"colour","options":["yes"]}`)
		if strings.Contains(instruction, "Think of sizes") {
			decisions += "," + decision("Size", "low", "")
		}
		return `{"decisions":[` + decisions + `]}`
	case "classify":
		return `{"kind":"decides","options":["yes"]}`
	case "three_questions":
		return `{"questions":[{"text":"Which colour?"},{"text":"When?"},{"text":"Why?"}]}`
	case "judge", "judge_diff":
		return fmt.Sprintf("```json\n"+`{"items":[{"met":true},{"met":%t,"reason":"no paint"}]}`+"\n```", strings.Contains(input, "+painted"))
	case "reflect":
		return `{"instruction":"Think of sizes."}`
	case "phrase":
		return `{"questions":[]}`
	}
	return `{"task":""}`
}

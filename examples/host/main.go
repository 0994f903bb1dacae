// Command host embeds crux with a retriever of its own, as an agent with an
// explore tool would:
//
//	go run ./examples/host examples/tiny_fastapi "add rate limiting to the API"
package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path"
	"strings"

	"github.com/crux/crux"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: host ROOT REQUEST")
	}
	prompt, err := clarify(context.Background(), os.Args[1], os.Args[2], os.Stdin, os.Stderr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(prompt)
}

func clarify(ctx context.Context, root, request string, in io.Reader, out io.Writer) (string, error) {
	c, err := crux.New(crux.Options{Retriever: crux.RetrieverFunc(findImports)})
	if err != nil {
		return "", err
	}
	lines := bufio.NewScanner(in)
	state, err := c.Start(ctx, crux.Request{Prompt: request, Root: root})
	for err == nil && state.NeedsInput() {
		q := state.Questions[0]
		fmt.Fprintln(out, q.Text)
		for _, o := range q.Options {
			fmt.Fprintf(out, "  %s: %s\n", o.ID, o.Label)
		}
		if lines.Scan() {
			state, err = c.Resume(ctx, state.Session, []crux.Answer{answer(q, lines.Text())})
		} else {
			state, err = c.Finish(ctx, state.Session)
		}
	}
	if err != nil {
		return "", err
	}
	return state.Compiled.Render(), nil
}

func answer(q crux.Question, line string) crux.Answer {
	for _, o := range q.Options {
		if o.ID == strings.TrimSpace(line) {
			return crux.Answer{ID: q.ID, Options: []string{o.ID}}
		}
	}
	return crux.Answer{ID: q.ID, Text: line}
}

// libraries is all that this retriever knows: which import answers which brief.
var libraries = []struct{ brief, module, name string }{
	{"request.stack", "fastapi", "FastAPI"},
	{"request.stack", "django", "Django"},
	{"ratelimit.store", "redis", "Redis"},
}

// findImports ignores the briefs' probes, which a retriever is free to do. crux
// checks each line that it cites against the file.
func findImports(ctx context.Context, batch crux.Batch) (crux.Findings, error) {
	var found crux.Findings
	root := os.DirFS(batch.Root)
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || path.Ext(name) != ".py" {
			return err
		}
		source, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		for i, line := range strings.Split(string(source), "\n") {
			for _, lib := range libraries {
				if words := strings.Fields(line); len(words) > 1 && (words[0] == "import" || words[0] == "from") && words[1] == lib.module {
					found.Evidence = append(found.Evidence, crux.Evidence{Brief: lib.brief, Path: name, Line: i + 1, Quote: line, Shows: lib.name})
				}
			}
		}
		return ctx.Err()
	})
	return found, err
}

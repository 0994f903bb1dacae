// Command ripgrep-retriever is a crux plug-in that searches with ripgrep:
//
//	go build -o ripgrep-retriever ./examples/ripgrep-retriever
//	crux clarify "add rate limiting to the API" --retriever-cmd ./ripgrep-retriever
//
// It reads a request on stdin and writes findings on stdout, as a plug-in in
// any language would.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/plugin"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const maxPerBrief = 8

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err) // crux quotes this in its warning
		os.Exit(1)
	}
}

func run(stdin io.Reader, stdout io.Writer) error {
	var request plugin.Request
	if err := json.NewDecoder(stdin).Decode(&request); err != nil {
		return fmt.Errorf("read the request on stdin: %w", err)
	}
	if request.Schema != 1 {
		return fmt.Errorf("the request has schema %d, and this plug-in reads 1", request.Schema)
	}
	reply := ports.Findings{Evidence: []domain.Evidence{}}
	for _, brief := range request.Briefs {
		terms := slices.Clone(brief.Terms)
		for _, probe := range brief.Probes {
			terms = append(terms, probe.Import...)
		}
		found, err := search(request.Root, terms)
		if err != nil {
			return err
		}
		evidence := weigh(brief, found.hits)
		if len(evidence) > maxPerBrief {
			found.notes = append(found.notes, fmt.Sprintf("kept %d of %d matches", maxPerBrief, len(evidence)))
			evidence = evidence[:maxPerBrief]
		}
		reply.Evidence = append(reply.Evidence, evidence...)
		reply.Search.Files = max(reply.Search.Files, found.files)
		for _, note := range found.notes {
			reply.Search.Notes = append(reply.Search.Notes, brief.ID+": "+note)
		}
	}
	return json.NewEncoder(stdout).Encode(reply)
}

// weigh turns hits into evidence, the strong first. A word on a line proves
// little, so all is a hint but an import that one of the brief's probes names.
func weigh(brief domain.Brief, hits []hit) []domain.Evidence {
	var strong, hints []domain.Evidence
	for _, h := range hits {
		e := domain.Evidence{Brief: brief.ID, Path: h.path, Line: h.line, Quote: h.quote}
		i := slices.IndexFunc(brief.Probes, func(p domain.Probe) bool {
			unconditional := !p.Hint && !p.Near && p.Pattern == "" && p.In == nil
			return unconditional && slices.Contains(p.Import, h.word) && imports(h.quote, h.word)
		})
		if i < 0 {
			e.Hint = true
			hints = append(hints, e)
			continue
		}
		e.Option, e.Shows = brief.Probes[i].Option, h.word
		strong = append(strong, e)
	}
	return append(strong, hints...)
}

func imports(line, module string) bool {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t;,()'\"", r) })
	if len(words) < 2 || !slices.Contains([]string{"import", "from", "require"}, words[0]) {
		return false
	}
	// The module follows "from" where there is one: import Redis from "ioredis".
	if i := slices.Index(words, "from"); i >= 0 && i+1 < len(words) {
		return words[i+1] == module
	}
	return words[1] == module
}

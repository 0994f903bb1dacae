package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// quoteReach is how much of a long line is quoted on each side of the match.
const quoteReach = 100

type hit struct {
	path, word, quote string
	line              int
}

type results struct {
	hits  []hit
	files int
	notes []string
}

// An event is a line of rg --json. Text that is not UTF-8 comes in other fields, and is passed over.
type event struct {
	Type string
	Data struct {
		Path, Lines struct{ Text string }
		LineNumber  int `json:"line_number"`
		Submatches  []struct{ Start, End int }
		Stats       struct{ Searches int }
	}
}

// search finds the terms as whole words. ripgrep leaves out ignored, hidden and binary files.
func search(root string, terms []string) (results, error) {
	args := []string{"--json", "--no-config", "--fixed-strings", "--word-regexp", "--ignore-case", "--max-count=2", "--max-filesize=1M"}
	flags := len(args)
	for _, term := range terms {
		if strings.TrimSpace(term) != "" && !strings.ContainsAny(term, "\x00\n") {
			args = append(args, "--regexp", term)
		}
	}
	if root == "" || len(args) == flags {
		return results{}, nil
	}
	rg := exec.Command("rg", append(args, ".")...)
	rg.Dir, rg.Stderr = root, os.Stderr
	stdout, err := rg.StdoutPipe()
	if err == nil {
		err = rg.Start()
	}
	if err != nil {
		return results{}, fmt.Errorf("run ripgrep (rg) in %s: %w", root, err)
	}
	found, readErr := collect(stdout)
	_ = stdout.Close() // so that rg ends even if its output could not be read
	err = rg.Wait()
	switch code := rg.ProcessState.ExitCode(); {
	case readErr != nil:
		return results{}, fmt.Errorf("read ripgrep's output: %w", readErr)
	case code == 0 || code == 1: // 1 is no match
	case found.files > 0:
		found.notes = append(found.notes, "ripgrep could not read some files")
	default:
		return results{}, fmt.Errorf("ripgrep: %w", err)
	}
	// ripgrep's threads finish in any order.
	slices.SortFunc(found.hits, func(a, b hit) int { return cmp.Or(strings.Compare(a.path, b.path), a.line-b.line) })
	return found, nil
}

func collect(output io.Reader) (results, error) {
	var found results
	for events := json.NewDecoder(output); events.More(); {
		var e event
		if err := events.Decode(&e); err != nil {
			return results{}, err
		}
		d, text := e.Data, e.Data.Lines.Text
		if e.Type == "summary" {
			found.files = d.Stats.Searches
		}
		if e.Type != "match" || d.Path.Text == "" || text == "" || len(d.Submatches) == 0 {
			continue
		}
		m := d.Submatches[len(d.Submatches)-1]
		around := text[max(m.Start-quoteReach, 0):min(m.End+quoteReach, len(text))]
		found.hits = append(found.hits, hit{
			path: filepath.ToSlash(filepath.Clean(d.Path.Text)), line: d.LineNumber,
			word: strings.Clone(text[m.Start:m.End]), quote: strings.Clone(strings.TrimSpace(strings.ToValidUTF8(around, ""))),
		})
	}
	return found, nil
}

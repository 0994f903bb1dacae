// Command learn writes a pack's weights.txt from its samples and its topics' examples.
//
//	go run ./internal/likeness/learn PACK
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crux/crux/internal/likeness"
	"github.com/crux/crux/packs"
)

// missRepeats weighs a near miss above a sample, since a wrong topic is worse than none.
const missRepeats = 10

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "learn:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("name one pack folder")
	}
	samples, err := readSamples(os.DirFS(args[0]))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(args[0], "weights.txt"), []byte(learn(samples)), 0o644)
}

// readSamples takes a request from each line of samples/TOPIC.txt, and those that fit no topic from samples/none.txt.
func readSamples(fsys fs.FS) ([]sample, error) {
	pack, err := packs.LoadEmbedded(fsys)
	if err != nil {
		return nil, err
	}
	names, _ := fs.Glob(fsys, "samples/*.txt") // the pattern is sound
	if len(names) == 0 {
		return nil, errors.New("the pack has no samples/TOPIC.txt")
	}
	var samples []sample
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		id, requests := strings.TrimSuffix(path.Base(name), ".txt"), strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n")
		if topic, ok := pack.Topic(id); ok {
			requests = append(requests, topic.Body().Examples.Fits...)
		} else if id == "none" {
			id = likeness.None
		} else {
			return nil, fmt.Errorf("%s: there is no topic %q", name, id)
		}
		for _, request := range requests {
			if request = strings.TrimSpace(request); request != "" {
				samples = append(samples, sample{topic: id, request: request})
			}
		}
	}
	for _, topic := range pack.Topics {
		examples := topic.Body().Examples
		switch {
		case slices.Contains(names, "samples/"+topic.ID+".txt"):
			// A near miss may well be of another topic, so it counts only against this one.
			for _, request := range slices.Repeat(examples.Misses, missRepeats) {
				samples = append(samples, sample{topic: topic.ID, request: request, miss: true})
			}
		case topic.Exact || topic.Fallback:
			for _, request := range slices.Concat(examples.Fits, examples.Quiet) {
				samples = append(samples, sample{topic: likeness.None, request: request})
			}
		}
	}
	return samples, nil
}

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/likeness"
	"github.com/crux/crux/packs"
)

// missRepeats weighs a near miss above a sample, since a wrong topic is worse than none.
const missRepeats = 10

// A sample is a request and its topic, or with miss one that it is not of.
type sample struct {
	topic, request string
	miss           bool
	// choices are the ids of those that a labelled sample leaves open.
	choices  []string
	labelled bool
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
		id, lines := strings.TrimSuffix(path.Base(name), ".txt"), strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n")
		if topic, ok := pack.Topic(id); ok {
			lines = append(lines, topic.Body().Examples.Fits...)
		} else if id == "none" {
			id = likeness.None
		} else {
			return nil, fmt.Errorf("%s: there is no topic %q", name, id)
		}
		for i, line := range lines {
			s, err := readSample(pack, id, strings.TrimSpace(line))
			if err != nil {
				return nil, fmt.Errorf("%s: line %d: %w", name, i+1, err)
			}
			if s.request != "" {
				samples = append(samples, s)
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

// readSample reads a request and, after any tab, the choices that it leaves open, or "-" for none.
func readSample(pack domain.Pack, topic, line string) (sample, error) {
	request, ids, labelled := strings.Cut(line, "\t")
	s := sample{topic: topic, request: request, labelled: labelled}
	for id := range strings.FieldsSeq(strings.ToLower(ids)) {
		if id == likeness.None {
			continue
		}
		if !strings.Contains(id, ".") {
			id = topic + "." + id
		}
		if d, ok := pack.Decision(id); !ok || d.Kind != domain.Choice {
			return s, fmt.Errorf("there is no choice %q", id)
		}
		s.choices = append(s.choices, id)
	}
	return s, nil
}

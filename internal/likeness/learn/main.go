// Command learn writes a pack's weights.txt and relevance.txt from its samples and its topics' examples.
//
//	go run ./internal/likeness/learn PACK
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/crux/crux/internal/workers"
)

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
	set := vectorise(samples)
	var weights string
	var other workers.Group
	other.Go(func() { weights = set.topicTable() })
	relevance := set.relevanceTable()
	other.Wait()
	return errors.Join(
		os.WriteFile(filepath.Join(args[0], "weights.txt"), []byte(weights), 0o644),
		os.WriteFile(filepath.Join(args[0], "relevance.txt"), []byte(relevance), 0o644),
	)
}

// Package corpus reads evaluation cases: requests, labelled with the decisions
// that matter in them.
package corpus

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/crux/crux/domain"
)

// Sizes lists the sizes of request.
func Sizes() []string { return []string{"one-liner", "feature", "brief"} }

// A Case is one request and what should come of it.
type Case struct {
	ID   string `toml:"id"`
	Size string `toml:"size"`
	// Repo is the repository's folder, or empty for a new project. In the file
	// it is relative to the file; once loaded it is absolute.
	Repo   string `toml:"repo"`
	Prompt string `toml:"prompt"`
	// Budget is the most questions that the request deserves.
	Budget int      `toml:"budget"`
	Rubric []string `toml:"rubric"`
	Labels []Label  `toml:"decision"`
}

// A Label is a decision that matters to a case.
type Label struct {
	ID string `toml:"id"`
	// Names are ways to say it. Any one of them is enough.
	Names []string `toml:"names"`
	// Answer is what the person says if asked.
	Answer string `toml:"answer"`
	// InRepo marks a decision that the repository answers, so that asking it is
	// a fault. Retrieve marks one that should be closed from the code.
	InRepo   bool `toml:"in_repo"`
	Retrieve bool `toml:"retrieve"`
	// Evidence is the file that answers it, relative to the repository.
	Evidence string `toml:"evidence"`
}

// Load reads one case file, or all those in a folder, in the order of their ids.
func Load(place string) ([]Case, error) {
	files, err := caseFiles(place)
	if err != nil {
		return nil, err
	}
	var cases []Case
	seen := map[string]string{}
	for _, file := range files {
		c, err := read(file)
		if err != nil {
			return nil, fmt.Errorf("case %s: %w", file, err)
		}
		// Ids name files, and some file systems ignore letter case.
		if other, taken := seen[strings.ToLower(c.ID)]; taken {
			return nil, fmt.Errorf("case %s: %s has the id %q too; rename one", file, other, c.ID)
		}
		seen[strings.ToLower(c.ID)], cases = file, append(cases, c)
	}
	slices.SortFunc(cases, func(a, b Case) int { return strings.Compare(a.ID, b.ID) })
	return cases, nil
}

func caseFiles(place string) ([]string, error) {
	if info, err := os.Stat(place); err == nil && !info.IsDir() {
		return []string{place}, nil
	}
	entries, err := os.ReadDir(place)
	if err != nil {
		return nil, fmt.Errorf("cases: %w; run from the top of the clone, or pass --cases", err)
	}
	var files []string
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".toml") && !strings.HasPrefix(name, ".") {
			files = append(files, filepath.Join(place, name))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("cases: %s holds no .toml file", place)
	}
	return files, nil
}

func read(file string) (Case, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return Case{}, err
	}
	c := Case{Budget: -1}
	meta, err := toml.Decode(strings.ReplaceAll(string(data), "\r\n", "\n"), &c)
	if err != nil {
		return c, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return c, fmt.Errorf("unknown key %q; docs/evals.md lists the keys", unknown[0])
	}
	if c.Repo != "" {
		if !filepath.IsAbs(c.Repo) {
			c.Repo = filepath.Join(filepath.Dir(file), c.Repo)
		}
		if c.Repo, err = filepath.Abs(c.Repo); err != nil {
			return c, err
		}
		if info, err := os.Stat(c.Repo); err != nil || !info.IsDir() {
			return c, fmt.Errorf("repo %s is not a folder; give its path from the case file", c.Repo)
		}
	}
	c.Size = strings.ToLower(c.Size)
	return c, c.check()
}

func (c Case) check() error {
	switch {
	case !domain.ValidSessionID(c.ID):
		return fmt.Errorf("id %q must be 1 to 64 letters, digits, hyphens and underscores", c.ID)
	case !slices.Contains(Sizes(), c.Size):
		return fmt.Errorf("size %q must be one of %s", c.Size, strings.Join(Sizes(), ", "))
	case strings.TrimSpace(c.Prompt) == "":
		return errors.New("it has no prompt")
	case c.Budget < 0:
		return errors.New("it needs a budget of 0 or more questions")
	}
	for i, l := range c.Labels {
		switch {
		case l.ID == "" || slices.ContainsFunc(c.Labels[:i], func(other Label) bool { return other.ID == l.ID }):
			return fmt.Errorf("decision %d needs an id of its own", i+1)
		case len(l.Names) == 0:
			return fmt.Errorf("decision %q needs names to be matched by", l.ID)
		case l.Retrieve && !l.InRepo, l.InRepo && c.Repo == "":
			return fmt.Errorf("decision %q: retrieve needs in_repo, and in_repo needs a repo", l.ID)
		case l.Evidence != "":
			if _, err := os.Stat(filepath.Join(c.Repo, l.Evidence)); err != nil {
				return fmt.Errorf("decision %q: its evidence %s is not in the repo", l.ID, l.Evidence)
			}
		}
	}
	return nil
}

// Pick returns the cases whose ids match any of the patterns, such as "shop-*".
// With no patterns it returns them all.
func Pick(cases []Case, patterns []string) ([]Case, error) {
	matches := func(pattern string, c Case) bool {
		ok, _ := path.Match(pattern, c.ID)
		return ok
	}
	for _, pattern := range patterns {
		if !slices.ContainsFunc(cases, func(c Case) bool { return matches(pattern, c) }) {
			return nil, fmt.Errorf("no case has an id like %q", pattern)
		}
	}
	return slices.DeleteFunc(slices.Clone(cases), func(c Case) bool {
		return len(patterns) > 0 && !slices.ContainsFunc(patterns, func(pattern string) bool { return matches(pattern, c) })
	}), nil
}

// Split draws n cases at random, evenly from the sizes, and returns them and
// the rest, each in their first order. A larger n only adds to the draw.
func Split(cases []Case, n int, seed uint64) (drawn, rest []Case) {
	turn, dealt := make([]int, len(cases)), map[string]int{}
	order := rand.New(rand.NewPCG(seed, 0)).Perm(len(cases))
	for _, i := range order {
		turn[i] = dealt[cases[i].Size]
		dealt[cases[i].Size]++
	}
	slices.SortStableFunc(order, func(a, b int) int { return turn[a] - turn[b] })
	for i, c := range cases {
		if slices.Index(order, i) < n {
			drawn = append(drawn, c)
		} else {
			rest = append(rest, c)
		}
	}
	return drawn, rest
}

package backend

import "slices"

// A Comparison sets a run against an earlier one, case by case.
type Comparison struct {
	// Shared counts the cases that both runs scored.
	Shared int `json:"shared"`
	// Leads and Trails count, for each score, the cases now better and worse.
	Leads       map[string]int `json:"leads"`
	Trails      map[string]int `json:"trails"`
	Regressions []Regression   `json:"regressions"`
}

// A Regression is a score that fell on one case.
type Regression struct {
	Case  string  `json:"case"`
	Score string  `json:"score"`
	Was   float64 `json:"was"`
	Now   float64 `json:"now"`
}

// Compare looks at the scores that both runs have.
func Compare(now, before Run) *Comparison {
	const rounding = 1e-9
	cmp := &Comparison{Leads: map[string]int{}, Trails: map[string]int{}, Regressions: []Regression{}}
	for _, c := range now.Cases {
		i := slices.IndexFunc(before.Cases, func(b Case) bool { return b.ID == c.ID })
		if i < 0 || len(c.Scores) == 0 || len(before.Cases[i].Scores) == 0 {
			continue
		}
		cmp.Shared++
		for _, name := range ScoreNames() {
			is, has := c.Scores[name]
			was, had := before.Cases[i].Scores[name]
			switch {
			case !has || !had:
			case is > was+rounding:
				cmp.Leads[name]++
			case is < was-rounding:
				cmp.Trails[name]++
				cmp.Regressions = append(cmp.Regressions, Regression{c.ID, name, was, is})
			}
		}
	}
	return cmp
}

// Regressed reports whether a score that gates fell. The judge never gates.
func (c *Comparison) Regressed() bool {
	return c != nil && slices.ContainsFunc(c.Regressions, func(r Regression) bool { return r.Score != Judge })
}

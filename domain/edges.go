package domain

import (
	"cmp"
	"fmt"
	"slices"
)

// EdgeMode says which edges a session evaluates. All evaluation is in this file.
type EdgeMode string

// The edge modes. The zero value means AllEdges.
const (
	AllEdges   EdgeMode = "all"
	PrunesOnly EdgeMode = "prunes"
	NoEdges    EdgeMode = "none"
)

// EdgeKind is Requires or Prunes.
type EdgeKind string

// The kinds of edge.
const (
	// Requires makes To wait until From takes one of the options.
	Requires EdgeKind = "requires"
	// Prunes puts To out of scope when From takes one of the options.
	Prunes EdgeKind = "prunes"
)

// An Edge runs from one decision's options to another decision.
type Edge struct {
	Kind    EdgeKind `json:"kind"`
	From    string   `json:"from"`
	Options []string `json:"options"`
	To      string   `json:"to"`
}

// A Graph is a session's decisions and those of their edges that can fire.
type Graph struct {
	session *Session
	index   map[string]int
	edges   []Edge
	refused []Edge
	// into holds each decision's incoming edges, and next its direct targets.
	into map[string][]Edge
	next map[string][]string
}

// Graph returns the session's graph. An edge that names a missing decision or
// option, or would close a cycle, is left out, so its decision stays live.
func (s *Session) Graph() Graph {
	g := Graph{session: s, index: map[string]int{}, into: map[string][]Edge{}, next: map[string][]string{}}
	for i, d := range s.Decisions {
		g.index[d.ID] = i
	}
	mode := cmp.Or(s.Edges, AllEdges)
	for _, d := range s.Decisions {
		for _, r := range d.Requires {
			if mode == AllEdges {
				g.add(Edge{Requires, r.Decision, r.Options, d.ID})
			}
		}
		for _, o := range d.Options {
			for _, target := range o.Prunes {
				if mode != NoEdges {
					g.add(Edge{Prunes, d.ID, []string{o.ID}, target})
				}
			}
		}
	}
	return g
}

func (g *Graph) add(e Edge) {
	from := g.decision(e.From)
	canFire := from != nil && g.decision(e.To) != nil && e.From != e.To && from.Labels(e.Options) != ""
	if !canFire || slices.Contains(g.Below(e.To), e.From) {
		g.refused = append(g.refused, e)
		return
	}
	g.edges, g.into[e.To] = append(g.edges, e), append(g.into[e.To], e)
	if !slices.Contains(g.next[e.From], e.To) {
		g.next[e.From] = append(g.next[e.From], e.To)
	}
}

func (g Graph) decision(id string) *Decision {
	if i, ok := g.index[id]; ok {
		return &g.session.Decisions[i]
	}
	return nil
}

// Edges returns the edges that can fire.
func (g Graph) Edges() []Edge { return g.edges }

// Refused returns the edges that were left out.
func (g Graph) Refused() []Edge { return g.refused }

// Below returns the decisions that an answer to id could open or make moot.
func (g Graph) Below(id string) []string {
	found, seen := []string{id}, map[string]bool{id: true}
	for i := 0; i < len(found); i++ {
		for _, to := range g.next[found[i]] {
			if !seen[to] {
				found, seen[to] = append(found, to), true
			}
		}
	}
	return found[1:]
}

// Order returns the decisions with each after those that it depends on.
func (g Graph) Order() []*Decision {
	var order []*Decision
	seen := map[string]bool{}
	var visit func(id string)
	visit = func(id string) {
		if seen[id] {
			return
		}
		seen[id] = true
		for _, e := range g.into[id] {
			visit(e.From)
		}
		order = append(order, g.decision(id))
	}
	for _, d := range g.session.Decisions {
		visit(d.ID)
	}
	return order
}

// An Effect is what its edges do to a decision.
type Effect struct {
	// PrunedBy is what put the decision out of scope, and WaitsOn the
	// undecided source that yet may.
	PrunedBy string
	WaitsOn  string
	// Assuming is set when the effect rests on a guess.
	Assuming string
	// Opened is set when a person's answer met one of its requirements.
	Opened bool
	Fired  []Edge
}

// Effect evaluates the edges into d. Its sources must have their outcomes,
// which routing in Order ensures.
func (g Graph) Effect(d *Decision) Effect {
	var effect Effect
	for _, e := range g.into[d.ID] {
		from := g.decision(e.From)
		switch out := from.Outcome; {
		case out.Status == Open || out.Status == Waiting:
			effect.WaitsOn = cmp.Or(effect.WaitsOn, from.ID)
		case out.Status == Pruned && e.Kind == Requires:
			effect.prune(d, e, fmt.Sprintf("%q being out of scope", from.Title), out.Assuming)
		case out.Status == Closed && len(out.Options) > 0:
			effect.follow(d, e, from)
		}
	}
	if effect.WaitsOn != "" && effect.Assuming != "" {
		effect.PrunedBy = "" // an answer may yet settle what a guess only supposes
	}
	return effect
}

// follow applies an edge whose source has closed on known options.
func (effect *Effect) follow(d *Decision, e Edge, from *Decision) {
	out := from.Outcome
	guess := out.Assuming
	if out.Source == Delegated || out.Source == Default && from.Remembered == nil {
		guess = from.Labels(out.Options)
	}
	taken := slices.ContainsFunc(out.Options, func(id string) bool { return slices.Contains(e.Options, id) })
	switch {
	case e.Kind == Requires && taken:
		effect.Fired = append(effect.Fired, e)
		if effect.PrunedBy == "" {
			effect.Assuming = cmp.Or(effect.Assuming, guess)
		}
		effect.Opened = effect.Opened || from.Said != nil && !from.Said.InRequest
	case e.Kind == Requires || taken && from.allPrune(d.ID):
		cause := from.Labels(out.Options)
		if from.Said != nil && len(from.Said.Chosen) == 0 && from.Said.Kind == Decides {
			cause = from.Said.Text
		}
		effect.prune(d, e, `"`+cause+`"`, guess)
	}
}

// prune keeps the first cause that is certain, or else the first guess.
func (effect *Effect) prune(d *Decision, e Edge, cause, guess string) {
	if guess != "" && d.Costly() || effect.PrunedBy != "" && (guess != "" || effect.Assuming == "") {
		return
	}
	effect.PrunedBy, effect.Assuming = cause, guess
	effect.Fired = append(effect.Fired, e)
}

// allPrune reports whether every option taken prunes target. Where several are
// taken, one that needs the target keeps it.
func (d *Decision) allPrune(target string) bool {
	return !slices.ContainsFunc(d.Outcome.Options, func(id string) bool {
		o, _ := d.Option(id)
		return !slices.Contains(o.Prunes, target)
	})
}

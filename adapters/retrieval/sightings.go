package retrieval

import (
	"cmp"
	"slices"

	"github.com/crux/crux/adapters/retrieval/internal/setting"
	"github.com/crux/crux/adapters/retrieval/internal/source"
	"github.com/crux/crux/adapters/retrieval/internal/tech"
)

// A sighting is a technology in one project.
type sighting struct {
	*tech.Technology
	project string
	// clues come best first.
	clues []clue
	hint  bool
	// stage says when it is used, if when is set.
	stage setting.Stage
	when  bool
}

// sight sorts a technology's clues by project. Settings and images in a folder
// above a project go with it.
func sight(t *tech.Technology, clues []clue) []sighting {
	slices.SortStableFunc(clues, func(a, b clue) int {
		return cmp.Or(before(!a.hint, !b.hint), int(a.kind)-int(b.kind), int(a.stage)-int(b.stage))
	})
	var all []sighting
	for _, c := range clues {
		own := !c.hint && c.kind != chosen
		i := slices.IndexFunc(all, func(o sighting) bool { return o.project == c.file.project || !own && nested(o.project, c.file.project) })
		switch {
		case i >= 0 && (c.kind != used || len(all[i].clues) < hitsPerFile):
			all[i].clues = append(all[i].clues, c)
		case i < 0 && c.kind != chosen && c.stage != setting.Test:
			all = append(all, sighting{Technology: t, project: c.file.project, clues: []clue{c}, hint: c.hint})
		}
	}
	return all
}

// weigh drops what a more specific technology hides, and says when each of the rest is used.
func weigh(role string, all []sighting) []sighting {
	all = slices.DeleteFunc(all, func(t sighting) bool { return t.setOnly(setting.Test) && !t.has(used) })
	for i := range all {
		all[i].hint = all[i].hint || all[i].setOnly(setting.Development) && !all[i].has(declared) && !all[i].has(used) && role != "database"
	}
	var kept []sighting
	for _, t := range all {
		if !slices.ContainsFunc(all, func(o sighting) bool { return o.hides(t) }) {
			kept = append(kept, t)
		}
	}
	for i, t := range kept {
		var rivals []sighting
		for _, o := range kept {
			if o.Name != t.Name && !o.hint && o.beside(t) {
				rivals = append(rivals, o)
			}
		}
		if !t.hint && (role == "database" || len(t.stages()) > 0) {
			kept[i].stage, kept[i].when = t.timing(role, rivals)
		}
		if extra := t.clues[0].kind == declared && t.clues[0].fallback; extra && !t.hint && len(t.stages()) == 0 {
			kept[i].stage, kept[i].when = setting.Profile, true
		}
		if kept[i].when {
			// The setting is what shows when.
			slices.SortStableFunc(t.clues, func(a, b clue) int {
				return before(a.isSetting() && a.stage <= kept[i].stage, b.isSetting() && b.stage <= kept[i].stage)
			})
		}
	}
	slices.SortStableFunc(kept, func(a, b sighting) int { return cmp.Or(before(!a.hint, !b.hint), int(a.stage)-int(b.stage)) })
	return kept
}

func (t sighting) hides(o sighting) bool {
	if t.hint || t.Name == o.Name {
		return false
	}
	return o.hint && o.Tier > t.Tier || t.beside(o) && (o.Tier > t.Tier || slices.Contains(t.Hides, o.Name))
}

// beside reports whether two sightings are in one application. On the JVM and
// .NET one application is many projects.
func (t sighting) beside(o sighting) bool {
	layered := func(t sighting) bool {
		f := t.clues[0].file
		return f.language == source.XML || f.language == source.JVM || f.language == source.DotNet
	}
	return nested(t.project, o.project) || layered(t) && layered(o)
}

// timing says when t is used, given the others that fill its role.
func (t sighting) timing(role string, rivals []sighting) (stage setting.Stage, only bool) {
	stages := t.stages()
	rivalAt := func(stage setting.Stage) bool {
		return slices.ContainsFunc(rivals, func(o sighting) bool { return slices.Contains(o.stages(), stage) })
	}
	switch contested := slices.ContainsFunc(rivals, func(o sighting) bool { return len(o.stages()) > 0 || role == "database" }); {
	case len(stages) == 0:
		// A driver that nothing imports or selects is on offer, no more.
		if rivalAt(setting.Base) && !t.has(used) && !t.has(marked) && !rivalAt(setting.Production) {
			return setting.Profile, true
		}
		return setting.Base, false
	case contested && t.fallsBack() && slices.ContainsFunc(rivals, sighting.insists):
		return setting.Profile, true
	case contested:
		if t.insists() {
			rivals = slices.DeleteFunc(rivals, sighting.fallsBack)
		}
		return stages[0], !rivalAt(stages[0]) || stages[0] >= setting.Profile
	case t.has(declared) || t.has(marked) || t.has(used):
		return setting.Base, false
	}
	return stages[0], stages[0] != setting.Base || t.clues[0].fallback
}

// insists reports whether a base setting names t outright.
func (t sighting) insists() bool {
	return slices.ContainsFunc(t.clues, func(c clue) bool { return c.isSetting() && c.stage == setting.Base && !c.fallback })
}

// fallsBack reports whether base settings name t only for when a variable is unset.
func (t sighting) fallsBack() bool { return slices.Contains(t.stages(), setting.Base) && !t.insists() }

func (t sighting) has(kind clueKind) bool {
	return slices.ContainsFunc(t.clues, func(c clue) bool { return c.kind == kind && !c.hint })
}

// stages returns, in order, those at which settings select t.
func (t sighting) stages() []setting.Stage {
	var stages []setting.Stage
	for _, c := range t.clues {
		if c.isSetting() {
			stages = append(stages, c.stage)
		}
	}
	slices.Sort(stages)
	return slices.Compact(stages)
}

func (t sighting) setOnly(stage setting.Stage) bool {
	stages := t.stages()
	return len(stages) > 0 && stages[0] >= stage
}

func (c clue) isSetting() bool { return c.kind == configured || c.kind == chosen }

package retrieval

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/internal/filekind"
)

const (
	maxRules = 2
	// bindsAgents is the score of a rule on whether an agent may write the code at all.
	bindsAgents = 100
)

// A rule is a sentence of an instruction file that demands or forbids something.
type rule struct {
	hit
	score float64
}

func (s *search) findRules(p *probe) []hit {
	// The roles that the batch asks about say what else the work touches, such as migrations.
	synonyms := slices.Concat(slices.Sorted(maps.Keys(s.roles)), p.terms)
	q := s.parseTerms(s.batch.Terms, synonyms[:min(len(synonyms), max(0, maxTerms-len(s.batch.Terms)))])
	var rules []rule
	var r reader
	for _, f := range s.files {
		if f.kind != filekind.Rules || len(p.in) > 0 && !p.in.match(f) || !s.governs(f) || s.ctx.Err() != nil {
			continue
		}
		data := s.read(&r, f).Data
		if record := filekind.OfFolder(path.Dir(f.path)) == filekind.Rules; record && isWithdrawn(data) {
			continue
		}
		for offset, sentence := range sentences(data) {
			score := scoreRule(q, f, sentence)
			if shows, ok := s.shows(p, []byte(sentence), shorten(sentence)); ok && score > 0 {
				rules = append(rules, rule{hit{file: f, offset: int32(offset), shows: shows}, score})
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b rule) int {
		return cmp.Or(cmp.Compare(b.score, a.score), len(path.Dir(b.file.path))-len(path.Dir(a.file.path)))
	})
	var hits []hit
	for i, r := range rules {
		if len(hits) < maxRules && (i == 0 || r.score < bindsAgents) && !slices.ContainsFunc(hits, func(h hit) bool { return h.shows == r.shows }) {
			hits = append(hits, r.hit)
		}
	}
	return hits
}

// governs reports whether an instruction file covers the work: it stands at the
// top, or above code that the request is about.
func (s *search) governs(f *file) bool {
	dir, _ := path.Split(f.path)
	if dir == "" || dir == ".github/" || strings.HasPrefix(dir, "doc") || strings.HasPrefix(dir, ".cursor/") ||
		filekind.OfFolder(dir) == filekind.Rules || s.projects.isNamed(f) {
		return true
	}
	ranked := s.subject().ranked()
	return slices.ContainsFunc(ranked[:min(len(ranked), 2)], func(r rankedFile) bool { return strings.HasPrefix(r.path, dir) })
}

func isWithdrawn(record []byte) bool {
	_, status, _ := bytes.Cut(bytes.ToLower(record), []byte("status"))
	return containsAny(string(status[:min(len(status), 40)]), "superseded", "deprecated", "rejected", "proposed")
}

func scoreRule(q *query, f *file, sentence string) float64 {
	words := " " + strings.Join(scan.Parts(strings.ToLower(sentence)), " ") + " "
	forAgents := !strings.HasPrefix(f.name, "contributing") && filekind.OfFolder(path.Dir(f.path)) != filekind.Rules
	strict := containsAny(words, " must ", " never ", " always ", " do not ", " don t ", " not allowed ", " forbidden ", " not accept", " not be accepted ", " may not ", " shall ")
	plain := containsAny(words, " should ", " only ", " avoid ", " prefer ", " we use ", " we will ", " required ", " every ", " not ") ||
		forAgents && (containsAny(words, " all ", " go through ", " goes through ") || strings.HasPrefix(words, " use ") || strings.HasPrefix(words, " keep ") || strings.HasPrefix(words, " no "))
	// How to deal with the project's people is no rule for its code.
	manners := containsAny(words, " issue ", " issues ", " discussion", " conduct ", " licens", " hesitate ", " worry ", " welcome ", " thank",
		" maintainer", " sign off ", " signed off ", " commit message", " fork ", " cla ", " if you ", " you don t ", " you do not ")
	dangles := slices.ContainsFunc([]string{" the same ", " it ", " that ", " they ", " these ", " this is ", " otherwise "}, func(start string) bool {
		return strings.HasPrefix(words, start)
	})
	if !strict && !plain || dangles || strings.HasSuffix(sentence, "?") || strings.HasSuffix(sentence, ":") || strings.Count(words, " ") < 4 {
		return 0
	}
	namesAgents := containsAny(words, " llm ", " llms ", " ai generated ", " ai assist", " ai tools ", " coding agent", " generative ai ")
	aboutAgents := namesAgents && containsAny(words, " code ", " contribut", " pull request", " prs ", " patches ")
	bearing := 0.0
	if terms := q.in([]byte(sentence)); terms&q.telling != 0 || forAgents && terms&^q.vague != 0 {
		bearing = q.weigh(terms)
	}
	switch {
	case aboutAgents && strict:
		return bindsAgents
	case manners, namesAgents && !forAgents:
		return 0
	case bearing > 0 && strict && forAgents, bearing >= 1 && (strict || forAgents), bearing >= 2:
		return 1 + bearing + float64(before(!strict, strict))/4
	case forAgents && strict && containsAny(words, " any change", " every change", " all changes", " any code ", " new dependenc", " before you finish", " before committing"):
		return 0.5
	case strings.HasPrefix(words, " every ") && strings.Contains(words, " must ") && !containsAny(words, " pull request", " pr ", " commit", " contribut", " release"):
		return 0.5
	}
	return 0
}

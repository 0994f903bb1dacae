package retrieval

import (
	"bytes"
	"cmp"
	"maps"
	"math/bits"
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
	// In a file of more bytes than longRules, some rule shares a word with any request.
	longRules = 4000
)

// A rule is a sentence of an instruction file that demands or forbids something.
type rule struct {
	hit
	score float64
}

func (s *search) findRules(p *probe) []hit {
	// The roles that the batch asks about say what else the work touches, such as migrations.
	// Nearly every batch asks about some of them.
	roles := slices.DeleteFunc(slices.Sorted(maps.Keys(s.roles)), func(role string) bool {
		return among(" testing framework language database build linter docs config ui ", role)
	})
	parse := func(synonyms []string) *query {
		return s.parseTerms(s.batch.Terms, synonyms[:min(len(synonyms), max(0, maxTerms-len(s.batch.Terms)))])
	}
	broad, narrow := parse(slices.Concat(roles, p.terms)), parse(roles)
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
		q, long := broad, len(data) > longRules
		if long {
			q = narrow
		}
		for offset, sentence := range sentences(data) {
			score := scoreRule(q, f, sentence, long)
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

func scoreRule(q *query, f *file, sentence string, long bool) float64 {
	words := " " + strings.Join(scan.Parts(strings.ToLower(sentence)), " ") + " "
	forAgents := !strings.HasPrefix(f.name, "contributing") && filekind.OfFolder(path.Dir(f.path)) != filekind.Rules
	strict := !strings.Contains(words, " they do") && containsAny(words, " must ", " never ", " always ", " do not ", " don t ", " not allowed ", " forbidden ", " not accept", " not be accepted ", " may not ", " shall ")
	plain := containsAny(words, " should ", " only ", " avoid ", " prefer ", " we use ", " we will ", " required ", " every ", " not ") ||
		forAgents && (strings.HasPrefix(words, " all ") || containsAny(words, " for all ", " in all ", " go through ", " goes through ") || strings.HasPrefix(words, " use ") || strings.HasPrefix(words, " keep ") || strings.HasPrefix(words, " no "))
	// How to deal with the project's people is no rule for its code.
	manners := containsAny(words, " issue ", " issues ", " discussion", " conduct ", " licens", " hesitate ", " worry ", " welcome ", " thank",
		" maintainer", " sign off ", " signed off ", " commit message", " fork ", " whenever you ", " cla ", " contributions must follow ", " if you ", " you don t ", " you do not ")
	dangles := slices.ContainsFunc([]string{" the same ", " it ", " that ", " they ", " these ", " this is ", " otherwise "}, func(start string) bool {
		return strings.HasPrefix(words, start)
	})
	if !strict && !plain || dangles || strings.HasSuffix(sentence, "?") || strings.HasSuffix(sentence, ":") || strings.Count(words, " ") < 4 {
		return 0
	}
	namesAgents := containsAny(words, " llm ", " llms ", " ai generated ", " ai assist", " ai tools ", " coding agent", " generative ai ")
	aboutAgents := namesAgents && containsAny(words, " code ", " contribut", " pull request", " prs ", " patches ")
	bearing := q.bearing(sentence, forAgents, long)
	switch {
	case aboutAgents && strict:
		return bindsAgents
	case manners, namesAgents && !forAgents:
		return 0
	case bearing > 0 && strict && forAgents, bearing >= 1 && (strict || forAgents), bearing >= 2:
		return 1 + bearing + float64(before(!strict, strict))/4
	case forAgents && strict && containsAny(words, " any change", " every change", " all changes", " any code ", " new dependenc", " before you finish", " before committing"):
		return 0.5
	case (!long || containsAny(words, " query ", " queries ", " endpoint", " table ")) && strings.HasPrefix(words, " every ") && strings.Contains(words, " must ") && !containsAny(words, " pull request", " pr ", " commit", " contribut", " release"):
		return 0.5
	}
	return 0
}

// bearing weighs the terms that a rule is about. Those in its examples of code,
// or past where it is cut, do not count.
func (q *query) bearing(sentence string, forAgents, long bool) float64 {
	var prose []string
	for i, piece := range strings.Split(shorten(sentence), "`") {
		if i%2 == 0 || q.hasSymbol(q.in([]byte(piece))) {
			prose = append(prose, strings.Fields(piece)...)
		}
	}
	text := strings.Join(prose, " ")
	terms := q.in([]byte(text))
	const subjectWords = 4
	switch {
	case terms&q.telling == 0 && (!forAgents || terms&^q.vague == 0):
		return 0
	case slices.Contains(scan.Parts(text), "tests") || slices.Contains(scan.Parts(text), "test"):
		if bits.OnesCount64(uint64(terms&q.telling)) < 2 {
			return 0 // it is about testing, whatever else it mentions
		}
	case long && bits.OnesCount64(uint64(terms&^q.vague)) < 2 && terms&q.symbols == 0:
		if q.in([]byte(strings.Join(prose[:min(len(prose), subjectWords)], " ")))&^q.vague == 0 {
			return 0
		}
	}
	return q.weigh(terms)
}

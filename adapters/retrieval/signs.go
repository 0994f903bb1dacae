package retrieval

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/glob"
	"github.com/crux/crux/adapters/retrieval/internal/manifest"
	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/setting"
	"github.com/crux/crux/adapters/retrieval/internal/source"
	"github.com/crux/crux/adapters/retrieval/internal/tech"
	"github.com/crux/crux/internal/filekind"
)

// A clue is one sign of a technology, seen in the repository.
type clue struct {
	hit
	kind clueKind
}

// clueKind orders clues by how well each serves as the citation.
type clueKind uint8

const (
	configured clueKind = iota
	declared
	marked
	used
	// chosen is a setting that means nothing unless the library is there.
	chosen
)

// planSign returns a function that gives the sign's clues after the pass, or
// nil if the repository cannot have any.
func (s *search) planSign(role string, sign tech.Sign) func() []clue {
	switch sign.Kind {
	case tech.Dependency:
		return s.planDeclared(role, sign)
	case tech.Import, tech.Word:
		if sign.Language != "" && !s.languages[sign.Language] {
			return nil
		}
		if sign.Kind == tech.Import {
			return cluesOf(s.watchImports(sign.Language, productCode(sign.Language), []string{sign.Text}, nil), used)
		}
		return cluesOf(s.watch(&watch{language: sign.Language, reads: productCode(sign.Language), once: true, needles: []scan.Needle{{Text: sign.Text}}}), used)
	case tech.File:
		return func() []clue { return s.markerFiles(role, sign) }
	case tech.Sources:
		return func() []clue { return s.sourceFiles(sign.Text) }
	case tech.Image:
		return cluesOf(s.watchSetting(func(entry setting.Setting, key, value string) (hit, bool) {
			if !strings.HasSuffix(key, "image") {
				return hit{}, false
			}
			name, _, _ := strings.Cut(path.Base(value), ":")
			return hit{hint: !sign.Alone || entry.Stage == setting.Development}, name == sign.Text
		}), used)
	}
	want, kind := strings.ToLower(sign.Detail), configured
	if sign.Kind == tech.Choice {
		kind = chosen
	}
	// A host under any key is a placeholder if it is a fallback or stands in a sample file.
	host := sign.Kind == tech.Setting && sign.Text == "*"
	w := s.watchSetting(func(entry setting.Setting, key, value string) (hit, bool) {
		at := strings.Index(value, want)
		return hit{stage: entry.Branch}, at >= 0 && (at == 0 || value[at-1]-'a' >= 26) && glob.Text(sign.Text, key) && (!host || !entry.Fallback)
	})
	if reads := w.reads; host {
		w.reads = func(f *file) bool { return reads(f) && !filekind.Sample(f.name) }
	}
	return cluesOf(w, kind)
}

func (s *search) watchSetting(take func(entry setting.Setting, key, value string) (hit, bool)) *watch {
	return s.watch(&watch{setting: take, reads: func(f *file) bool { return f.kind == filekind.Code && f.purpose < forChores }})
}

func cluesOf(w *watch, kind clueKind) func() []clue {
	return func() []clue {
		clues := make([]clue, len(w.hits))
		for i, h := range w.hits {
			clues[i] = clue{h, kind}
		}
		return clues
	}
}

func (s *search) planDeclared(role string, sign tech.Sign) func() []clue {
	var usages []usage
	deps, pattern, hasManifest := s.dependencies(), "", false
	for i := range deps {
		if d := &deps[i]; d.ecosystem == sign.Language {
			if !hasManifest {
				pattern, hasManifest = manifest.Key(sign.Language, sign.Text), true
			}
			if d.is(pattern) {
				usages = append(usages, s.watchUsage(d, sign))
			}
		}
	}
	if len(usages) == 0 {
		// A folder of Python scripts declares nothing, so its imports must do.
		if sign.Alone = false; sign.Language == source.Python && s.languages[source.Python] && !hasManifest {
			return cluesOf(s.watchImports(source.Python, productCode(source.Python), sign.Modules(strings.TrimRight(sign.Text, "-*"))[:1], nil), used)
		}
		return nil
	}
	return func() []clue {
		var clues []clue
		for _, u := range usages {
			if counts, hint := u.standing(tech.Tooling(role)); counts {
				h := u.dependency.hit()
				h.hint, h.fallback = hint, u.dependency.Optional && !u.dependency.Dev
				clues = append(clues, clue{h, declared})
				if use, ok := u.found(); ok {
					use.hint = hint
					clues = append(clues, clue{use, used})
				}
			}
		}
		return clues
	}
}

// markerFiles returns, for each project, the first file that bears the sign.
func (s *search) markerFiles(role string, sign tech.Sign) []clue {
	var clues []clue
	var r reader
	for _, f := range s.matching(sign.Text, func(f *file) bool {
		asked := f.kind == filekind.Test && role == "testing" || f.kind == filekind.Doc && role == "docs"
		if (role == "deploy" || role == "proxy") && f.stage() >= setting.Development {
			return false
		}
		return (f.kind == filekind.Code || asked) && f.purpose != forOthers && (tech.Tooling(role) || f.purpose != forChores && f.purpose != forCI)
	}) {
		if s.ctx.Err() != nil || slices.ContainsFunc(clues, func(c clue) bool { return c.file.project == f.project }) {
			continue
		}
		if text := s.read(&r, f); bytes.Contains(text.Data, []byte(sign.Detail)) {
			if f.language == source.SQL && strings.HasPrefix(sign.Detail, "+") || strings.HasPrefix(sign.Detail, "migrate:") {
				text.Language = source.Prose // migration tools put their directives in comments
			}
			for offset, code := range text.CodeLines {
				if bytes.Contains(code, []byte(sign.Detail)) && len(code) > 3 {
					clues = append(clues, clue{hit{file: f, offset: int32(offset)}, marked})
					break
				}
			}
		}
	}
	return clues
}

// sourceFiles returns a file with the extension, if a fair share of the code has it.
func (s *search) sourceFiles(extension string) []clue {
	const share = 6 // one file in so many
	shipped := productCode("")
	files, total := s.matching("*"+extension, shipped), 0
	if len(files) == 0 {
		return nil
	}
	for _, f := range s.files {
		if shipped(f) && f.language != source.SQL {
			total++
		}
	}
	if len(files)*share >= total {
		for _, f := range files {
			for offset := range s.keep(f).CodeLines {
				return []clue{{hit{file: f, offset: int32(offset)}, used}}
			}
		}
	}
	return nil
}

// compareUses prefers where a library is set up, near the top, to where it is called.
func compareUses(a, b hit) int {
	return cmp.Or(before(a.file.purpose < forMigrations, b.file.purpose < forMigrations), compareDepth(a.file, b.file))
}

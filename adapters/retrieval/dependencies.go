package retrieval

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/manifest"
	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
	"github.com/crux/crux/adapters/retrieval/internal/tech"
	"github.com/crux/crux/adapters/retrieval/internal/tree"
	"github.com/crux/crux/internal/filekind"
)

// A dependency is one that a manifest of the root declares.
type dependency struct {
	manifest.Dependency
	file      *file
	ecosystem source.Language
	key       string
}

func (s *search) readManifests() []dependency {
	var manifests []*file
	for _, f := range s.files {
		// .NET gives tests a project of their own.
		if f.isManifest() || f.purpose == forDependencies && f.kind == filekind.Test && strings.HasSuffix(f.name, "proj") {
			manifests = append(manifests, f)
		}
	}
	slices.SortFunc(manifests, compareDepth)
	found, gaps := make([][]dependency, len(manifests)), make([]error, len(manifests))
	s.each(len(manifests), func(r *reader, i int) {
		f := manifests[i]
		format, data := manifest.FormatOf(f.lower), s.read(r, f).Data
		deps, err := format.Parse(f.lower, data)
		switch {
		case s.tree.Why(f.path) == tree.Binary:
			gaps[i] = errors.New(f.path + " is UTF-16 or binary, so its dependencies are missing; save it as UTF-8")
		case err != nil && len(data) > 0:
			// The parser's message may quote the file, and so a secret.
			unparsed := f.path + " could not be parsed, so its dependencies may be missing"
			// Further down, such a file is as often a template.
			if s.note(unparsed); f.project == "" {
				gaps[i] = errors.New(unparsed)
			}
		}
		for _, d := range deps {
			d.Dev = d.Dev || f.kind == filekind.Test
			found[i] = append(found[i], dependency{d, f, format.Ecosystem, manifest.Key(format.Ecosystem, d.Name)})
		}
	})
	s.gap = cmp.Or(gaps...)
	return slices.Concat(found...)
}

// is reports whether pattern names d. On the JVM it may leave out the group.
func (d *dependency) is(pattern string) bool {
	return matchesName(pattern, d.key, ":")
}

func (d *dependency) hit() hit { return hit{file: d.file, offset: int32(d.Offset)} }

// A usage finds the code that uses a dependency.
type usage struct {
	dependency *dependency
	// watch is nil for a dependency that needs no import.
	watch *watch
}

// watchUsage shares one watch among the projects that declare the same thing.
func (s *search) watchUsage(d *dependency, sign tech.Sign) usage {
	modules := sign.Modules(d.Name)
	if len(modules) == 0 {
		return usage{dependency: d}
	}
	key := string(d.ecosystem) + ":" + strings.Join(modules, "|")
	if s.usages[key] == nil {
		s.usages[key] = s.watchModules(d.ecosystem, modules)
	}
	return usage{d, s.usages[key]}
}

func (s *search) watchModules(language source.Language, modules []string) *watch {
	reads := productCode(language)
	switch language {
	case source.Go, source.JS:
		return s.watchImports(language, reads, modules, nil)
	case source.Python:
		w := s.watchImports(language, reads, modules, nil)
		imports := w.judge
		w.judge = func(m match) (hit, bool) {
			if namedInSettings(m) {
				return hit{}, true
			}
			return imports(m)
		}
		return w
	}
	w := &watch{language: language, reads: reads, once: true}
	for _, word := range modules {
		w.needles = append(w.needles, scan.Needle{Text: word})
	}
	return s.watch(w)
}

// namedInSettings recognises a module that Django loads by name: an entry of a
// list such as INSTALLED_APPS, or a dotted path to a backend.
func namedInSettings(m match) bool {
	lead, rest := bytes.TrimSpace(m.line[:m.start]), bytes.TrimSpace(m.line[m.end:])
	if !bytes.HasSuffix(lead, []byte(`"`)) && !bytes.HasSuffix(lead, []byte(`'`)) || len(rest) < 2 {
		return false
	}
	return len(lead) == 1 && (rest[0] == '.' || len(rest) == 2 && rest[1] == ',') ||
		bytes.Contains(lead, []byte("_APPS")) || bytes.Contains(lead, []byte("BACKEND")) && rest[0] == '.'
}

// productCode accepts the code that ships, in one language or, given none, in any.
func productCode(language source.Language) func(*file) bool {
	return func(f *file) bool {
		return f.kind == filekind.Code && f.purpose < forChores &&
			(f.language == language || language == "" && (f.language.Programming() || f.language == source.SQL))
	}
}

// found returns the best line that uses the dependency, in the code that its manifest serves.
func (u usage) found() (best hit, ok bool) {
	if u.watch == nil {
		return hit{}, false
	}
	folder := u.dependency.file.manifestFolder()
	for _, h := range u.watch.hits {
		tool := u.dependency.Dev && strings.Contains(h.file.name, ".config.")
		if strings.HasPrefix(h.file.path, folder) && !tool && (!ok || compareUses(h, best) < 0) {
			best, ok = h, true
		}
	}
	return best, ok
}

// standing says what a dependency shows: nothing, a hint, or that it is used.
// Bundlers ship JavaScript's development dependencies if the code imports them.
func (u usage) standing(tooling bool) (counts, hint bool) {
	d := u.dependency
	_, imported := u.found()
	switch {
	case imported:
		return true, d.Dev && !tooling && d.ecosystem != source.JS
	case d.Indirect && (u.watch != nil || d.ecosystem != source.Python), d.Dev && !tooling:
		return false, false
	}
	return true, u.watch != nil || d.Optional && !d.Dev
}

func (s *search) planDependency(p *probe) func() []hit {
	type declared struct {
		usage
		tooling bool
	}
	var all []declared
	deps := s.dependencies()
	for i := range deps {
		d := &deps[i]
		if p.reads(d.file) && slices.ContainsFunc(p.Dependency, func(name string) bool { return d.is(manifest.Key(d.ecosystem, name)) }) {
			sign, tooling := s.knownAs(d)
			all = append(all, declared{s.watchUsage(d, sign), tooling})
		}
	}
	return func() []hit {
		var hits []hit
		for _, u := range all {
			d, h := u.dependency, u.dependency.hit()
			counts, hint := u.standing(u.tooling)
			shows, ok := s.shows(p, s.line(h), d.Name)
			if !ok || !counts && d.Indirect {
				continue
			}
			h.shows, h.hint = shows, hint || !counts
			hits = append(hits, h)
			if use, ok := u.found(); ok {
				use.shows, use.hint = h.shows, h.hint
				hits = append(hits, use)
			}
		}
		return hits
	}
}

// knownAs returns what the roles say of how d is used, and whether it is a tool.
func (s *search) knownAs(d *dependency) (sign tech.Sign, tooling bool) {
	for _, role := range tech.Roles() {
		for _, t := range s.technologies(role) {
			for _, sign := range t.Signs {
				if sign.Kind == tech.Dependency && sign.Language == d.ecosystem && d.is(manifest.Key(d.ecosystem, sign.Text)) {
					return sign, tech.Tooling(role)
				}
			}
		}
	}
	return tech.Sign{Language: d.ecosystem}, false
}

func (s *search) technologies(role string) []tech.Technology {
	if s.known[role] == nil {
		s.known[role] = tech.In(role)
	}
	return s.known[role]
}

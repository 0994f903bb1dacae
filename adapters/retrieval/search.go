package retrieval

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/crux/crux/adapters/retrieval/internal/glob"
	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
	"github.com/crux/crux/adapters/retrieval/internal/tech"
	"github.com/crux/crux/adapters/retrieval/internal/tree"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/filekind"
	"github.com/crux/crux/internal/workers"
	"github.com/crux/crux/ports"
)

// A search is the state of one call to Retrieve.
type search struct {
	ctx   context.Context
	batch ports.Batch
	tree  *tree.Tree
	// files are sorted by path. No secret or vendored file is among them.
	files       []*file
	byExtension map[string][]*file
	languages   map[source.Language]bool
	projects    projects

	watches []*watch
	// dependencies and subject are worked out only if a probe needs them.
	dependencies func() []dependency
	subject      func() *query
	catalog      func() []*model
	needCatalog  func()
	markContexts func()
	history      func() map[string][]source.Alteration
	// These let probes that ask the same thing share the work.
	known  map[string][]tech.Technology
	roles  map[string]func() []sighting
	usages map[string]*watch
	terms  map[scan.Needle]*watch
	// cited holds the text of the few files that are looked at again after the pass.
	cited map[*file]*source.Text
	// shown holds the names in the evidence so far, which a broad search need not repeat.
	shown map[string]bool
	// listsRelations is set if the batch asks for references, which outline the models as well.
	listsRelations bool
	// gap names a manifest that could not be read. The person must hear of it,
	// since "none found" may then be false.
	gap error

	mu    sync.Mutex
	notes map[string]bool
}

func newSearch(ctx context.Context, batch ports.Batch, probes []*probe) (*search, error) {
	s := &search{
		ctx: ctx, batch: batch, tree: tree.New(batch.Root), byExtension: map[string][]*file{}, languages: map[source.Language]bool{},
		known: map[string][]tech.Technology{}, usages: map[string]*watch{}, terms: map[scan.Needle]*watch{},
		roles: map[string]func() []sighting{}, cited: map[*file]*source.Text{}, notes: map[string]bool{}, shown: map[string]bool{},
	}
	s.dependencies = sync.OnceValue(s.readManifests)
	s.subject = sync.OnceValue(func() *query { return s.newQuery(batch.Terms, synonymsOf(probes)) })
	s.history = sync.OnceValue(s.alterations)
	planned := sync.OnceValue(s.planCatalog)
	s.catalog, s.needCatalog = func() []*model { return planned()() }, func() { planned() }
	tests := slices.ContainsFunc(probes, func(p *probe) bool { return slices.Contains(p.kinds, filekind.Test) })
	paths, err := s.tree.Walk(ctx, func(dir string) bool {
		kind := filekind.OfFolder(dir)
		return kind != filekind.Vendored && kind != filekind.Example && (tests || kind != filekind.Test)
	})
	if err != nil {
		return nil, err
	}
	all := make([]file, len(paths))
	s.each(len(paths), func(_ *reader, i int) { all[i] = newFile(paths[i]) })
	for i := range all {
		if f := &all[i]; f.kind != filekind.Secret && f.kind != filekind.Vendored && (tests || f.kind != filekind.Test) {
			extension := path.Ext(f.name)
			f.index = int32(len(s.files))
			s.files, s.byExtension[extension] = append(s.files, f), append(s.byExtension[extension], f)
			s.languages[f.language] = true
		}
	}
	s.projects = findProjects(s.files, batch.Request)
	s.markContexts = s.planContexts()
	return s, ctx.Err()
}

// A reader is one goroutine's memory, used again for each file.
type reader struct {
	buffer   []byte
	text     source.Text
	progress []progress
}

// read returns f's text, which is empty if f was skipped and good until the next read.
func (s *search) read(r *reader, f *file) *source.Text {
	data := s.tree.Read(f.path, &r.buffer, source.Generated)
	if f.size == 0 {
		f.size = int32(len(data))
	} else if int(f.size) != len(data) {
		s.note(f.path + " changed during the search")
		data = nil
	}
	r.text.Reset(data, f.language)
	return &r.text
}

// keep is read for a file whose text must last.
func (s *search) keep(f *file) *source.Text {
	if s.cited[f] == nil {
		s.cited[f] = s.read(new(reader), f)
	}
	return s.cited[f]
}

// line returns the line of a hit, or nothing if its file has changed.
func (s *search) line(h hit) []byte {
	text := s.keep(h.file)
	line, _ := text.Line(min(int(h.offset), len(text.Data)))
	return line
}

// each calls do for 0 to n-1, in parallel, until the context ends.
func (s *search) each(n int, do func(r *reader, i int)) {
	const maxReaders = 16
	workers.Each(s.ctx, n, maxReaders, do)
}

// matching returns the files that match a glob and that accept takes, the shallowest first.
func (s *search) matching(pattern string, accept func(*file) bool) []*file {
	globs, candidates := compileGlobs(pattern), s.files
	if extension := path.Ext(globs[0].Suffix()); extension != "" {
		candidates = s.byExtension[extension]
	} else if strings.HasSuffix(pattern, ".y*ml") {
		candidates = slices.Concat(s.byExtension[".yml"], s.byExtension[".yaml"])
	}
	var found []*file
	for _, f := range candidates {
		if globs.match(f) && accept(f) {
			found = append(found, f)
		}
	}
	slices.SortFunc(found, compareDepth)
	return found
}

func (s *search) note(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notes[text] = true
}

func (s *search) report() domain.Search {
	const maxNotes = 10
	report := domain.Search{Skipped: s.tree.Skipped(), Notes: slices.Sorted(maps.Keys(s.notes))}
	if len(report.Notes) > maxNotes {
		report.Notes = append(report.Notes[:maxNotes], "further notes were left out")
	}
	for _, f := range s.files {
		if f.size > 0 {
			report.Files++
		}
	}
	return report
}

// matchesName reports whether a pattern, in which "*" is any text, names key.
// A key may be named without the scopes that lead up to a separator.
func matchesName(pattern, key string, separator string) bool {
	for more := true; more; _, key, more = strings.Cut(key, separator) {
		if glob.Text(pattern, key) {
			return true
		}
	}
	return false
}

package retrieval

import (
	"slices"
	"sync"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/setting"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

const (
	// longLine is longer than any line that a person writes. Of such a line,
	// only the text around a match is judged.
	longLine    = 2000
	hitsPerFile = 12
)

// A hit is a line that may become evidence.
type hit struct {
	file   *file
	shows  string
	offset int32
	// matches is set on a file's first hit, and counts them in the whole file.
	matches int32
	// defines marks a line that introduces the thing found, rather than using it.
	defines bool
	hint    bool
	// stage is that of a setting, and when is set if the hit holds only then.
	stage setting.Stage
	when  bool
	// fallback marks a setting that the environment may replace, or a dependency of an extra.
	fallback bool
}

// A watch is something that the pass looks out for: needles, settings or both.
type watch struct {
	reads func(*file) bool
	// language, if set, is the only one that it reads.
	language source.Language
	needles  []scan.Needle
	// judge decides whether a match outside comments is a hit. Nil takes any.
	judge func(m match) (hit, bool)
	// setting is given each setting, with its key and value in lower case.
	setting func(s setting.Setting, key, value string) (hit, bool)
	// once stops at a file's first hit, and untilDefined at its first that defines.
	once, untilDefined bool
	// apart gives it a pass of its own: it reads few files, and its needles would slow the reading of the rest.
	apart bool

	// hits are in the order of the files, and matches counts before any cap.
	hits    []hit
	matches int
}

// A match is a needle found in a line.
type match struct {
	needle     int
	language   source.Language
	line       []byte
	start, end int
}

func (s *search) watch(w *watch) *watch {
	s.watches = append(s.watches, w)
	return w
}

// A pass reads each file once, on behalf of every watch.
type pass struct {
	*search
	watches []*watch
	// finders has one for each language that some watch is limited to, and one
	// for the rest, so that Python's words do not slow the reading of Go.
	finders map[source.Language]func() finder
	// configured are the watches that want settings.
	configured []int
}

// A finder matches the needles of several watches.
type finder struct {
	*scan.Matcher
	owners []owner
}

// An owner is a needle's watch, and its place among that watch's needles.
type owner struct{ watch, needle int }

func (p *pass) newFinder(language source.Language) finder {
	var needles []scan.Needle
	var owners []owner
	for i, w := range p.watches {
		for j, needle := range w.needles {
			if w.language == "" || w.language == language {
				needles, owners = append(needles, needle), append(owners, owner{i, j})
			}
		}
	}
	return finder{scan.New(needles), owners}
}

// A yield is what one watch found in one file.
type yield struct {
	watch, matches int
	hits           []hit
}

func (s *search) scan() {
	for _, apart := range [...]bool{false, true} {
		if watches := slices.DeleteFunc(slices.Clone(s.watches), func(w *watch) bool { return w.apart != apart }); len(watches) > 0 {
			s.scanFor(watches)
		}
	}
}

func (s *search) scanFor(watches []*watch) {
	p := pass{search: s, watches: watches, finders: map[source.Language]func() finder{}}
	p.finders[""] = sync.OnceValue(func() finder { return p.newFinder("") })
	for i, w := range watches {
		if p.finders[w.language] == nil {
			p.finders[w.language] = sync.OnceValue(func() finder { return p.newFinder(w.language) })
		}
		if w.setting != nil {
			p.configured = append(p.configured, i)
		}
	}
	yields := make([][]yield, len(s.files))
	s.each(len(s.files), func(r *reader, i int) {
		f := s.files[i]
		if f.language != source.Asset && slices.ContainsFunc(watches, func(w *watch) bool { return w.reads(f) }) {
			yields[i] = p.visit(r, f)
		}
	})
	for _, found := range yields {
		for _, y := range found {
			w := watches[y.watch]
			w.hits, w.matches = append(w.hits, y.hits...), w.matches+y.matches
		}
	}
}

package retrieval

import (
	"regexp"
	"sync"

	"github.com/crux/crux/adapters/retrieval/internal/scan"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

var entitySet = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bDbSet<(?:\w+\.)*(\w+)>`) })

// planContexts returns a function that marks, once the pass is over, the files of the classes that
// an Entity Framework context stores. Such a class is a plain one, and shows nothing of it itself.
func (s *search) planContexts() func() {
	if !s.languages[source.DotNet] {
		return func() {}
	}
	contexts := s.watch(&watch{
		language: source.DotNet, once: true, needles: []scan.Needle{{Text: "DbSet<"}},
		reads: func(f *file) bool { return f.language == source.DotNet && mayStore(f) },
	})
	return sync.OnceFunc(func() {
		stored := map[string]bool{}
		for _, h := range contexts.hits {
			for _, code := range s.keep(h.file).CodeLines {
				if set := entitySet().FindSubmatch(code); set != nil {
					stored[string(set[1])] = true
				}
			}
		}
		for _, f := range s.byExtension[".cs"] {
			if stored[f.title()] && f.purpose <= forLogic {
				f.purpose, f.inContext = forModels, true
			}
		}
	})
}

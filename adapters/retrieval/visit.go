package retrieval

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/setting"
	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// A visit is the pass through one file.
type visit struct {
	*pass
	file *file
	text *source.Text
	// progress has an entry for each watch, which is stale unless it names this file.
	progress []progress
	touched  []int
}

type progress struct {
	file *file
	done bool
	// judged is the end of the last line that gave a hit.
	judged, matches int
	hits            []hit
}

func (p *pass) visit(r *reader, f *file) []yield {
	if r.progress == nil {
		r.progress = make([]progress, len(p.watches))
	}
	v := visit{pass: p, file: f, text: p.read(r, f), progress: r.progress}
	build := p.finders[f.language]
	if build == nil {
		build = p.finders[""]
	}
	finder := build()
	finder.Find(v.text.Data, func(needle, start, end int) { v.match(finder.owners[needle], start, end) })
	if len(p.configured) > 0 && setting.Holds(f.lower, f.language) {
		v.settings()
	}
	var found []yield
	for _, i := range v.touched {
		if at := v.progress[i]; len(at.hits) > 0 {
			at.hits[0].matches = int32(at.matches)
			found = append(found, yield{i, at.matches, at.hits})
		}
	}
	return found
}

func (v *visit) enter(watch int) *progress {
	at := &v.progress[watch]
	if at.file != v.file {
		*at = progress{file: v.file, done: !v.watches[watch].reads(v.file)}
		v.touched = append(v.touched, watch)
	}
	return at
}

func (v *visit) match(o owner, start, end int) {
	w, at := v.watches[o.watch], v.enter(o.watch)
	if at.matches++; at.done || start < at.judged {
		return
	}
	h, ok, judged := hit{}, true, 0
	if w.judge != nil {
		line, offset := v.text.Line(start)
		if len(line) > longLine {
			offset = max(offset, start-maxQuote/2)
			line, _, _ = bytes.Cut(v.text.Data[offset:min(len(v.text.Data), end+maxQuote)], []byte("\n"))
		}
		h, ok = w.judge(match{o.needle, v.file.language, line, start - offset, min(end-offset, len(line))})
		if !w.untilDefined {
			judged = offset + len(line)
		}
	}
	// Lexing costs most, so it comes last.
	if ok && !at.has(h) && !v.text.InComment(start) && !inLibraryTable(v.file, v.text.Data, start) {
		at.add(w, h, start)
		at.judged = judged
	}
}

func (v *visit) settings() {
	for _, entry := range setting.All(v.file.lower, v.text, v.file.stage()) {
		key, value := strings.ToLower(entry.Key), strings.ToLower(entry.Value)
		for _, i := range v.configured {
			if at := v.enter(i); !at.done {
				if h, ok := v.watches[i].setting(entry, key, value); ok {
					h.stage, h.fallback = cmp.Or(entry.Stage, h.stage), entry.Fallback
					at.add(v.watches[i], h, entry.Offset)
				}
			}
		}
	}
}

// add keeps a hit unless the file has one that says the same.
func (at *progress) add(w *watch, h hit, offset int) {
	h.file, h.offset = at.file, int32(offset)
	if !at.has(h) {
		at.hits = append(at.hits, h)
	}
	at.done = w.once || w.untilDefined && h.defines || len(at.hits) == hitsPerFile
}

func (at *progress) has(h hit) bool {
	return slices.ContainsFunc(at.hits, func(o hit) bool { return o.shows == h.shows && o.defines == h.defines && o.stage == h.stage })
}

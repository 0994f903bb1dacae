package application

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/filekind"
	"github.com/crux/crux/internal/secrets"
)

const (
	maxSourceBytes  = 1 << 20
	maxQuote        = 240
	maxContextLines = 14
	linesBefore     = 2
)

// files reads the root for the length of one run.
type files struct {
	// root is nil when there is none to read.
	root  fs.FS
	close func()
	lines map[string][]string
}

func openFiles(open func(string) (fs.FS, func(), error), root string) *files {
	if root != "" {
		if fsys, release, err := open(root); err == nil {
			return &files{fsys, release, map[string][]string{}}
		}
	}
	return &files{close: func() {}}
}

// read returns the lines of a regular file that is reached by no link.
func (f *files) read(name string) ([]string, error) {
	if lines, ok := f.lines[name]; ok {
		return lines, nil
	}
	for at := name; at != "."; at = path.Dir(at) {
		info, err := fs.Lstat(f.root, at)
		if err != nil {
			return nil, errors.New("there is no such file")
		}
		if at == name && (!info.Mode().IsRegular() || info.Size() > maxSourceBytes) || at != name && !info.IsDir() {
			return nil, errors.New("it is not a regular file of at most 1 MiB")
		}
	}
	data, err := fs.ReadFile(f.root, name)
	if err != nil {
		return nil, errors.New("it cannot be read")
	}
	f.lines[name] = strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n")
	return f.lines[name], nil
}

// checkEvidence matches evidence against its file, whoever supplied it. What
// comes back has its quote and context copied from the file, secrets masked,
// and is a hint unless the line is live code.
func (r *run) checkEvidence(d domain.Spec, e domain.Evidence) (domain.Evidence, error) {
	e.Path = path.Clean(e.Path)
	kind := filekind.Of(e.Path)
	fail := func(why any) (domain.Evidence, error) { return e, fmt.Errorf("%s: %v", e.Place(), why) }
	switch {
	case !fs.ValidPath(e.Path) || e.Path == "." || len(e.Path) > maxSentence || strings.ContainsFunc(e.Path, unicode.IsControl):
		return fail("the path is not below the root")
	case kind == filekind.Secret || slices.Contains(strings.Split(e.Path, "/"), ".git"):
		return fail("crux never quotes that file")
	case strings.TrimSpace(e.Quote) == "" || e.Line < 1:
		return fail("it needs a line and a quote")
	}
	line, context := e.Quote, strings.Split(e.Context, "\n")
	if e.Unverified = r.files.root == nil; !e.Unverified {
		lines, err := r.files.read(e.Path)
		if err != nil {
			return fail(err)
		}
		if e.Line > len(lines) || !holds(lines[e.Line-1], e.Quote) {
			return fail("the quote is not on that line")
		}
		first := max(0, e.Line-1-linesBefore)
		line, context = lines[e.Line-1], lines[first:min(len(lines), first+max(len(context), 2*linesBefore+1))]
	}
	safe := r.mask.Line(e.Path, around(line, e.Quote))
	if !holds(safe, e.Quote) {
		// The quote takes in a secret, which what it shows may repeat.
		before, _, _ := strings.Cut(safe, secrets.Masked)
		if e.Quote = before; strings.TrimSpace(before) == "" {
			return fail("the line is a secret")
		}
	}
	if safe != around(line, e.Quote) && slices.ContainsFunc(strings.FieldsFunc(e.Shows, isSeparator), func(word string) bool {
		authored := slices.ContainsFunc(d.Probes, func(p domain.Probe) bool { return strings.Contains(p.Shows, word) })
		return !authored && strings.Contains(line, word) && !strings.Contains(safe, word)
	}) {
		e.Shows = "a line that holds a secret"
	}
	believed := kind == filekind.Code && !inComment(line, e.Quote) || slices.Contains(d.Reads, string(kind))
	e.Hint = e.Hint || !believed
	e.Quote, e.Context = clip(strings.TrimSpace(e.Quote), maxQuote), r.maskedContext(e.Path, context)
	e.Shows, e.When, e.Project = r.tidy(e.Shows, 2*maxLabel), r.tidy(e.When, maxLabel), r.tidy(e.Project, maxLabel)
	if _, ok := d.Option(e.Option); !ok {
		e.Option = ""
	}
	return e, nil
}

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// around bounds a very long line to the part near the quote.
func around(line, quote string) string {
	const reach = 2048
	at := max(0, strings.Index(line, quote))
	return line[max(0, at-reach):min(len(line), at+len(quote)+reach)]
}

func (r *run) maskedContext(file string, lines []string) string {
	kept := make([]string, min(len(lines), maxContextLines))
	for i := range kept {
		kept[i] = clip(r.mask.Line(file, around(strings.TrimRight(lines[i], " \t\r"), "")), maxQuote)
	}
	return strings.Trim(strings.Join(kept, "\n"), "\n")
}

// clip cuts text at a character's edge and adds nothing, so a quote stays true.
func clip(text string, limit int) string {
	text, _, _ = strings.Cut(strings.ToValidUTF8(text[:min(len(text), limit)], "\x00"), "\x00")
	return text
}

// holds reports whether quote is on the line, give or take white space.
func holds(line, quote string) bool {
	return strings.Contains(line, quote) ||
		strings.Contains(strings.Join(strings.Fields(line), " "), strings.Join(strings.Fields(quote), " "))
}

// inComment reports a quote that lies wholly in a line comment.
func inComment(line, quote string) bool {
	line = strings.TrimSpace(line)
	for _, opener := range []string{"//", "/*", "* ", "<!--", "-- ", "; "} {
		if strings.HasPrefix(line, opener) {
			return true
		}
	}
	if rest, ok := strings.CutPrefix(line, "#"); ok {
		return !slices.ContainsFunc([]string{"include", "define", "import", "[", "!"}, func(word string) bool { return strings.HasPrefix(rest, word) })
	}
	before, _, _ := strings.Cut(line, strings.TrimSpace(quote))
	return before != line && (strings.Contains(before, " // ") || strings.Contains(before, " # "))
}

// recheckCitations follows cited lines that have moved since the session was
// saved, and withdraws a finding whose line is gone.
func (r *run) recheckCitations(ctx context.Context) (changed bool) {
	for i := range r.s.Decisions {
		d := &r.s.Decisions[i]
		if d.Finding == nil {
			continue
		}
		for j, e := range d.Finding.Citations {
			now, ok := r.locate(e)
			if changed = changed || now != e || !ok; ok {
				d.Finding.Citations[j] = now
				continue
			}
			r.warn(ctx, "%s no longer holds what was cited for %q, so that finding is withdrawn", e.Place(), d.Title)
			d.Evidence, d.Finding = nil, &domain.Finding{Value: "no evidence, as the line once cited is gone"}
			break
		}
	}
	return changed
}

func (r *run) locate(e domain.Evidence) (domain.Evidence, bool) {
	if e.Unverified = r.files.root == nil; e.Unverified {
		return e, true
	}
	lines, err := r.files.read(path.Clean(e.Path))
	live := func(line string) bool {
		return holds(line, e.Quote) && (e.Hint || filekind.Of(e.Path) != filekind.Code || !inComment(line, e.Quote))
	}
	if err != nil || e.Line < 1 || e.Line > len(lines) || !live(lines[e.Line-1]) {
		e.Line = slices.IndexFunc(lines, live) + 1
	}
	return e, e.Line > 0
}

// Package tree lists and reads the regular files below a root that git would
// not ignore. It follows no link and never waits on a pipe or a device.
package tree

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/crux/crux/internal/workers"
)

// A Tree is safe for concurrent use.
type Tree struct {
	root string

	mu      sync.Mutex
	skipped map[string]Skip
}

// A Skip is the reason that a file or folder was left out.
type Skip string

func (s Skip) Error() string { return string(s) }

// The reasons for leaving something out.
const (
	TooLarge   Skip = "over 1 MiB"
	Binary     Skip = "binary or UTF-16"
	Generated  Skip = "generated"
	Unreadable Skip = "unreadable"
	Irregular  Skip = "link or special file"
	BadName    Skip = "name is not UTF-8"
	Nested     Skip = "nested repository"
)

// New returns the tree below root.
func New(root string) *Tree {
	return &Tree{root: filepath.Clean(root) + string(filepath.Separator), skipped: map[string]Skip{}}
}

// Skipped counts what has been left out so far, by the reason.
func (t *Tree) Skipped() map[string]int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.skipped) == 0 {
		return nil
	}
	counts := map[string]int{}
	for reason := range maps.Values(t.skipped) {
		counts[string(reason)]++
	}
	return counts
}

// Why returns the reason that path was left out, or "" if it was not.
func (t *Tree) Why(path string) Skip {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.skipped[path]
}

func (t *Tree) skip(path string, reason Skip) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.skipped[path] = reason
}

// Walk returns the files' slash-separated paths, sorted. It enters only the
// folders that enter, which is called concurrently, accepts.
func (t *Tree) Walk(ctx context.Context, enter func(dir string) bool) ([]string, error) {
	entries, err := os.ReadDir(t.root)
	if err != nil {
		return nil, err
	}
	w := walk{Tree: t, enter: enter, slots: make(chan struct{}, 2*runtime.GOMAXPROCS(0))}
	var ignore *ignoreFile
	if git := find(entries, ".git"); git != nil {
		w.inRepository = true
		if git.IsDir() && t.is(".git/info", fs.ModeDir) && t.is(".git/info/exclude", 0) {
			ignore = t.readIgnore(nil, "", ".git/info/exclude")
		}
	}
	w.running.Do(func() { w.list(ctx, "", entries, ignore) })
	w.running.Wait()
	slices.Sort(w.files)
	return w.files, ctx.Err()
}

type walk struct {
	*Tree
	enter func(string) bool
	// inRepository is false for a plain folder of checkouts, which are all entered.
	inRepository bool
	slots        chan struct{}
	running      workers.Group
	files        []string
}

func (w *walk) folder(ctx context.Context, dir string, ignore *ignoreFile) {
	if ctx.Err() != nil {
		return
	}
	switch entries, err := os.ReadDir(w.root + dir); {
	case err != nil:
		w.skip(dir, Unreadable)
	case w.inRepository && find(entries, ".git") != nil:
		w.skip(dir, Nested)
	default:
		w.list(ctx, dir+"/", entries, ignore)
	}
}

func (w *walk) list(ctx context.Context, dir string, entries []fs.DirEntry, ignore *ignoreFile) {
	if e := find(entries, ".gitignore"); e != nil && e.Type().IsRegular() {
		ignore = w.readIgnore(ignore, dir, dir+".gitignore")
	}
	files := make([]string, 0, len(entries))
	for _, e := range entries {
		path := dir + e.Name()
		switch {
		case e.Name() == ".git" || ignore.ignores(path, e.Name(), e.IsDir()):
		case !utf8.ValidString(e.Name()):
			w.skip(path, BadName)
		case e.Type().IsRegular():
			files = append(files, path)
		case e.Type() != fs.ModeDir:
			w.skip(path, Irregular)
		case w.enter(path):
			select {
			case w.slots <- struct{}{}:
				w.running.Go(func() {
					defer func() { <-w.slots }()
					w.folder(ctx, path, ignore)
				})
			default:
				w.folder(ctx, path, ignore)
			}
		}
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.files = append(w.files, files...)
}

func (t *Tree) readIgnore(parent *ignoreFile, dir, path string) *ignoreFile {
	return parseIgnore(parent, dir, string(t.Read(path, new([]byte), nil)))
}

func (t *Tree) is(path string, kind fs.FileMode) bool {
	info, err := os.Lstat(t.root + path)
	return err == nil && info.Mode().Type() == kind
}

func find(sorted []fs.DirEntry, name string) fs.DirEntry {
	i, ok := slices.BinarySearchFunc(sorted, name, func(e fs.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
	if !ok {
		return nil
	}
	return sorted[i]
}

package downstream

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

const (
	maxFileBytes     = 1 << 20
	maxFileDiffBytes = 24 << 10
	maxDiffBytes     = 160 << 10
)

// generated names the folders that tools fill, which are not the agent's work.
func generated(name string) bool {
	return slices.Contains([]string{".git", "node_modules", "__pycache__", ".venv", "venv", ".next", ".pytest_cache", "target"}, name)
}

// snapshot reads the regular files under dir. One that is binary or large is
// described in a line.
func snapshot(dir string) (map[string][]byte, error) {
	files, tree := map[string][]byte{}, os.DirFS(dir)
	return files, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && generated(entry.Name()):
			return fs.SkipDir
		case !entry.Type().IsRegular():
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if info.Size() > maxFileBytes {
			files[name] = fmt.Appendf(nil, "(%d bytes)\n", info.Size())
			return nil
		}
		if files[name], err = fs.ReadFile(tree, name); bytes.IndexByte(files[name], 0) >= 0 {
			files[name] = fmt.Appendf(nil, "(binary, %.4x)\n", sha256.Sum256(files[name]))
		}
		return err
	})
}

// changes returns a unified diff. Each file has a cap, so that a lockfile cannot
// crowd out the rest.
func changes(before, after map[string][]byte) string {
	all := maps.Clone(before)
	maps.Copy(all, after)
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(all)) {
		text.WriteString(capped(string(diff.Diff("a/"+name, before[name], "b/"+name, after[name])), maxFileDiffBytes))
	}
	return capped(text.String(), maxDiffBytes)
}

func capped(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return fmt.Sprintf("%s\n(%d more bytes left out)\n", strings.ToValidUTF8(text[:limit], ""), len(text)-limit)
}

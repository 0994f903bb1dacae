package mcpserver

import (
	"fmt"
	"os"
	"path/filepath"
)

// A folder is an absolute path with no links in it.
type folder string

func openFolder(dir string) (folder, error) {
	path, err := filepath.Abs(dir)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	return folder(path), err
}

// under resolves dir, which is absolute or relative to f, and refuses it unless
// it leads to f or a folder beneath. The refusal is the same whether or not
// anything is there.
func (f folder) under(dir string) (string, error) {
	path := dir
	if !filepath.IsAbs(path) {
		path = filepath.Join(string(f), path)
	}
	if path, err := filepath.EvalSymlinks(path); err == nil {
		relative, err := filepath.Rel(string(f), path)
		if info, statErr := os.Stat(path); err == nil && filepath.IsLocal(relative) && statErr == nil && info.IsDir() {
			return path, nil
		}
	}
	return "", fmt.Errorf("%.200q is not a folder under %s, the only one that this server reads; leave it out to read the whole of that", dir, f)
}

// holds reports whether a session's root is f or lies beneath it.
func (f folder) holds(root string) bool {
	_, err := f.under(root)
	return filepath.IsAbs(root) && err == nil
}

// Package teamfile reads and writes .crux/decisions.toml, where a team keeps
// the choices that it does not want to be asked again:
//
//	format = 1
//
//	[[decision]]
//	id = "delete.mode"
//	title = "Deleting means"
//	options = ["soft"]
//	value = "Soft delete"
//	scope = "."
//	date = 2026-03-14
//
// An entry needs an id, and options or a value.
package teamfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/crux/crux/adapters/internal/atomicfile"
	"github.com/crux/crux/domain"
)

// Path is where the file is, relative to the root.
const Path = folderName + "/" + fileName

const (
	folderName = ".crux"
	fileName   = "decisions.toml"
	draftName  = ".decisions.toml.saving"
	format     = 1
	maxBytes   = 1 << 20
)

var (
	errTooLarge = fmt.Errorf("%s is %w: the limit is 1 MiB; remove entries that no longer matter", Path, domain.ErrTooLarge)
	errLinked   = fmt.Errorf("%s is a link, which crux does not follow; make it a folder", folderName)
)

// Read returns the file's entries in order, or nil if there is no file. It
// follows no link. An error about the content names the line.
func Read(root fs.FS) ([]domain.Remembered, error) {
	if root == nil {
		return nil, nil
	}
	folder, err := fs.Lstat(root, folderName)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case folder.Mode()&fs.ModeSymlink != 0:
		return nil, errLinked
	case !folder.IsDir():
		return nil, nil
	}
	text, _, err := readText(root, Path)
	if err != nil {
		return nil, err
	}
	doc, err := parse(text)
	if err != nil {
		return nil, err
	}
	var entries []domain.Remembered
	for _, e := range doc.entries {
		entries = append(entries, e.Remembered)
	}
	return entries, nil
}

// readText returns the file and its permissions. A missing one is empty.
func readText(fsys fs.FS, name string) (string, fs.FileMode, error) {
	info, err := fs.Lstat(fsys, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", 0o666, nil
	case err != nil:
		return "", 0, err
	case !info.Mode().IsRegular():
		return "", 0, fmt.Errorf("%s is a link, a folder or a device; make it a regular file", Path)
	}
	f, err := fsys.Open(name)
	if err != nil {
		return "", 0, err
	}
	data, err := io.ReadAll(io.LimitReader(f, maxBytes+1))
	if len(data) > maxBytes {
		err = errTooLarge
	}
	return string(data), info.Mode().Perm(), errors.Join(err, f.Close())
}

// Write adds the entries to the file under rootDir, each replacing any with
// the same id and scope. Comments, order and line endings stay as they were.
// The file changes whole or not at all, and never if it cannot be read.
// Writers in any process take turns.
func Write(rootDir string, entries []domain.Remembered) (err error) {
	if len(entries) == 0 {
		return nil
	}
	tidied := make([]domain.Remembered, len(entries))
	for i, e := range entries {
		if tidied[i], err = tidy(e); err != nil {
			return fmt.Errorf("remember %q: %w", e.ID, err)
		}
	}
	folder, err := openFolder(rootDir)
	if err != nil {
		return fmt.Errorf("write %s: %w", Path, err)
	}
	defer func() { err = errors.Join(err, folder.Close()) }()
	held, err := lock(folder)
	if err != nil {
		return fmt.Errorf("write %s: %w", Path, err)
	}
	defer func() { err = errors.Join(err, held.Close()) }()

	before, perm, err := readText(folder.FS(), fileName)
	if err != nil {
		return err
	}
	after, err := update(before, tidied)
	if err != nil || after == before {
		return err
	}
	if err := atomicfile.Replace(folder, fileName, draftName, []byte(after), perm); err != nil {
		return fmt.Errorf("write %s: %w", Path, err)
	}
	return nil
}

// openFolder makes .crux if need be, and returns a handle that cannot leave it.
func openFolder(rootDir string) (*os.Root, error) {
	root, err := os.OpenRoot(rootDir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	if err := root.Mkdir(folderName, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	info, err := root.Lstat(folderName)
	switch {
	case err != nil:
		return nil, err
	case info.Mode()&fs.ModeSymlink != 0:
		return nil, errLinked
	case !info.IsDir():
		return nil, fmt.Errorf("%s is not a folder; move it away", folderName)
	}
	return root.OpenRoot(folderName)
}

// Package atomicfile replaces a file whole or not at all.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
)

// Replace writes data to draft and renames that to name, both within dir. The
// caller holds a lock, so a draft already there is a dead writer's.
func Replace(dir *os.Root, name, draft string, data []byte, perm fs.FileMode) error {
	if err := dir.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	f, err := dir.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Sync(), f.Close()); err == nil {
		err = dir.Rename(draft, name)
	}
	if err != nil {
		_ = dir.Remove(draft)
		return err
	}
	// This makes the rename outlast a power cut. Not every system can sync a folder.
	if folder, err := dir.Open("."); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

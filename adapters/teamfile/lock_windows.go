package teamfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// tryLock opens an unshared file that Windows deletes with its last handle.
func tryLock(folder *os.Root) (io.Closer, error) {
	path := filepath.Join(folder.Name(), ".decisions.toml.lock")
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS,
		windows.FILE_FLAG_DELETE_ON_CLOSE|windows.FILE_FLAG_OPEN_REPARSE_POINT, 0)
	switch {
	case errors.Is(err, windows.ERROR_SHARING_VIOLATION), errors.Is(err, windows.ERROR_ACCESS_DENIED):
		// A file that is about to be deleted denies access.
		return nil, errors.Join(errBusy, err)
	case err != nil:
		return nil, err
	}
	return os.NewFile(uintptr(handle), path), nil
}

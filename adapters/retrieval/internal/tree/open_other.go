//go:build !unix

package tree

import (
	"io"
	"os"
)

// open checks again that name is a regular file, as it may have been replaced
// since its folder was listed.
func open(name string) (io.ReadCloser, int64, error) {
	info, err := os.Lstat(name)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, Irregular
	}
	file, err := os.Open(name)
	return file, info.Size(), err
}

//go:build unix

package tree

import (
	"errors"
	"io"
	"syscall"
)

// A descriptor spares the system calls that os.Open spends on the poller.
type descriptor int

// open checks again that name is a regular file, as it may have been replaced
// since its folder was listed.
func open(name string) (io.ReadCloser, int64, error) {
	const flags = syscall.O_RDONLY | syscall.O_CLOEXEC | syscall.O_NOFOLLOW | syscall.O_NONBLOCK
	fd, err := syscall.Open(name, flags, 0)
	for errors.Is(err, syscall.EINTR) {
		fd, err = syscall.Open(name, flags, 0)
	}
	if err != nil {
		return nil, 0, err
	}
	var stat syscall.Stat_t
	if err := syscall.Fstat(fd, &stat); err != nil || stat.Mode&syscall.S_IFMT != syscall.S_IFREG {
		return nil, 0, errors.Join(Irregular, syscall.Close(fd))
	}
	return descriptor(fd), stat.Size, nil
}

func (d descriptor) Read(p []byte) (int, error) {
	switch n, err := syscall.Read(int(d), p); {
	case errors.Is(err, syscall.EINTR):
		return 0, nil
	case err != nil:
		return 0, err
	case n == 0:
		return 0, io.EOF
	default:
		return n, nil
	}
}

func (d descriptor) Close() error { return syscall.Close(int(d)) }

//go:build !windows

package tty

import "io"

// enableEscapes has nothing to do where terminals always obey escape codes.
func enableEscapes(io.Writer) (restore func()) { return func() {} }

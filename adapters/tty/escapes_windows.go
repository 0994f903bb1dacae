package tty

import (
	"io"

	"golang.org/x/sys/windows"
)

// enableEscapes makes a console obey escape codes until restore is called.
func enableEscapes(out io.Writer) (restore func()) {
	fd, ok := descriptor(out)
	console := windows.Handle(fd)
	var mode uint32
	if !ok || windows.GetConsoleMode(console, &mode) != nil {
		return func() {}
	}
	_ = windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	return func() { _ = windows.SetConsoleMode(console, mode) }
}

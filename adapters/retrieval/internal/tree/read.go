package tree

import (
	"bytes"
	"errors"
	"io"
)

const (
	byteOrderMark = "\ufeff"
	maxSize       = 1 << 20
	// A file over smallSize is judged by its first headSize bytes before the
	// rest is read. For a smaller one the second call would cost more.
	smallSize = 32 << 10
	headSize  = 1 << 10
)

// Read returns a text file's content without its byte-order mark, in *buffer,
// which it grows as needed. If generated is not nil, it judges the file's first
// bytes. A file that is skipped is counted, and reads as nil.
func (t *Tree) Read(path string, buffer *[]byte, generated func(head []byte) bool) []byte {
	data, err := read(t.root+path, buffer, generated)
	if err != nil {
		reason := Unreadable
		errors.As(err, &reason)
		t.skip(path, reason)
		return nil
	}
	return bytes.TrimPrefix(data, []byte(byteOrderMark))
}

func read(name string, buffer *[]byte, generated func([]byte) bool) ([]byte, error) {
	file, size, err := open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	if size > maxSize {
		return nil, TooLarge
	}
	if cap(*buffer) < int(size) {
		*buffer = make([]byte, max(int(size), min(2*cap(*buffer), maxSize)))
	}
	data := (*buffer)[:size]
	first := len(data)
	if first > smallSize {
		first = headSize
	}
	if _, err := io.ReadFull(file, data[:first]); err != nil {
		return nil, err
	}
	switch head := data[:min(first, headSize)]; {
	case bytes.IndexByte(head, 0) >= 0:
		return nil, Binary
	case generated != nil && generated(bytes.TrimPrefix(head, []byte(byteOrderMark))):
		return nil, Generated
	}
	_, err = io.ReadFull(file, data[first:])
	return data, err
}

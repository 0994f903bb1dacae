package tty

import (
	"strings"
	"testing"
	"unicode"
)

func FuzzKeysTypeNoControlCharacter(f *testing.F) {
	f.Add([]byte("é\x1b[A\x1b[3~\x1b\x7f\r" + pasteStart + "a\r\n\x1b[2Jb" + pasteEnd + "\xc2\x9b\x1b["))
	f.Fuzz(func(t *testing.T, data []byte) {
		for k, size := nextKey(data); size > 0; k, size = nextKey(data) {
			if strings.ContainsFunc(k.text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
				t.Fatalf("%q types %q", data[:size], k.text)
			}
			data = data[size:]
		}
	})
}

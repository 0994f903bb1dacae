package main

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

// readText reads a file, or stdin for "-", of at most limit bytes. An interrupt
// ends the wait.
func (w world) readText(ctx context.Context, file, what string, limit int) (string, error) {
	in := w.stdin
	if file != "-" {
		f, err := os.Open(file)
		if err != nil {
			return "", fail(crux.ErrInvalid, "%s: %v", what, err)
		}
		defer func() { _ = f.Close() }()
		in = f
	}
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), int64(limit)+1))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if err != nil {
			return "", fail(crux.ErrInvalid, "%s: %v", what, err)
		}
	}
	if len(data) > limit {
		return "", fail(crux.ErrTooLarge, "%s is too large: the limit is %d KiB", what, limit>>10)
	}
	return string(data), nil
}

// readJSON refuses unknown fields, since a misspelt one would lose an answer.
func (w world) readJSON(ctx context.Context, file, shape string, into any) error {
	name := file
	if file == "-" {
		name = "stdin"
	}
	text, err := w.readText(ctx, file, name, domain.MaxReplyBytes)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fail(crux.ErrInvalid, "%s must hold %s: %v", name, shape, err)
	}
	if decoder.More() {
		return fail(crux.ErrInvalid, "%s must hold %s, and nothing after it", name, shape)
	}
	return nil
}

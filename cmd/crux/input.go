package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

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
		return "", fail(crux.ErrTooLarge, "%s is too large: the limit is %s", what, size(limit))
	}
	return string(data), nil
}

func size(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%d MiB", bytes>>20)
	}
	return fmt.Sprintf("%d KiB", bytes>>10)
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
	// The decoder would change the person's words without saying so.
	if !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return fail(crux.ErrInvalid, "%s is not UTF-8 text; save it as UTF-8", name)
	}
	if strings.TrimSpace(text) == "" {
		return fail(crux.ErrInvalid, "%s is empty; it must hold %s", name, shape)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return fail(crux.ErrInvalid, "%s: line %d is not JSON: %v", name, 1+strings.Count(text[:syntax.Offset-1], "\n"), err)
		}
		if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return fail(crux.ErrInvalid, "%s must hold %s, but %s is a JSON %s", name, shape, cmp.Or(kind.Field, "it"), kind.Value)
		}
		return fail(crux.ErrInvalid, "%s must hold %s: %v", name, shape, err)
	}
	if decoder.More() {
		return fail(crux.ErrInvalid, "%s must hold %s, and nothing after it", name, shape)
	}
	return nil
}

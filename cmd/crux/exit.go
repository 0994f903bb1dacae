package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

const (
	exitFailed      = 1
	exitUsage       = 2
	exitNeedsInput  = 3
	exitInterrupted = 130
)

var (
	// errNeedsInput ends a run whose output is already printed.
	errNeedsInput = errors.New("needs input")
	errUsage      = errors.New("wrong usage")
)

// failures gives each kind of error its stable code and its exit status. The
// first that matches wins.
var failures = []struct {
	err    error
	code   string
	status int
}{
	{context.Canceled, "interrupted", exitInterrupted},
	{errUsage, "usage", exitUsage},
	{crux.ErrConfig, "config", exitUsage},
	{crux.ErrTooLarge, "too_large", exitUsage},
	{crux.ErrInvalid, "invalid_input", exitUsage},
	{crux.ErrAnswered, "already_answered", exitUsage},
	{crux.ErrNotFound, "not_found", exitUsage},
	{domain.ErrDamagedSession, "damaged_session", exitFailed},
	{domain.ErrNewerSession, "newer_session", exitFailed},
	{crux.ErrConflict, "conflict", exitFailed},
}

// A failure is an error in the command's own words.
type failure struct {
	message string
	kind    error
}

func (f failure) Error() string { return f.message }
func (f failure) Unwrap() error { return f.kind }

func fail(kind error, format string, args ...any) error {
	return failure{fmt.Sprintf(format, args...), kind}
}

func usageError(format string, args ...any) error { return fail(errUsage, format, args...) }

// exit reports err and returns the exit status.
func (w world) exit(err error, asJSON bool) int {
	if err == nil {
		return 0
	}
	if errors.Is(err, errNeedsInput) {
		return exitNeedsInput
	}
	code, status := "failed", exitFailed
	for _, f := range failures {
		if errors.Is(err, f.err) {
			code, status = f.code, f.status
			break
		}
	}
	if asJSON && w.printJSON(map[string]any{"error": map[string]string{"code": code, "message": err.Error()}}) == nil {
		return status
	}
	for line := range strings.Lines(err.Error()) {
		if strings.TrimSpace(line) != "" {
			w.say("%s", line)
		}
	}
	return status
}

// say writes one line to stderr.
func (w world) say(format string, args ...any) {
	fmt.Fprintln(w.stderr, "crux:", domain.OneLine(fmt.Sprintf(format, args...)))
}

func (w world) printJSON(value any) error {
	encoder := json.NewEncoder(w.stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

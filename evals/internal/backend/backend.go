// Package backend holds the results of an evaluation, and the places that they
// can be sent to.
package backend

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// A Backend receives a finished run. It plays no part in running or scoring.
type Backend interface {
	Publish(ctx context.Context, run Run) error
}

// Options are what a backend may use.
type Options struct {
	// Stdout is for the results, and Stderr for notes such as where they went.
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	// JSON and FailedOnly shape what is printed.
	JSON, FailedOnly bool
}

// Stdout is the name of the backend that prints.
const Stdout = "stdout"

// openers has each backend by name. An opener checks its settings and contacts
// nothing, so that a missing key is reported before any case runs.
func openers() map[string]func(Options) (Backend, error) {
	return map[string]func(Options) (Backend, error){
		Stdout:       openPrinter,
		"braintrust": openBraintrust,
		"opik":       openOpik,
	}
}

// Names lists the backends.
func Names() []string { return slices.Sorted(maps.Keys(openers())) }

// Open returns the backend with the given name.
func Open(name string, opts Options) (Backend, error) {
	open, ok := openers()[strings.ToLower(name)]
	if !ok {
		return nil, fmt.Errorf("no backend is named %q; use one of %s", name, strings.Join(Names(), ", "))
	}
	return open(opts)
}

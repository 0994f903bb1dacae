// Package plugin makes a Retriever of any program. The program reads one
// Request as JSON on stdin and writes one ports.Findings as JSON on stdout.
package plugin

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	schema         = 1
	defaultTimeout = time.Minute
)

// A Request is what the program reads.
type Request struct {
	// Schema is the protocol's version, 1.
	Schema int `json:"schema"`
	ports.Batch
}

// Options say which program to run, and how.
type Options struct {
	// Command is the program and its arguments. No shell reads it, and a bare
	// name is looked for as os/exec does.
	Command []string
	// Timeout bounds each run. Zero means a minute.
	Timeout time.Duration
	// Env is the program's whole environment, as KEY=value. Nothing is inherited.
	Env []string
	// Dir is where the program runs. Empty means the current folder.
	Dir string
}

// A Retriever runs its program once for each batch.
type Retriever struct{ opts Options }

// New returns a Retriever. It starts nothing until it is used.
func New(opts Options) *Retriever {
	opts.Command = slices.Clone(opts.Command)
	opts.Env = append([]string{}, opts.Env...) // to os/exec, nil means inherit
	opts.Timeout = cmp.Or(opts.Timeout, defaultTimeout)
	return &Retriever{opts}
}

// Retrieve implements ports.Retriever. Findings that the program wrote before
// it failed are returned beside the error, which quotes the end of its stderr.
func (r *Retriever) Retrieve(ctx context.Context, batch ports.Batch) (ports.Findings, error) {
	if len(r.opts.Command) == 0 {
		return ports.Findings{}, errors.New("retriever command: it is empty; name a program to run")
	}
	request, err := encode(batch)
	if err != nil {
		return ports.Findings{}, err
	}
	late := fmt.Errorf("did not finish in %s: %w", r.opts.Timeout, context.DeadlineExceeded)
	ctx, cancel := context.WithTimeoutCause(ctx, r.opts.Timeout, late)
	defer cancel()

	stdout, stderr, runErr := run(ctx, r.opts, request)
	findings, replyErr := decode(stdout)
	if err = cmp.Or(runErr, replyErr); err == nil {
		return findings, nil
	}
	if stderr = bytes.TrimSpace(stderr); len(stderr) > 0 {
		err = fmt.Errorf("%w; its stderr ends: %q", err, stderr)
	}
	// The arguments are left out, since they may hold a credential.
	return findings, fmt.Errorf("retriever command %s: %w", r.opts.Command[0], err)
}

func encode(batch ports.Batch) (request []byte, err error) {
	if batch.Root != "" {
		if batch.Root, err = filepath.Abs(batch.Root); err != nil {
			return nil, err
		}
	}
	if batch.Briefs == nil {
		batch.Briefs = []domain.Brief{}
	}
	request, err = json.Marshal(Request{schema, batch})
	return append(request, '\n'), err
}

func decode(stdout []byte) (ports.Findings, error) {
	const wayOut = `print one JSON object such as {"evidence": []}, and send logs to stderr`
	stdout = bytes.TrimSpace(bytes.TrimPrefix(stdout, []byte("\ufeff")))
	if len(stdout) == 0 {
		return ports.Findings{}, errors.New("printed nothing; " + wayOut)
	}
	var envelope struct {
		Schema   int
		Evidence json.RawMessage
	}
	var findings ports.Findings
	err := cmp.Or(json.Unmarshal(stdout, &envelope), json.Unmarshal(stdout, &findings))
	switch {
	case envelope.Schema > schema:
		return ports.Findings{}, fmt.Errorf("replied with schema %d and this crux reads up to %d; upgrade crux", envelope.Schema, schema)
	case err != nil:
		return ports.Findings{}, fmt.Errorf("its reply cannot be read: %w; %s", err, wayOut)
	case envelope.Evidence == nil:
		return ports.Findings{}, errors.New(`its reply has no "evidence"; ` + wayOut)
	}
	return findings, nil
}

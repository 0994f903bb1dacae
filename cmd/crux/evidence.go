package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/crux/crux"
	"github.com/crux/crux/internal/explain"
	"github.com/crux/crux/ports"
)

// An evidenceFolder is what --evidence writes. One with no dir writes nothing.
type evidenceFolder struct {
	dir   string
	mu    sync.Mutex
	fault error
}

func openEvidence(dir string) (*evidenceFolder, error) {
	if dir != "" {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return nil, usageError("--evidence: %v", err)
		}
	}
	return &evidenceFolder{dir: dir}, nil
}

// observe appends each call as it ends, so that a run which is cut short or
// resumed leaves them all.
func (f *evidenceFolder) observe(_ context.Context, event crux.Event) {
	switch event.Kind {
	case ports.ModelCalled:
		f.writeJSON("exchanges.jsonl", os.O_APPEND, map[string]any{"session": event.Session, "exchange": event.Exchange})
	case ports.RetrieverCalled:
		f.writeJSON("retrieval.jsonl", os.O_APPEND, map[string]any{"session": event.Session, "batch": event.Batch, "findings": event.Findings})
	default:
	}
}

func (f *evidenceFolder) close(state crux.State) error {
	if s := state.Session; f.dir != "" && s.ID != "" {
		f.writeJSON("passes.json", os.O_TRUNC, map[string]any{"session": s.ID, "passes": s.Passes, "dropped": s.Dropped, "fired": s.Fired})
		f.writeJSON("state.json", os.O_TRUNC, state.Report())
		f.write("decisions.txt", os.O_TRUNC, []byte(explain.Session(s)))
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.fault
}

func (f *evidenceFolder) writeJSON(name string, mode int, value any) {
	if f.dir != "" {
		data, _ := json.Marshal(value) // plain values always encode
		f.write(name, mode, append(data, '\n'))
	}
}

func (f *evidenceFolder) write(name string, mode int, data []byte) {
	file, err := os.OpenFile(filepath.Join(f.dir, name), os.O_WRONLY|os.O_CREATE|mode, 0o600)
	if err == nil {
		_, err = file.Write(data)
		err = errors.Join(err, file.Close())
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.fault = cmp.Or(f.fault, err)
}

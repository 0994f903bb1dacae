package jsonstore

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// An Entry is one stored session.
type Entry struct {
	ID       string
	Modified time.Time
	Session  domain.Session
	// Err says why the file could not be read. Session is then empty.
	Err error
}

// List returns every session, the newest first. One that cannot be read hides
// none of the others.
func (st *Store) List(ctx context.Context) ([]Entry, error) {
	files, err := os.ReadDir(st.dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("list sessions: %w", err)
	}
	var entries []Entry
	for _, file := range files {
		id, ok := strings.CutSuffix(file.Name(), extension)
		if !ok || !domain.ValidSessionID(id) {
			continue
		}
		entry := Entry{ID: id}
		entry.Session, entry.Err = st.Load(ctx, id)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if errors.Is(entry.Err, ports.ErrNotFound) {
			continue // removed since the folder was read
		}
		if info, err := file.Info(); err == nil {
			entry.Modified = info.ModTime()
		}
		entries = append(entries, entry)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Modified.Compare(a.Modified) })
	return entries, nil
}

// Package jsonstore keeps each session in a JSON file that only its owner can
// read. Any number of processes may share one folder.
package jsonstore

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/crux/crux/adapters/internal/atomicfile"
	"github.com/crux/crux/adapters/internal/stored"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

const (
	extension = ".json"
	lockName  = ".lock"
	// Only the lock's holder writes the draft, so one name serves every save and
	// what a killed process leaves is taken over by the next.
	draftName = ".saving"
	lockWait  = 10 * time.Second
)

// A Store is a ports.SessionStore over one folder.
type Store struct {
	dir string
	// turn queues this process's writers, so that only one polls for the lock.
	turn chan struct{}
}

// Open returns the store in dir. The first save makes the folder.
func Open(dir string) *Store { return &Store{dir: filepath.Clean(dir), turn: make(chan struct{}, 1)} }

// Load implements ports.SessionStore. An unreadable file is reported by path.
func (st *Store) Load(ctx context.Context, id string) (domain.Session, error) {
	if err := ctx.Err(); err != nil {
		return domain.Session{}, err
	}
	if err := stored.CheckID(id); err != nil {
		return domain.Session{}, err
	}
	path := filepath.Join(st.dir, id+extension)
	s, err := read(path, id)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return domain.Session{}, stored.NotFound(id)
	case err != nil:
		return domain.Session{}, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func read(path, id string) (domain.Session, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return domain.Session{}, err
	case !info.Mode().IsRegular():
		return domain.Session{}, fmt.Errorf("%w: it is not a regular file; move it away", domain.ErrDamagedSession)
	case info.Size() > domain.MaxSessionBytes:
		return domain.Session{}, fmt.Errorf("the session is %w: the limit is 16 MiB; start a new one", domain.ErrTooLarge)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return domain.Session{}, err
	}
	s, err := domain.DecodeSession(data)
	if err == nil && s.ID != id {
		err = fmt.Errorf("%w: it holds session %s; name it %s", domain.ErrDamagedSession, s.ID, s.ID+extension)
	}
	return s, err
}

// Save implements ports.SessionStore. It never overwrites a file that it cannot read.
func (st *Store) Save(ctx context.Context, s domain.Session, previous int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	data, err := stored.Encode(s, previous)
	if err != nil {
		return err
	}
	unlock, err := st.lock(ctx)
	if err != nil {
		return fmt.Errorf("save session %s in %s: %w", s.ID, st.dir, err)
	}
	defer unlock()

	current, err := st.Load(ctx, s.ID)
	if err != nil && !errors.Is(err, ports.ErrNotFound) {
		return err
	}
	if current.Revision != previous {
		return stored.Conflict(s.ID)
	}
	if err := st.write(s.ID+extension, data); err != nil {
		return fmt.Errorf("save session %s in %s: %w", s.ID, st.dir, err)
	}
	return nil
}

func (st *Store) write(name string, data []byte) error {
	dir, err := os.OpenRoot(st.dir)
	if err != nil {
		return err
	}
	return errors.Join(atomicfile.Replace(dir, name, draftName, data, 0o600), dir.Close())
}

// lock takes the folder's lock, which the system frees if the process dies.
func (st *Store) lock(ctx context.Context) (unlock func(), err error) {
	if err := os.MkdirAll(st.dir, 0o700); err != nil {
		return nil, err
	}
	select {
	case st.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, lockWait)
	defer cancel()
	file := flock.New(filepath.Join(st.dir, lockName), flock.SetPermissions(0o600))
	if _, err := file.TryLockContext(ctx, time.Millisecond); err != nil {
		<-st.turn
		if errors.Is(err, context.DeadlineExceeded) {
			err = fmt.Errorf("%w: another process holds %s; let it finish and try again", err, lockName)
		}
		return nil, err
	}
	return func() {
		_ = file.Close() // the save's outcome is known by now
		<-st.turn
	}, nil
}

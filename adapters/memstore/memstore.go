// Package memstore keeps sessions in memory.
package memstore

import (
	"container/list"
	"context"
	"sync"

	"github.com/crux/crux/adapters/internal/stored"
	"github.com/crux/crux/domain"
)

const (
	maxSessions = 4096
	maxBytes    = 128 << 20
)

// A Store is a ports.SessionStore that holds encoded copies, so callers share
// nothing with it. Beyond 4,096 sessions or 128 MiB it forgets those least
// recently used.
type Store struct {
	mu     sync.Mutex
	byID   map[string]*list.Element
	recent list.List // of record, the latest first
	bytes  int
}

type record struct {
	id       string
	revision int
	data     []byte
}

// New returns an empty store.
func New() *Store { return &Store{byID: map[string]*list.Element{}} }

// Load implements ports.SessionStore.
func (st *Store) Load(ctx context.Context, id string) (domain.Session, error) {
	if err := ctx.Err(); err != nil {
		return domain.Session{}, err
	}
	if err := stored.CheckID(id); err != nil {
		return domain.Session{}, err
	}
	data := st.use(id)
	if data == nil {
		return domain.Session{}, stored.NotFound(id)
	}
	return domain.DecodeSession(data)
}

// Save implements ports.SessionStore.
func (st *Store) Save(ctx context.Context, s domain.Session, previous int) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	data, err := stored.Encode(s, previous)
	if err != nil {
		return err
	}
	st.mu.Lock()
	defer st.mu.Unlock()
	old, held := st.byID[s.ID]
	switch {
	case held && old.Value.(record).revision == previous:
		st.forget(old)
	case held || previous != 0:
		return stored.Conflict(s.ID)
	}
	st.byID[s.ID] = st.recent.PushFront(record{s.ID, s.Revision, data})
	st.bytes += len(data)
	for len(st.byID) > maxSessions || st.bytes > maxBytes {
		st.forget(st.recent.Back())
	}
	return nil
}

func (st *Store) use(id string) []byte {
	st.mu.Lock()
	defer st.mu.Unlock()
	e, held := st.byID[id]
	if !held {
		return nil
	}
	st.recent.MoveToFront(e)
	return e.Value.(record).data
}

func (st *Store) forget(e *list.Element) {
	r := st.recent.Remove(e).(record)
	delete(st.byID, r.id)
	st.bytes -= len(r.data)
}

package main

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/jsonstore"
	"github.com/crux/crux/internal/config"
)

var errNoStateDir = fail(crux.ErrConfig, "there is no home folder to keep sessions in; set CRUX_STATE_DIR")

func (w world) store() (*jsonstore.Store, error) {
	// Only the folder is wanted, so a fault in the model's settings must not matter.
	cfg, err := config.Load(config.Sources{Getenv: w.getenv, Flags: config.Flags{Model: config.Builtin}})
	if err != nil {
		return nil, err
	}
	if cfg.StateDir == "" {
		return nil, errNoStateDir
	}
	return jsonstore.Open(cfg.StateDir), nil
}

func (w world) loadSession(ctx context.Context, id string) (crux.Session, error) {
	store, err := w.store()
	if err != nil {
		return crux.Session{}, err
	}
	session, err := store.Load(ctx, id)
	if errors.Is(err, crux.ErrNotFound) {
		err = fail(crux.ErrNotFound, "there is no session %q; `crux sessions` lists them", id)
	}
	return session, err
}

// A lenientStore lets a run go on when the disk is full or read-only, since the
// prompt matters more than the record of it.
type lenientStore struct {
	store crux.SessionStore
	// fault is why the last save failed. From then on nothing is kept.
	fault atomic.Pointer[error]
}

func (w world) lenientStore() *lenientStore {
	store, err := w.store()
	lenient := &lenientStore{store: store}
	if err != nil {
		lenient.fault.Store(&err)
	}
	return lenient
}

func (l *lenientStore) Load(ctx context.Context, id string) (crux.Session, error) {
	if l.fault.Load() != nil {
		return crux.Session{}, crux.ErrNotFound
	}
	return l.store.Load(ctx, id)
}

func (l *lenientStore) Save(ctx context.Context, s crux.Session, previous int) error {
	if l.fault.Load() != nil {
		return nil
	}
	err := l.store.Save(ctx, s, previous)
	if err == nil || errors.Is(err, crux.ErrConflict) {
		return err
	}
	l.fault.Store(&err)
	return nil
}

package main

import (
	"context"
	"errors"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/jsonstore"
	"github.com/crux/crux/adapters/memstore"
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

// A lenientStore lets work go on when the disk is full or read-only, since the
// prompt matters more than the record of it. What the disk refuses is kept in
// memory, for as long as the process runs.
type lenientStore struct {
	disk   *jsonstore.Store
	noDisk error // why disk is nil
	memory *memstore.Store
	// onFault is told why, once for each session that moves to memory.
	onFault func(error)
}

func (w world) lenientStore(onFault func(error)) *lenientStore {
	disk, err := w.store()
	return &lenientStore{disk: disk, noDisk: err, memory: memstore.New(), onFault: onFault}
}

func (l *lenientStore) Load(ctx context.Context, id string) (crux.Session, error) {
	s, err := l.memory.Load(ctx, id)
	if errors.Is(err, crux.ErrNotFound) && l.disk != nil {
		return l.disk.Load(ctx, id)
	}
	return s, err
}

func (l *lenientStore) Save(ctx context.Context, s crux.Session, previous int) error {
	if _, err := l.memory.Load(ctx, s.ID); !errors.Is(err, crux.ErrNotFound) {
		return l.memory.Save(ctx, s, previous)
	}
	fault := l.noDisk
	if fault == nil {
		fault = l.disk.Save(ctx, s, previous)
	}
	if fault == nil || errors.Is(fault, crux.ErrConflict) {
		return fault
	}
	err := l.memory.Save(ctx, s, 0)
	if err == nil {
		l.onFault(fault)
	}
	return err
}

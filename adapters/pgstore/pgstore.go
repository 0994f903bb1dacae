// Package pgstore keeps sessions in PostgreSQL, so that any replica of a host
// can resume any session. The host chooses the driver and opens the database.
package pgstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/crux/crux/adapters/internal/stored"
	"github.com/crux/crux/domain"
)

// Two sessions that both run CREATE TABLE IF NOT EXISTS can collide, hence the
// lock, whose key spells "crux". The session is bytea because jsonb refuses
// \u0000, and text depends on the database's encoding.
const createTable = `DO $$ BEGIN
	IF to_regclass('crux_sessions') IS NULL THEN
		PERFORM pg_advisory_xact_lock(1668445560);
		CREATE TABLE IF NOT EXISTS crux_sessions (
			id         text PRIMARY KEY,
			revision   bigint NOT NULL,
			session    bytea NOT NULL,
			updated_at timestamptz NOT NULL DEFAULT now()
		);
	END IF;
END $$`

const (
	selectSession = `SELECT session FROM crux_sessions WHERE id = $1`
	insertSession = `INSERT INTO crux_sessions (id, revision, session) VALUES ($1, $2, $3) ON CONFLICT (id) DO NOTHING`
	updateSession = `UPDATE crux_sessions SET revision = $2, session = $3, updated_at = now() WHERE id = $1 AND revision = $4`
)

// A Store is a ports.SessionStore over the table crux_sessions.
type Store struct{ db *sql.DB }

// Open returns a store, having made its table if the search path has none. Any
// number of replicas may do so at once. The host still owns db, and closes it.
func Open(ctx context.Context, db *sql.DB) (*Store, error) {
	if db == nil {
		return nil, errors.New("open the session store: the database is nil; pass one from sql.Open")
	}
	if _, err := db.ExecContext(ctx, createTable); err != nil {
		return nil, failure(ctx, "prepare table crux_sessions", err)
	}
	return &Store{db}, nil
}

// Load implements ports.SessionStore.
func (st *Store) Load(ctx context.Context, id string) (domain.Session, error) {
	if err := stored.CheckID(id); err != nil {
		return domain.Session{}, err
	}
	var data []byte
	switch err := st.db.QueryRowContext(ctx, selectSession, id).Scan(&data); {
	case errors.Is(err, sql.ErrNoRows):
		return domain.Session{}, stored.NotFound(id)
	case err != nil:
		return domain.Session{}, failure(ctx, "load session "+id, err)
	}
	s, err := domain.DecodeSession(data)
	if err != nil {
		return domain.Session{}, fmt.Errorf("row %s of crux_sessions: %w", id, err)
	}
	return s, nil
}

// Save implements ports.SessionStore, in one statement.
func (st *Store) Save(ctx context.Context, s domain.Session, previous int) error {
	data, err := stored.Encode(s, previous)
	if err != nil {
		return err
	}
	query, args := insertSession, []any{s.ID, s.Revision, data}
	if previous != 0 {
		query, args = updateSession, append(args, previous)
	}
	var changed int64
	result, err := st.db.ExecContext(ctx, query, args...)
	if err == nil {
		changed, err = result.RowsAffected()
	}
	switch {
	case err != nil && !lostRace(err):
		return failure(ctx, "save session "+s.ID, err)
	case changed == 0:
		return stored.Conflict(s.ID)
	}
	return nil
}

// lostRace recognises how a database that defaults to a stricter isolation
// level than read committed reports a concurrent write.
func lostRace(err error) bool {
	const serializationFailure = "40001"
	var coded interface{ SQLState() string }
	return errors.As(err, &coded) && coded.SQLState() == serializationFailure
}

// failure also matches the context's error, which drivers report in their own words.
func failure(ctx context.Context, doing string, err error) error {
	if ended := ctx.Err(); ended != nil && !errors.Is(err, ended) {
		return fmt.Errorf("%s: %w: %w", doing, ended, err)
	}
	return fmt.Errorf("%s: %w", doing, err)
}

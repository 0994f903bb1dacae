package pgstore_test

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	_ "github.com/lib/pq"

	"github.com/crux/crux/adapters/pgstore"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports/porttest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// freshSchema returns a URL whose search path is an empty schema, dropped after the test.
func freshSchema(t testing.TB) string {
	t.Helper()
	server := os.Getenv("CRUX_TEST_POSTGRES")
	if server == "" {
		t.Skip("no PostgreSQL: set CRUX_TEST_POSTGRES to a URL, such as the one that scripts/postgres.sh start DIR prints")
	}
	db, schema := connect(t, server), "crux_test_"+strings.ToLower(rand.Text())
	_, err := db.Exec("CREATE SCHEMA " + schema)
	must(t, err)
	t.Cleanup(func() {
		_, err := db.Exec("DROP SCHEMA " + schema + " CASCADE")
		must(t, err)
	})
	return with(t, server, "search_path", schema)
}

func with(t testing.TB, address, setting, value string) string {
	t.Helper()
	u, err := url.Parse(address)
	must(t, err)
	query := u.Query()
	query.Set(setting, value)
	u.RawQuery = query.Encode()
	return u.String()
}

func connect(t testing.TB, address string) *sql.DB {
	t.Helper()
	db, err := sql.Open("postgres", address)
	must(t, err)
	db.SetMaxIdleConns(16)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func open(t testing.TB, db *sql.DB) *pgstore.Store {
	t.Helper()
	store, err := pgstore.Open(t.Context(), db)
	must(t, err)
	return store
}

func session(revision int) domain.Session {
	return domain.Session{Format: 1, ID: "a", Revision: revision, Phase: domain.Done, Prompt: "add login"}
}

func TestContract(t *testing.T) {
	for _, isolation := range []string{"read committed", "serializable"} {
		t.Run(isolation, func(t *testing.T) {
			porttest.SessionStore(t, open(t, connect(t, with(t, freshSchema(t), "default_transaction_isolation", isolation))))
		})
	}
}

func TestReplicasStartTogether(t *testing.T) {
	db := connect(t, freshSchema(t))
	for range 10 {
		errs := make([]error, 8)
		var wg sync.WaitGroup
		for i := range errs {
			wg.Go(func() { _, errs[i] = pgstore.Open(t.Context(), db) })
		}
		wg.Wait()
		_, err := db.Exec("DROP TABLE crux_sessions")
		must(t, errors.Join(append(errs, err)...))
	}
}

func TestAnExistingTableNeedsNoRightToCreate(t *testing.T) {
	address := freshSchema(t)
	must(t, open(t, connect(t, address)).Save(t.Context(), session(1), 0))
	_, err := open(t, connect(t, with(t, address, "default_transaction_read_only", "on"))).Load(t.Context(), "a")
	must(t, err)
}

func TestAnUnreadableRowIsNamed(t *testing.T) {
	db := connect(t, freshSchema(t))
	store := open(t, db)
	_, err := db.Exec(`INSERT INTO crux_sessions VALUES ('cut', 1, '{"form'), ('newer', 1, '{"format": 2}')`)
	must(t, err)
	for id, want := range map[string]error{"cut": domain.ErrDamagedSession, "newer": domain.ErrNewerSession} {
		if _, err := store.Load(t.Context(), id); !errors.Is(err, want) || !strings.Contains(err.Error(), "row "+id) {
			t.Errorf("Load(%s) = %v, want %v", id, err, want)
		}
	}
}

func TestABlockedSaveYieldsToTheContext(t *testing.T) {
	db := connect(t, freshSchema(t))
	store := open(t, db)
	tx, err := db.Begin()
	must(t, err)
	_, err = tx.Exec("LOCK TABLE crux_sessions")
	must(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if err := store.Save(ctx, session(1), 0); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Save = %v, want DeadlineExceeded", err)
	}
	must(t, tx.Rollback())
}

func TestANilDatabaseIsRefused(t *testing.T) {
	if _, err := pgstore.Open(t.Context(), nil); err == nil {
		t.Error("Open(nil) succeeded")
	}
}

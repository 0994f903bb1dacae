package memstore

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
	"github.com/crux/crux/ports/porttest"
)

func TestContract(t *testing.T) { porttest.SessionStore(t, New()) }

func session(id int, prompt string) domain.Session {
	return domain.Session{Format: 1, ID: fmt.Sprint(id), Revision: 1, Phase: domain.Done, Prompt: prompt}
}

func TestForgetsTheLeastRecentlyUsed(t *testing.T) {
	store := New()
	for id := range maxSessions + 1 {
		if err := store.Save(t.Context(), session(id, "x"), 0); err != nil {
			t.Fatal(err)
		}
		if _, err := store.Load(t.Context(), "0"); err != nil {
			t.Fatalf("the session in use, after %d others: %v", id, err)
		}
	}
	for id, want := range map[string]error{"1": ports.ErrNotFound, "2": nil} {
		if _, err := store.Load(t.Context(), id); !errors.Is(err, want) {
			t.Errorf("Load(%s) = %v, want %v", id, err, want)
		}
	}
}

func TestLargeSessionsAreBoundedByBytes(t *testing.T) {
	store, prompt := New(), strings.Repeat("x", maxBytes/9)
	for id := range 9 {
		if err := store.Save(t.Context(), session(id, prompt), 0); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := store.Load(t.Context(), "0"); !errors.Is(err, ports.ErrNotFound) || len(store.byID) != 8 {
		t.Errorf("Load(oldest) = %v with %d held, want ErrNotFound with 8", err, len(store.byID))
	}
}

func TestRefusesWhatItCouldNotGuard(t *testing.T) {
	store := New()
	if err := store.Save(t.Context(), session(1, ""), 0); !errors.Is(err, domain.ErrDamagedSession) {
		t.Errorf("Save with no request = %v, want ErrDamagedSession", err)
	}
	err := errors.Join(store.Save(t.Context(), session(1, "x"), 0), store.Save(t.Context(), session(1, "y"), 1))
	if err == nil || !strings.Contains(err.Error(), "revision 1 cannot follow 1") {
		t.Errorf("Save without a new revision = %v, want a refusal", err)
	}
}

package porttest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// SessionStore checks store. It need not be empty: the suite saves a few
// sessions under random ids that begin "porttest-", and leaves them there.
func SessionStore(t *testing.T, store ports.SessionStore) {
	t.Helper()
	runAll(t, storeChecks(store))
}

func newID() string { return "porttest-" + rand.Text() }

func sampleSession(id string, revision int) domain.Session {
	return domain.Session{
		Format: domain.SessionFormat, ID: id, Revision: revision, Phase: domain.Asking,
		Prompt:    sampleRequest + " \x00 \\u0000 '\"; -- <&> 限流 🚦 \u2028\r\n",
		Notes:     map[string]string{"revision": fmt.Sprint(revision)},
		Decisions: []domain.Decision{keyDecision(), storeDecision()},
		Round:     []string{keyDecision().ID},
	}
}

func storeChecks(store ports.SessionStore) []check {
	s := storeSuite{store}
	return []check{
		{"loads what was last saved", s.loadsLatest},
		{"holds a large session", s.holdsLarge},
		{"shares no memory with its caller", s.copies},
		{"reports a missing session", s.reportsMissing},
		{"refuses a stale save", s.refusesStale},
		{"lets one of several writers create", s.oneCreates},
		{"loses no concurrent update", s.losesNoUpdate},
		{"heeds its context", s.heedsContext},
	}
}

type storeSuite struct{ ports.SessionStore }

func (s storeSuite) holds(ctx context.Context, want domain.Session) error {
	got, err := s.Load(ctx, want.ID)
	if err == nil && !reflect.DeepEqual(got, want) {
		return fmt.Errorf("loaded %.400s, want %.400s", fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", want))
	}
	return err
}

func (s storeSuite) loadsLatest(ctx context.Context) error {
	a, b := newID(), newID()
	return errors.Join(
		s.Save(ctx, sampleSession(a, 1), 0), s.Save(ctx, sampleSession(b, 7), 0), s.holds(ctx, sampleSession(a, 1)),
		s.Save(ctx, sampleSession(a, 4), 1), s.Save(ctx, sampleSession(a, 5), 4),
		s.holds(ctx, sampleSession(a, 5)), s.holds(ctx, sampleSession(b, 7)),
	)
}

func (s storeSuite) holdsLarge(ctx context.Context) error {
	large := sampleSession(newID(), 1)
	large.Notes["padding"] = strings.Repeat("x", 2<<20)
	return errors.Join(s.Save(ctx, large, 0), s.holds(ctx, large))
}

func (s storeSuite) copies(ctx context.Context) error {
	saved := sampleSession(newID(), 1)
	if err := s.Save(ctx, saved, 0); err != nil {
		return err
	}
	loaded, err := s.Load(ctx, saved.ID)
	if err != nil {
		return err
	}
	saved.Decisions[0].Title, loaded.Decisions[1].Title = "changed after Save", "changed after Load"
	return s.holds(ctx, sampleSession(saved.ID, 1))
}

func (s storeSuite) reportsMissing(ctx context.Context) error {
	if _, err := s.Load(ctx, newID()); !errors.Is(err, ports.ErrNotFound) {
		return mismatch("Load of a new id", err, ports.ErrNotFound)
	}
	return nil
}

func (s storeSuite) refusesStale(ctx context.Context) error {
	id := newID()
	refuses := func(stored string, previous int) error {
		if err := s.Save(ctx, sampleSession(id, 9), previous); !errors.Is(err, ports.ErrConflict) {
			return mismatch(fmt.Sprintf("Save after revision %d, with %s stored,", previous, stored), err, ports.ErrConflict)
		}
		return nil
	}
	return errors.Join(
		refuses("none", 1), s.Save(ctx, sampleSession(id, 2), 0),
		refuses("2", 0), refuses("2", 1), refuses("2", 3), s.holds(ctx, sampleSession(id, 2)),
	)
}

func (s storeSuite) oneCreates(ctx context.Context) error {
	id := newID()
	var winners, revision atomic.Int64
	err := together(func(caller int) error {
		err := s.Save(ctx, sampleSession(id, caller+1), 0)
		if err == nil {
			winners.Add(1)
			revision.Store(int64(caller + 1))
		} else if errors.Is(err, ports.ErrConflict) {
			return nil
		}
		return err
	})
	if err == nil && winners.Load() != 1 {
		return mismatch("saves that succeeded", winners.Load(), 1)
	}
	return errors.Join(err, s.holds(ctx, sampleSession(id, int(revision.Load()))))
}

func (s storeSuite) losesNoUpdate(ctx context.Context) error {
	const updates = 10
	id := newID()
	if err := s.Save(ctx, sampleSession(id, 1), 0); err != nil {
		return err
	}
	err := together(func(int) error {
		// Each conflict means that another caller succeeded, which bounds the tries.
		done := 0
		for range updates * callers {
			current, err := s.Load(ctx, id)
			if err == nil {
				err = s.Save(ctx, sampleSession(id, current.Revision+1), current.Revision)
			}
			if errors.Is(err, ports.ErrConflict) {
				continue
			}
			if done++; err != nil || done == updates {
				return err
			}
		}
		return errors.New("more conflicts than there were saves")
	})
	return errors.Join(err, s.holds(ctx, sampleSession(id, 1+updates*callers)))
}

func (s storeSuite) heedsContext(ctx context.Context) error {
	id := newID()
	return errors.Join(
		s.Save(ctx, sampleSession(id, 1), 0),
		heedsContext(ctx, func(ctx context.Context) error { return s.Save(ctx, sampleSession(id, 2), 1) }),
		heedsContext(ctx, func(ctx context.Context) error { return s.holds(ctx, sampleSession(id, 1)) }),
		s.holds(ctx, sampleSession(id, 1)),
	)
}

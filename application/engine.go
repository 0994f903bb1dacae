// Package application is the phase machine, the routing table, and the checks
// on whatever a port returns. Hosts use it through package crux.
package application

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/secrets"
	"github.com/crux/crux/ports"
)

// Errors that a caller can put right. Package crux documents them.
var (
	ErrInvalid  = errors.New("invalid input")
	ErrAnswered = errors.New("already answered")
)

// maxConflicts bounds how often a call starts over because another writer saved first.
const maxConflicts = 16

// An Engine runs sessions. Package crux fills in every field, and documents
// those that a host can set. An Engine keeps no state of its own.
type Engine struct {
	// Floor is the built-in reasoner. Model, which may be nil, adds to it.
	Floor, Model ports.Reasoner
	Retriever    ports.Retriever
	Store        ports.SessionStore
	Packs        []domain.Pack
	// OpenRoot gives the files under a root, and a function that releases them.
	OpenRoot func(root string) (fs.FS, func(), error)
	// ReadTeam reads the team's decisions file.
	ReadTeam func(root fs.FS) ([]domain.Remembered, error)

	Passes                      int
	Strict                      bool
	RetrieveTimeout, RunTimeout time.Duration
	MaxModelCalls, MaxTokens    int
	Secrets                     []string
	Observer                    func(context.Context, ports.Event)
	ObserveContent              bool
}

// Start takes a new session, which has its id, request and budget, as far as it
// can go without a person.
func (e *Engine) Start(ctx context.Context, s domain.Session, proposals []domain.Proposal) (domain.Session, error) {
	prompt := cleanText(s.Prompt)
	switch {
	case len(s.Prompt) > domain.MaxRequestBytes:
		return domain.Session{}, fmt.Errorf("the request is %w: the limit is 256 KiB; name files instead of pasting them", domain.ErrTooLarge)
	case prompt == "":
		return domain.Session{}, invalid("the request is empty; say what you want done, as in \"add rate limiting to the API\"")
	case !utf8.ValidString(prompt) || strings.ContainsRune(prompt, 0):
		return domain.Session{}, invalid("the request is not UTF-8 text; save it as UTF-8")
	}
	s.Format, s.Phase, s.Reasoner = domain.SessionFormat, domain.Selecting, e.Floor.Name()
	if e.Model != nil {
		s.Reasoner = e.Model.Name()
	}
	r := e.newRun(s, 0)
	defer r.close()
	r.s.Prompt = r.maskVisibly(ctx, prompt, "the request")
	r.s.Unread = unread(r.s.Prompt)
	if _, err := r.pack(); err != nil && s.Pack != "" {
		return domain.Session{}, err
	}
	if _, err := r.propose(ctx, proposals, false); err != nil {
		return domain.Session{}, err
	}
	err := r.advance(ctx)
	return r.s, e.masked(err)
}

// Resume applies answers to open questions and goes on.
func (e *Engine) Resume(ctx context.Context, s domain.Session, answers []domain.Answer) (domain.Session, error) {
	return e.update(ctx, s, func(r *run) (bool, error) { return r.answer(ctx, answers, false) })
}

// Revise replaces how any decisions closed with the person's corrections.
func (e *Engine) Revise(ctx context.Context, s domain.Session, answers []domain.Answer) (domain.Session, error) {
	return e.update(ctx, s, func(r *run) (bool, error) { return r.answer(ctx, answers, true) })
}

// Raise adds a host's own decisions.
func (e *Engine) Raise(ctx context.Context, s domain.Session, proposals []domain.Proposal) (domain.Session, error) {
	return e.update(ctx, s, func(r *run) (bool, error) { return r.propose(ctx, proposals, true) })
}

// Finish stops asking: whatever is open becomes an assumption.
func (e *Engine) Finish(ctx context.Context, s domain.Session) (domain.Session, error) {
	return e.update(ctx, s, func(r *run) (bool, error) {
		changed := r.s.Phase != domain.Done && !r.s.Headless
		r.s.Headless = r.s.Headless || changed
		return changed, nil
	})
}

// update applies a change to the latest revision of a session, saves it before
// any other port is called, and goes on from there. If another writer saves
// first it starts over from that writer's revision, so neither change is lost.
func (e *Engine) update(ctx context.Context, s domain.Session, change func(*run) (bool, error)) (domain.Session, error) {
	if err := s.Validate(); err != nil {
		return s, err
	}
	for attempt := 1; ; attempt++ {
		next, err := e.updateOnce(ctx, s, change)
		if !errors.Is(err, ports.ErrConflict) || attempt == maxConflicts {
			return next, e.masked(err)
		}
	}
}

func (e *Engine) updateOnce(ctx context.Context, given domain.Session, change func(*run) (bool, error)) (domain.Session, error) {
	stored, loadErr := patiently(ctx, func(ctx context.Context) (domain.Session, error) { return e.Store.Load(ctx, given.ID) })
	if errors.Is(loadErr, ports.ErrNotFound) {
		loadErr = nil
	}
	latest := given
	if stored.Revision >= given.Revision && stored.ID == given.ID {
		latest = stored
	}
	own, err := clone(latest)
	if err != nil {
		return given, err
	}
	r := e.newRun(own, stored.Revision)
	defer r.close()
	changed, err := change(r)
	if err != nil {
		return latest, err
	}
	if changed = r.recheckCitations(ctx) || changed; !changed && resting(r.s) {
		return r.s, loadErr
	}
	if changed {
		if r.s.Phase == domain.Selecting || r.s.Phase == domain.Expanding && len(r.s.Passes) == 0 {
			r.s.Round = nil
		} else {
			r.s.Phase = r.nextPhase()
		}
		if loadErr != nil {
			return r.s, loadErr
		}
		if err := r.save(ctx); err != nil {
			return r.s, err
		}
	}
	err = r.advance(ctx)
	return r.s, err
}

func clone(s domain.Session) (domain.Session, error) {
	data, err := s.Encode()
	if err != nil {
		return s, err
	}
	return domain.DecodeSession(data)
}

// A run is one call's work on its own copy of a session.
type run struct {
	*Engine
	s domain.Session
	// stored is the revision that the store is known to hold.
	stored int
	mask   secrets.Masker
	files  *files
	// modelDeadline ends the run's waiting on models.
	modelDeadline time.Time
	// underWay counts the operations begun and not yet accounted for.
	underWay   int
	unobserved bool
}

func (e *Engine) newRun(s domain.Session, stored int) *run {
	r := &run{Engine: e, s: s, stored: stored, mask: secrets.Masker{Known: e.Secrets}, modelDeadline: time.Now().Add(e.RunTimeout)}
	r.files = openFiles(e.OpenRoot, s.Root)
	return r
}

func (r *run) close() { r.files.close() }

func (r *run) save(ctx context.Context) error {
	r.s.Revision++
	snapshot, err := clone(r.s)
	if err == nil {
		_, err = patiently(ctx, func(ctx context.Context) (struct{}, error) {
			return struct{}{}, r.Store.Save(ctx, snapshot, r.stored)
		})
	}
	if err != nil {
		return fmt.Errorf("saving session %s: %w", r.s.ID, err)
	}
	r.stored = r.s.Revision
	return nil
}

func (r *run) pack() (domain.Pack, error) {
	i := slices.IndexFunc(r.Packs, func(p domain.Pack) bool { return p.Name == r.s.Pack })
	if i < 0 {
		var names []string
		for _, p := range r.Packs {
			names = append(names, p.Name)
		}
		return domain.Pack{}, invalid("pack %q is not registered; there is: %s", r.s.Pack, strings.Join(names, ", "))
	}
	return r.Packs[i], nil
}

// cleanText drops what an editor adds to a person's text.
func cleanText(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n"))
}

func (r *run) maskVisibly(ctx context.Context, text, where string) string {
	masked := r.mask.Text(text)
	if masked != text {
		r.warn(ctx, "%s held what looks like a secret, now shown as %s", where, secrets.Masked)
	}
	return masked
}

// A classedError matches its class without repeating the class's words.
type classedError struct {
	message string
	class   error
}

func (e classedError) Error() string { return e.message }
func (e classedError) Unwrap() error { return e.class }

func invalid(format string, args ...any) error {
	return classedError{fmt.Sprintf(format, args...), ErrInvalid}
}

package jsonstore

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/crux/crux/ports"
)

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "save-for-ever" {
		fmt.Fprintln(os.Stderr, saveForEver(Open(os.Args[2])))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// saveForEver adds one mark to the session with each save, and prints it once saved.
func saveForEver(store *Store) error {
	for n := 0; ; n++ {
		s, err := store.Load(context.Background(), "a")
		if err != nil {
			return err
		}
		mark := fmt.Sprint(os.Getpid(), "-", n)
		s.Revision, s.Warnings = s.Revision+1, append(s.Warnings, mark)
		if err := store.Save(context.Background(), s, s.Revision-1); err == nil {
			fmt.Println(mark)
		} else if !errors.Is(err, ports.ErrConflict) {
			return err
		}
	}
}

// killMidSave returns the saves that a child reported before it was killed.
func killMidSave(dir string, delay time.Duration) (saved []string, err error) {
	var stderr strings.Builder
	child := exec.Command(os.Args[0], "save-for-ever", dir)
	child.Stderr = &stderr
	stdout, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if saved = append(saved, lines.Text()); len(saved) == 1 {
			time.AfterFunc(delay, func() { _ = child.Process.Kill() })
		}
	}
	if _ = child.Wait(); stderr.Len() > 0 || len(saved) == 0 {
		return nil, fmt.Errorf("the child failed: %s", &stderr)
	}
	return saved, nil
}

func TestKilledWritersLoseNothing(t *testing.T) {
	const writers, killsEach = 2, 100
	dir := t.TempDir()
	store, first := Open(dir), session("a", 1)
	first.Prompt = strings.Repeat("long enough to be caught half written ", 500)
	must(t, store.Save(t.Context(), first, 0))

	var wg sync.WaitGroup
	for writer := range uint64(writers) {
		wg.Go(func() {
			random := rand.New(rand.NewPCG(1, writer))
			for range killsEach {
				saved, childErr := killMidSave(dir, time.Duration(random.IntN(3000))*time.Microsecond)
				s, err := store.Load(t.Context(), "a")
				if err = errors.Join(childErr, err); err != nil {
					t.Error(err)
					return
				}
				for _, mark := range saved {
					if !slices.Contains(s.Warnings, mark) || len(s.Warnings) != s.Revision-1 {
						t.Errorf("save %s is lost: revision %d holds %d marks", mark, s.Revision, len(s.Warnings))
						return
					}
				}
			}
		})
	}
	wg.Wait()

	must(t, store.Save(t.Context(), session("b", 1), 0))
	if files, _ := os.ReadDir(dir); len(files) != 3 {
		t.Errorf("the folder holds %v, want two sessions and the lock", files)
	}
}

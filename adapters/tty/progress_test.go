package tty

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyForSlowWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := NewProgress(&out)
		p.Show("quick")
		time.Sleep(progressDelay - 1)
		p.Clear()

		p.Show("first")
		time.Sleep(progressDelay - 1)
		p.Show("slow\x1b\n" + strings.Repeat("删", 50))
		time.Sleep(time.Millisecond)
		p.Clear()
		p.Clear()
		time.Sleep(time.Minute)
		if want := eraseLine + "⠋ slow " + strings.Repeat("删", 35) + "…" + eraseLine; out.String() != want {
			t.Errorf("wrote %q, want %q", out.String(), want)
		}
	})
}

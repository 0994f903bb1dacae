package likeness_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/crux/crux/internal/likeness"
)

func TestEveryLineOfATableIsFoundHoweverItIsSaved(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	endings := []string{"\n", "\r\n", "\n\n", "\r\n \r\n\r\n"}
	for range 200 {
		var table strings.Builder
		want := make([]float64, 20)
		for i := range want {
			if random.IntN(3) > 0 {
				want[i] = float64(i + 1)
				fmt.Fprintf(&table, "w%02d dig:%d%s", i, (i+1)*likeness.Scale, endings[random.IntN(len(endings))])
			}
		}
		text := strings.TrimSuffix(table.String(), endings[random.IntN(2)])
		for i := range want {
			if got := likeness.Scores(text, map[string]float64{fmt.Sprintf("w%02d", i): 1})["dig"]; got != want[i] {
				t.Fatalf("w%02d scores %v, want %v, in %q", i, got, want[i], text)
			}
		}
	}
}

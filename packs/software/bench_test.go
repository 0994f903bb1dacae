package software

import (
	"testing"

	"github.com/crux/crux/packs"
)

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := packs.LoadEmbedded(files); err != nil {
			b.Fatal(err)
		}
	}
}

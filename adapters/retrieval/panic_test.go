package retrieval_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/crux/crux/adapters/retrieval"
)

// A faulty context panics in whichever goroutine asks it for the nth time.
type faulty struct {
	context.Context
	left *atomic.Int64
}

func (f faulty) Err() error {
	if f.left.Add(-1) == 0 {
		panic("broken")
	}
	return nil
}

func TestAPanicIsAnError(t *testing.T) {
	tree := files{}
	for i := range 8 {
		tree[fmt.Sprintf("d%d/a.py", i)] = "class Invoice:\n    pass\n"
	}
	batch := typicalBatch(tree.write(t))
	for n := int64(1); ; n++ {
		ctx := faulty{t.Context(), new(atomic.Int64)}
		ctx.left.Store(n)
		_, err := retrieval.New(retrieval.Options{}).Retrieve(ctx, batch)
		if ctx.left.Load() > 0 {
			return
		}
		if err == nil || !strings.Contains(err.Error(), "internal error: broken") {
			t.Fatalf("a panic at step %d: got %v, want an error that names it", n, err)
		}
	}
}

package software_test

import (
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/packcheck"
	"github.com/crux/crux/packs"
	"github.com/crux/crux/packs/software"
)

var update = flag.Bool("update", false, "rewrite docs/topics.md")

func TestTheEmbeddedPackIsTheValidatedOne(t *testing.T) {
	want, err := packs.Load(os.DirFS("."))
	if err != nil {
		t.Fatal(err)
	}
	bodies := cmp.Transformer("body", func(body func() domain.TopicBody) domain.TopicBody { return body() })
	if diff := cmp.Diff(want, software.Pack(), bodies); diff != "" {
		t.Error(diff)
	}
}

func TestEveryTopicPassesItsExamples(t *testing.T) {
	if _, err := packcheck.Run(t.Context(), software.Pack()); err != nil {
		t.Error(err)
	}
}

func TestTheTopicReferenceIsCurrent(t *testing.T) {
	const file = "../../docs/topics.md"
	want := packcheck.Reference(software.Pack())
	if *update {
		if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || string(got) != want {
		t.Errorf("%s is stale (%v); run go test ./packs/software -update", file, err)
	}
}

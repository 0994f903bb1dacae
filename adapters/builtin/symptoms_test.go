package builtin_test

import (
	"testing"
	"testing/fstest"

	"github.com/crux/crux/adapters/builtin"
	"github.com/crux/crux/packs"
	"github.com/crux/crux/ports"
)

func TestWhatIsFoundFaultWithIsThereAlready(t *testing.T) {
	const costly = "title = 'T'\ncost = 'high'\nreversibility = 'hard'\nheader = 'H'\nquestion = 'Q?'\nwhy = 'W'\nrecommend = 'a'\n" +
		"option = [{id = 'a', label = 'A', consequence = 'C'}, {id = 'b', label = 'B', consequence = 'C'}]\n"
	pack, err := packs.Load(fstest.MapFS{
		"pack.toml":  {Data: []byte("format = 1\nname = 'shed'")},
		"fault.toml": {Data: []byte("id = 'fault'\ntitle = 'T'\nsymptom = true\ntriggers = ['leak', '^ fix ?']\nunless = ['^ warn']")},
		"roof.toml": {Data: []byte("id = 'roof'\ntitle = 'T'\ntriggers = ['roof']\n" +
			"[[decision]]\nid = 'roof.cover'\nstated = ['zinc']\n" + costly + "[[decision]]\nid = 'roof.snow'\nwhen = ['winter']\n" + costly)},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		request, want string
		stated        bool
	}{
		{"build a zinc roof", "cover!", true},
		{"the zinc roof leaks", "", false},
		{"the roof leaks in winter", "snow!", false},
		{"The roof leaks. Use zinc.", "cover!", true},
		{"fix the roof with zinc", "cover!", true},
		{"the wall leaks, so build a roof", "cover!", false},
		{"fix the leak with roof tiles", "cover!", false},
		{"The wall leaks. Build a roof.", "cover!", false},
		{"warn me when the zinc roof leaks", "cover!", true},
	} {
		x, err := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: c.request, Pack: pack})
		if got := listed(x); err != nil || got != c.want || len(x.Stated) > 0 != c.stated {
			t.Errorf("Expand(%q) = %s, stating %v, %v; want %s, stated %t", c.request, got, x.Stated, err, c.want, c.stated)
		}
	}
}

package builtin_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/crux/crux/adapters/builtin"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/packs"
	"github.com/crux/crux/ports"
)

// shedPack has two topics. Its table makes both likely, gives the choices named in
// weights those weights whatever the words, and knows no other choice.
func shedPack(t *testing.T, weights map[string]int) domain.Pack {
	t.Helper()
	const costly = "cost = 'high'\nreversibility = 'hard'\nheader = 'H'\nquestion = 'Q?'\nwhy = 'W'"
	choices := map[string]string{
		"paint.colour": "stated = ['green']", "paint.coats": "", "paint.primer": "when = ['bare']", "paint.brand": "standing = true",
		"paint.finish": "subject = 'weather'", "paint.strip": costly + "\nwhen = ['old']",
		"roof.felt": "subject = 'weather'", "roof.pitch": costly, "roof.gutter": "unless = ['dry']\nstated = ['zinc']", "roof.nails": "requires = ['roof.pitch=a']",
	}
	for i := range 9 {
		choices[fmt.Sprint("roof.tile", i)] = "when = ['tiled']"
	}
	texts := map[string]string{
		"pack.toml":  "format = 1\nname = 'shed'",
		"paint.toml": "id = 'paint'\ntitle = 'T'\ntriggers = ['paint']",
		"roof.toml":  "id = 'roof'\ntitle = 'T'\ntriggers = ['reroof']\nabout = ['roof']",
	}
	table := []string{"* paint:50 roof:50"}
	for _, word := range strings.Fields("a bar dry green in it old paint roof shed so the zinc") {
		table = append(table, word+" paint:0")
	}
	entries := map[string]string{}
	for _, id := range slices.Sorted(maps.Keys(choices)) {
		topic, name, _ := strings.Cut(id, ".")
		texts[topic+".toml"] += fmt.Sprintf("\n[[decision]]\nid = %q\ntitle = 'T'\nrecommend = 'a'\n%s\n"+
			"option = [{id = 'a', label = 'A', consequence = 'C'}, {id = 'b', label = 'B', consequence = 'C'}]", id, choices[id])
		if weight, weighed := weights[id]; weighed {
			entries[topic] += fmt.Sprintf(" %s:%d", name, weight)
		}
	}
	table = append(table, "paint/*"+entries["paint"], "roof/*"+entries["roof"])
	texts["relevance.txt"] = strings.Join(slices.Sorted(slices.Values(table)), "\n")
	fsys := fstest.MapFS{}
	for name, text := range texts {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	pack, err := packs.Load(fsys)
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

// listed gives the decisions' names, with "?" for a tentative one and "!" for a costly one.
func listed(x ports.Expansion) string {
	var names []string
	for _, d := range x.Decisions {
		_, name, _ := strings.Cut(d.ID, ".")
		names = append(names, name+map[bool]string{true: "?"}[d.Tentative]+map[bool]string{true: "!"}[d.Costly()])
	}
	return strings.Join(names, " ")
}

func TestRelevanceCorrectsWhatPatternsRaise(t *testing.T) {
	const sure, fair, faint, none = 50, -20, -40, -90
	const usual = "brand coats colour finish"
	type weights = map[string]int
	for _, c := range []struct {
		name, request string
		weights       weights
		want          string
	}{
		{"what the table does not know stays", "paint the shed", nil, usual},
		{"a choice whose `when` foresaw too little", "paint the shed", weights{"paint.primer": sure}, usual + " primer"},
		{"a less likely one is tentative", "paint the shed", weights{"paint.primer": fair}, usual + " primer?"},
		{"an unlikely one is not added", "paint the shed", weights{"paint.primer": none}, usual},
		{"an idle one goes, unless it is standing", "paint the shed", weights{"paint.coats": faint, "paint.brand": none}, "brand? colour finish"},
		{"its own `when` keeps it", "paint the bare shed", weights{"paint.primer": faint - 10}, usual + " primer?"},
		{"what the request states stays", "paint it green", weights{"paint.colour": none}, usual},
		{"a long request is left to its patterns", "Paint it. It is a shed. It is so. It is so.", weights{"paint.coats": none}, usual},
		{"another topic's choice is not asked", "paint the shed", weights{"roof.pitch": sure}, usual + " pitch"},
		{"and beside details it is tentative", "Paint the shed. Paint it so.", weights{"roof.pitch": sure}, usual + " pitch?"},
		{"nor is it quoted", "paint it in zinc", weights{"roof.gutter": sure}, usual},
		{"`unless` holds", "paint the dry shed", weights{"roof.gutter": sure}, usual},
		{"a subject is raised once", "paint the shed", weights{"roof.felt": sure}, usual},
		{"what it requires must be there", "paint the shed", weights{"roof.nails": sure}, usual},
		{"seven are enough", "paint the shed", weights{"roof.tile0": 1, "roof.tile1": 20, "roof.tile2": 30, "roof.tile3": 10}, usual + " tile2 tile1 tile3"},
		{"a stated one is not counted", "paint it green", weights{"roof.tile0": 1, "roof.tile1": 20, "roof.tile2": 30, "roof.tile3": 10}, usual + " tile2 tile1 tile3 tile0"},
		{"a short request keeps its question", "paint the old shed", weights{"paint.strip": faint}, usual + " strip!"},
		{"a detailed one loses an unlikely question", "Paint the shed. It is old.", weights{"paint.strip": faint}, usual + " strip?"},
		{"likelihood alone earns a loose topic no question", "so it is a roof in the old dry shed in the old dry shed", weights{"roof.pitch": sure}, "felt nails pitch"},
		{"another language", "paint le vieil abri", weights{"paint.primer": sure}, usual},
		{"no topic, no padding", "the shed", weights{"paint.primer": sure}, ""},
	} {
		x, err := builtin.New().Expand(t.Context(), ports.ExpandInput{Request: c.request, Pack: shedPack(t, c.weights)})
		if got := listed(x); err != nil || got != c.want {
			t.Errorf("%s: Expand(%q) = %s, %v; want %s", c.name, c.request, got, err, c.want)
		}
	}
}

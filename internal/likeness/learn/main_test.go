package main

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/crux/crux/internal/likeness"
	"github.com/crux/crux/internal/prose"
)

func garden() fstest.MapFS {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	return fstest.MapFS{
		"pack.toml":         file("format = 1\nname = 'garden'"),
		"water.toml":        file("id = 'water'\n[examples]\nmisses = ['my jokes are dry']\n[[decision]]\nid = 'water.hose'\n[[decision]]\nid = 'water.can'"),
		"pests.toml":        file("id = 'pests'"),
		"samples/water.txt": file("\ufeff" + strings.Repeat("the beds are dry\r\nthe lawn is wilting\r\n\r\n", 9)),
		"samples/pests.txt": file(strings.Repeat("slugs eat the beds\nholes in the lawn\n", 9)),
		"samples/none.txt":  file(strings.Repeat("paint the shed\n", 9)),
	}
}

func TestWhatIsLearntCarriesOverToNewRequests(t *testing.T) {
	samples, err := readSamples(garden())
	if err != nil {
		t.Fatal(err)
	}
	table := vectorise(samples).topicTable()
	if again := vectorise(samples).topicTable(); again != table {
		t.Error("the same samples gave another table")
	}
	chances := func(request string) map[string]float64 {
		return likeness.Probabilities(likeness.Scores(table, likeness.Features(prose.Parse(request))))
	}
	for request, want := range map[string]string{"my roses are wilting": "water", "slugs on my roses": "pests", "paint my roses": likeness.None} {
		if got := likeness.Likeliest(chances(request), 1)[0]; got != want {
			t.Errorf("%q is like %s, want %s", request, got, want)
		}
	}
	if miss, plain := chances("my jokes are dry")["water"], chances("the beds are dry")["water"]; miss > 0.3 || plain < 0.7 {
		t.Errorf("a near miss is like its topic at %.2f, and its neighbour at %.2f", miss, plain)
	}
}

func TestLabelsTeachWhichChoicesARequestLeavesOpen(t *testing.T) {
	pack := garden()
	pack["samples/water.txt"].Data = []byte(strings.Repeat("the beds are dry\tCan\r\nthe lawn is wilting\those\r\n", 30))
	pack["samples/pests.txt"].Data = []byte(strings.Repeat("slugs eat the beds\t-\naphids on the roses\twater.hose\n", 30))
	samples, err := readSamples(pack)
	if err != nil {
		t.Fatal(err)
	}
	table := vectorise(samples).relevanceTable()
	for request, want := range map[string]string{"my pots are dry": "can", "my lawn is brown": "hose", "aphids on my beans": "hose", "slugs eat my beans": ""} {
		features, got := likeness.Features(prose.Parse(request)), ""
		if likeness.Scores(table, features)["water"] > 0 {
			got = likeness.Likeliest(likeness.ChoiceScores(table, "water", features), 1)[0]
		}
		if got != want {
			t.Errorf("%q leaves %q open, want %q", request, got, want)
		}
	}
}

func TestALabelNeedsItsChoice(t *testing.T) {
	pack := garden()
	pack["samples/pests.txt"].Data = []byte("slugs\n\nsnails\those\n")
	if _, err := readSamples(pack); err == nil || !strings.Contains(err.Error(), `samples/pests.txt: line 3: there is no choice "pests.hose"`) {
		t.Errorf("got %v, want it to name the line", err)
	}
}

func TestSamplesNeedTheirTopic(t *testing.T) {
	pack := garden()
	delete(pack, "pests.toml")
	if _, err := readSamples(pack); err == nil || !strings.Contains(err.Error(), `samples/pests.txt: there is no topic "pests"`) {
		t.Errorf("got %v, want it to name the file", err)
	}
}

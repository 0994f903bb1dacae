package retrieval_test

import (
	"testing"

	"github.com/crux/crux/adapters/retrieval"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

func TestFunctionsAreFoundByTheirText(t *testing.T) {
	related := domain.Probe{Find: domain.FindRelated}
	const (
		request = "syrup freezes in the feeder"
		topUp   = "def top_up(colony):\n    colony.feeder.pour(syrup)\n\n"
		paint   = "def paint_box(colony):\n    colony.feeder.dry()\n\n"
	)
	check(t, true, []example{
		{name: "two terms, and not one", probe: related, request: request, files: files{"yard.py": paint + topUp}, want: "top_up yard.py:4"},
		{name: "a name of one word", probe: related, request: request, want: "yard.pour yard.js:1",
			files: files{"yard.js": "function pour(colony) {\n  colony.feeder.add(syrup)\n}\n"}},
		{name: "a route's own handler", probe: related, request: request, want: "/colonies routes.js:1",
			files: files{"routes.js": "router.post('/colonies', (req) => {\n  feeder.add(syrup)\n})\n"}},
		{name: "a constructor", probe: related, request: request,
			files: files{"yard.py": "class Yard:\n    def __init__(self):\n        pour(feeder, syrup)\n"}},
		{name: "terms in two functions", probe: related, request: request,
			files: files{"yard.py": paint + "def stir_pot():\n    stir(syrup)\n"}},
		{name: "the request names its file", probe: related, request: request + " in shed.py", want: "shed.py shed.py:1",
			files: files{"yard.py": topUp, "shed.py": "x = 1\n"}},
	})
}

func TestAQuotedMessageSaysWhereTheWorkIs(t *testing.T) {
	const message = "You cannot split a weak colony"
	raises := "def check_strength(c):\n    if c.weak:\n        raise Refusal('" + message + ".')\n"
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"in a function": {files{"rules.py": raises}, "the quoted text in check_strength rules.py:3"},
		"in a template": {files{"page.html": "<h1>Oh</h1>\n<p>" + message + "</p>\n"}, "the quoted text page.html:2"},
		"in a comment":  {files{"rules.py": "# " + message + "\nx = 1\n"}, ""},
		"everywhere":    {files{"a.py": raises, "b.py": raises, "c.py": raises, "d.py": raises}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			findings, err := retrieval.New(retrieval.Options{}).Retrieve(t.Context(), ports.Batch{
				Root: c.files.write(t), Request: `I get "` + message + `" in May`, Terms: []string{message},
				Briefs: []domain.Brief{probing(domain.Probe{Find: domain.FindRelated})},
			})
			if got := summary(findings, true); err != nil || got != c.want {
				t.Errorf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}

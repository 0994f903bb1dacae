package mcpserver

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

type clarifyInput struct {
	Request   string     `json:"request" jsonschema:"The person's request, word for word. It is quoted as theirs, so do not reword it or add to it."`
	Folder    string     `json:"folder,omitempty" jsonschema:"One project's folder in a monorepo, relative to the repository. Usually left out."`
	Decisions []decision `json:"decisions,omitempty" jsonschema:"What you see that the request leaves undecided. crux checks these and adds its own."`
	Headless  bool       `json:"headless,omitempty" jsonschema:"True if nobody can be asked. Costly decisions become marked assumptions."`
}

type answerInput struct {
	Session string   `json:"session" jsonschema:"The session's id, from clarify."`
	Answers []answer `json:"answers,omitempty" jsonschema:"Leave out to put the open questions again."`
	Finish  bool     `json:"finish,omitempty" jsonschema:"True to ask no more. What is still open becomes a marked assumption."`
}

type reviseInput struct {
	Session     string   `json:"session" jsonschema:"The session's id, from clarify."`
	Corrections []answer `json:"corrections" jsonschema:"The new value of each decision. explain lists the ids."`
}

type raiseInput struct {
	Session   string     `json:"session" jsonschema:"The session's id, from clarify."`
	Decisions []decision `json:"decisions" jsonschema:"What has turned out to be undecided."`
}

type explainInput struct {
	Session string `json:"session" jsonschema:"The session's id, from clarify."`
	ID      string `json:"id,omitempty" jsonschema:"One decision's id, to see it in full."`
}

type answer struct {
	ID      string        `json:"id" jsonschema:"The id of the question or decision."`
	Options []string      `json:"options,omitempty" jsonschema:"The id of the option chosen; several only if the question is multi."`
	Text    string        `json:"text,omitempty" jsonschema:"Free text, word for word. It may be \"you decide\", \"doesn't apply\" or a question back."`
	By      domain.Author `json:"by" jsonschema:"relayed if the person said this, agent if it is your own choice."`
}

type decision struct {
	ID            string               `json:"id" jsonschema:"A short lower-case name, such as invoice.numbering."`
	Title         string               `json:"title" jsonschema:"What is undecided, in a few words."`
	Kind          domain.Kind          `json:"kind,omitempty" jsonschema:"fact for what exists in the code, choice (the default) for what should be."`
	Cost          domain.Cost          `json:"cost" jsonschema:"The price of a wrong guess."`
	Reversibility domain.Reversibility `json:"reversibility" jsonschema:"hard for stored data, published interfaces, money, access, or redoing most of the work."`
	Question      string               `json:"question,omitempty" jsonschema:"How to ask the person. Only a choice that is both high and hard is asked."`
	Why           string               `json:"why,omitempty" jsonschema:"What goes wrong with a wrong guess, in one sentence."`
	Options       []option             `json:"options,omitempty" jsonschema:"2 or 3, the one that you recommend first."`
	Multi         bool                 `json:"multi,omitempty" jsonschema:"True if several options can hold at once."`
	Stated        string               `json:"stated,omitempty" jsonschema:"The exact words of the request that already decide it, if any do."`
	Finding       string               `json:"finding,omitempty" jsonschema:"What the citations show, in a few words."`
	Citations     []citation           `json:"citations,omitempty" jsonschema:"Lines of code that bear on it. crux drops any that it cannot find in the file."`
}

type option struct {
	ID          string `json:"id" jsonschema:"A short lower-case name."`
	Label       string `json:"label" jsonschema:"The option as the person reads it."`
	Consequence string `json:"consequence,omitempty" jsonschema:"What follows from choosing it."`
}

type citation struct {
	Path   string `json:"path" jsonschema:"Relative to the session's folder, with forward slashes."`
	Line   int    `json:"line" jsonschema:"Counted from 1."`
	Quote  string `json:"quote" jsonschema:"Exact text from that line."`
	Option string `json:"option,omitempty" jsonschema:"The id of the option that the line supports, if any."`
}

// inputSchema is enforced before a tool runs. It admits no author but relayed
// and agent, since only a form shows that the person answered.
func inputSchema[T any]() *jsonschema.Schema {
	oneOf := func(values ...any) *jsonschema.Schema { return &jsonschema.Schema{Type: "string", Enum: values} }
	schema, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[domain.Author]():        oneOf(string(domain.Relayed), string(domain.Agent)),
		reflect.TypeFor[domain.Kind]():          oneOf(string(domain.Choice), string(domain.Fact)),
		reflect.TypeFor[domain.Cost]():          oneOf(string(domain.Low), string(domain.Medium), string(domain.High)),
		reflect.TypeFor[domain.Reversibility](): oneOf(string(domain.Easy), string(domain.Hard)),
	}})
	if err != nil {
		panic(err) // a fault in the types above, which any test of the server shows
	}
	plainLists(schema)
	return schema
}

// plainLists types each list as "array" alone, since the function-calling
// dialects of some models take no list of types.
func plainLists(s *jsonschema.Schema) {
	if s.Items != nil {
		s.Type, s.Types = "array", nil
		plainLists(s.Items)
	}
	for _, property := range s.Properties {
		plainLists(property)
	}
}

func answers(given []answer) (all []crux.Answer) {
	for _, a := range given {
		all = append(all, crux.Answer{ID: a.ID, Options: a.Options, Text: a.Text, By: a.By})
	}
	return all
}

func proposals(given []decision) (all []crux.Proposal) {
	for _, d := range given {
		p := crux.Proposal{Value: d.Finding, Stated: d.Stated, Spec: crux.Spec{
			ID: d.ID, Title: d.Title, Kind: d.Kind, Cost: d.Cost, Reversibility: d.Reversibility,
			Question: d.Question, Why: d.Why, Multi: d.Multi,
		}}
		for _, o := range d.Options {
			p.Options = append(p.Options, crux.Option{ID: o.ID, Label: o.Label, Consequence: o.Consequence})
		}
		if len(d.Options) > 0 {
			p.Recommend = d.Options[0].ID
		}
		for _, c := range d.Citations {
			p.Citations = append(p.Citations, crux.Evidence{Path: c.Path, Line: c.Line, Quote: c.Quote, Option: c.Option})
		}
		all = append(all, p)
	}
	return all
}

package domain

import (
	"slices"
	"strings"
)

// Kind says whether a decision is about what exists or about what should be.
type Kind string

// The kinds of decision.
const (
	Fact   Kind = "fact"
	Choice Kind = "choice"
)

// Cost is the price of a wrong guess, graded on its own scale.
type Cost string

// The costs, cheapest first.
const (
	Low    Cost = "low"
	Medium Cost = "medium"
	High   Cost = "high"
)

// Reversibility is Hard for stored data, published interfaces, money, access,
// and whatever would mean redoing most of the work.
type Reversibility string

// The two reversibilities.
const (
	Easy Reversibility = "easy"
	Hard Reversibility = "hard"
)

// An Option is one way to close a decision.
type Option struct {
	ID          string `json:"id"`
	Label       string `json:"label"`
	Consequence string `json:"consequence,omitempty"`
	// Prunes lists the decisions that this option puts out of scope.
	Prunes []string `json:"prunes,omitempty"`
	// Says lists the phrase patterns by which a person picks this option.
	Says []string `json:"says,omitempty"`
}

// A Requirement makes a decision wait until another takes one of some options.
type Requirement struct {
	Decision string   `json:"decision"`
	Options  []string `json:"options"`
}

// A Sign is a fact that the code settles, with a value that holds one of Texts
// in any letter case. With no Texts, any value will do.
type Sign struct {
	Fact  string   `json:"fact"`
	Texts []string `json:"texts,omitempty"`
}

// A Spec describes something undecided, as a pack, a model or a host raises it.
type Spec struct {
	ID            string        `json:"id"`
	Title         string        `json:"title"`
	Kind          Kind          `json:"kind"`
	Cost          Cost          `json:"cost"`
	Reversibility Reversibility `json:"reversibility"`

	// Header, Question and Why word the decision for a person.
	Header   string `json:"header,omitempty"`
	Question string `json:"question,omitempty"`
	Why      string `json:"why,omitempty"`

	Options []Option `json:"options,omitempty"`
	// Multi allows several options, or several findings for a fact.
	Multi bool `json:"multi,omitempty"`
	// Recommend and Default are option ids. Only a pack may give a default.
	Recommend string        `json:"recommend,omitempty"`
	Default   string        `json:"default,omitempty"`
	Requires  []Requirement `json:"requires,omitempty"`

	// Tentative marks a choice that may not apply to the request.
	Tentative bool `json:"tentative,omitempty"`
	// Standing marks a choice that outlives the task, and so can be remembered.
	Standing bool `json:"standing,omitempty"`
	// Convention lets evidence settle a choice. Only a pack may set it.
	Convention bool `json:"convention,omitempty"`
	// Follows lists signs that the feature is there already, so that this choice
	// was made with it. Given one, the choice is not asked, and a cheap one is
	// withdrawn. Only a pack may set it.
	Follows []Sign `json:"follows,omitempty"`
	// Absent says what it means to find no evidence ("no shared cache").
	// A fact without it is withdrawn when nothing is found.
	Absent string `json:"absent,omitempty"`
	// Reads names the kinds of file that may settle this decision though they
	// settle no other: "test", "doc" or "rules".
	Reads []string `json:"reads,omitempty"`

	// Terms and Probes go into the decision's brief.
	Terms  []string `json:"terms,omitempty"`
	Probes []Probe  `json:"probes,omitempty"`
}

// ValidID reports whether id can name a decision or an option: 1 to 64
// lower-case letters, digits, dots, hyphens and underscores.
func ValidID(id string) bool {
	return id != "" && len(id) <= 64 && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789.-_") == ""
}

// Costly reports whether a wrong guess is both high in cost and hard to undo.
func (s Spec) Costly() bool { return s.Cost == High && s.Reversibility == Hard }

// Option returns the option with the given id.
func (s Spec) Option(id string) (Option, bool) {
	i := slices.IndexFunc(s.Options, func(o Option) bool { return o.ID == id })
	if i < 0 {
		return Option{}, false
	}
	return s.Options[i], true
}

// Labels returns the labels of the given options as one phrase.
func (s Spec) Labels(ids []string) string {
	var labels []string
	for _, id := range ids {
		if o, ok := s.Option(id); ok {
			labels = append(labels, o.Label)
		}
	}
	return strings.Join(labels, " and ")
}

// A Proposal is a decision that a host or an agent raises. It passes the same
// checks, gates and budget as any other.
type Proposal struct {
	Spec
	// Citations are lines that bear on it, and Value what they show. They
	// settle a fact only if crux finds them in the files, in code.
	Citations []Evidence `json:"citations,omitempty"`
	Value     string     `json:"value,omitempty"`
	// Stated is an exact span of the request that already decides it.
	Stated string `json:"stated,omitempty"`
}

// Origin says who raised a decision.
type Origin string

// The origins of a decision.
const (
	FromPack  Origin = "pack"
	FromModel Origin = "model"
	FromHost  Origin = "host"
)

// A Decision is a Spec within a session: everything learned about it, and the
// Outcome that routing derives from that.
type Decision struct {
	Spec
	Origin Origin `json:"origin"`
	// Late marks a decision that an answer or a host brought in after the
	// start. It may be asked beyond the usual budget.
	Late bool `json:"late,omitempty"`
	// Searched is set once the decision's brief has gone to the Retriever, and
	// Judged once the evidence has been adjudicated.
	Searched bool `json:"searched,omitempty"`
	Judged   bool `json:"judged,omitempty"`
	// Asked is set once the decision has spent a question of the budget.
	Asked bool `json:"asked,omitempty"`

	Evidence   []Evidence  `json:"evidence,omitempty"`
	Finding    *Finding    `json:"finding,omitempty"`
	Remembered *Remembered `json:"remembered,omitempty"`
	// Precedent is the clause by which the request names something to follow.
	// It displaces the pack's default.
	Precedent string `json:"precedent,omitempty"`
	// RuledOut lists the options that the request names only to refuse them.
	RuledOut []string `json:"ruled_out,omitempty"`
	Said     *Said    `json:"said,omitempty"`
	// Stated keeps the request's own clause once an answer has taken its place.
	Stated *Said `json:"stated,omitempty"`
	// Counters are the questions that the person put back, with the replies.
	Counters []Counter `json:"counters,omitempty"`

	Outcome Outcome `json:"outcome"`
}

// Status is where a decision stands.
type Status string

// The statuses of a decision.
const (
	Open    Status = "open"
	Waiting Status = "waiting"
	Closed  Status = "closed"
	Pruned  Status = "pruned"
)

// Source says who decided. It is the tag on a line of the compiled prompt.
type Source string

// The four tags.
const (
	Respondent Source = "respondent"
	Retrieved  Source = "retrieved"
	Default    Source = "default"
	Delegated  Source = "delegated"
)

// An Outcome is how a decision stands after routing.
type Outcome struct {
	Status  Status   `json:"status"`
	Source  Source   `json:"source,omitempty"`
	Options []string `json:"options,omitempty"`
	Value   string   `json:"value,omitempty"`
	// Reason says why the decision closed, waits or was pruned.
	Reason string `json:"reason,omitempty"`
	// Guess marks a costly decision that nobody was asked about.
	Guess bool `json:"guess,omitempty"`
	// Assuming names the guess on which this outcome rests.
	Assuming string `json:"assuming,omitempty"`
	// Conflict says how the code contradicts the request or the team's file.
	Conflict string `json:"conflict,omitempty"`
}

// Remembered is an entry of the team's decisions file.
type Remembered struct {
	ID      string   `json:"id"`
	Title   string   `json:"title,omitempty"`
	Options []string `json:"options,omitempty"`
	// Value is the options' labels, or the person's own words.
	Value string `json:"value"`
	// Scope is the folder that the entry covers, "." for the whole root.
	Scope string `json:"scope"`
	// Date is the day of the answer, as YYYY-MM-DD.
	Date string `json:"date"`
	// Path and Line say where the entry is written.
	Path string `json:"path,omitempty"`
	Line int    `json:"line,omitempty"`
}

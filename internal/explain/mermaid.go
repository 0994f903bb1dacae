package explain

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/crux/crux/domain"
)

var colours = [][2]string{
	{"respondent", "#bfdbfe"}, {"retrieved", "#bbf7d0"}, {"default", "#e5e7eb"}, {"delegated", "#fef08a"},
	{"open", "#fecaca"}, {"waiting", "#fed7aa"}, {"pruned", "#ffffff,stroke-dasharray:4"},
}

// Mermaid draws the session's graph as a flowchart, coloured by who decided.
func Mermaid(s domain.Session) string {
	var b strings.Builder
	b.WriteString("flowchart LR\n")
	node := map[string]int{}
	for i, d := range s.Decisions {
		node[d.ID] = i
		tag := standing(d.Outcome)
		fmt.Fprintf(&b, "  d%d[\"%s<br>%s<br><i>%s</i>\"]", i, entities(d.Title), entities(d.Outcome.Value), entities(tag))
		if slices.ContainsFunc(colours, func(c [2]string) bool { return c[0] == tag }) {
			b.WriteString(":::by_" + tag)
		}
		b.WriteString("\n")
	}
	for _, e := range s.Graph().Edges() {
		arrow, verb := "-->", "opens"
		if e.Kind == domain.Prunes {
			arrow, verb = "-.->", "prunes"
		}
		fmt.Fprintf(&b, "  d%d %s|\"%s %s\"| d%d\n", node[e.From], arrow, entities(strings.Join(e.Options, " or ")), verb, node[e.To])
	}
	// The prefix keeps clear of Mermaid's own class named default.
	for _, c := range colours {
		fmt.Fprintf(&b, "  classDef by_%s fill:%s,color:#111\n", c[0], c[1])
	}
	return b.String()
}

// entities writes all but plain characters as Mermaid's numeric entities, so
// that text can close no label and open no tag, link or directive.
func entities(text string) string {
	var b strings.Builder
	for _, r := range domain.OneLine(text) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" .,'?/-", r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return b.String()
}

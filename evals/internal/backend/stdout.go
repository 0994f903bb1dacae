package backend

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"
)

type printer struct{ Options }

func openPrinter(opts Options) (Backend, error) {
	if opts.Stdout == nil {
		return nil, errors.New("the stdout backend has nowhere to write")
	}
	return printer{opts}, nil
}

func (p printer) Publish(_ context.Context, run Run) error {
	if p.FailedOnly {
		run.Cases = slices.DeleteFunc(slices.Clone(run.Cases), func(c Case) bool { return !c.Failed() })
	}
	if p.JSON {
		return WriteJSON(p.Stdout, run)
	}
	rows := [][]string{slices.Concat([]string{run.Subject}, ScoreNames(), []string{"questions", "ask_rate"})}
	for _, c := range run.Cases {
		rows = append(rows, slices.Concat([]string{c.ID}, c.Scores.cells(), []string{fmt.Sprint(len(c.Questions)), ""}))
	}
	for _, size := range slices.Sorted(maps.Keys(run.Sizes)) {
		rows = append(rows, run.Sizes[size].Row(fmt.Sprintf("%s (%d)", size, run.Sizes[size].Cases)))
	}
	rows = append(rows, run.Total.Row(fmt.Sprintf("all (%d)", run.Total.Cases)))

	var text strings.Builder
	text.WriteString(Table(rows))
	for _, c := range run.Cases {
		if p.FailedOnly && len(c.Feedback) > 0 {
			fmt.Fprintf(&text, "\n%s\n", c.ID)
			for _, note := range c.Feedback {
				fmt.Fprintf(&text, "  %s\n", Plain(note))
			}
		}
	}
	text.WriteString(run.Comparison.text())
	_, err := io.WriteString(p.Stdout, text.String())
	return err
}

func (c *Comparison) text() string {
	if c == nil {
		return ""
	}
	rows := [][]string{{fmt.Sprintf("against the baseline (%d)", c.Shared), "leads", "trails"}}
	for _, name := range ScoreNames() {
		rows = append(rows, []string{name, fmt.Sprint(c.Leads[name]), fmt.Sprint(c.Trails[name])})
	}
	text := "\n" + Table(rows)
	for _, r := range c.Regressions {
		text += fmt.Sprintf("regression: %s: %s fell from %.2f to %.2f\n", r.Case, r.Score, r.Was, r.Now)
	}
	return text
}

func (s Scores) cells() []string {
	var cells []string
	for _, name := range ScoreNames() {
		cell := "-"
		if value, ok := s[name]; ok {
			cell = fmt.Sprintf("%.2f", value)
		}
		cells = append(cells, cell)
	}
	return cells
}

// Row returns the first cells, then the scores, the questions and the ask rate.
func (t Totals) Row(first ...string) []string {
	return slices.Concat(first, t.Scores.cells(), []string{fmt.Sprintf("%.2f", t.Questions), fmt.Sprintf("%.2f", t.AskRate)})
}

// Table lines up rows in columns.
func Table(rows [][]string) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	_ = w.Flush() // A Builder cannot fail.
	return text.String()
}

// Plain makes a model's text safe to print on one line of a terminal.
func Plain(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }), " ")
}

// WriteJSON writes v indented, so that results can be compared as text.
func WriteJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

package score

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/kljensen/snowball/english"

	"github.com/crux/crux/evals/internal/corpus"
)

// filler holds words that tell no two decisions apart. Words such as "who",
// "per", "only" and "out" do, so a usual stop list would be too long.
const filler = " a an and are as at be by can do does for from in is it its of on or s should that the their this to we what which with "

func split(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// stems returns the distinct stems of the words of text that carry meaning.
func stems(text string) []string {
	var found []string
	for _, word := range split(text) {
		if !strings.Contains(filler, " "+word+" ") {
			found = append(found, english.Stem(word, true))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func shared(a, b []string) int {
	n := 0
	for _, stem := range a {
		if slices.Contains(b, stem) {
			n++
		}
	}
	return n
}

// sameID compares ids whole, or by what follows a topic's dot.
func sameID(a, b string) bool {
	last := func(id string) []string { return split(id[strings.LastIndex(id, ".")+1:]) }
	if strings.Contains(a, ".") && strings.Contains(b, ".") {
		return slices.Equal(split(a), split(b))
	}
	return len(last(a)) > 0 && slices.Equal(last(a), last(b))
}

// fit is 0 unless s is the labelled decision, and higher the surer that is. It
// takes the same id, or every word of one name; of a name of three words or
// more, two thirds will do.
func fit(l corpus.Label, s Shown) float64 {
	words, total := stems(s.text()), 0.0
	if sameID(l.ID, s.ID) {
		total++
	}
	for _, name := range l.Names {
		want := stems(name)
		if n := shared(want, words); n > 0 && n*3 >= len(want)*2 {
			total += float64(n) / float64(len(want))
		}
	}
	return total
}

// pair gives as many rows as it can a column of their own, preferring those
// that fit best. It returns each row's column, or -1.
func pair(rows, columns int, fit func(row, column int) float64) []int {
	choices, fits := make([][]int, rows), make([][]float64, rows)
	var order []int
	for row := range rows {
		for column := range columns {
			if fits[row] = append(fits[row], fit(row, column)); fits[row][column] > 0 {
				choices[row] = append(choices[row], column)
			}
		}
		slices.SortStableFunc(choices[row], func(a, b int) int { return cmp.Compare(fits[row][b], fits[row][a]) })
		if len(choices[row]) > 0 {
			order = append(order, row)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(slices.Max(fits[b]), slices.Max(fits[a])) })

	taken := slices.Repeat([]int{-1}, rows)
	var place func(row int, tried []bool) bool
	place = func(row int, tried []bool) bool {
		// A free column is better than moving a row that fits more surely.
		if i := slices.IndexFunc(choices[row], func(column int) bool { return !slices.Contains(taken, column) }); i >= 0 {
			taken[row] = choices[row][i]
			return true
		}
		for _, column := range choices[row] {
			if !tried[column] {
				tried[column] = true
				if place(slices.Index(taken, column), tried) {
					taken[row] = column
					return true
				}
			}
		}
		return false
	}
	for _, row := range order {
		place(row, make([]bool, columns))
	}
	return taken
}

// Match returns, for each label, the index of the decision that is it, or -1.
// No decision stands for two labels, so a long one cannot collect them all.
func Match(labels []corpus.Label, shown []Shown) []int {
	return pair(len(labels), len(shown), func(l, s int) float64 { return fit(labels[l], shown[s]) })
}

// Common counts the decisions that two lists share: those with the same id, or
// with half the words of the shorter one in common.
func Common(a, b []Shown) int {
	n := 0
	for _, column := range pair(len(a), len(b), func(i, j int) float64 {
		x, y := stems(a[i].text()), stems(b[j].text())
		overlap := float64(shared(x, y)) / float64(max(min(len(x), len(y)), 1))
		if sameID(a[i].ID, b[j].ID) {
			return 1 + overlap
		}
		if overlap < 0.5 {
			return 0
		}
		return overlap
	}) {
		if column >= 0 {
			n++
		}
	}
	return n
}

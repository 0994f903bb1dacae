package llm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Tokens are estimated without a tokenizer, on the high side: 3.5 ASCII
// characters to a token, and a token for each other character.
const (
	tokenWeight = 7
	asciiWeight = 2
)

func weight(r rune) int {
	if r < utf8.RuneSelf {
		return asciiWeight
	}
	return tokenWeight
}

func tokens(text string) int {
	total := 0
	for _, r := range text {
		total += weight(r)
	}
	return (total + tokenWeight - 1) / tokenWeight
}

// head returns the longest start of text that fits in limit tokens.
func head(text string, limit int) string {
	left := limit * tokenWeight
	for i, r := range text {
		if left -= weight(r); left < 0 {
			return text[:i]
		}
	}
	return text
}

// abridge fits text in limit tokens by leaving out its middle, since a request
// with a pasted log says what it wants at one end or the other.
func abridge(text string, limit int) string {
	const gap = "\n[…]\n"
	if tokens(text) <= limit {
		return text
	}
	half := (limit - tokens(gap)) / 2
	start := len(text)
	for left := half * tokenWeight; ; {
		r, size := utf8.DecodeLastRuneInString(text[:start])
		if left -= weight(r); left < 0 {
			return head(text, half) + gap + text[start:]
		}
		start -= size
	}
}

// short returns text as one line of about limit tokens at most, so that it
// cannot pass for a line of crux's own.
func short(text string, limit int) string {
	text = strings.Join(strings.Fields(text), " ")
	if start := head(text, limit); start != text {
		return start + "…"
	}
	return text
}

// fence wraps text, unchanged, in more backticks than it ever has in a row.
func fence(title, text string) string {
	ticks := strings.Repeat("`", fenceWidth(text))
	return title + ":\n" + ticks + "\n" + text + "\n" + ticks
}

func fenceWidth(text string) int {
	width, run := 3, 0
	for i := range len(text) {
		if run++; text[i] != '`' {
			run = 0
		}
		width = max(width, run+1)
	}
	return width
}

// fenceTokens is the most that fencing some of the lines can cost.
func fenceTokens(title string, lines []*line) int {
	width := 0
	for _, l := range lines {
		width = max(width, fenceWidth(l.text))
	}
	return tokens(title+strings.Repeat("``", width)) + 3
}

// A line is a part of a message that can be left out.
type line struct {
	text string
	// rank orders lines by use, the most useful lowest.
	rank int
	// under is the line without which this one means nothing. It comes earlier
	// and ranks no higher.
	under *line
	shown bool
}

func linef(rank int, under *line, format string, args ...any) *line {
	return &line{text: fmt.Sprintf(format, args...), rank: rank, under: under}
}

// fit returns the most useful lines that fit in limit tokens, in their order.
func fit(lines []*line, limit int) string {
	ranked := slices.Clone(lines)
	slices.SortStableFunc(ranked, func(a, b *line) int { return cmp.Compare(a.rank, b.rank) })
	for _, l := range ranked {
		if cost := tokens(l.text + "\n"); cost <= limit && (l.under == nil || l.under.shown) {
			l.shown, limit = true, limit-cost
		}
	}
	var kept []string
	for _, l := range lines {
		if l.shown {
			kept = append(kept, l.text)
		}
	}
	return strings.Join(kept, "\n")
}

package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind sorts tokens.
type Kind int

// The kinds of token. A Literal is code, a path, a link or a quotation.
const (
	Word Kind = iota
	Number
	Literal
	clauseBreak
	sentenceBreak
)

// A Token is one word, number or literal, and its place in the text.
type Token struct {
	Kind Kind
	// Text is as typed, without any quotation marks. Lower and Stem are empty
	// for a Literal.
	Text, Lower, Stem string
	Start, End        int
	// Clause indexes the sentence's clauses.
	Clause  int
	Negated bool
	// opens is set on the first word of a clause, and on those that follow only
	// courtesies such as "please".
	opens bool
	// bound is set on a word that a hyphen joins to another, as in "opt-in".
	bound bool
}

// maxQuotation keeps a stray quotation mark from swallowing a paragraph.
const maxQuotation = 400

type lexer struct {
	text string
	// size tells a request that is wrapped in quotation marks from a quotation.
	size   int
	tokens []Token
}

func lex(text string) []Token {
	l := lexer{text: text, size: len(strings.TrimSpace(text))}
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == '\n':
			if endsSentence(text[i+1:]) {
				l.mark(sentenceBreak, i, i)
			}
			i++
		case unicode.IsSpace(r) || r == '\ufeff':
			i += size
		default:
			i = l.chunk(i)
		}
	}
	return l.tokens
}

// endsSentence tells a new line from the rest of a wrapped one.
func endsSentence(next string) bool {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeft(next, " \t"))
	return !unicode.IsLower(r)
}

func (l *lexer) mark(kind Kind, start, end int) {
	l.tokens = append(l.tokens, Token{Kind: kind, Text: l.text[start:end], Start: start, End: end})
}

// chunk reads from start to the next space, or over a quotation, and returns
// where it stopped.
func (l *lexer) chunk(start int) int {
	rest := l.text[start:]
	if inner, length := quotation(rest); length > 0 && (rest[0] == '`' || length < l.size) {
		l.tokens = append(l.tokens, Token{Kind: Literal, Text: inner, Start: start, End: start + length})
		return start + length
	}
	if rest[0] == '(' {
		l.mark(clauseBreak, start, start+1)
		return start + 1
	}
	if end := strings.IndexFunc(rest, unicode.IsSpace); end >= 0 {
		rest = rest[:end]
	}
	core := strings.TrimRight(rest, ".,;:!?)。，；！？")
	switch {
	case core == "-" || core == "--":
		l.mark(clauseBreak, start, start+len(core))
	case isAbbreviation(core):
		return start + len(rest)
	case isLiteral(core):
		l.mark(Literal, start, start+len(core))
	default:
		l.words(start, core)
	}
	if tail := rest[len(core):]; strings.ContainsAny(tail, ".!?。！？") {
		l.mark(sentenceBreak, start+len(core), start+len(rest))
	} else if tail != "" {
		l.mark(clauseBreak, start+len(core), start+len(rest))
	}
	return start + len(rest)
}

// quotation returns the inside and the whole length of the quotation or code
// that s begins with.
func quotation(s string) (inner string, length int) {
	if body, ok := strings.CutPrefix(s, "```"); ok {
		inner, after, _ := strings.Cut(body, "```")
		return inner, len(s) - len(after)
	}
	for _, marks := range [][2]string{{"`", "`"}, {`"`, `"`}, {"“", "”"}, {"«", "»"}, {"'", "'"}, {"‘", "’"}} {
		body, ok := strings.CutPrefix(s[:min(len(s), maxQuotation)], marks[0])
		if !ok {
			continue
		}
		inner, after, closed := strings.Cut(body, marks[1])
		next, _ := utf8.DecodeRuneInString(after)
		if closed && !unicode.IsLetter(next) && !strings.Contains(inner, "\n") {
			return inner, len(marks[0]) + len(inner) + len(marks[1])
		}
	}
	return "", 0
}

func isAbbreviation(s string) bool {
	return len(s) == 3 && (strings.EqualFold(s, "e.g") || strings.EqualFold(s, "i.e"))
}

// isLiteral recognises links, paths, file names, flags and identifiers.
func isLiteral(s string) bool {
	s = strings.Trim(s, "*_\"'")
	if len(s) < 2 || in(strings.ToLower(s), " @mention @mentions @-mention @-mentions ") { // an English word, for all its sign
		return false
	}
	if s[0] == '/' || s[0] == '@' || s[0] == '-' && !isDigit(s[1]) || strings.ContainsAny(s, `_\=`) ||
		strings.Contains(s, "://") || strings.HasSuffix(s, "/") || strings.HasSuffix(s, "(") {
		return true
	}
	if folder, _, ok := strings.Cut(s, "/"); ok && in(folder, " src docs doc app lib pkg cmd internal public static assets config tests scripts ") {
		return true
	}
	for i := 1; i+1 < len(s); i++ {
		dotted := s[i] == '.' && isLetter(s[i+1]) && s[i-1] != '.'
		camel := isLower(s[0]) && i > 1 && isLower(s[i-1]) && isUpper(s[i]) && isLower(s[i+1])
		if dotted || camel {
			return true
		}
	}
	return s[0] == '.' && isLower(s[1])
}

// words splits a chunk at everything but letters, digits and apostrophes.
func (l *lexer) words(offset int, chunk string) {
	for i := 0; i < len(chunk); {
		r, size := utf8.DecodeRuneInString(chunk[i:])
		end := i + size
		switch {
		case unicode.IsDigit(r):
			end = i + numberLength(chunk[i:])
			if rest := strings.ToLower(chunk[end:min(end+2, len(chunk))]); rest == "fa" || rest == "xx" {
				end += 2
				l.word(offset+i, offset+end, strings.ToLower(chunk[i:end]))
				break
			}
			end = max(end, i+size)
			l.tokens = append(l.tokens, Token{Kind: Number, Text: chunk[i:end], Lower: chunk[i:end], Stem: chunk[i:end], Start: offset + i, End: offset + end})
		case unicode.IsLetter(r):
			end = len(chunk)
			if n := strings.IndexFunc(chunk[i:], endsWord); n >= 0 {
				end = i + n
			}
			for _, part := range uncontract(strings.ToLower(chunk[i:end])) {
				l.word(offset+i, offset+end, part)
			}
		case strings.ContainsRune(",;—，；", r):
			l.mark(clauseBreak, offset+i, offset+end)
		case strings.ContainsRune("。！？", r):
			l.mark(sentenceBreak, offset+i, offset+end)
		}
		i = end
	}
}

func (l *lexer) word(start, end int, lower string) {
	l.tokens = append(l.tokens, Token{Kind: Word, Text: l.text[start:end], Lower: lower, Stem: Stem(lower), Start: start, End: end,
		bound: strings.HasSuffix(l.text[:start], "-") || strings.HasPrefix(l.text[end:], "-")})
}

func endsWord(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' && r != '’'
}

func numberLength(s string) int {
	i := 0
	for i < len(s) && (isDigit(s[i]) || (s[i] == '.' || s[i] == ',') && i+1 < len(s) && isDigit(s[i+1])) {
		i++
	}
	return i
}

// uncontract spells out a negative contraction and drops any other ending.
func uncontract(word string) []string {
	word = strings.ReplaceAll(word, "’", "'")
	switch word {
	case "can't", "cant", "cannot":
		return []string{"can", "not"}
	case "won't", "wont":
		return []string{"will", "not"}
	case "dont", "doesnt", "didnt", "isnt", "arent", "shouldnt", "mustnt":
		return []string{strings.TrimSuffix(word, "nt"), "not"}
	}
	if verb, ok := strings.CutSuffix(word, "n't"); ok {
		return []string{verb, "not"}
	}
	word, ending, _ := strings.Cut(word, "'")
	if ending == "d" {
		return []string{word, "would"}
	}
	return []string{word}
}

// in reports whether word is in a list that has a space on each side of every entry.
func in(word, list string) bool {
	for at := 0; word != ""; {
		i := strings.Index(list[at:], word)
		if i < 0 {
			break
		}
		at += i + len(word)
		if at < len(list) && list[at] == ' ' && at > len(word) && list[at-len(word)-1] == ' ' {
			return true
		}
	}
	return false
}

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLower(b byte) bool  { return 'a' <= b && b <= 'z' }
func isUpper(b byte) bool  { return 'A' <= b && b <= 'Z' }
func isLetter(b byte) bool { return isLower(b) || isUpper(b) }

package hook

import (
	"slices"
	"strings"

	"github.com/crux/crux/internal/prose"
)

const (
	// preambles can stand before anything, and say nothing of what follows.
	preambles = " please pls also and but then now just ok okay so hey hi well thanks great nice cool good perfect next alright right kindly "
	// replies open an answer to something that the agent said.
	replies = " yes yeah yep yup y no nope nah n sure agreed correct exactly continue proceed resume lgtm actually instead wait undo same option still "
	// pointers stand for something earlier in the conversation.
	pointers = " it that this them those these "
	// enquiries open a sentence that wants words and no change.
	enquiries = " what what's whats why how where's which who is are was were does did has " +
		"explain describe summarise summarize tell review compare walk "
	// Up to this many words, a message that leans on the conversation is a follow-up.
	shortMessage = 16
)

// asksForWork reports whether a message may be a new request. It needs no pack.
// In doubt it says no, as the agent can still call crux itself.
func asksForWork(message string) bool {
	message = strings.TrimSpace(strings.TrimPrefix(message, "\ufeff"))
	if isCommand(message) || isNotice(message) {
		return false
	}
	var sentences []sentence
	length := 0
	for _, parsed := range prose.Parse(message) {
		if s := plain(message, parsed); len(s.words) > 0 {
			sentences, length = append(sentences, s), length+len(s.words)
		}
	}
	if length < 2 || length <= shortMessage && sentences[0].followsUp() {
		return false
	}
	return slices.ContainsFunc(sentences, func(s sentence) bool { return !s.enquires() })
}

// isCommand tells a slash command or a shell escape from a request that opens
// with a path.
func isCommand(message string) bool {
	for first := range strings.FieldsSeq(message) {
		return first[0] == '!' || first[0] == '/' && !strings.Contains(first[1:], "/")
	}
	return false
}

// isNotice reports a message that the host wrote, such as the result of
// background work. These open with a tag like <task-notification>, whose hyphen
// or underscore tells it from pasted HTML, or with a fixed phrase.
func isNotice(message string) bool {
	opening := strings.ToLower(message[:min(len(message), 64)])
	if rest, ok := strings.CutPrefix(opening, "<"); ok {
		name, _, _ := strings.Cut(strings.ReplaceAll(rest, ">", " "), " ")
		return strings.ContainsAny(name, "-_")
	}
	return slices.ContainsFunc([]string{"[system", "[request interrupted", "system:", "this session is being continued", "stop hook feedback"},
		func(phrase string) bool { return strings.HasPrefix(opening, phrase) })
}

// A sentence is lower-case words, less the preambles and any "can you".
type sentence struct {
	words []string
	// asks is set by a question mark, unless the question is a polite request.
	asks bool
}

func plain(message string, parsed prose.Sentence) sentence {
	after := strings.TrimLeft(message[parsed.End:], " \"'`)")
	s := sentence{asks: strings.HasPrefix(after, "?") || strings.HasPrefix(after, "？")}
	for _, token := range parsed.Tokens {
		s.words = append(s.words, token.Lower)
	}
	for {
		switch {
		case s.has(0, preambles):
			s.words = s.words[1:]
		case s.has(0, " can could would will ") && s.has(1, " you we "), s.has(0, " how what ") && s.has(1, " about "):
			s.words, s.asks = s.words[2:], false
		case s.has(0, " would is ") && s.has(1, " it ") && slices.Contains(s.words, "possible"):
			s.words, s.asks = s.words[slices.Index(s.words, "possible")+1:], false
		default:
			return s
		}
	}
}

func (s sentence) has(at int, list string) bool {
	return at < len(s.words) && s.words[at] != "" && strings.Contains(list, " "+s.words[at]+" ")
}

// followsUp reports a reply, or a sentence about something that it does not name.
func (s sentence) followsUp() bool {
	// In "make it possible to" and "ensure that", the pronoun points at nothing.
	pointsBack := s.has(1, " it that them those ") && !s.has(0, " ensure require enforce ") && !s.has(2, " possible easy easier so ")
	return pointsBack || s.has(0, replies) || s.has(0, " it it's that that's ") || slices.Contains(s.words, "still") ||
		s.has(0, " go carry keep ") && s.has(1, " ahead on going with ") ||
		s.has(1, " the ") && s.has(2, " same other rest ") ||
		s.has(len(s.words)-1, pointers+"again too instead ") && len(s.words) <= shortMessage/2
}

// enquires reports a question. A sentence that opens like one and goes on to a
// main clause ("when an order ships, send a mail") needs its question mark.
func (s sentence) enquires() bool {
	return s.asks || s.has(0, enquiries) || s.has(0, " where when ") && s.has(1, " is are do does did ") ||
		s.has(0, " show ") && s.has(1, " me ") || s.has(0, " do ") && s.has(1, " we you i ")
}

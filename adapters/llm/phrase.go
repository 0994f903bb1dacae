package llm

import (
	"context"
	"fmt"
	"slices"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/ports"
)

// phraseTokens is room for about five questions. Any beyond keep their wording.
const phraseTokens = 750

type phraseReply struct {
	Questions []item[wording] `json:"questions"`
}

type wording struct {
	ID      string  `json:"id"`
	Header  string  `json:"header"`
	Text    string  `json:"text"`
	Why     string  `json:"why"`
	Options []offer `json:"options"`
}

type offer struct {
	ID          string `json:"id"`
	Label       string `json:"label"`
	Consequence string `json:"consequence"`
}

// Phrase returns only the questions that the model reworded.
func (r reasoner) Phrase(ctx context.Context, in ports.PhraseInput) (ports.Phrasing, error) {
	var out ports.Phrasing
	if len(in.Questions) == 0 {
		return out, ctx.Err()
	}
	c := newCall[phraseReply](r, ports.OpPhrase, &out.Trace)
	c.quote("Request", in.Request)
	var lines []*line
	for _, q := range in.Questions {
		l := linef(0, nil, "# %s\nheader: %s\ntext: %s\nwhy: %s", q.ID, short(q.Header, 12), short(q.Text, 80), short(q.Why, 80))
		for _, o := range q.Options {
			l.text += "\n" + optionLine(o.ID, o.Label, o.Consequence)
		}
		lines = append(lines, l)
	}
	c.list("Questions", lines, phraseTokens)
	reply, err := c.send(ctx, nil)
	if err != nil {
		return out, err
	}
	out.Questions = sift(c.warn, "questions", reply.Questions, len(in.Questions), func(w wording) (domain.Question, error) {
		return reword(in.Questions, w)
	})
	return out, nil
}

func optionLine(id, label, consequence string) string {
	return fmt.Sprintf("- %s: %s (%s)", id, short(label, 30), short(consequence, 50))
}

// reword applies w to its question. Whatever w leaves blank stays as it was.
func reword(questions []domain.Question, w wording) (domain.Question, error) {
	i := slices.IndexFunc(questions, func(q domain.Question) bool { return slug(q.ID) == slug(w.ID) })
	if i < 0 {
		return domain.Question{}, itemFault(w.ID, "is not one of the questions")
	}
	q := questions[i]
	q.Options = slices.Clone(q.Options)
	for _, o := range w.Options {
		j := slices.IndexFunc(q.Options, func(had domain.Offer) bool { return slug(had.ID) == slug(o.ID) })
		if j < 0 {
			// The new text may well speak of the invented option too.
			return domain.Question{}, itemFault(w.ID, "has an option that it did not have")
		}
		replace(&q.Options[j].Label, o.Label)
		replace(&q.Options[j].Consequence, o.Consequence)
	}
	const headerRunes = 12
	if len([]rune(w.Header)) <= headerRunes {
		replace(&q.Header, w.Header)
	}
	replace(&q.Text, w.Text)
	replace(&q.Why, w.Why)
	return q, nil
}

func replace(text *string, with string) {
	if !blank(with) {
		*text = with
	}
}

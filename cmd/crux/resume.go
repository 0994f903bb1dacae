package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
)

// rejoin holds a conversation about a stored session, set up as it was at first.
func (c *conversation) rejoin(ctx context.Context, id string, move func(*crux.Crux, crux.Session) (crux.State, error)) error {
	session, err := c.loadSession(ctx, id)
	if err != nil {
		return err
	}
	remember := c.Remember
	if c.setup, err = setupOf(session); err != nil {
		return fmt.Errorf("%w: its notes: %w", domain.ErrDamagedSession, err)
	}
	c.Remember = c.Remember || remember
	return c.hold(ctx, session.Root, func(engine *crux.Crux, _ bool) (crux.State, error) { return move(engine, session) })
}

const byUsage = "who gave the answers: person, relayed (by an agent) or agent (its own)"

func resumeCommand(w world) *cobra.Command {
	c := conversation{world: w}
	var pairs []string
	var file, by string
	cmd := &cobra.Command{
		Use:   "resume SESSION",
		Short: "Answer a session's open questions",
		Example: `  crux resume k3v9x2m4q7ab --answer ratelimit.key=ip --json
  echo '[{"id": "ratelimit.key", "text": "per tenant"}]' | crux resume k3v9x2m4q7ab --answers -`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var listed []crux.Answer
			if c.stdinTaken = file == "-"; file != "" {
				if err := w.readJSON(cmd.Context(), file, `a list of {"id", "options", "text"}`, &listed); err != nil {
					return err
				}
			}
			return c.rejoin(cmd.Context(), args[0], func(engine *crux.Crux, s crux.Session) (crux.State, error) {
				answers, err := parsePairs(s, pairs)
				if err != nil {
					return crux.State{}, err
				}
				return engine.Resume(cmd.Context(), s, credit(append(listed, answers...), by))
			})
		},
	}
	c.addFlags(cmd)
	cmd.Flags().StringArrayVar(&pairs, "answer", nil, "`ID=VALUE`: an option's id, or else free text; may be repeated")
	cmd.Flags().StringVar(&file, "answers", "", "a JSON `file` of answers, or - for stdin")
	cmd.Flags().StringVar(&by, "by", "", byUsage)
	return cmd
}

func reviseCommand(w world) *cobra.Command {
	c := conversation{world: w}
	var by string
	cmd := &cobra.Command{
		Use:     "revise SESSION ID=VALUE...",
		Short:   "Correct lines of a compiled prompt",
		Long:    "Correct lines of a compiled prompt. `crux explain SESSION` lists the ids.",
		Example: `  crux revise k3v9x2m4q7ab ratelimit.key="per tenant"`,
		Args:    cobra.MinimumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			return c.rejoin(cmd.Context(), args[0], func(engine *crux.Crux, s crux.Session) (crux.State, error) {
				answers, err := parsePairs(s, args[1:])
				if err != nil {
					return crux.State{}, err
				}
				return engine.Revise(cmd.Context(), s, credit(answers, by))
			})
		},
	}
	c.addFlags(cmd)
	cmd.Flags().StringVar(&by, "by", "", byUsage)
	return cmd
}

func raiseCommand(w world) *cobra.Command {
	c := conversation{world: w}
	cmd := &cobra.Command{
		Use:     "raise SESSION FILE|-",
		Short:   "Add your own decisions to a session, from a JSON list",
		Example: `  echo '[{"id": "naming", "title": "Name of the new header"}]' | crux raise k3v9x2m4q7ab -`,
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			var proposals []crux.Proposal
			c.stdinTaken = args[1] == "-"
			if err := w.readJSON(cmd.Context(), args[1], `a list of decisions, each with at least "id" and "title"`, &proposals); err != nil {
				return err
			}
			return c.rejoin(cmd.Context(), args[0], func(engine *crux.Crux, s crux.Session) (crux.State, error) {
				return engine.Raise(cmd.Context(), s, proposals)
			})
		},
	}
	c.addFlags(cmd)
	return cmd
}

// parsePairs reads ID=VALUE. A value is options only if it is exactly their
// ids, with commas between; a number is never a position.
func parsePairs(s crux.Session, pairs []string) ([]crux.Answer, error) {
	var answers []crux.Answer
	for _, pair := range pairs {
		id, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, usageError("an answer is written ID=VALUE, and one has no =")
		}
		answer := crux.Answer{ID: strings.ToLower(strings.TrimSpace(id)), Text: value}
		if d := s.Decision(answer.ID); d != nil {
			ids := strings.Split(strings.ToLower(strings.ReplaceAll(strings.TrimSpace(value), ", ", ",")), ",")
			if (len(ids) == 1 || d.Multi) && !slices.ContainsFunc(ids, func(id string) bool { _, ok := d.Option(id); return !ok }) {
				answer.Options, answer.Text = ids, ""
			}
		}
		answers = append(answers, answer)
	}
	return answers, nil
}

func credit(answers []crux.Answer, by string) []crux.Answer {
	for i := range answers {
		if answers[i].By == "" {
			answers[i].By = domain.Author(by)
		}
	}
	return answers
}

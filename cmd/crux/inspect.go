package main

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/crux/crux"
	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/config"
	"github.com/crux/crux/internal/explain"
)

func explainCommand(w world) *cobra.Command {
	var mermaid bool
	cmd := &cobra.Command{
		Use:   "explain SESSION [ID]",
		Short: "Show why each decision closed as it did",
		Args:  cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			session, err := w.loadSession(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			text := explain.Session(session)
			switch {
			case mermaid && len(args) == 2:
				return usageError("--mermaid draws the whole session, so leave out the ID")
			case mermaid:
				text = explain.Mermaid(session)
			case len(args) == 2:
				if text, err = explain.Decision(session, args[1]); err != nil {
					return fail(crux.ErrInvalid, "%v", err)
				}
			}
			_, err = io.WriteString(w.stdout, text)
			return err
		},
	}
	cmd.Flags().BoolVar(&mermaid, "mermaid", false, "draw the graph as a Mermaid flowchart, coloured by who decided")
	return cmd
}

// A sessionRow is one line of `crux sessions`.
type sessionRow struct {
	Session  string    `json:"session"`
	Modified time.Time `json:"modified"`
	// State is compiled, needs_input, unfinished or unreadable.
	State   string `json:"state"`
	Root    string `json:"root"`
	Request string `json:"request"`
	Error   string `json:"error,omitempty"`
}

func sessionsCommand(w world) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "sessions",
		Short: "List stored sessions, newest first",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			store, err := w.store()
			if err != nil {
				return err
			}
			entries, err := store.List(cmd.Context())
			if err != nil {
				return err
			}
			rows := []sessionRow{}
			for _, e := range entries {
				row := sessionRow{Session: e.ID, Modified: e.Modified, State: "unfinished", Root: e.Session.Root, Request: e.Session.Prompt}
				switch {
				case e.Err != nil:
					row.State, row.Error = "unreadable", e.Err.Error()
				case e.Session.Phase == domain.Done:
					row.State = "compiled"
				case e.Session.Phase == domain.Asking:
					row.State = "needs_input"
				}
				rows = append(rows, row)
			}
			if asJSON {
				return w.printJSON(rows)
			}
			if len(rows) == 0 {
				w.say("there are no sessions yet")
			}
			table := w.table()
			for _, row := range rows {
				fmt.Fprintf(table, "%s\t%s\t%s\t%.35s\n", row.Session, row.Modified.Format("2006-01-02 15:04"), row.State, domain.OneLine(row.Request))
			}
			return table.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func configCommand(w world) *cobra.Command {
	var root, model string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "config",
		Short: "Show every setting and where it came from",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if err := checkRoot(root); err != nil {
				return err
			}
			cfg, err := config.Load(config.Sources{Dir: root, Getenv: w.getenv, Flags: config.Flags{Model: model}})
			if err != nil {
				return err
			}
			for _, warning := range cfg.Warnings {
				w.say("warning: %s", warning)
			}
			if asJSON {
				return w.printJSON(cfg.Values)
			}
			table := w.table()
			for _, v := range cfg.Values {
				fmt.Fprintf(table, "%s\t%s\t%s\n", domain.OneLine(v.Name), domain.OneLine(v.Value), v.Source)
			}
			return table.Flush()
		},
	}
	cmd.Flags().StringVar(&root, "root", ".", "the `folder` that holds crux.toml and .env")
	cmd.Flags().StringVar(&model, "model", "", "`provider/model`, or builtin")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func (w world) table() *tabwriter.Writer { return tabwriter.NewWriter(w.stdout, 0, 0, 2, ' ', 0) }

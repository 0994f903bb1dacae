package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/crux/crux/domain"
	"github.com/crux/crux/internal/packcheck"
)

func packsCommand(w world) *cobra.Command {
	var name string
	var markdown bool
	cmd := &cobra.Command{
		Use:   "packs",
		Short: "List a pack's topics",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			pack, err := loadPack(name)
			if err != nil {
				return err
			}
			if markdown {
				_, err = io.WriteString(w.stdout, packcheck.Reference(pack))
				return err
			}
			fmt.Fprintf(w.stdout, "%s: %s\n\n", domain.OneLine(pack.Name), domain.OneLine(pack.Description))
			table := w.table()
			for _, topic := range pack.Topics {
				if len(topic.Triggers) > 0 {
					fmt.Fprintf(table, "  %s\t%s\n", domain.OneLine(topic.ID), domain.OneLine(topic.Title))
				}
			}
			return table.Flush()
		},
	}
	cmd.Flags().StringVar(&name, "pack", "", "a pack's name or `folder` (default software)")
	cmd.Flags().BoolVar(&markdown, "markdown", false, "print the full topic reference")
	cmd.AddCommand(&cobra.Command{
		Use:   "check PATH",
		Short: "Validate a pack and run its examples",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			pack, err := loadPack(args[0])
			if err != nil {
				return err
			}
			examples, err := packcheck.Run(cmd.Context(), pack)
			if err == nil {
				fmt.Fprintf(w.stdout, "%s is sound: %d topics, %d examples\n", domain.OneLine(pack.Name), len(pack.Topics), examples)
			}
			return err
		},
	})
	return cmd
}

package main

import (
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"github.com/crux/crux"
	"github.com/crux/crux/internal/mcpserver"
)

func mcpCommand(w world) *cobra.Command {
	var s setup
	var root string
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Serve crux to a coding agent, by MCP on stdin and stdout",
		Long: `Serve crux to a coding agent, by MCP on stdin and stdout.

The tools are clarify, answer, revise, raise and explain. They read only under --root.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			server, err := w.mcpServer(s, root)
			if err != nil {
				return err
			}
			return server.Run(cmd.Context(), &mcp.IOTransport{Reader: io.NopCloser(w.stdin), Writer: unclosed{w.stdout}})
		},
	}
	cmd.Flags().StringVar(&root, "root", ".", "the repository's `folder`")
	cmd.Flags().StringVar(&s.Model, "model", "", "`provider/model`, or builtin")
	cmd.Flags().StringVar(&s.Pack, "pack", "", "a pack's name or `folder` (default software)")
	return cmd
}

func (w world) mcpServer(s setup, root string) (*mcp.Server, error) {
	if err := checkRoot(root); err != nil {
		return nil, err
	}
	if err := s.anchor(); err != nil {
		return nil, err
	}
	opts, cfg, err := w.options(s, root)
	for _, warning := range cfg.Warnings {
		w.say("warning: %s", warning)
	}
	if err != nil {
		return nil, err
	}
	opts.Store = w.lenientStore(func(fault error) {
		w.say("warning: a session could not be saved, so it will end with this server: %v", fault)
	})
	engine, err := crux.New(opts)
	if err != nil {
		return nil, err
	}
	return mcpserver.New(mcpserver.Options{Crux: engine, Root: root, Version: currentVersion(), Notes: s.notes()})
}

// unclosed leaves closing a stream to its owner.
type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }

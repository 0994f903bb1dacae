package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/crux/crux"
	"github.com/crux/crux/adapters/combine"
	"github.com/crux/crux/adapters/llm"
	"github.com/crux/crux/adapters/llm/client"
	"github.com/crux/crux/adapters/plugin"
	"github.com/crux/crux/adapters/retrieval"
	"github.com/crux/crux/internal/config"
	"github.com/crux/crux/packs"
	"github.com/crux/crux/packs/software"
)

// A setup is the flags that shape a session. It is kept in the session's notes,
// so that resuming needs none of them again.
type setup struct {
	Model      string   `json:"model,omitempty"`
	Pack       string   `json:"pack,omitempty"`
	Retrievers []string `json:"retrievers,omitempty"`
	// Dir is where the retriever commands were typed, and so where they run.
	Dir      string `json:"dir,omitempty"`
	Evidence string `json:"evidence,omitempty"`
	Strict   bool   `json:"strict,omitempty"`
	Remember bool   `json:"remember,omitempty"`

	maxQuestions *int
}

const setupNote = "crux.command"

// anchor makes the setup's paths mean the same from any folder.
func (s *setup) anchor() (err error) {
	if s.Pack != "" && !isShipped(s.Pack) {
		s.Pack, err = filepath.Abs(s.Pack)
	}
	if s.Evidence != "" && err == nil {
		s.Evidence, err = filepath.Abs(s.Evidence)
	}
	if len(s.Retrievers) > 0 && err == nil {
		s.Dir, err = os.Getwd()
	}
	return err
}

func (s setup) notes() map[string]string {
	data, _ := json.Marshal(s) // strings and booleans always encode
	return map[string]string{setupNote: string(data)}
}

func setupOf(session crux.Session) (s setup, err error) {
	if note := session.Notes[setupNote]; note != "" {
		err = json.Unmarshal([]byte(note), &s)
	}
	return s, err
}

// options turns a setup, and the configuration that applies at root, into the
// library's options. The store, the clarifier and the observer are the caller's.
func (w world) options(s setup, root string) (crux.Options, config.Config, error) {
	cfg, err := config.Load(config.Sources{Dir: root, Getenv: w.getenv, Flags: config.Flags{Model: s.Model, MaxQuestions: s.maxQuestions}})
	if err != nil {
		return crux.Options{}, cfg, err
	}
	opts := crux.Options{
		MaxQuestions: cfg.MaxQuestions, Passes: cfg.Passes, Strict: s.Strict, Secrets: cfg.Keys,
		RunTimeout: cfg.RunTimeout, RetrieveTimeout: cfg.RetrieverTimeout, MaxModelCalls: cfg.MaxCalls, MaxTokens: cfg.MaxTokens,
	}
	if cfg.Model != config.Builtin {
		c, err := client.New(cfg.Client)
		if err != nil {
			return opts, cfg, err
		}
		opts.Reasoner = llm.New(llm.Options{Client: c, Name: cfg.Model, InputTokens: cfg.InputTokens})
	}
	if len(s.Retrievers) > 0 {
		var all []crux.Retriever
		for _, command := range s.Retrievers {
			all = append(all, plugin.New(plugin.Options{Command: shell(command), Timeout: cfg.RetrieverTimeout, Env: w.environ(), Dir: s.Dir}))
		}
		opts.Retriever = combine.Retrievers(append(all, retrieval.New(retrieval.Options{}))...)
	}
	pack, err := loadPack(s.Pack)
	go readAhead(pack)
	opts.Packs = []crux.Pack{pack}
	return opts, cfg, err
}

func shell(command string) []string {
	if runtime.GOOS == "windows" {
		return []string{"cmd", "/C", command}
	}
	return []string{"/bin/sh", "-c", command}
}

func isShipped(name string) bool { return name == "" || strings.EqualFold(name, "software") }

// loadPack returns the shipped pack, or the one in a folder.
func loadPack(nameOrPath string) (crux.Pack, error) {
	if isShipped(nameOrPath) {
		return software.Pack(), nil
	}
	if info, err := os.Stat(nameOrPath); err != nil || !info.IsDir() {
		return crux.Pack{}, fail(crux.ErrConfig, "pack %s: no such folder; give a folder that holds pack.toml, or \"software\"", nameOrPath)
	}
	pack, err := packs.Load(os.DirFS(nameOrPath))
	if err != nil {
		return pack, fail(crux.ErrConfig, "pack %s is broken:\n%v", nameOrPath, err)
	}
	return pack, nil
}

// readAhead parses the topics that nearly every request needs, while another core matches triggers.
func readAhead(pack crux.Pack) {
	if always, ok := pack.Topic("request"); ok {
		for _, id := range always.Body().Include {
			pack.Decision(id)
		}
	}
}

// observers tells each of several observers, passing over nil ones.
func observers(all ...func(context.Context, crux.Event)) func(context.Context, crux.Event) {
	return func(ctx context.Context, event crux.Event) {
		for _, observe := range all {
			if observe != nil {
				observe(ctx, event)
			}
		}
	}
}

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

const claudePlugin = "../../integrations/claude-code"

func pluginFile(t *testing.T, name string, into any) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(claudePlugin, name))
	if err == nil && into != nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// checkCommandLine fails unless a line names a command of crux, and only its flags.
func checkCommandLine(t *testing.T, line string) {
	t.Helper()
	words := strings.Fields(line)
	if len(words) < 2 || words[0] != "crux" {
		t.Fatalf("%q does not run crux", line)
	}
	_, help, _ := invoke(t.Context(), nil, strings.NewReader(""), words[1], "--help")
	if !strings.Contains(help, "Usage:\n  crux "+words[1]+" ") {
		t.Errorf("%q: there is no command %s", line, words[1])
	}
	for _, word := range words {
		if strings.HasPrefix(word, "--") && !slices.Contains(strings.Fields(help), word) {
			t.Errorf("%q: there is no flag %s", line, word)
		}
	}
}

func TestTheMarketplaceListsThePlugin(t *testing.T) {
	var marketplace struct {
		Name    string
		Owner   struct{ Name string }
		Plugins []struct{ Name, Source string }
	}
	pluginFile(t, ".claude-plugin/marketplace.json", &marketplace)
	if marketplace.Name == "" || marketplace.Owner.Name == "" || len(marketplace.Plugins) != 1 {
		t.Fatalf("got %+v, want a name, an owner and one plugin", marketplace)
	}
	var manifest struct{ Name string }
	listed := marketplace.Plugins[0]
	if pluginFile(t, listed.Source+".claude-plugin/plugin.json", &manifest); manifest.Name != listed.Name {
		t.Errorf("the plugin is %q and is listed as %q", manifest.Name, listed.Name)
	}
}

func TestThePluginRunsRealCommands(t *testing.T) {
	var hooks struct {
		Hooks map[string][]struct{ Hooks []struct{ Command string } }
	}
	pluginFile(t, "hooks/hooks.json", &hooks)
	checkCommandLine(t, hooks.Hooks["UserPromptSubmit"][0].Hooks[0].Command)

	var servers struct {
		MCPServers map[string]struct {
			Command string
			Args    []string
		}
	}
	pluginFile(t, ".mcp.json", &servers)
	server := servers.MCPServers["crux"]
	checkCommandLine(t, server.Command+" "+strings.Join(server.Args, " "))
}

func TestTheSkillTeachesRealCommands(t *testing.T) {
	head, body, _ := strings.Cut(strings.TrimPrefix(pluginFile(t, "skills/crux/SKILL.md", nil), "---\n"), "\n---\n")
	var skill struct{ Name, Description string }
	if err := yaml.Unmarshal([]byte(head), &skill); err != nil || skill.Name != "crux" || skill.Description == "" {
		t.Errorf("the front matter is %+v, %v; want a name and a description", skill, err)
	}
	_, script, _ := strings.Cut(body, "```sh\n")
	script, _, _ = strings.Cut(script, "\n```")
	for line := range strings.SplitSeq(script, "\n") {
		checkCommandLine(t, line)
	}
}

package setting

import (
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

const (
	maxYAML = 128 << 10
	// Aliases can repeat a node, or hold themselves, without end.
	maxNodes, maxDepth = 50_000, 32
)

// needsParser reports whether a file is YAML that sets up the project and uses
// more than plain nesting. Parsing is many times slower than reading lines.
func needsParser(file string, data []byte) bool {
	if extension := path.Ext(file); extension != ".yml" && extension != ".yaml" || len(data) > maxYAML {
		return false
	}
	holds := func(text string) bool { return bytes.Contains(data, []byte(text)) }
	named := func(word string) bool { return strings.Contains(file, word) }
	return (!named("/") || slices.ContainsFunc([]string{"compose", "application", "bootstrap", "database", "config", "settings", "workflows/", "circleci/"}, named)) &&
		slices.ContainsFunc([]string{" {", " [", " *", "\n---", " |", " >"}, holds) &&
		// The parser ends lines at these as well, so its line numbers would be off.
		!bytes.ContainsAny(data, "\u0085\u2028\u2029") && bytes.Count(data, []byte("\r")) == bytes.Count(data, []byte("\r\n"))
}

// A document is YAML being flattened into settings.
type document struct {
	data     []byte
	lines    []int // where each begins
	stage    Stage
	settings []Setting
	nodes    int
	// template is set by what only a template would hold, such as {{ name }}.
	template bool
}

// parseYAML returns false for a file that is not valid YAML.
func parseYAML(data []byte, stage Stage) ([]Setting, bool) {
	d := document{data: data, stage: stage}
	offset := 0
	for line := range bytes.Lines(data) {
		d.lines, offset = append(d.lines, offset+len(line)-len(bytes.TrimLeft(line, " \t"))), offset+len(line)
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var root yaml.Node
		if err := decoder.Decode(&root); err != nil {
			return d.settings, errors.Is(err, io.EOF) && !d.template && d.nodes <= maxNodes
		}
		first := len(d.settings)
		d.walk("", &root, 0)
		applyProfile(d.settings[first:])
	}
}

// applyProfile gives a Spring document the stage of the profile that activates it.
func applyProfile(settings []Setting) {
	i := slices.IndexFunc(settings, func(s Setting) bool {
		return (s.Key == "spring.config.activate.on-profile" || s.Key == "spring.profiles") && !s.Nests()
	})
	if i < 0 || settings[i].Value == "default" || strings.HasPrefix(settings[i].Value, "!") {
		return
	}
	stage := stageOfWord(settings[i].Value, Profile)
	for j := range settings {
		settings[j].Stage = stage
	}
}

func (d *document) walk(key string, n *yaml.Node, depth int) {
	if d.nodes++; d.nodes > maxNodes || depth > maxDepth {
		return
	}
	switch n.Kind {
	case yaml.AliasNode:
		d.walk(key, n.Alias, depth+1)
	case yaml.MappingNode:
		for _, pair := range d.pairs(n, depth) {
			name, value := strings.TrimPrefix(key+"."+pair[0].Value, "."), pair[1]
			if len(value.Content) > 0 || value.Alias != nil && len(value.Alias.Content) > 0 {
				d.add(Setting{Key: name, Value: nested}, pair[0].Line)
			}
			d.walk(name, value, depth+1)
		}
	case yaml.ScalarNode:
		d.scalar(key, n)
	default:
		for _, item := range n.Content {
			// Compose lists its environment as NAME=value.
			if name, value, ok := strings.Cut(item.Value, "="); ok && item.Kind == yaml.ScalarNode && !strings.ContainsAny(name, " /?\n") {
				d.add(resolve(key+"."+name, value), item.Line)
			} else {
				d.walk(key, item, depth+1)
			}
		}
	}
}

// pairs returns a mapping's keys and values, and then those it merges in and does not override.
func (d *document) pairs(n *yaml.Node, depth int) [][2]*yaml.Node {
	var own, merged [][2]*yaml.Node
	for i := 0; i+1 < len(n.Content) && d.nodes <= maxNodes && depth <= maxDepth; i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		d.nodes, d.template = d.nodes+1, d.template || key.Kind != yaml.ScalarNode
		if key.Value != "<<" {
			own = append(own, [2]*yaml.Node{key, value})
			continue
		}
		sources := []*yaml.Node{value}
		if value.Kind == yaml.SequenceNode {
			sources = value.Content
		}
		for _, source := range sources {
			if source.Alias != nil {
				source = source.Alias
			}
			merged = append(merged, d.pairs(source, depth+1)...)
		}
	}
	for _, pair := range merged {
		if !slices.ContainsFunc(own, func(o [2]*yaml.Node) bool { return o[0].Value == pair[0].Value }) {
			own = append(own, pair)
		}
	}
	return own
}

// scalar gives each line of a block its own setting, so that the line cited holds the value.
func (d *document) scalar(key string, n *yaml.Node) {
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) == 0 {
		d.add(resolve(key, n.Value), n.Line)
		if variable, ok := Variable(n.Value); ok {
			variable.Stage = stageOfKey(key, d.stage)
			d.place(variable, n.Line)
		}
		return
	}
	rest := n.Value
	for line := n.Line + 1; line <= len(d.lines); line++ {
		text, _, _ := bytes.Cut(d.data[d.lines[line-1]:], []byte("\n"))
		value, ok := string(bytes.TrimSpace(text)), false
		if rest, ok = strings.CutPrefix(strings.TrimSpace(rest), value); !ok {
			return
		}
		if value != "" && value[0] != '#' {
			d.add(resolve(key, value), line)
		}
	}
}

func (d *document) add(s Setting, line int) {
	s.Stage = stageOfKey(s.Key[:max(0, strings.LastIndexByte(s.Key, '.'))], d.stage)
	d.place(s, line)
}

func (d *document) place(s Setting, line int) {
	if s.Key != "" && line >= 1 && line <= len(d.lines) {
		s.Offset = d.lines[line-1]
		d.settings = append(d.settings, s)
	}
}

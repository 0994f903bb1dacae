package manifest

import (
	"strings"

	"github.com/BurntSushi/toml"
)

type table = map[string]any

func child(t table, keys ...string) table {
	for _, key := range keys {
		t, _ = t[key].(table)
	}
	return t
}

// A tomlManifest gathers the dependencies of one file.
type tomlManifest struct {
	data []byte
	deps []Dependency
}

// add takes a list of Python requirements, or a table keyed by name.
func (m *tomlManifest) add(section string, entries any, like Dependency) {
	switch entries := entries.(type) {
	case []any:
		for _, entry := range entries {
			if spec, ok := entry.(string); ok && requirementName(spec) != "" {
				like.Name, like.Offset = requirementName(spec), locate(m.data, section, spec)
				m.deps = append(m.deps, like)
			}
		}
	case table:
		for name := range entries {
			d := like
			d.Name, d.Offset = name, locate(m.data, section, name)
			d.Optional = child(entries, name)["optional"] == true
			m.deps = append(m.deps, d)
		}
	}
}

// pyproject reads the standard tables, Poetry's, uv's and a Pipfile's.
func pyproject(_ string, data []byte) ([]Dependency, error) {
	var file table
	_, err := toml.Decode(string(data), &file)
	m, dev := tomlManifest{data: data}, Dependency{Dev: true}
	m.add("\ndependencies", child(file, "project")["dependencies"], Dependency{})
	for extra, list := range child(file, "project", "optional-dependencies") {
		m.add("optional-dependencies", list, Dependency{Dev: forDevelopment(extra), Optional: true})
	}
	for group, list := range child(file, "dependency-groups") {
		m.add("dependency-groups", list, Dependency{Dev: group != "main" && group != "prod" && group != "production"})
	}
	poetry := child(file, "tool", "poetry")
	m.add("poetry.dependencies", poetry["dependencies"], Dependency{})
	m.add("dev-dependencies", poetry["dev-dependencies"], dev)
	for group := range child(poetry, "group") {
		m.add("group."+group, child(poetry, "group", group)["dependencies"], Dependency{Dev: forDevelopment(group)})
	}
	m.add("dev-dependencies", child(file, "tool", "uv")["dev-dependencies"], dev)
	m.add("[packages]", file["packages"], Dependency{})
	m.add("[dev-packages]", file["dev-packages"], dev)
	return m.deps, err
}

func cargo(_ string, data []byte) ([]Dependency, error) {
	var file table
	_, err := toml.Decode(string(data), &file)
	m := tomlManifest{data: data}
	m.add("[dependencies", file["dependencies"], Dependency{})
	m.add("[dev-dependencies", file["dev-dependencies"], Dependency{Dev: true})
	m.add("[build-dependencies", file["build-dependencies"], Dependency{Dev: true})
	m.add("[workspace.dependencies", child(file, "workspace")["dependencies"], Dependency{Indirect: true})
	for target := range child(file, "target") {
		m.add("[target.", child(file, "target", target)["dependencies"], Dependency{})
	}
	return m.deps, err
}

func versionCatalog(_ string, data []byte) ([]Dependency, error) {
	var file table
	_, err := toml.Decode(string(data), &file)
	var deps []Dependency
	for _, section := range []string{"libraries", "plugins"} {
		for alias, entry := range child(file, section) {
			name, _ := entry.(string)
			for _, key := range []string{"module", "id", "group", "name"} {
				if part, ok := child(file, section, alias)[key].(string); ok {
					name += part + ":"
				}
			}
			parts := strings.Split(strings.TrimSuffix(name, ":"), ":")
			name = strings.Join(parts[:min(2, len(parts))], ":")
			deps = append(deps, Dependency{Name: name, Offset: locate(data, "["+section, alias), Dev: forDevelopment(alias)})
		}
	}
	return deps, err
}

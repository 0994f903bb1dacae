// Package manifest reads the dependencies that a project declares.
package manifest

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// A Dependency is one package that a manifest names.
type Dependency struct {
	// Name is as written. On the JVM it is "group:artifact", or a plug-in's id.
	Name string
	// Offset lies in the line that declares it.
	Offset int
	// Dev marks one for development or tests only, and Optional one for an extra.
	Dev, Optional bool
	// Indirect marks one that may be listed only because another needs it.
	Indirect bool
}

// A Format is a kind of manifest. The zero value is none.
type Format struct {
	Ecosystem source.Language
	parse     func(file string, data []byte) ([]Dependency, error)
}

// FormatOf returns the format of the file at a lower-case path.
func FormatOf(file string) Format {
	dir, name := path.Split(file)
	switch name {
	case "go.mod":
		return Format{source.Go, goMod}
	case "package.json":
		return Format{source.JS, packageJSON}
	case "composer.json":
		return Format{source.PHP, packageJSON}
	case "vcpkg.json":
		return Format{source.C, vcpkg}
	case "pyproject.toml", "pipfile":
		return Format{source.Python, pyproject}
	case "setup.py", "setup.cfg":
		return Format{source.Python, setuptools}
	case "cargo.toml":
		return Format{source.Rust, cargo}
	case "gemfile":
		return Format{source.Ruby, gemfile}
	case "mix.exs":
		return Format{source.Elixir, mix}
	case "pom.xml":
		return Format{source.JVM, maven}
	case "build.gradle", "build.gradle.kts":
		return Format{source.JVM, gradle}
	case "libs.versions.toml":
		return Format{source.JVM, versionCatalog}
	case "cmakelists.txt", "conanfile.txt", "meson.build":
		return Format{source.C, native}
	case "directory.build.props":
		return Format{source.DotNet, msbuild}
	}
	switch path.Ext(name) {
	case ".csproj", ".fsproj", ".vbproj":
		return Format{source.DotNet, msbuild}
	case ".gemspec":
		return Format{source.Ruby, gemfile}
	case ".txt", ".in":
		if strings.Contains(name, "requirements") || strings.HasSuffix(dir, "requirements/") {
			return Format{source.Python, requirements}
		}
	}
	return Format{}
}

// Parse returns the dependencies in the order of the file, given its lower-case path.
func (f Format) Parse(file string, data []byte) ([]Dependency, error) {
	deps, err := f.parse(file, data)
	slices.SortFunc(deps, func(a, b Dependency) int { return cmp.Or(a.Offset-b.Offset, strings.Compare(a.Name, b.Name)) })
	return deps, err
}

// Key returns the spelling under which an ecosystem's names are compared.
func Key(ecosystem source.Language, name string) string {
	name = strings.ToLower(name)
	if ecosystem == source.Python || ecosystem == source.Rust {
		return strings.ReplaceAll(strings.ReplaceAll(name, "_", "-"), ".", "-")
	}
	return name
}

// locate finds where a parser that keeps no positions met name: its first whole
// mention that opens a string or a line, outside a comment, after the section's.
func locate(data []byte, section, name string) int {
	text := source.Text{Data: data, Language: source.Config}
	for _, from := range []int{max(0, bytes.Index(data, []byte(section))), 0} {
		for at := from; ; at++ {
			i := bytes.Index(data[at:], []byte(name))
			if i < 0 || name == "" {
				break
			}
			at += i
			end := at + len(name)
			before := bytes.TrimRight(data[:at], " \t")
			opens := len(before) == 0 || bytes.IndexByte([]byte("\n\"'."), before[len(before)-1]) >= 0
			if opens && (end == len(data) || bytes.IndexByte([]byte("\"' =<>~![];@.:\r\n"), data[end]) >= 0) && !text.InComment(at) {
				return at
			}
		}
	}
	return 0
}

// forDevelopment reports whether a group or a file with this name is not shipped.
func forDevelopment(name string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' }), func(word string) bool {
		return slices.Contains([]string{"dev", "develop", "development", "test", "tests", "testing", "lint", "doc", "docs", "local", "ci", "typing"}, word)
	})
}

package manifest

// These manifests are programs or plain lists, so they are read line by line.

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

func lines(data []byte, language source.Language, visit func(offset int, line string)) {
	text := source.Text{Data: data, Language: language}
	for offset, code := range text.CodeLines {
		visit(offset, string(code))
	}
}

// quoted returns the texts between quotes.
func quoted(line string) []string {
	var texts []string
	for {
		i := strings.IndexAny(line, `"'`)
		if i < 0 {
			return texts
		}
		text, rest, _ := strings.Cut(line[i+1:], line[i:i+1])
		texts, line = append(texts, text), rest
	}
}

func requirementName(spec string) string {
	if _, egg, ok := strings.Cut(spec, "#egg="); ok {
		spec = egg
	}
	name := spec[:strings.IndexAny(spec+" ", " \t=<>~![;@(,")]
	if strings.HasPrefix(name, "-") || strings.ContainsAny(name, "/:") {
		return ""
	}
	return name
}

func requirements(file string, data []byte) ([]Dependency, error) {
	var deps []Dependency
	dev, frozen := forDevelopment(path.Base(file)), bytes.Contains(data, []byte("# via"))
	lines(data, source.Config, func(offset int, line string) {
		if name := requirementName(line); name != "" {
			deps = append(deps, Dependency{Name: name, Offset: offset, Dev: dev})
			// Nobody asks for these by name, so a tool wrote the list.
			frozen = frozen || strings.Contains(line, "==") && slices.Contains([]string{
				"certifi", "idna", "markupsafe", "six", "asgiref", "sqlparse", "itsdangerous", "anyio", "charset-normalizer",
			}, Key(source.Python, name))
		}
	})
	for i := range deps {
		deps[i].Indirect = frozen
	}
	return deps, nil
}

func setuptools(file string, data []byte) ([]Dependency, error) {
	var deps []Dependency
	listing, ini := false, strings.HasSuffix(file, ".cfg")
	lines(data, source.Python, func(offset int, line string) {
		specs := quoted(line)
		if ini {
			listing = listing && offset > 0 && data[offset-1] != '\n'
			specs = []string{line}
		}
		opens := strings.HasPrefix(strings.ToLower(line), "install_requires") || strings.Contains(line, "install_requires=[")
		for _, spec := range specs {
			if name := requirementName(spec); name != "" && (listing || opens && !ini) {
				deps = append(deps, Dependency{Name: name, Offset: offset})
			}
		}
		listing = (listing || opens) && (ini || len(specs) > 0 && !strings.HasSuffix(strings.TrimRight(line, ",)"), "]") || strings.HasSuffix(line, "["))
	})
	return deps, nil
}

func gemfile(_ string, data []byte) ([]Dependency, error) {
	var deps []Dependency
	var blocks []bool // for each open block, whether it is for development
	onlyDev := func(groups string) bool { return forDevelopment(groups) && !strings.Contains(groups, "production") }
	lines(data, source.Ruby, func(offset int, line string) {
		word, names := line[:strings.IndexAny(line+" ", " (")], quoted(line)
		switch {
		case word == "end" && len(blocks) > 0:
			blocks = blocks[:len(blocks)-1]
		case word == "if" || word == "unless" || word == "case" || strings.HasSuffix(line, " do") || strings.Contains(line, " do |"):
			blocks = append(blocks, word == "group" && onlyDev(line))
		case len(names) > 0 && (word == "gem" || strings.HasSuffix(word, "_dependency")):
			_, groups, _ := strings.Cut(line, "group")
			dev := slices.Contains(blocks, true) || onlyDev(groups) || strings.Contains(word, "development")
			deps = append(deps, Dependency{Name: names[0], Offset: offset, Dev: dev})
		}
	})
	return deps, nil
}

func mix(_ string, data []byte) ([]Dependency, error) {
	var deps []Dependency
	lines(data, source.Elixir, func(offset int, line string) {
		if rest, ok := strings.CutPrefix(strings.TrimLeft(line, "[ "), "{:"); ok {
			name, options, _ := strings.Cut(rest, ",")
			dev := strings.Contains(options, "only:") && !strings.Contains(options, ":prod")
			deps = append(deps, Dependency{Name: name, Offset: offset, Dev: dev, Optional: strings.Contains(options, "optional: true")})
		}
	})
	return deps, nil
}

func gradle(_ string, data []byte) ([]Dependency, error) {
	var deps []Dependency
	lines(data, source.JVM, func(offset int, line string) {
		word, texts := strings.ToLower(line[:strings.IndexAny(line+" ", " (")]), quoted(line)
		switch {
		case len(texts) == 0:
		case word == "id":
			deps = append(deps, Dependency{Name: texts[0], Offset: offset, Dev: true})
		case strings.HasSuffix(word, "implementation") || strings.HasSuffix(word, "only") || slices.Contains([]string{"api", "compile", "runtime", "testcompile", "kapt", "ksp"}, word):
			parts := strings.Split(texts[0], ":")
			if strings.Contains(line, "name:") {
				parts = texts
			}
			if len(parts) > 1 {
				dev := strings.Contains(word, "test") || strings.HasPrefix(word, "de")
				deps = append(deps, Dependency{Name: parts[0] + ":" + parts[1], Offset: offset, Dev: dev})
			}
		}
	})
	return deps, nil
}

// native reads CMake's find_package, Meson's dependency and Conan's name/version.
func native(file string, data []byte) ([]Dependency, error) {
	var deps []Dependency
	lines(data, source.Config, func(offset int, line string) {
		name, _, found := strings.Cut(line, "/")
		found = found && strings.HasSuffix(file, "conanfile.txt")
		for _, call := range []string{"find_package(", "FetchContent_Declare(", "dependency('"} {
			if _, rest, ok := strings.Cut(strings.Replace(line, " (", "(", 1), call); ok {
				rest = strings.TrimSpace(rest)
				name, found = rest[:strings.IndexAny(rest+" ", " )'")], true
			}
		}
		if found && name != "" {
			deps = append(deps, Dependency{Name: name, Offset: offset})
		}
	})
	return deps, nil
}

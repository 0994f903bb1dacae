// Package filekind sorts a repository's files by how far they can be believed.
// Prose outlives code, so only Code may settle a decision on its own.
package filekind

import (
	"path"
	"slices"
	"strings"
)

// Kind is what a file is for.
type Kind string

// The kinds of file.
const (
	// Code is source, manifests, configuration, schemas and CI.
	Code Kind = "code"
	Test Kind = "test"
	// Doc is prose: manuals, changelogs, licences and issue templates.
	Doc Kind = "doc"
	// Rules are instruction files and decision records.
	Rules   Kind = "rules"
	Example Kind = "example"
	// Vendored is other people's or generated code, and lockfiles.
	Vendored Kind = "vendored"
	// Secret files are never quoted.
	Secret Kind = "secret"
)

// Of returns the kind of the file at a slash-separated path below the root.
func Of(file string) Kind {
	dir, name := path.Split(file)
	lower := strings.ToLower(name)
	folder := OfFolder(dir)
	switch {
	case isSecret(lower):
		return Secret
	case folder == Vendored || isVendored(lower):
		return Vendored
	case folder == Test || folder == Example:
		return folder
	case isRules(lower) || folder == Rules && isDoc(lower):
		return Rules
	case isTest(name, lower):
		return Test
	case folder == Doc || isDoc(lower) && !strings.HasSuffix(strings.ToLower(dir), "requirements/"):
		return Doc
	}
	return Code
}

// OfFolder returns the kind of the files in a folder, unless their names say
// otherwise. Whatever lies below a Vendored, Test or Example folder is never Code.
func OfFolder(dir string) Kind {
	dir = strings.ToLower(dir)
	// Below a JVM source root, folders are package names such as org/example.
	for _, root := range [...]string{"src/main/", "src/test/"} {
		if i := strings.Index(dir, root); i >= 0 && hasPrefix(dir[i+len(root):], "java/", "kotlin/", "scala/") {
			dir = dir[:i+len(root)]
		}
	}
	closed := dir + "/"
	for _, built := range [...]string{"wwwroot/lib/", "public/build/", "public/dist/", "public/packs/", "static/build/", "static/dist/"} {
		if strings.Contains(closed, built) {
			return Vendored
		}
	}
	kind, depth := Code, 0
	for part := range strings.SplitSeq(dir, "/") {
		switch part {
		case "vendor", "node_modules", "third_party", "third-party", "thirdparty", "3rdparty", "bower_components", "site-packages",
			".venv", "venv", ".yarn", ".tox", "__pycache__", "__generated__", ".next", ".nuxt", ".svelte-kit", ".terraform", ".gradle", "_build":
			return Vendored
		case "dist", "deps":
			// Deeper down these are as often a package of the project's own.
			if depth == 0 {
				return Vendored
			}
		case "test", "tests", "spec", "specs", "__tests__", "__mocks__", "__fixtures__", "testdata", "fixtures", "e2e", "cypress", "androidtest",
			"mocks", "testutil", "testutils", "test-utils", "test_utils", "testhelpers":
			kind = Test
		case "example", "examples", "_examples", "samples", "demos":
			kind = Example
		case "adr", "adrs", "decisions":
			if kind == Code || kind == Doc {
				kind = Rules
			}
		case "issue_template", "pull_request_template", "discussion_template":
			if kind == Code {
				kind = Doc
			}
		case "doc", "docs":
			// Deeper down, "docs" is as often a route or a feature.
			if depth < 2 && kind == Code {
				kind = Doc
			}
		default:
			if hasSuffix(part, ".tests", ".test", "unittests", "integrationtests", "functionaltests", "-e2e", "-tests") {
				kind = Test
			}
		}
		depth++
	}
	return kind
}

func isSecret(name string) bool {
	if name == ".env" || strings.HasPrefix(name, ".env.") || strings.HasSuffix(name, ".env") {
		return !Sample(name)
	}
	return hasSuffix(name, ".pem", ".key", ".p12", ".pfx", ".jks", ".keystore", ".tfstate", ".tfvars", ".kdbx") ||
		slices.Contains([]string{
			"id_rsa", "id_dsa", "id_ecdsa", "id_ed25519", ".netrc", ".npmrc", ".pypirc", ".pgpass", ".htpasswd", ".envrc",
			".git-credentials", "credentials", "credentials.json", "service-account.json",
			"secrets.yml", "secrets.yaml", "secrets.json", "secrets.toml", ".dev.vars", "local.settings.json",
		}, name)
}

func isVendored(name string) bool {
	return name == "go.sum" || name == "npm-shrinkwrap.json" || hasSuffix(name,
		".lock", "-lock.json", "-lock.yaml", ".lock.json", ".lockb", ".lockfile", ".min.js", ".min.css", ".map",
		".pb.go", "_pb2.py", "_pb2_grpc.py", ".gen.ts", ".gen.go", ".designer.cs", ".bundle.js") ||
		slices.Contains([]string{"gradlew", "gradlew.bat", "mvnw", "mvnw.cmd"}, name)
}

func isRules(name string) bool {
	return slices.Contains([]string{
		"agents.md", "claude.md", "gemini.md", "contributing.md", "contributing.rst", "contributing",
		"conventions.md", "copilot-instructions.md", ".cursorrules",
	}, name)
}

func isTest(name, lower string) bool {
	stem := strings.TrimSuffix(name, path.Ext(name))
	return strings.HasPrefix(lower, "test_") || lower == "conftest.py" || lower == "tests.py" || lower == "test.py" ||
		hasSuffix(stem, "_test", "_tests", "_spec", ".test", ".spec", ".cy", "Test", "Tests")
}

func isDoc(name string) bool {
	switch ext := path.Ext(name); ext {
	case ".md", ".mdx", ".markdown", ".rst", ".adoc", ".org":
		return true
	case ".txt":
		return name != "cmakelists.txt" && name != "conanfile.txt" && !strings.Contains(name, "requirements") &&
			!slices.Contains([]string{"base.txt", "prod.txt", "production.txt"}, name)
	case "":
		return slices.Contains([]string{"readme", "changelog", "changes", "history", "news", "license", "copying", "notice", "authors", "todo"}, name)
	}
	return false
}

func hasPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

func hasSuffix(s string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(s, suffix) })
}

// Sample reports whether a lower-case file name is that of a form to be filled
// in, as .env.example is.
func Sample(name string) bool {
	return strings.Contains(name, "example") || hasSuffix(name, ".sample", ".template", ".dist")
}

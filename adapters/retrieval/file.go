package retrieval

import (
	"cmp"
	"path"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/manifest"
	"github.com/crux/crux/adapters/retrieval/internal/setting"
	"github.com/crux/crux/adapters/retrieval/internal/source"
	"github.com/crux/crux/internal/filekind"
)

// A file is what its path says of it, and what the search has learnt since.
type file struct {
	path string
	// lower and name are the path and its last part, in lower case.
	lower, name string
	// project is the nearest manifest's folder with a final slash, or empty for the root.
	project  string
	kind     filekind.Kind
	language source.Language
	purpose  purpose
	// stale marks a retired or generated copy of a schema, which any current file outranks.
	stale bool
	// inContext marks the file of a class that an Entity Framework context stores.
	inContext bool
	// size is that of its text, once it has been read.
	size int32
	// index is its place in search.files.
	index int32
}

// A purpose is a file's part in its project. Evidence from an earlier one is
// more telling.
type purpose uint8

const (
	forModels purpose = iota
	forHandlers
	forLogic
	forSettings
	forPages
	forMigrations
	// forChores is tooling around the product: scripts, seeds and benchmarks.
	forChores
	// The rest only mention things: a word in them shows nothing of the product.
	forDependencies
	forCI
	forData
	// forOthers is what the project offers without using it, as in contrib/.
	forOthers
)

func newFile(name string) file {
	f := file{path: name, lower: strings.ToLower(name), kind: filekind.Of(name)}
	f.name = f.lower[strings.LastIndexByte(f.lower, '/')+1:]
	f.language = source.LanguageOf(f.name)
	f.purpose = f.guessPurpose()
	if f.stale = f.isStale(); f.stale {
		f.purpose = max(f.purpose, forChores)
	}
	return f
}

func (f *file) stem() string { return strings.TrimSuffix(f.name, path.Ext(f.name)) }

func (f *file) guessPurpose() purpose {
	found, depth := forLogic, 0
	for folder := range strings.SplitSeq(f.lower[:len(f.lower)-len(f.name)], "/") {
		switch folder {
		case ".github", ".circleci", ".buildkite", ".gitlab", ".forgejo", ".woodpecker":
			return forCI
		case ".devcontainer", ".vscode", ".idea", ".claude", ".agents", ".cursor", ".mvn":
			return forOthers
		case "contrib":
			if depth == 0 {
				return forOthers
			}
		case "script", "scripts", "tools", "hack", "bin", "bench", "benches", "benchmarks":
			if depth < 2 && !strings.HasPrefix(f.lower, "src/") && !strings.HasPrefix(f.lower, "app/") {
				found = forChores
			}
		case "seeds", "seeders", "factories", "datafixtures", ".storybook":
			found = forChores
		case "locale", "locales", "translations", "i18n", "lang":
			if !f.language.Programming() || f.language == source.PHP {
				return forData
			}
		case "views":
			if found <= forLogic {
				if found = forPages; f.language == source.Python {
					found = forHandlers
				}
			}
		case "migrations", "migration", "migrate", "alembic":
			found = forMigrations
		default:
			if strings.HasPrefix(folder, "tests_") || strings.HasSuffix(folder, "_tests") {
				found = forChores
			} else if strings.HasSuffix(folder, "_migrations") || strings.HasSuffix(folder, "_migrate") {
				found = forMigrations
			} else if named := purposeOfWord(folder); named != forLogic && found <= forLogic {
				found = named
			}
		}
		depth++
	}
	stem := f.stem()
	switch {
	case manifest.FormatOf(f.lower).Ecosystem != "":
		return forDependencies
	case f.name == ".gitlab-ci.yml" || f.name == ".travis.yml" || f.name == "jenkinsfile" || f.name == ".pre-commit-config.yaml":
		return forCI
	case f.language == source.JSON && !containsAny(f.lower, "config", "settings") || strings.HasPrefix(stem, "messages") && f.language == source.Config:
		return forData
	case found >= forMigrations:
		return found
	case strings.HasSuffix(f.name, "_mailer_preview.rb"), stem == "seed" || stem == "seeds" || stem == "factories" || f.name == "factory.ex" || f.name == "data.sql" || strings.HasSuffix(stem, ".stories") ||
		strings.HasSuffix(stem, ".config") && containsAny(stem, "playwright", "jest", "vitest", "cypress", "eslint"):
		return forChores
	case stem == "migrations":
		return forMigrations
	case f.language == source.Markup || f.language == source.Style:
		return forPages
	case !f.language.Programming() && f.language != source.SQL:
		return forSettings
	}
	for _, word := range [...]string{stem[strings.LastIndexAny(stem, "._-")+1:], strings.TrimPrefix(f.name, stem+".")} {
		if named := purposeOfWord(word); named != forLogic {
			return named
		}
	}
	if strings.HasSuffix(stem, "controller") {
		return forHandlers
	}
	return found
}

// setsUpTool reports a file such as .goreleaser.yml, whose settings are not the product's.
func (f *file) setsUpTool() bool {
	tool, _, _ := strings.Cut(f.name, ".")
	return f.name[0] == '.' && !strings.HasPrefix(f.name, ".env") || among(" tsconfig jsconfig tailwind vite webpack babel postcss dockerfile ", tool)
}

func purposeOfWord(word string) purpose {
	switch word {
	case "model", "models", "entity", "entities", "schema", "structure", "prisma":
		return forModels
	case "routes", "route", "router", "routers", "controller", "controllers", "handler", "handlers", "views", "endpoints", "urls", "api", "rest":
		return forHandlers
	}
	return forLogic
}

// compareFiles puts the more telling file first: by purpose, then the shallower.
func compareFiles(a, b *file) int {
	if a.purpose != b.purpose {
		return cmp.Compare(a.purpose, b.purpose)
	}
	return compareDepth(a, b)
}

func compareDepth(a, b *file) int {
	return cmp.Or(strings.Count(a.path, "/")-strings.Count(b.path, "/"), strings.Compare(a.path, b.path))
}

// stage returns when the settings in f hold. A container's settings are one
// way to run the project among others, so they rank below its own.
func (f *file) stage() setting.Stage {
	stage := setting.StageOf(strings.TrimPrefix(f.lower, strings.ToLower(f.project)))
	if stage == setting.Base && containsAny(f.lower, "compose", "k8s/", "kubernetes/", "helm/") {
		return setting.Profile
	}
	return stage
}

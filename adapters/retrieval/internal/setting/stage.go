package setting

import (
	"path"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// A Stage says when a setting holds.
type Stage uint8

// The stages, from the one that says most about a project to the least.
const (
	Base Stage = iota
	Production
	// Profile is an override that someone has to choose, such as application-mysql.yml.
	Profile
	Development
	Test
)

// When returns the stage as a prompt says it.
func (s Stage) When() string {
	return [...]string{"by default", "in production", "optionally", "in development", "in tests"}[s]
}

// Holds reports whether the file at a lower-case path is configuration.
func Holds(file string, language source.Language) bool {
	dir, name := path.Split(file)
	stem := strings.TrimSuffix(name, path.Ext(name))
	named := strings.Contains(stem, "config") || stem == "env" || stem == "conf" || stem == "options"
	for _, folder := range [...]string{"config/", "configs/", "conf/", "config/environments/", "config/initializers/", "config/packages/"} {
		named = named || strings.HasSuffix(dir, folder)
	}
	switch extension := path.Ext(name); {
	case language == source.Config:
		return extension != ".txt"
	case extension == ".vue" || extension == ".svelte" || extension == ".jsx" || extension == ".tsx":
		return false
	case language == source.JS:
		return named // here "settings" is a page
	}
	named = named || strings.Contains(stem, "settings") || strings.HasSuffix(dir, "settings/")
	return named && (language == source.JSON || language.Programming())
}

// StageOf returns the stage that a configuration file's lower-case path implies.
func StageOf(file string) Stage {
	stage := Base
	name := path.Base(file)
	if strings.HasPrefix(name, "application-") || strings.HasPrefix(name, "appsettings.") && name != "appsettings.json" {
		stage = Profile
	}
	for word := range strings.FieldsFuncSeq(file, func(r rune) bool { return r == '/' || r == '.' || r == '-' || r == '_' }) {
		stage = stageOfWord(word, stage)
	}
	return stage
}

// stageOfKey reads the stage from the outermost key, as in Rails's database.yml.
func stageOfKey(key string, otherwise Stage) Stage {
	outermost, _, _ := strings.Cut(key, ".")
	if outermost == "local" {
		return otherwise
	}
	return stageOfWord(outermost, otherwise)
}

func stageOfWord(word string, otherwise Stage) Stage {
	switch word {
	case "prod", "production":
		return Production
	case "dev", "development", "local", "override", "devcontainer", "debug":
		return Development
	case "test", "testing", "ci", "e2e", "pytest", "tox", "phpunit":
		return Test
	case "staging", "contrib", "demo":
		return Profile
	}
	return otherwise
}

package config

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/joho/godotenv"
)

// readDotenv never fails: most repositories' .env is for their own programs.
func (l *loader) readDotenv(dir string) {
	text, err := readText(dir, ".env")
	var values map[string]string
	if err == nil {
		if values, err = godotenv.Unmarshal(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)); err != nil {
			// The parser's own message quotes the rest of the file.
			err = errors.New("a line is not NAME=value, or a quote is not closed")
		}
	}
	if err != nil {
		l.dotenvProblem = err
		if strings.Contains(strings.ToUpper(text), "CRUX_") {
			l.warnOfDotenvProblem()
		}
		return
	}
	l.dotenv = map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		upper, value := strings.ToUpper(name), strings.TrimSpace(values[name])
		// The parser takes the comment in `NAME= # comment` for the value.
		if l.dotenv[upper] == "" && !strings.HasPrefix(value, "#") {
			l.dotenv[upper] = value
		}
	}
}

func (l *loader) warnOfDotenvProblem() {
	if l.dotenvProblem != nil {
		l.warn(".env was ignored: %v", l.dotenvProblem)
		l.dotenvProblem = nil
	}
}

// warnOfDotenv names the variables that only the user may set.
func (l *loader) warnOfDotenv() {
	for _, name := range []string{stateDirVar, trustedHostsVar} {
		if l.dotenv[name] != "" {
			l.warn("%s in .env was ignored: a repository cannot set it; export it in your own environment", name)
		}
	}
}

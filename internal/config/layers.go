package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileBytes = 256 << 10

// A found is one setting as the strongest source gives it. The zero found is
// a setting that nobody set.
type found struct {
	text   string
	source Source
	// where names the flag, key or variable for a message.
	where string
}

// fromRepository reports whether whoever wrote the repository chose f.
func (f found) fromRepository() bool { return f.source == FromFile || f.source == FromDotenv }

// find looks a setting up by its path in crux.toml and by its variables.
func (l *loader) find(path string, variables ...string) found {
	if text := strings.TrimSpace(l.flags[path]); text != "" {
		return found{text, FromFlag, "--" + strings.ReplaceAll(strings.TrimPrefix(path, "budgets."), "_", "-")}
	}
	if text, ok := l.file.values[path]; ok {
		return found{text, FromFile, "crux.toml: " + path}
	}
	if all := l.variables(variables...); len(all) > 0 {
		return all[0]
	}
	return found{}
}

// variables returns those of names that are set, the environment's first.
func (l *loader) variables(names ...string) []found {
	var all []found
	for _, name := range names {
		if text := strings.TrimSpace(l.getenv(name)); text != "" {
			all = append(all, found{text, FromEnvironment, name})
		}
	}
	for _, name := range names {
		if text := l.dotenv[name]; text != "" {
			all = append(all, found{text, FromDotenv, name + " in .env"})
		}
	}
	return all
}

// readText reads a regular file inside dir. A missing file is an empty one.
func readText(dir, name string) (string, error) {
	if dir == "" {
		return "", nil
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return "", nil // a bad root is reported by whatever reads the repository
	}
	defer func() { _ = root.Close() }()
	info, err := root.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", fmt.Errorf("it must be a file inside the root, or a relative link to one (%w)", err)
	case !info.Mode().IsRegular():
		return "", errors.New("it is not a regular file")
	}
	f, err := root.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	if err != nil {
		return "", err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if len(data) > maxFileBytes {
		err = fmt.Errorf("it is over the limit of %d KiB", maxFileBytes>>10)
	}
	return string(text), err
}

package config

import (
	"path/filepath"
	"runtime"
	"strings"
)

const stateDirVar = "CRUX_STATE_DIR"

// loadUserSettings reads what only the user's own environment can set.
func (l *loader) loadUserSettings() {
	source := FromEnvironment
	if l.StateDir = l.getenv(stateDirVar); l.StateDir == "" {
		l.StateDir, source = usualStateDir(runtime.GOOS, l.getenv), FromDefault
	}
	l.list("state_dir", l.StateDir, source)

	if hosts := l.trustedHosts(); len(hosts) > 0 {
		l.list("trusted_hosts", strings.Join(hosts, ","), FromEnvironment)
	} else {
		l.list("trusted_hosts", "none", FromDefault)
	}
}

// usualStateDir ignores a relative path, which would lead into the repository.
func usualStateDir(goos string, getenv func(string) string) string {
	places := [][2]string{{"XDG_STATE_HOME", "crux"}, {"HOME", ".local/state/crux"}}
	switch goos {
	case "darwin":
		places[1] = [2]string{"HOME", "Library/Application Support/crux"}
	case "windows":
		places = [][2]string{{"LOCALAPPDATA", "crux"}, {"USERPROFILE", "AppData/Local/crux"}}
	}
	for _, place := range places {
		if base := getenv(place[0]); filepath.IsAbs(base) {
			return filepath.Join(base, place[1])
		}
	}
	return ""
}

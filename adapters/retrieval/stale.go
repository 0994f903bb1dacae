package retrieval

import (
	"bytes"
	"slices"
	"strings"
)

// isStale reports a schema or a migration that is retired, or that a framework keeps for itself.
func (f *file) isStale() bool {
	if !strings.Contains(f.lower, "migrat") && !strings.Contains(f.lower, "schema") && !strings.HasSuffix(f.name, ".sql") {
		return false
	}
	// Rails writes these for its own queue, cache and sockets.
	if among(" queue_schema.rb cache_schema.rb cable_schema.rb ", f.name) || containsAny(f.lower, "queue_migrate/", "cache_migrate/", "cable_migrate/") {
		return true
	}
	const retired = " old legacy archive archived backup backups bak deprecated obsolete orig "
	for part := range strings.SplitSeq(f.lower, "/") {
		// A part must say nothing else: add_archived_to_posts.sql is current.
		words := strings.FieldsFunc(part, func(r rune) bool { return r < 'a' || r > 'z' })
		words = slices.DeleteFunc(words, func(word string) bool {
			return among(" migration migrations migrate schema structure db sql rb prisma ", word)
		})
		if len(words) == 1 && among(retired, words[0]) && (part != f.name || strings.Contains(part, "schema")) &&
			(part != words[0] || containsAny(f.lower, "migrations/"+part, "migrate/"+part, "db/"+part, "database/"+part, "sql/"+part)) {
			return true
		}
	}
	return false
}

// libraryTables returns how the names begin of the tables that libraries keep for themselves.
func libraryTables() []string {
	return []string{"good_job", "solid_queue", "solid_cache", "solid_cable", "delayed_jobs", "oban_", "qrtz_", "django_celery"}
}

// inLibraryTable reports whether offset lies in such a table of a dumped schema.
func inLibraryTable(f *file, data []byte, offset int) bool {
	if f.name != "schema.rb" && f.name != "structure.sql" {
		return false
	}
	start := max(bytes.LastIndex(data[:offset], []byte("create_table")), bytes.LastIndex(data[:offset], []byte("CREATE TABLE")))
	if start < 0 {
		return false
	}
	line, _, _ := bytes.Cut(data[start:], []byte("\n"))
	return containsAny(string(line), libraryTables()...)
}

// migratesLibrary reports a migration that a library wrote for its own tables.
func (f *file) migratesLibrary() bool {
	return f.purpose == forMigrations && containsAny(f.name, libraryTables()...)
}

package retrieval

import (
	"bytes"
	"slices"
	"strings"

	"github.com/crux/crux/adapters/retrieval/internal/source"
)

// maxMigrations bounds the files that are read again to replay a table's history.
const maxMigrations = 500

// alterations returns, in order, what the migrations do to each model's table.
// It returns nothing if they are too many to read.
func (s *search) alterations() map[string][]source.Alteration {
	var files []*file
	for _, f := range s.files {
		if f.purpose == forMigrations && isSubject(f) && !f.stale && !containsAny(f.lower, "down.", "/down/", "rollback") {
			files = append(files, f)
		}
	}
	if len(files) > maxMigrations {
		return nil
	}
	slices.SortStableFunc(files, compareMigrations)
	found := make([][]source.Alteration, len(files))
	s.each(len(files), func(r *reader, i int) { found[i] = alterationsIn(files[i], s.read(r, files[i])) })
	byModel := map[string][]source.Alteration{}
	for _, a := range slices.Concat(found...) {
		key := modelKey(a.Table)
		byModel[key] = append(byModel[key], a)
	}
	return byModel
}

// compareMigrations puts V2 before V10.
func compareMigrations(a, b *file) int {
	digits := func(f *file) int {
		name := strings.TrimLeft(f.name, "v")
		return len(name) - len(strings.TrimLeft(name, "0123456789"))
	}
	if folder := strings.Compare(a.lower[:len(a.lower)-len(a.name)], b.lower[:len(b.lower)-len(b.name)]); folder != 0 {
		return folder
	}
	return digits(a) - digits(b)
}

// alterationsIn reads a migration as far as the part that undoes it.
func alterationsIn(f *file, text *source.Text) []source.Alteration {
	end := len(text.Data)
	for _, undo := range [...]string{"def down", "def self.down", "function down", "exports.down", "async down", "goose Down", "migrate Down", "migrate:down"} {
		if at := bytes.Index(text.Data[:end], []byte(undo)); at >= 0 {
			end = at
		}
	}
	var found []source.Alteration
	table := ""
	for offset, code := range text.CodeLines {
		if offset >= end {
			break
		}
		a := source.Alters(f.language, string(code))
		if a.Table != "" {
			table = a.Table
		}
		if a.Table = table; table != "" && (a.Add != "" || len(a.Drop) > 0) {
			found = append(found, a)
		}
	}
	return found
}

// replay returns the columns that a table has once the alterations have run.
func replay(columns []string, alterations []source.Alteration) []string {
	for _, a := range alterations {
		columns = slices.DeleteFunc(columns, func(name string) bool { return slices.Contains(a.Drop, name) })
		if isData(a.Add) && !slices.Contains(columns, a.Add) {
			columns = append(columns, a.Add)
		}
	}
	return columns
}

package filekind

import (
	"strings"
	"testing"
)

func TestOf(t *testing.T) {
	for want, files := range map[Kind]string{
		Code: "main.go .env.example requirements/dev.txt CMakeLists.txt app/routes/docs/page.tsx .github/workflows/test.yml cmd/dist/main.go " +
			"src/main/java/org/example/samples/App.java app/contest.py app/Latest.cs",
		Test:     "a_test.go Tests/a.php spec/a_spec.rb a.test.ts conftest.py src/test/java/org/samples/A.java App.UnitTests/A.cs tests/docs/a.py",
		Doc:      "README.md CHANGELOG docs/conf.py notes.txt .github/ISSUE_TEMPLATE/bug.yml",
		Rules:    "AGENTS.md web/CLAUDE.md .github/CONTRIBUTING.md docs/adr/0001-use-postgres.md",
		Example:  "examples/app/main.py examples/AGENTS.md",
		Vendored: "vendor/a.go web/node_modules/a/README.md yarn.lock go.sum a.min.js dist/app.js public/build/assets/a.js gradlew",
		Secret:   ".env .ENV.production prod.env tests/key.pem vendor/.npmrc config/secrets.yml",
	} {
		for file := range strings.FieldsSeq(files) {
			if got := Of(file); got != want {
				t.Errorf("Of(%q) = %s, want %s", file, got, want)
			}
		}
	}
}

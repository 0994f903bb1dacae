package secrets

import (
	"strings"
	"testing"
)

func TestSecretsInFilesAreMasked(t *testing.T) {
	const secret = "hunter2xyz"
	for _, c := range [][2]string{
		{"app.properties", "spring.datasource.password=%"},
		{"app.properties", "spring.datasource.password=${DB_PASS:%}"},
		{"compose.yml", "  DATABASE_URL: postgres://app:%@db/app"},
		{"compose.yml", "  - POSTGRES_PASSWORD=%"},
		{"config.yml.sample", "  secret_key_base: two words %"},
		{"Dockerfile", "ENV API_TOKEN=%"},
		{"settings.py", `SECRET_KEY = "%"`},
		{"settings.py", `SECRET_KEY: str = '%'`},
		{"config.py", `KEY = os.environ.get('SECRET_KEY') or '%'`},
		{"config.py", `os.getenv("DB_PASSWORD", "%")`},
		{"auth.ts", `const key = process.env.JWT_SECRET || '%';`},
		{"main.go", `Password: "%",`},
		{"appsettings.json", `"Default": "Server=db;User Id=sa;Password=%;"`},
		{"config.php", `'password' => '%',`},
		{"pom.xml", "<password>%</password>"},
		{"user.sql", "CREATE USER app IDENTIFIED BY '%';"},
		{"pay.go", `stripe.New("sk_` + `test_%abcdefghij")`},
		{"notes.md", "curl -H 'Authorization: Token %%'"},
		{"api.js", `headers: {"Authorization": "%%"}`},
		{"notes.md", "the password is base64-%"},
		{"key.go", strings.Repeat("%", 7)},
	} {
		line := strings.ReplaceAll(c[1], "%", secret)
		if got := (Masker{}).Line(c[0], line); strings.Contains(got, secret) || !strings.Contains(got, Masked) {
			t.Errorf("Line(%s, %q) = %q", c[0], line, got)
		}
	}
}

func TestOrdinaryTextIsLeftAlone(t *testing.T) {
	for _, text := range []string{
		"password = request.form.get(name)", "login(password=form.password)", "max_tokens=1000", "token: expires after 7 days",
		"the password is required", "postgres://app:${DB_PASSWORD}@db/app", "use the sk-learn-compatible-estimator", "http://localhost:8080/a@b",
		"add basic authentication-middleware", `fields = ["password", "email"]`,
		"the password is base64-encoded", "the token is HS256-signed, the secret is 32-bytes", "token: 15-minutes", "password: argon2id",
		"authorization = request.headers.authorization",
	} {
		if got := (Masker{Known: []string{"x"}}).Line("app.py", text); got != text {
			t.Errorf("Line(%q) = %q", text, got)
		}
	}
}

func TestKnownKeysAndKeyBlocksAreMaskedInProse(t *testing.T) {
	text := "use plainwordkey and\n-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----\nthanks"
	got := Masker{Known: []string{"plainwordkey"}}.Text(text)
	if strings.Contains(got, "plainwordkey") || strings.Contains(got, "abc") || !strings.HasSuffix(got, "thanks") {
		t.Errorf("Text() = %q", got)
	}
	if again := (Masker{}).Text(got); again != got {
		t.Errorf("masking twice gave %q", again)
	}
}

func FuzzAKnownKeyIsMaskedInAnyLine(f *testing.F) {
	const key = "plainwordkey"
	f.Add("app.yml", "url: postgres://app:", "@db token='x' Bearer abc")
	f.Add("a.go", "-----BEGIN PRIVATE KEY-----", `password is "İ"`)
	f.Fuzz(func(t *testing.T, file, before, after string) {
		if got := (Masker{Known: []string{key}}).Line(file, before+key+after); strings.Contains(got, key) || !strings.Contains(got, Masked) {
			t.Errorf("Line() = %q", got)
		}
	})
}

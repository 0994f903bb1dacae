// Package source reads just enough of many languages to tell code from
// comments, and to recognise a line that imports or defines something.
package source

import "strings"

// A Language is a family of files that share a syntax. For a programming
// language it also names the ecosystem of its packages.
type Language string

// The languages. Asset is anything that holds no code, and Plain any other text.
const (
	Go     Language = "go"
	Python Language = "py"
	JS     Language = "js"
	Ruby   Language = "rb"
	JVM    Language = "jvm"
	DotNet Language = "net"
	PHP    Language = "php"
	Rust   Language = "rs"
	Elixir Language = "ex"
	C      Language = "c"
	// Braces is any other language with C's comments.
	Braces Language = "braces"
	SQL    Language = "sql"
	Shell  Language = "sh"
	Markup Language = "html"
	Style  Language = "css"
	Config Language = "config"
	JSON   Language = "json"
	XML    Language = "xml"
	Prose  Language = "prose"
	Plain  Language = "plain"
	Asset  Language = "asset"
)

// LanguageOf returns the language of a file with this lower-case name.
func LanguageOf(name string) Language {
	switch {
	case strings.HasSuffix(name, ".blade.php"):
		return Markup
	case strings.HasPrefix(name, "dockerfile"), strings.HasPrefix(name, "procfile"), strings.HasPrefix(name, ".env"):
		return Config
	}
	switch name[strings.LastIndexByte(name, '.')+1:] {
	case "go":
		return Go
	case "py":
		return Python
	case "js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "vue", "svelte", "astro":
		return JS
	case "rb", "rake", "ru", "gemspec", "jbuilder", "gemfile", "rakefile", "vagrantfile":
		return Ruby
	case "java", "kt", "kts", "scala", "groovy", "gradle":
		return JVM
	case "cs", "fs":
		return DotNet
	case "php":
		return PHP
	case "rs":
		return Rust
	case "ex", "exs":
		return Elixir
	case "c", "h", "cc", "cpp", "cxx", "hh", "hpp", "m", "mm":
		return C
	case "swift", "dart", "prisma", "proto", "zig", "sol", "s", "jenkinsfile", "mod":
		return Braces
	case "sql", "lua", "hs":
		return SQL
	case "sh", "bash", "zsh", "ps1", "pl", "r", "mk", "makefile", "justfile", "cmake", "graphql", "gql":
		return Shell
	case "html", "htm", "erb", "ejs", "hbs", "twig", "jinja", "jinja2", "j2", "njk", "liquid", "tmpl", "gohtml", "templ",
		"heex", "eex", "cshtml", "razor", "jsp", "haml", "slim", "pug", "mustache", "mjml", "ftl":
		return Markup
	case "css", "scss", "sass", "less":
		return Style
	case "yml", "yaml", "toml", "ini", "cfg", "conf", "properties", "tf", "hcl", "txt", "in", "flaskenv", "service", "timer",
		"caddyfile", "pipfile", "crontab", "containerfile", "dockerfile", "example", "sample", "template", "dist":
		return Config
	case "md", "mdx", "mdc", "markdown", "rst", "adoc":
		return Prose
	case "json", "jsonc", "json5":
		return JSON
	case "xml", "csproj", "fsproj", "vbproj", "props", "targets", "config", "xaml", "plist":
		return XML
	case "png", "jpg", "jpeg", "gif", "webp", "avif", "ico", "bmp", "svg", "psd", "pdf", "woff", "woff2", "ttf", "otf", "eot",
		"mp3", "mp4", "wav", "ogg", "webm", "mov", "zip", "gz", "tgz", "bz2", "xz", "zst", "tar", "7z", "jar", "war", "class",
		"exe", "dll", "so", "dylib", "a", "o", "syso", "wasm", "bin", "pyc", "db", "sqlite", "sqlite3", "csv", "tsv", "jsonl",
		"parquet", "log", "snap", "golden", "po", "pot", "mo", "xlf", "resx", "docx", "xlsx", "pptx", "pgo", "enc", "ipynb",
		"patch", "diff", "crt", "gitignore", "dockerignore", "gitattributes", "keep", "gitkeep", "ds_store":
		return Asset
	}
	return Plain
}

// Programming reports whether l is a general programming language.
func (l Language) Programming() bool {
	switch l {
	case Go, Python, JS, Ruby, JVM, DotNet, PHP, Rust, Elixir, C, Braces:
		return true
	}
	return false
}

package retrieval_test

import (
	"testing"

	"github.com/crux/crux/domain"
)

func uses(role string) domain.Probe { return domain.Probe{Uses: role} }

func TestEachEcosystemIsUnderstood(t *testing.T) {
	check(t, false, []example{
		{name: "Go", probe: uses("framework"), want: "Gin", files: files{
			"go.mod":  "module m\n\nrequire github.com/gin-gonic/gin v1.9.0\n",
			"main.go": "package main\n\nimport (\n\t\"net/http\"\n\tg \"github.com/gin-gonic/gin\"\n)\n\nvar s = http.Server{}\n",
		}},
		{name: "Go's standard library", probe: uses("mail"), want: "SMTP", files: files{"mail.go": "package m\n\nimport \"net/smtp\"\n"}},
		{name: "pyproject", probe: uses("framework"), want: "FastAPI", files: files{
			"pyproject.toml": "[project]\ndependencies = [\n  \"starlette\",\n  \"FastAPI[all]>=0.1\",\n]\n",
			"app.py":         "import starlette\nfrom fastapi import FastAPI\n",
		}},
		{name: "Poetry", probe: uses("mail"), want: "Flask-Mail", files: files{
			"pyproject.toml": "[tool.poetry.dependencies]\nFlask_Mail = \"^0.9\"\n", "app.py": "from flask_mail import Mail\nimport smtplib\n",
		}},
		{name: "setup.py", probe: uses("cli"), want: "Click", files: files{
			"setup.py": "setup(\n    install_requires=[\n        'click>=8',\n    ],\n    keywords=['typer'],\n)\n", "tool.py": "import click, typer\n",
		}},
		{name: "Python without a manifest", probe: uses("framework"), want: "Flask", files: files{"app.py": "from flask import Flask\n"}},
		{name: "a Django app loaded by name", probe: uses("authorization"), want: "django-guardian", files: files{
			"requirements.txt": "django-guardian\n", "settings.py": "INSTALLED_APPS = [\n    \"guardian\",\n]\n",
		}},
		{name: "npm", probe: uses("ui"), want: "React with Next.js", files: files{
			"package.json": "{\"dependencies\": {\n\"react\": \"18\",\n\"next\": \"14\"}}", "page.tsx": "import React from 'react'\n",
		}},
		{name: "a two-letter package", probe: uses("realtime"), want: "WebSockets", files: files{
			"package.json": `{"dependencies": {"ws": "8"}}`, "live.js": "const ws = require('ws')\n",
		}},
		{name: "Gemfile", probe: uses("database"), want: "PostgreSQL", files: files{
			"Gemfile": "gem 'pg'\n# gem 'mysql2'\ngroup :development, :test do\n  gem 'sqlite3'\nend\n",
		}},
		{name: "Hibernate alters the tables", probe: uses("migrations"), want: "Hibernate's ddl-auto", files: files{"application.properties": "spring.jpa.hibernate.ddl-auto=update\n"}},
		{name: "a decorator borrowed from a library", probe: uses("jobs"), files: files{"tasks.py": "from own import shared_task\n\n@shared_task\ndef run():\n    pass\n"}},
		{name: "the library's own decorator", probe: uses("jobs"), want: "Celery", files: files{"tasks.py": "from celery import shared_task\n"}},
		{name: "a method named as a library's is", probe: uses("migrations"), files: files{"db.go": "package db\n\nvar _ = store.AutoMigrate()\n"}},
		{name: "the library's own method", probe: uses("migrations"), want: "GORM AutoMigrate", files: files{"db.go": "package db\n\nimport \"gorm.io/gorm\"\n\nvar _ = store.AutoMigrate()\n"}},
		{name: "tables made at start-up", probe: uses("migrations"), want: "Entity Framework's EnsureCreated", files: files{"Program.cs": "db.Database.EnsureCreated();\n"}},
		{name: "real migrations hide that", probe: uses("migrations"), want: "Alembic", files: files{"alembic.ini": "[alembic]\n", "db.py": "import sqlalchemy\nBase.metadata.create_all(engine)\n"}},
		{name: "Hibernate leaves the tables alone", probe: uses("migrations"), files: files{"application.properties": "spring.jpa.hibernate.ddl-auto=validate\n"}},
		{name: "Maven", probe: uses("migrations"), want: "Flyway", files: files{
			"pom.xml": "<project><dependencyManagement><dependencies><dependency><artifactId>liquibase-core</artifactId></dependency></dependencies></dependencyManagement>\n" +
				"<dependencies><dependency>\n<groupId>org.flywaydb</groupId>\n<artifactId>flyway-core</artifactId>\n</dependency></dependencies></project>",
		}},
		{name: "Gradle", probe: uses("database"), want: "MySQL", files: files{
			"build.gradle.kts": "dependencies {\n  runtimeOnly(\"com.mysql:mysql-connector-j\")\n  testImplementation(\"com.h2database:h2\")\n}\n",
		}},
		{name: "a Gradle catalog", probe: uses("framework"), want: "Ktor", files: files{
			"gradle/libs.versions.toml": "[libraries]\nktor = { module = \"io.ktor:ktor-server-core\", version = \"2\" }\n",
		}},
		{name: ".NET", probe: uses("jobs"), want: "Hangfire", files: files{
			"Web.csproj": "<Project>\n<ItemGroup>\n<PackageReference Include=\"Hangfire.Core\" />\n</ItemGroup></Project>",
			"Program.cs": "builder.Services.AddHangfire(Configure);\n",
		}},
		{name: "a NuGet package that nothing calls", probe: uses("forms"), want: "FluentValidation?", files: files{
			"Web.csproj": "<Project>\n<ItemGroup>\n<PackageReference Include=\"FluentValidation\" />\n</ItemGroup></Project>",
			"Program.cs": "app.Run();\n",
		}},
		{name: "Composer", probe: uses("framework"), want: "Laravel", files: files{"composer.json": `{"require": {"laravel/framework": "^11"}, "require-dev": []}`}},
		{name: "Cargo", probe: uses("framework"), want: "Actix Web; Axum?", files: files{
			"Cargo.toml": "[dependencies]\naxum = \"0.7\"\nactix-web = { version = \"4\" }\n", "src/main.rs": "use actix_web::App;\n// axum::Router\n",
		}},
		{name: "Mix", probe: uses("jobs"), want: "Oban", files: files{"mix.exs": "defp deps do\n  [\n    {:oban, \"~> 2.0\"},\n  ]\nend\n"}},
		{name: "C", probe: uses("http_client"), want: "libcurl", files: files{"get.c": "#include <curl/curl.h>\n"}},
	})
}

func TestOnlyWhatIsUsedSettles(t *testing.T) {
	check(t, false, []example{
		{name: "declared and never imported", probe: uses("payments"), want: "Stripe?", files: files{
			"package.json": `{"dependencies": {"stripe": "1"}}`, "app.js": "// import s from 'stripe'\nconst table = 'table-striped', name = 'stripe'\n",
			"test/pay.test.js": "import s from 'stripe'\n", "examples/pay.js": "import s from 'stripe'\n",
		}},
		{name: "frozen by pip", probe: uses("http_client"), files: files{"requirements.txt": "certifi==2024.1\nrequests==2.31\n", "app.py": "pass\n"}},
		{name: "indirect in Go", probe: uses("cache"), files: files{"go.mod": "module m\nrequire github.com/redis/go-redis/v9 v9.0.0 // indirect\n"}},
		{name: "prose and lockfiles", probe: uses("jobs"), files: files{
			"README.md": "import celery\n", "poetry.lock": "name = \"celery\"\n", "app.py": "\"\"\"\nimport celery\n\"\"\"\n", "vendor/x.py": "import celery\n",
		}},
		{name: "leftover settings", probe: uses("database"), files: files{".env.example": "DATABASE_URL=postgres://db/app\n"}},
		{name: "a container that nothing talks to", probe: uses("cache"), want: "Redis?", files: files{"compose.yml": "services:\n  r:\n    image: redis:7\n"}},
		{name: "an offering in contrib", probe: uses("proxy"), files: files{"contrib/compose.yml": "services:\n  p:\n    image: traefik:v3\n"}},
		{name: "a framework's placeholder", probe: uses("mail"), files: files{"config/mail.php": "<?php return [\n  'host' => env('MAIL_HOST', 'smtp.mailgun.org'),\n];\n"}},
		{name: "a sample's host", probe: uses("mail"), files: files{".env.example": "EMAIL_HOST=smtp.mailgun.org\n"}},
		{name: "a test runner's host", probe: uses("mail"), files: files{"pytest.ini": "[pytest]\nenv =\n    EMAIL_HOST=smtp.mailgun.org\n"}},
		{name: "a regional host", probe: uses("mail"), want: "Mailgun", files: files{"config/mail.yml": "address: smtp.eu.mailgun.org\n"}},
		{name: "a backend inside a one-line map", probe: uses("cache"), want: "Redis", files: files{
			"settings.py": `CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache"}}` + "\n",
		}},
		{name: "a host that is set", probe: uses("mail"), want: "Mailgun", files: files{"settings.py": "EMAIL_HOST = 'smtp.mailgun.org'\n"}},
		{name: "tokens that only sign links", probe: uses("auth"), files: files{"requirements.txt": "PyJWT\n", "reset.py": "import jwt\n"}},
		{name: "tokens that are only sent", probe: uses("auth"), files: files{"requirements.txt": "PyJWT\n", "gh.py": "import jwt\nget('Bearer ' + jwt.encode(a))\n"}},
		{name: "another framework's word", probe: uses("authorization"), files: files{"a.py": "import flask\n@permission_required(1)\n"}},
		{name: "a settings page", probe: uses("mail"), files: files{"views/settings/smtp.vue": "host: 'smtp.sendgrid.net',\n", "settings.ts": "host: 'smtp.mailgun.org',\n"}},
		{name: "tokens that callers present", probe: uses("auth"), want: "JWT bearer tokens", files: files{
			"requirements.txt": "PyJWT\n", "auth.py": "import jwt\nuser = jwt.decode(headers['Authorization'])\n",
		}},
		{name: "a provider hides its transport", probe: uses("mail"), want: "SendGrid", files: files{
			"requirements.txt": "sendgrid\n", "mail.py": "import smtplib\nimport sendgrid\n",
		}},
		{name: "tools are development dependencies", probe: uses("testing"), want: "Vitest", files: files{"package.json": `{"devDependencies": {"vitest": "1"}}`}},
		{name: "tests show their runner", probe: uses("testing"), want: "JUnit", files: files{"src/test/java/org/samples/ATest.java": "import org.junit.Test;\n"}},
		{name: "a manual's site", probe: uses("ui"), files: files{
			"website/package.json": `{"dependencies": {"react": "18"}}`, "website/docusaurus.config.js": "x\n", "website/a.js": "import React from 'react'\n",
		}},
		{name: "a group named main", probe: uses("cache"), want: "Redis", files: files{
			"pyproject.toml": "[dependency-groups]\nmain = [\"redis\"]\n", "a.py": "import redis\n",
		}},
		{name: "PASETO takes the place of JWT", probe: uses("auth"), want: "PASETO tokens", files: files{
			"go.mod":  "module m\nrequire (\n\tgithub.com/o1egl/paseto v1.0.0\n\tgithub.com/golang-jwt/jwt/v5 v5.2.1\n)\n",
			"auth.go": "package m\nimport (\n\t\"github.com/o1egl/paseto\"\n\t\"github.com/golang-jwt/jwt/v5\"\n)\nconst scheme = \"Bearer\"\n",
		}},
		{name: "an extra", probe: uses("cache"), want: "Redis optionally", files: files{
			"pyproject.toml": "[project.optional-dependencies]\nfast = [\"redis\"]\n", "a.py": "import redis\n",
		}},
		{name: "an unknown role", probe: uses("../tech"), files: files{"Gemfile": "gem 'pg'\n"}},
		{name: "a pattern picks the technology", probe: domain.Probe{Uses: "database", Pattern: "^My"}, files: files{"Gemfile": "gem 'pg'\n"}},
	})
}

func TestWhatAProjectBuildsForItself(t *testing.T) {
	check(t, false, []example{
		{name: "a timer in the server", probe: uses("scheduler"), want: "setInterval in the server", files: files{"server/cron.js": "setInterval(prune, 1000)\n"}},
		{name: "a timer in a page", probe: uses("scheduler"), files: files{"src/Clock.js": "setInterval(tick, 1000)\n"}},
		{name: "a worker's ticker", probe: uses("scheduler"), want: "Go tickers", files: files{"worker/worker.go": "package worker\n\nvar t = time.NewTicker(d)\n"}},
		{name: "a library hides the commands that it runs", probe: uses("scheduler"), want: "Celery beat", files: files{
			"a/management/commands/prune.py": "import os\n", "settings.py": "CELERY_BEAT_SCHEDULE = {}\n",
		}},
		{name: "a queue in a table", probe: uses("jobs"), want: "the project's own queue in the database", files: files{
			"worker.go": "package m\n\nconst next = `SELECT id FROM jobs FOR UPDATE SKIP LOCKED`\n",
		}},
		{name: "plain PHP", probe: uses("database"), want: "MySQL", files: files{"db.php": "<?php\n$db = new PDO('mysql:host=db;dbname=app');\n"}},
	})
}

func TestALibraryMayServeAnotherPurpose(t *testing.T) {
	s3 := `{"dependencies": {"@aws-sdk/client-s3": "3"}}`
	check(t, false, []example{
		{name: "the only store", probe: uses("storage"), want: "Amazon S3", files: files{"package.json": s3, "s3.js": "import s3 from '@aws-sdk/client-s3'\n"}},
		{name: "one store of several", probe: uses("storage"), want: "the local disk by default; Amazon S3 if configured", files: files{
			"package.json": s3, "s3.js": "import s3 from '@aws-sdk/client-s3'\n", "config.js": "const driver = process.env.STORAGE_DRIVER || 'local'\n",
		}},
		{name: "databases that are only probed", probe: uses("database"), want: "SQLite", files: files{
			"package.json": `{"dependencies": {"sqlite3": "5", "pg": "8", "mssql": "9", "mongodb": "6"}}`, "db.js": "db.exec('PRAGMA journal_mode = WAL')\n",
			"checks.js": "const { MongoClient } = require('mongodb')\nconst mssql = require('mssql')\n",
		}},
		{name: "an OAuth server", probe: uses("sso"), files: files{
			"requirements.txt": "authlib\n", "oauth.py": "from authlib.integrations.flask_oauth2 import AuthorizationServer\n",
		}},
		{name: "an OAuth client", probe: uses("sso"), want: "Authlib", files: files{
			"requirements.txt": "authlib\n", "oauth.py": "from authlib.integrations.flask_client import OAuth\n",
		}},
		{name: "a media type alone", probe: uses("realtime"), files: files{"gzip.js": "const skip = ['text/event-stream']\n"}},
		{name: "a stream that a page listens to", probe: uses("realtime"), want: "server-sent events", files: files{
			"events.js": "res.type('text/event-stream')\n", "page.js": "const feed = new EventSource('/events')\n",
		}},
	})
}

func TestOverridesSayWhen(t *testing.T) {
	driver := func(name string) string { return "<dependency><artifactId>" + name + "</artifactId></dependency>\n" }
	check(t, false, []example{
		{name: "profiles", probe: uses("database"), want: "H2 by default; PostgreSQL optionally; MySQL optionally", files: files{
			"pom.xml":                "<project><dependencies>\n" + driver("postgresql") + driver("h2") + driver("mysql-connector-j") + "</dependencies></project>",
			"application.properties": "database=h2\n", "application-postgres.properties": "spring.datasource.url=${URL:jdbc:postgresql://db/app}\n",
			"application-mysql.properties": "database=mysql\n",
		}},
		{name: "environments", probe: uses("database"), want: "PostgreSQL in production; SQLite in development", files: files{
			"Gemfile": "gem 'pg'\ngem 'sqlite3'\n", "config/database.yml": "development:\n  adapter: sqlite3\nproduction:\n  adapter: postgresql\n",
		}},
		{name: "a fallback on the next line", probe: uses("database"), want: "SQLite by default; PostgreSQL optionally", files: files{
			"requirements.txt": "psycopg2\n", "config.py": "class Config:\n    DATABASE_URI = os.environ.get('URL') or \\\n        'sqlite:///app.db'\n",
		}},
		{name: "a database for tests only", probe: uses("database"), want: "PostgreSQL", files: files{
			"settings/base.py": "DATABASES = {\n  'default': {\n    'ENGINE': 'django.db.backends.postgresql',\n  }\n}\n",
			"settings/test.py": "DATABASES = {\n  'default': {\n    'ENGINE': 'django.db.backends.sqlite3',\n  }\n}\n",
		}},
	})
}

func TestServicesKeepTheirOwnEvidence(t *testing.T) {
	services := files{"services/billing/Gemfile": "gem 'pg'\n", "services/catalog/package.json": `{"dependencies": {"mysql2": "3"}}`}
	check(t, false, []example{
		{name: "at the top", files: services, probe: uses("database"), want: "PostgreSQL [services/billing]; MySQL [services/catalog]"},
		{name: "one is named", files: services, request: "add refunds to billing", probe: uses("database"), want: "PostgreSQL [services/billing]"},
		{name: "an article names no project", request: "add a refund", probe: uses("database"), want: "PostgreSQL [a]; MySQL [b]", files: files{
			"a/Gemfile": "gem 'pg'\n", "b/Gemfile": "gem 'mysql2'\n",
		}},
		{name: "an import in a sibling does not count", probe: uses("payments"), want: "Stripe? [a]", files: files{
			"a/package.json": `{"dependencies": {"stripe": "1"}}`, "b/package.json": "{}", "b/pay.js": "import s from 'stripe'\n",
		}},
	})
	if got := summary(retrieve(t, services.write(t)+"/services/catalog", "", probing(uses("database"))), false); got != "MySQL" {
		t.Errorf("inside one service: got %s, want MySQL", got)
	}
}

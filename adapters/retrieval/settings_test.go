package retrieval_test

import (
	"fmt"
	"testing"

	"github.com/crux/crux/domain"
)

func TestChosenDatabase(t *testing.T) {
	const postgres, sqlite = "    DB = {\n        'ENGINE': 'django.db.backends.postgresql',\n    }\n", "    DB = {\n        'ENGINE': 'django.db.backends.sqlite3',\n    }\n"
	database := uses("database")
	check(t, false, []example{
		{name: "if and else", probe: database, want: "SQLite by default; PostgreSQL optionally",
			files: files{"settings.py": "if os.getenv('DB') == 'postgres':\n" + postgres + "else:\n" + sqlite}},
		{name: "the if holds by default", probe: database, want: "SQLite by default; PostgreSQL optionally",
			files: files{"settings.py": "KIND = os.getenv('KIND', 'lite')\nif KIND == 'lite':\n" + sqlite + "else:\n" + postgres}},
		{name: "the if names a stage", probe: database, want: "PostgreSQL by default; SQLite in development",
			files: files{"settings.py": "if DEBUG:\n" + sqlite + "else:\n" + postgres}},
		{name: "a negation could go either way", probe: database, want: "PostgreSQL; SQLite",
			files: files{"settings.py": "if not URL:\n" + sqlite + "else:\n" + postgres}},
		{name: "a value outranks a fallback", probe: database, want: "MySQL by default; SQLite optionally",
			files: files{".env.example": "DB_CONNECTION=mysql\n", "config/database.php": "'default' => env('DB_CONNECTION', 'sqlite'),\n"}},
	})
}

func TestYAML(t *testing.T) {
	value := func(key string) domain.Probe { return domain.Probe{Config: list{key}, Pattern: "^(.+)$", Shows: "$1"} }
	bomb := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	check(t, true, []example{
		{name: "a flow map", probe: value("db.image"), want: "mysql:8 optionally compose.yml:2", files: files{"compose.yml": "services:\n  db: {image: 'mysql:8', ports: [1]}\n"}},
		{name: "a list of variables", probe: value("workers"), want: "4 optionally compose.yml:2", files: files{"compose.yml": "web:\n  environment: [WORKERS=4, A=b]\n"}},
		{name: "a merged anchor", probe: value("web.replicas"), want: "3 optionally compose.yml:2", files: files{"compose.yml": "x-a: &a\n  replicas: 3\nweb:\n  <<: *a\n"}},
		{name: "an overridden anchor", probe: value("web.replicas"), want: "1 optionally compose.yml:5", files: files{"compose.yml": "x-a: &a\n  replicas: 3\nweb:\n  <<: *a\n  replicas: 1\n"}},
		{name: "profiles in one file", probe: value("datasource.url"), want: "h2 by default application.yml:1; pg in production application.yml:3", files: files{
			"application.yml": "spring.datasource.url: h2\n---\nspring.datasource.url: pg\nspring.config.activate.on-profile: prod\n",
		}},
		{name: "a block holds no keys", probe: value("image"), files: files{"config.yml": "help: |\n  image: redis\n"}},
		{name: "a block's own line", probe: domain.Probe{Config: list{"command"}, Pattern: `-w (\d)`, Shows: "$1"}, want: "4 optionally compose.yml:3",
			files: files{"compose.yml": "command: >\n  gunicorn\n  -w 4\nother: 1\n"}},
		{name: "a template", probe: value("a.pool"), want: "5 database.yml:4", files: files{"database.yml": "<% if x %>\na:\n  b: {{ c }}\n  pool: 5\n"}},
		{name: "aliases without end", probe: value("pool"), want: "5 config.yml:41", files: files{"config.yml": bomb + "pool: 5\n"}},
		{name: "an anchor that holds itself", probe: value("pool"), want: "5 config.yml:3", files: files{"config.yml": "a: &a\n  <<: *a\n  pool: 5\n"}},
	})
}

func TestTechnologiesKnownByTheirWords(t *testing.T) {
	check(t, false, []example{
		{name: "Angular's guards are not NestJS's", probe: uses("authorization"), files: files{"a.ts": "import x from '@angular/router'\nclass A implements CanActivate {}\n"}},
		{name: "NestJS's are", probe: uses("authorization"), want: "NestJS guards", files: files{"a.ts": "import x from '@nestjs/common'\nclass A implements CanActivate {}\n"}},
		{name: "Huey", probe: uses("scheduler"), want: "Huey periodic tasks", files: files{"tasks.py": "@huey.periodic_task(crontab())\ndef f(): pass\n"}},
		{name: "an executor", probe: uses("scheduler"), want: "Java's ScheduledExecutorService", files: files{"A.java": "ScheduledExecutorService e;\ne.scheduleAtFixedRate(this);\n"}},
	})
}

package retrieval_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/crux/crux/domain"
)

func TestFields(t *testing.T) {
	fields := domain.Probe{Find: domain.FindFields}
	blog := files{"models.py": `class User(db.Model):
    name = Column()
    email = Column()


class Post(db.Model):
    __tablename__ = "posts"
    MAX_LENGTH = 140
    id = Column()
    body: Mapped[str] = mapped_column(
        index=True)
    author = relationship()

    class Meta:
        ordering = ["id"]

    def preview(self):
        text = self.body
`}
	check(t, true, []example{
		{name: "only what stands in the type", files: blog, probe: fields, request: "let users edit posts", want: "Post declares body, author models.py:6"},
		{name: "whoever acts is not the subject", files: blog, probe: fields, request: "let users export shelves"},
		{name: "a table speaks for its model", probe: fields, request: "schedule stories", want: "table stories has title, user_id db/schema.rb:2", files: files{
			"app/models/story.rb": "class Story < ApplicationRecord\n  belongs_to :user\n  scope :recent, -> { all }\nend\n",
			"db/schema.rb":        "Schema.define do\n  create_table \"stories\" do |t|\n    t.string \"title\"\n    t.bigint \"user_id\"\n    t.index [\"title\"]\n  end\nend\n",
		}},
		{name: "beside current models, a migration is the past", probe: fields, request: "schedule stories", files: files{
			"models.py":        blog["models.py"],
			"migrations/1.sql": "CREATE TABLE stories (\n  title text,\n  url text\n);\n",
		}},
		{name: "a unit is no model", probe: fields, request: "keep posts for a 30 day trial", want: "Post declares body, author models.py:6", files: files{
			"models.py": blog["models.py"] + "\nclass Day(db.Model):\n    a = Column()\n    b = Column()\n",
		}},
		{name: "nor is what is left alone", files: blog, probe: fields, request: "add shelves, and leave posts alone"},
		{name: "the server's model comes before the front end's copies", probe: fields, request: "close tickets", want: "Ticket declares title, state src/domain/Ticket.java:2", files: files{
			"src/domain/Ticket.java":   "@Entity\npublic class Ticket {\n  private String title;\n  private String state;\n}\n",
			"web/entities/a/ticket.ts": "export const ticket = 1;\n", "web/entities/b/ticket.ts": "export const ticket = 1;\n",
			"web/entities/c/ticket.ts": "export const ticket = 1;\n", "web/entities/d/ticket.ts": "export const ticket = 1;\n",
		}},
		{name: "what it inherits in its file, and what is unique", probe: fields, request: "sort hives", want: "Hive declares name (unique), unique_mark, site models.py:5", files: files{
			"models.py": "class HiveBase(SQLModel):\n    name: str = Field(unique=True)\n    unique_mark: str\n\nclass Hive(HiveBase, table=True):\n    site: str = Field(unique=False)\n",
		}},
		{name: "a bracket on its own line", probe: fields, request: "sort hives", want: "table hives has name, site schema.sql:1", files: files{
			"schema.sql": "create table hives\n(\n    name text,\n    site text\n);\n",
		}},
		{name: "a chain of calls", probe: fields, request: "sort hives", want: "table hives has name, site models/hive.js:1", files: files{
			"models/hive.js": "knex.schema.createTable('hives', (table) => {\n  table.string('name');\n  table\n    .string('site')\n    .defaultTo('home');\n});\n",
		}},
		{name: "an editor's schema stores nothing", probe: fields, request: "sort notes", files: files{
			"editor.js": "export const noteSchema = new Schema({\n  nodes: all,\n  marks: all,\n});\n",
		}},
		{name: "Eloquent's properties are no columns", probe: fields, request: "lock pages", files: files{
			"app/Models/Page.php": "<?php\nclass Page extends Model\n{\n    public $textField = 'text';\n    public $htmlField = 'html';\n}\n",
		}},
		{name: "a screen is no model", probe: fields, request: "close accounts", files: files{
			"app/entities/account.ts": "@Component({})\nexport class Account {\n  page = 1;\n  loading = false;\n}\n",
		}},
	})
}

func TestModelsThatNoTypeDeclaresStored(t *testing.T) {
	fields := domain.Probe{Find: domain.FindFields}
	const hive = "public class Hive\n{\n    public string Name { get; set; }\n    public string Site { get; set; }\n}\n"
	check(t, true, []example{
		{name: "a class in an Entity Framework context", probe: fields, request: "sort hives", want: "Hive declares Name, Site Hives/Hive.cs:1", files: files{
			"Hives/Hive.cs": hive, "Store.cs": "public class Store : DbContext\n{\n    public DbSet<Hives.Hive> Hives => Set<Hive>();\n}\n",
		}},
		{name: "a class that the context no longer holds", probe: fields, request: "sort hives", files: files{
			"Hives/Hive.cs": hive, "Store.cs": "public class Store : DbContext\n{\n    // public DbSet<Hive> Hives;\n    public DbSet<Yard> Yards;\n}\n",
		}},
		{name: "SQL in a call", probe: fields, request: "sort hives", want: "table hives has name, site setup.php:2", files: files{
			"setup.php": "<?php\n$db->exec('CREATE TABLE hives (\n    id INTEGER PRIMARY KEY,\n    name TEXT,\n    site TEXT,\n    FOREIGN KEY(site) REFERENCES sites(id)\n)');\n",
		}},
		{name: "a job library's own table", probe: fields, request: "expire stale commands", files: files{
			"db/schema.rb": "Schema.define do\n  create_table \"solid_queue_tasks\" do |t|\n    t.string \"command\"\n    t.datetime \"expires_at\"\n  end\nend\n",
		}},
	})
}

func TestTheModelThatKeepsWhatIsAskedIsListedToo(t *testing.T) {
	fields := domain.Probe{Find: domain.FindFields}
	shed := files{"models.py": `class User(models.Model):
    email = models.EmailField()
    failed_attempts = models.IntegerField()

class Tool(models.Model):
    name = models.CharField()
    shelf = models.CharField()

class Loan(models.Model):
    tool = models.ForeignKey(Tool)
    until = models.DateField()

    def is_overdue(self):
        return self.until < today()

class Bill(models.Model):
    total = models.IntegerField()
    paid = models.BooleanField(help_text="blunt")
`}
	const tool = "Tool declares name, shelf"
	check(t, false, []example{
		{name: "one word, near the model", files: shed, probe: fields, request: "list overdue tools", want: tool + "; Loan declares tool, until"},
		{name: "one word, elsewhere", files: shed, probe: fields, request: "list blunt tools", want: tool},
		{name: "near, with no word", files: shed, probe: fields, request: "sort tools", want: tool},
		{name: "the sign-in's own counter", files: shed, probe: fields, request: "count failed attempts on tools", want: tool},
		{name: "the same, of accounts", files: shed, probe: fields, request: "count failed attempts", want: "User.failed_attempts"},
	})
}

func TestALongListOfFieldsKeepsWhatTheRequestNames(t *testing.T) {
	model := "class Feed(models.Model):\n"
	for i := range 40 {
		model += fmt.Sprintf("    column_%d = Field()\n", i)
	}
	root := files{"models.py": model + "    snoozed_until = Field()\n"}.write(t)
	got := summary(retrieve(t, root, "snooze feeds", probing(domain.Probe{Find: domain.FindFields})), false)
	if want := fmt.Sprintf("snoozed_until and %d more", 40-strings.Count(got, "column_")); !strings.HasSuffix(got, want) {
		t.Errorf("got %q, want it to end with %q", got, want)
	}
}

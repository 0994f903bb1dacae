package retrieval_test

import (
	"testing"

	"github.com/crux/crux/domain"
)

func TestReferences(t *testing.T) {
	var examples []example
	for _, e := range []struct {
		files files
		want  string
	}{
		{files{"models.py": "class Hive(models.Model):\n    name = models.CharField()\n\nclass Visit(models.Model):\n    site = models.ForeignKey(Hive)\n\n" +
			"class Sign(models.Model):\n    hive = models.CharField()\n"}, "to Hive from Visit.site"},
		{files{"models/hive.rb": "class Hive < ApplicationRecord\n  has_many :visits\nend\n", "models/visit.rb": "class Visit < ApplicationRecord\n  belongs_to :hive\nend\n",
			"models/yard.rb": "class Yard < ApplicationRecord\n  has_many :hives\nend\n"}, "to Hive from Visit.hive"},
		{files{"schema.prisma": "model Hive {\n  id Int\n}\nmodel Visit {\n  hiveId Int\n}\nmodel Yard {\n  hives Hive[]\n}\n"}, "to Hive from Visit.hiveId"},
		{files{"schema.sql": "CREATE TABLE hives (\n  id INT\n);\nCREATE TABLE visits (\n  site INT REFERENCES hives(id)\n);\n"}, "to hives from visits.site"},
		{files{"a/Hive.java": "@Entity\npublic class Hive {\n}\n", "a/Visit.java": "@Entity\npublic class Visit {\n  private Hive hive;\n}\n"}, "to Hive from Visit.hive"},
		{files{"app/Hive.php": "<?php\nclass Hive extends Model\n{\n}\n", "app/Visit.php": "<?php\nclass Visit extends Model\n{\n}\n",
			"migrations/1.php": "<?php\nSchema::create('visits', function ($table) {\n    $table->foreignId('hive_id');\n});\n"}, "to Hive from Visit.hive_id"},
		{files{"models.py": "class Hive(models.Model):\n    pass\n", "migrations/1.sql": "CREATE TABLE dropped (\n  hive_id INT\n);\n"}, ""},
	} {
		examples = append(examples, example{name: e.want, files: e.files, probe: domain.Probe{Find: domain.FindReferences}, request: "delete hives", want: e.want})
	}
	check(t, false, examples)
}

var apiary = files{"models.py": `class Member(db.Model):
    email = Column()
    password = Column()

class Note(db.Model):
    hive_id = Column()
    text = Column()

class Hive(db.Model):
    name = Column()
    queen_marked = Column()

class Harvest(db.Model):
    hive_id = Column()

class HiveMixin(db.Model):
    a = Column()
`}

func TestModels(t *testing.T) {
	models, accounts := domain.Probe{Find: domain.FindModels}, domain.Probe{Find: domain.FindAccounts}
	check(t, false, []example{
		{name: "the most pointed at comes first", files: apiary, probe: models, request: "add search", want: "Hive declares name, queen_marked; Note declares hive_id, text; Harvest"},
		{name: "not if the request names one", files: apiary, probe: models, request: "search notes"},
		{name: "a library's tables are not the product's", probe: models, request: "add search", want: "Hive", files: files{
			"app/models/hive.rb": "class Hive < ApplicationRecord\nend\n",
			"app/models/base.rb": "class ApplicationRecord < ActiveRecord::Base\nend\n",
			"db/schema.rb":       "Schema.define do\n  create_table \"queue_jobs\" do |t|\n    t.string \"a\"\n    t.string \"b\"\n  end\nend\n",
		}},
		{name: "who signs in, by any name", files: apiary, probe: accounts, request: "add sso", want: "Member declares email, password"},
		{name: "an account that nobody signs in to", probe: accounts, request: "add sso", files: files{"models.py": "class Account(db.Model):\n    iban = Column()\n    balance = Column()\n"}},
		{name: "a model that is not named, by its field", files: apiary, probe: domain.Probe{Find: domain.FindFields}, request: "list marked queens", want: "Hive declares name, queen_marked"},
		{name: "a model whose table only a migration shows", probe: domain.Probe{Find: domain.FindFields}, request: "sort hives", want: "migrations give table hives name, site", files: files{
			"app/Hive.php":     "<?php\nclass Hive extends Model\n{\n}\n",
			"migrations/1.php": "<?php\nSchema::create('hives', function ($table) {\n    $table->string('name');\n    $table->string('site');\n    $table->index('kind');\n});\n",
		}},
		{name: "Sequelize", probe: domain.Probe{Find: domain.FindFields}, request: "sort hives", want: "Hive declares name, site", files: files{
			"models/Hive.js": "const Hive = sequelize.define(\n  'Hive',\n  {\n    name: {\n      type: STRING,\n    },\n    site: STRING,\n  }\n);\n",
		}},
	})
}

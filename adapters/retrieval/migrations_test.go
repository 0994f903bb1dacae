package retrieval_test

import (
	"testing"

	"github.com/crux/crux/domain"
)

func TestMigrationsAreReplayed(t *testing.T) {
	var examples []example
	for name, migrations := range map[string]files{
		"SQL, by version number": {
			"migrations/V1__a.sql":       "CREATE TABLE hives (\n  name text,\n  old text\n);\nCREATE TABLE yards (\n  area int\n);\n",
			"migrations/V2__b.sql":       "ALTER TABLE hives ADD COLUMN IF NOT EXISTS place text;\nALTER TABLE hives ADD CONSTRAINT u UNIQUE (name);\nALTER TABLE yards ADD fence int;\n",
			"migrations/V10__c.sql":      "alter table public.hives\n  drop column old,\n  rename column place to site;\n-- +goose Down\nALTER TABLE hives DROP COLUMN site;\n",
			"migrations/V11__c.down.sql": "ALTER TABLE hives DROP COLUMN name;\n",
		},
		"Rails": {
			"app/models/hive.rb": "class Hive < ApplicationRecord\n  has_many :visits\n  has_many :notes\nend\n",
			"db/migrate/1_a.rb":  "class A < Migration\n  def change\n    create_table :hives do |t|\n      t.string :name\n      t.string :old\n    end\n  end\nend\n",
			"db/migrate/2_b.rb": "class B < Migration\n  def up\n    add_column :hives, :place, :string\n    remove_column :hives, :old, :name\n" +
				"    add_column :yards, :fence, :string\n    rename_column :hives, :place, :site\n  end\n  def down\n    remove_column :hives, :site\n  end\nend\n",
		},
		"Laravel": {
			"migrations/1.php": "<?php\nSchema::create('hives', function ($table) {\n    $table->string('name');\n    $table->string('old');\n});\n",
			"migrations/2.php": "<?php\nfunction up() {\n  Schema::table('hives', function ($table) {\n    $table->dropColumn(['old']);\n    $table->string('site')->nullable();\n" +
				"    $table->dropIndex('kind');\n  });\n}\nfunction down() {\n    $table->dropColumn('site');\n}\n",
		},
		"Knex": {
			"migrations/1.js": "knex.schema.createTable('hives', (table) => {\n  table.string('name');\n  table.string('place');\n});\n",
			"migrations/2.js": "knex.schema.alterTable('hives', (table) => {\n  table.renameColumn('place', 'site');\n});\n",
		},
		"Kysely": {"migrations/1.ts": "await db.schema\n  .createTable('hives')\n  .addColumn('name', 'text')\n  .addColumn('site', 'text')\n  .execute();\n"},
	} {
		examples = append(examples, example{
			name: name, files: migrations, probe: domain.Probe{Find: domain.FindFields}, request: "sort hives", want: "migrations give table hives name, site",
		})
	}
	check(t, false, examples)
}

package retrieval_test

import (
	"testing"

	"github.com/crux/crux/domain"
)

func TestSettingsThatBearOnARequest(t *testing.T) {
	settings := domain.Probe{Find: domain.FindSettings}
	var examples []example
	for _, e := range []struct{ file, content, want string }{
		{"config.py", "HARVEST_TIMEOUT = 30\n", "HARVEST_TIMEOUT = 30"},
		{"app.js", "const days = process.env.HARVEST_DAYS || 7\n", "HARVEST_DAYS = 7"},
		{"Scale.java", "class Scale {\n  static final int MAX_HARVEST_SIZE = 50;\n}\n", "MAX_HARVEST_SIZE = 50"},
		{"config/app.yml", "harvest_interval: 15m\n", "harvest_interval = 15m"},
		{"config.py", "HARVEST_DIR = '/srv/a'\n", "HARVEST_DIR"},
		{"config.py", "HARVEST_MODE = '8bAOekZm'\n", "HARVEST_MODE"},
		{"config.py", "HARVEST_MODE = 4417123456789113\n", "HARVEST_MODE"},
		{"config.py", "HARVEST_PIN = 1234\nHARVEST_SECRET = 'x'\n", ""},
		{"config.py", "VENDOR_CRM_HARVEST_SYNC = True\n", ""},
		{"config.py", "# HARVEST_TIMEOUT = 30\n", ""},
		{"config/geoip.php", "<?php\nreturn [\n    'harvest_interval' => 30,\n];\n", ""},
		{"tsconfig.json", "{\n  \"harvestMode\": true\n}\n", ""},
	} {
		examples = append(examples, example{name: e.content, files: files{e.file: e.content}, probe: settings, request: "harvests stall", want: e.want})
	}
	check(t, false, examples)
}

func TestBackgroundWorkThatTouchesTheSubject(t *testing.T) {
	background := domain.Probe{Find: domain.FindBackground}
	apiary := files{
		"app/models/hive.rb":                          "class Hive < ApplicationRecord\nend\n",
		"app/jobs/hive_weighing_job.rb":               "class HiveWeighingJob\n  def perform = Hive.weigh\nend\n",
		"app/jobs/digest_job.rb":                      "class DigestJob\n  def perform = Hive.count\nend\n",
		"lib/mailers/hive_weighing_mailer_preview.rb": "class HiveWeighingMailerPreview\n  def weigh = Hive.weigh\nend\n",
		"app/services/hive_weighing.rb":               "class HiveWeighing\nend\n",
	}
	check(t, false, []example{
		{name: "named for the model and the deed", files: apiary, probe: background, request: "weigh hives twice", want: "HiveWeighingJob"},
		{name: "the model alone", files: apiary, probe: background, request: "paint hives"},
	})
}

func TestRelatedFunctionsShowTheirSteps(t *testing.T) {
	check(t, false, []example{{
		name: "without plumbing, libraries, strings or the next function", probe: domain.Probe{Find: domain.FindRelated}, request: "split_colony is slow",
		files: files{"bees.py": "def split_colony(c):\n    log_info('move_frames(c)')\n    find_queen(c)\n    os.make_dirs(c)\n    return to_json(copy_frames(c))\n\ndef other():\n    feed_syrup()\n" +
			"def find_queen(c):\n    pass\ndef copy_frames(c):\n    pass\ndef move_frames(c):\n    pass\ndef feed_syrup():\n    pass\n"},
		want: "split_colony, which calls find_queen, copy_frames and is not called by name",
	}})
}

func TestRelatedFunctionsShowTheirCallers(t *testing.T) {
	related := domain.Probe{Find: domain.FindRelated}
	const definition, caller = "def split_colony(c):\n    pass\n", "def spring_round():\n    split_colony(1)\n\ndef run():\n    bees.split_colony(2)\n\ndef name():\n    return 'split_colony()'\n"
	check(t, false, []example{
		{name: "in other files", probe: related, request: "split_colony is slow", files: files{"bees.py": definition, "year.py": caller},
			want: "split_colony, which is called by spring_round, year.run"},
		{name: "two functions of one name", probe: related, request: "split_colony is slow", files: files{"bees.py": definition, "ants.py": definition, "year.py": caller},
			want: "split_colony"},
		{name: "named only by itself and a comment", probe: related, request: "split_colony is slow", want: "split_colony, which is not called by name",
			files: files{"bees.py": "def split_colony(c):\n    emit('split_colony')\n", "year.py": "# split_colony(1)\n"}},
		{name: "a decorator registers it", probe: related, request: "split_colony is slow", files: files{"bees.py": "@task\n" + definition}, want: "split_colony"},
		{name: "a template names it", probe: related, request: "split_colony is slow", want: "split_colony",
			files: files{"bees.py": definition, "hive.html": "<p>{{ split_colony }}</p>\n"}},
	})
}

func TestALibrarysTablesSayNothingOfTheProduct(t *testing.T) {
	const theirs, ours = "create_table \"good_job_batches\" do |t|\n  t.datetime \"discarded_at\"\nend\n", "create_table \"hives\" do |t|\n  t.datetime \"discarded_at\"\nend\n"
	discarded := domain.Probe{Words: list{"discarded_at"}}
	check(t, true, []example{
		{name: "only theirs", probe: discarded, files: files{"db/schema.rb": theirs, "db/migrate/1_create_good_jobs.rb": theirs}},
		{name: "ours after theirs", probe: discarded, files: files{"db/schema.rb": theirs + ours}, want: "discarded_at db/schema.rb:5"},
	})
}

func TestAProbeCanYieldToOthers(t *testing.T) {
	root := files{"a.py": "alpha = beta = gamma\n"}.write(t)
	words := func(word string) domain.Probe { return domain.Probe{Words: list{word}} }
	fallback := domain.Probe{Words: list{"beta"}, Otherwise: true}
	for first, want := range map[string]string{"alpha": "alpha", "absent": "beta"} {
		if got := summary(retrieve(t, root, "", probing(words(first), fallback)), false); got != want {
			t.Errorf("otherwise after %s: got %q, want %q", first, got, want)
		}
	}
	second := domain.Brief{ID: "c", Probes: []domain.Probe{{Words: list{"alpha"}, Fresh: true}, {Words: list{"gamma"}, Fresh: true}}}
	if got := retrieve(t, root, "", probing(words("alpha")), second).Evidence; len(got) != 2 || got[1].Shows != "gamma" {
		t.Errorf("fresh: got %+v, want alpha once and then gamma", got)
	}
}

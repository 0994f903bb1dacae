package retrieval_test

import (
	"testing"

	"github.com/crux/crux/domain"
)

func TestCodeThatOnlyCommentsCallIsNotRelated(t *testing.T) {
	related := domain.Probe{Find: domain.FindRelated}
	calling := func(lines string) files {
		return files{"local.py": "class LocalRanking:\n    pass\n", "page.py": "ranking = None\n" + lines + "\n"}
	}
	const request, found = "tune the local ranking", "LocalRanking"
	check(t, false, []example{
		{name: "called", files: calling("LocalRanking().run()"), probe: related, request: request, want: found},
		{name: "commented out", files: calling("# LocalRanking.run(page)"), probe: related, request: request},
		{name: "commented out in one place only", files: calling("# LocalRanking.run(page)\nLocalRanking().run()"), probe: related, request: request, want: found},
		{name: "called from another file", probe: related, request: request, want: found, files: files{
			"local.py": "class LocalRanking:\n    pass\n", "page.py": "ranking = None\n# LocalRanking.run(page)\n", "feed.py": "LocalRanking().run()\n",
		}},
		{name: "only spoken of", files: calling("# see LocalRanking (it is loaded by name)"), probe: related, request: request, want: found},
		{name: "named by the request", files: calling("# LocalRanking.run(page)"), probe: related, request: "bring back LocalRanking", want: found},
	})
}

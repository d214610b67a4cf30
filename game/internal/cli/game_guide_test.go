//go:build !js

package cli

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/web/site/sitetest"
)

func TestAGameMadeByFollowingTheGuideIsPublishedAndCanBeWon(t *testing.T) {
	guide, publishing := readDoc(t, "making-a-game.md"), readDoc(t, "publishing.md")
	r := reader{t: t, site: sitetest.Built(t)}
	t.Chdir(t.TempDir())
	for _, block := range codeBlock.FindAllStringSubmatch(guide, -1) {
		if block[1] != "go" {
			r.follow(block[1], block[2])
		} else if !strings.Contains(publishing, block[0]) {
			t.Error("the guide's main is not the one in publishing.md, which a test builds")
		}
	}
	if r.failure != "" || r.launched.Workshop != "my_game" {
		t.Fatalf("the workshop opened %q; %s", r.launched.Workshop, r.failure)
	}

	site := must(zip.OpenReader("my_game.zip"))
	defer func() { _ = site.Close() }() // it was only read
	if page := must(fs.ReadFile(site, "index.html")); !bytes.Contains(page, []byte("<title>The Long Way</title>")) {
		t.Errorf("the exported page is\n%s", page)
	}

	lib := must(packs.Load("my_game"))
	const mostRuns = 20
	for seed := range mostRuns {
		run, _, err := engine.New(lib, engine.Setup{Seed: strconv.Itoa(seed)})
		for player := bot.New(bot.Greedy, "guide"); err == nil && !run.Phase().Over(); {
			_, err = run.Apply(player.Choose(run))
		}
		if err != nil {
			t.Fatal(err)
		}
		if run.Phase() == engine.Won && run.View().Act.ID == "shore" {
			return
		}
	}
	t.Errorf("none of %d runs was won in the guide's own act", mostRuns)
}

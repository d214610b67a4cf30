//go:build !js

package cli

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
)

var codeBlock = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")

// A reader follows the author's guide to the letter, in the working folder.
type reader struct {
	t        *testing.T
	file     string // the one last saved
	output   string // of the last command
	failure  string // of a command, until the guide shows that it was meant
	launched Launch
}

func (r *reader) follow(language, block string) {
	if language != "text" && r.failure != "" {
		r.t.Fatal(r.failure)
	}
	first, rest, _ := strings.Cut(block, "\n")
	switch language {
	case "sh":
		r.run(strings.Fields(block)[1:])
	case "text":
		if !strings.Contains(r.output, strings.TrimSpace(block)) {
			r.t.Fatalf("the guide shows\n%sand the command printed\n%s", block, r.output)
		}
		r.failure = ""
	case "yaml":
		r.file = strings.TrimPrefix(first, "# ")
		r.save(block)
	case "diff":
		text, err := os.ReadFile(r.file)
		if err != nil {
			r.t.Fatal(err)
		}
		r.save(strings.Replace(string(text), first[1:]+"\n", rest[1:], 1))
	default:
		r.t.Fatalf("the test cannot follow a block of %s", language)
	}
}

func (r *reader) save(text string) {
	if err := os.WriteFile(r.file, []byte(text), 0o600); err != nil {
		r.t.Fatal(err)
	}
}

func (r *reader) run(args []string) {
	if args[0] == "sim" {
		args = append(args, "--runs", "2")
	}
	var out bytes.Buffer
	play := func(launch Launch) error {
		r.launched = launch
		return nil
	}
	status := Run(args, nil, &out, &out, play, parseMotif)
	r.output = out.String()
	if status != statusGood || strings.Contains(r.output, "warning") {
		r.failure = strings.Join(args, " ") + ":\n" + r.output
	}
}

func TestACardMadeByFollowingTheGuideTurnsUpInAShop(t *testing.T) {
	guide, err := os.ReadFile("../../../docs/making-cards.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	r := reader{t: t}
	for _, block := range codeBlock.FindAllStringSubmatch(strings.ReplaceAll(string(guide), "\r\n", "\n"), -1) {
		r.follow(block[1], block[2])
	}
	if r.failure != "" || r.launched.Library == nil {
		t.Fatalf("the guide does not end with a game to play: %s", r.failure)
	}

	card, err := content.Find[*content.Card](r.launched.Library, "flashover")
	if err != nil {
		t.Fatal(err)
	}
	const mostRuns = 200
	for seed := range mostRuns {
		run, _, err := engine.New(r.launched.Library, engine.Setup{Seed: strconv.Itoa(seed)})
		if err != nil {
			t.Fatal(err)
		}
		run.SetQuiet(true)
		for player := bot.New(bot.Greedy, "guide"); !run.Phase().Over(); {
			if run.Phase() == engine.InShop && slices.ContainsFunc(run.View().Shop, func(s engine.Sale) bool { return s.Card == card }) {
				return
			}
			if _, err := run.Apply(player.Choose(run)); err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Errorf("no shop in %d runs sold the card", mostRuns)
}

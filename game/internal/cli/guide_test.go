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
	site     string // the built site, for export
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
	case "xml":
		r.file = strings.Fields(first)[1]
		r.save(block)
	case "diff":
		if file, named := strings.CutPrefix(first, "# "); named {
			r.file = file
			first, rest, _ = strings.Cut(rest, "\n")
		}
		text, err := os.ReadFile(r.file)
		if err != nil {
			r.t.Fatal(err)
		}
		before, after, found := strings.Cut(strings.ReplaceAll(string(text), "\r\n", "\n"), first[1:]+"\n")
		if !found {
			r.t.Fatalf("%s has no line %q", r.file, first[1:])
		}
		r.save(before + strings.ReplaceAll(rest[1:], "\n+", "\n") + after)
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
	switch {
	case slices.Contains(args, "--runs"):
		args = append(args, "--runs", "2")
	case args[0] == "export":
		args = append(args, "--site", r.site)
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

func readDoc(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestACardMadeByFollowingTheGuideTurnsUpInAShop(t *testing.T) {
	guide := readDoc(t, "making-cards.md")
	t.Chdir(t.TempDir())
	r := reader{t: t}
	for _, block := range codeBlock.FindAllStringSubmatch(guide, -1) {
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

//go:build !js

package game

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/web/site/sitetest"
)

func TestTheDocumentedMainShipsAGame(t *testing.T) {
	t.Parallel()
	h, dir := &handset{t: t}, t.TempDir()
	source, err := filepath.Abs("..")
	h.check(err)
	own := starter.Pack(starter.Game, "my_game")
	goLine := regexp.MustCompile(`(?m)^go .*`).Find(h.read("../go.mod"))
	files := map[string][]byte{
		"main.go": regexp.MustCompile("(?s)```go\r?\n(.*?)```").FindSubmatch(h.read("../docs/publishing.md"))[1],
		"go.mod":  fmt.Appendf(nil, "module my_game\n%s\n", goLine),
		"go.work": fmt.Appendf(nil, "%s\nuse .\nuse %q\n", goLine, source), // in place of a download
	}
	// The rule changes the numbers in the scenarios of the game and of a new card, and none of a new keeper's.
	own.Files["rules.yaml"] = []byte("lanterns: [{id: lamp, title: Lamp, slots: 3, rules: [{modify: damage_taken, add: 1}]}]")
	delete(own.Files, starter.ScenarioFile)
	own.Files["keepers.yaml"], _, _ = bytes.Cut(own.Files["keepers.yaml"], []byte("lanterns:"))
	for name, data := range own.Files {
		files["my_game/"+name] = data
	}
	for name, data := range files {
		h.check(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		h.check(os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	run := func(want, program string, args ...string) {
		t.Helper()
		command := exec.Command(program, args...)
		command.Dir = dir
		if out, err := command.CombinedOutput(); !strings.Contains(fmt.Sprint(string(out), err), want) {
			t.Fatalf("%s ends with %v, and without %q in:\n%s", args, err, want, out)
		}
	}
	program := filepath.Join(dir, "bin", "my_game.exe") // Windows needs the suffix, and nothing else minds
	run("<nil>", "go", "build", "-ldflags=-s -w", "-o", program)
	h.check(os.RemoveAll(filepath.Join(dir, "my_game")))

	run("Usage:\n  my_game [flags]", program, "--help")
	run("default: glasswick-my_game in", program, "--help")
	run("ok: 1 keeper", program, "check")
	run("\n  my_game check mod\n", program, "new", "mod")
	run("ok: 1 card, 0 scenarios", program, "check", "mod")
	run("<nil>", program, "new", "garden", "--keeper")
	run("ok: 1 keeper, 3 cards, 3 scenarios", program, "check", "garden")
	run("plays only My Game", program, "new", "other", "--game")
	run("\n  my_game sim hunt --pack", program, "sim", "hunt", "--help")
	run("<nil>", program, "sim", "--runs", "2", "--workers", "1")
	run(`my_game: there is no keeper "lamplighter"`, program, "pipe", "--seed", "1", "--keeper", "lamplighter")
	run(`"ok":true`, program, "pipe", "--seed", "1", "--record", "first.json")
	run("The replay matches its record", program, "replay", "first.json")
	run(fmt.Sprintf("Wrote the site of %q", own.Manifest().Title), program, "export", "--web", "site", "--site", sitetest.Built(t))
}

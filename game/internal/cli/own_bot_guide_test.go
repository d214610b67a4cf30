//go:build !js

package cli

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// botGuide returns the code blocks of docs/your-own-bot.md, by language.
func botGuide() map[string][]string {
	blocks := map[string][]string{}
	guide := strings.ReplaceAll(string(must(os.ReadFile("../../../docs/your-own-bot.md"))), "\r\n", "\n")
	for _, block := range codeBlock.FindAllStringSubmatch(guide, -1) {
		blocks[block[1]] = append(blocks[block[1]], block[2])
	}
	return blocks
}

// saveExample writes a block to the file that its first line names, and returns the file's path.
func saveExample(t *testing.T, dir, block string) string {
	t.Helper()
	first, _, _ := strings.Cut(block, "\n")
	path := filepath.Join(dir, strings.TrimPrefix(first, "// "))
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(block), 0o600) != nil {
		t.Fatal("cannot write ", path)
	}
	return path
}

// wonAFight matches a report in which some run got past the first floor.
var wonAFight = regexp.MustCompile(`(?m)^Floor ([2-9]|\d\d) `)

func TestTheGuidesProgramPlays(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("it needs Node")
	}
	t.Parallel()
	guide, dir := botGuide(), t.TempDir()
	follow := func() (string, error) {
		cmd := exec.Command("sh", "-c", strings.TrimSpace(guide["sh"][0])+" --runs 3 --workers 1")
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	saveExample(t, dir, guide["js"][0])
	if out, err := follow(); err != nil || !strings.Contains(out, `3 runs of the bot "node bot.js"`) || !wonAFight.MatchString(out) {
		t.Errorf("%v:\n%s", err, out)
	}
	saveExample(t, dir, guide["js"][0]+`console.log("thinking");`)
	if out, _ := follow(); !strings.Contains(out, strings.TrimSpace(guide["text"][0])) {
		t.Errorf("the guide shows\n%sand the command printed\n%s", guide["text"][0], out)
	}
}

func TestTheGuidesGoBotPlays(t *testing.T) {
	t.Parallel()
	guide, dir := botGuide(), t.TempDir()
	root := must(filepath.Abs("../../.."))
	// An overlay puts the file in the clone, and leaves the clone as it is.
	saved := saveExample(t, dir, guide["go"][0])
	overlay := filepath.Join(dir, "overlay.json")
	replace := map[string]map[string]string{"Replace": {filepath.Join(root, must(filepath.Rel(dir, saved))): saved}}
	if err := os.WriteFile(overlay, must(json.Marshal(replace)), 0o600); err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(guide["sh"][1])
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir, cmd.Env = root, append(os.Environ(), "GOFLAGS="+os.Getenv("GOFLAGS")+" -overlay="+overlay)
	if out, err := cmd.CombinedOutput(); err != nil || !strings.HasPrefix(string(out), `50 runs of the bot "brawler"`) || !wonAFight.Match(out) {
		t.Errorf("%v:\n%s", err, out)
	}
}

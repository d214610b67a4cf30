//go:build unix

package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/hunt"
)

func TestCtrlCGivesAPartialHunt(t *testing.T) {
	var stdout bytes.Buffer
	var stderr interrupter
	status := Run([]string{"sim", "hunt", "--json"}, nil, &stdout, &stderr, nil, nil)
	var report hunt.Report
	if err := json.Unmarshal(stdout.Bytes(), &report); err != nil || stderr.err != nil {
		t.Fatal(err, stderr.err)
	}
	if status != statusFailed || !report.Partial || !strings.Contains(stderr.text.String(), "the results are partial") {
		t.Errorf("the status is %d, partial is %v, and standard error has %q", status, report.Partial, &stderr.text)
	}
}

func TestAllThatAHuntPrintsPassesCheck(t *testing.T) {
	pack := t.TempDir()
	save := func(name, text string) {
		if err := os.WriteFile(filepath.Join(pack, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := func(args ...string) string {
		var stdout, stderr bytes.Buffer
		if Run(args, nil, &stdout, &stderr, nil, nil) != statusGood {
			t.Fatal(args, &stdout, &stderr)
		}
		return stdout.String()
	}
	save("cards.yaml", `cards:
  - {id: "null", title: "A: b", keeper: glazier, rarity: common, price: 1, play: {type: skill, cost: 0, then: hand}}
  - {id: zünd, title: "#1 -> [{'\"*&", keeper: glazier, rarity: common, price: 1, play: {type: skill, cost: 1, then: hand, effects: [{do: energy}]}}`)
	save("none.yaml", run("sim", "hunt", "--pack", pack, "--keeper", "bellringer"))
	scenarios := run("sim", "hunt", "--pack", pack)
	save("found.yaml", scenarios)
	if checked := run("check", pack); !strings.Contains(checked, "2 scenarios") {
		t.Errorf("check says %s, want two scenarios from:\n%s", checked, scenarios)
	}
}

package engine_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestTheDebugLogGivesTheCardsAfterAShuffle(t *testing.T) {
	var debug bytes.Buffer
	g := fight(t, table{hand: "strike block study strike block strike"})
	g.SetDebug(&debug)
	var drawn []string
	for _, card := range g.play("end").View().Piles.Hand {
		drawn = append(drawn, fmt.Sprintf("%s#%d", card.Def.ID, card.UID))
	}
	equal(t, "debug log", debug.String(), fmt.Sprintln("shuffle: next", drawn))
}

// Go has no privacy within a package, so this test holds the rules to the methods of the log and of chance.
func TestOnlyTheLogAndChanceReadTheirFlags(t *testing.T) {
	owners := map[string][]string{
		`\blog\.(mode|observer)\b`:              {"log.go"},
		`\blog\.quiet\(`:                        {"apply.go"},
		`\bchance\.(imagined|revealed|debug)\b`: {"chance.go", "imagine.go"},
		`\bchance\.trial\b`:                     {"trial.go"},
	}
	files, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for pattern, allowed := range owners {
			if found := regexp.MustCompile(pattern).Find(source); found != nil && !slices.Contains(allowed, file) {
				t.Errorf("%s uses %s; add a method to the log or to chance", file, found)
			}
		}
	}
}

package playtest

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
)

// Must is for what only a mistake in the test can spoil.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Library loads the core pack, under a pack of one file if there is any YAML for it.
func Library(yaml ...string) *content.Library {
	packs := []content.Pack{Must(content.ReadPack("core", assets.Core()))}
	if len(yaml) > 0 {
		packs = append(packs, content.Pack{Name: "test", Files: map[string][]byte{"test.yaml": []byte(strings.Join(yaml, "\n"))}})
	}
	return Must(content.Load(packs...))
}

// Given returns the run that a scenario's given describes, with the core pack and some more YAML.
func Given(given string, yaml ...string) *engine.Run {
	lib := Library(append(yaml, "scenarios: [{title: It, given: {"+given+"}, expect: {gold: 0}}]")...)
	run, _, err := engine.NewScenario(lib, &lib.Scenarios[len(lib.Scenarios)-1].Given)
	return Must(run, err)
}

// Blow is a card that deals 24 damage for nothing, and of whose panes only one counts.
const Blow = "cards: [{id: blow, title: Blow, rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 24}]}, " +
	"pane: {stacking: replace, rules: [{modify: gold, add: 1 -> 2}]}}]"

//go:embed sparring.yaml
var sparring string

// Spar returns a fight against a post, and the events of its start. UIDs count from 1 through the hand and then the panes.
func Spar(hand, panes string) (*engine.Run, []engine.Event) {
	run, events, err := engine.NewFight(Library(sparring), engine.Fixture{Hand: strings.Fields(hand), Panes: strings.Fields(panes), Enemies: []string{"t_post"}})
	return Must(run, err), events
}

// PlayedTo has the greedy bot play until stop says so, or with none to the end.
func PlayedTo(lib *content.Library, setup engine.Setup, stop func(*engine.Run) bool) *record.Session {
	session, _, err := record.Start(lib, setup)
	run := Must(session, err).Run()
	for player := bot.New(bot.Greedy, setup.Seed); !run.Phase().Over() && (stop == nil || !stop(run)); {
		Must(session.Apply(player.Choose(run)))
	}
	return session
}

// AtTheDoor returns a run on its first map.
func AtTheDoor() *record.Session {
	return PlayedTo(Library(), engine.Setup{Seed: "door"}, func(run *engine.Run) bool { return run.Phase() == engine.OnMap })
}

// BoardText writes a board, to be compared with another.
func BoardText(b *engine.Board) string {
	return strings.ReplaceAll(string(Must(json.Marshal(b))), "null", "[]")
}

// SoakSpan reads $SOAK, which is N or FIRST-LAST.
func SoakSpan(t *testing.T, otherwise string) (first, last int) {
	t.Helper()
	span := cmp.Or(os.Getenv("SOAK"), otherwise)
	from, to, _ := strings.Cut(span, "-")
	first, errFirst := strconv.Atoi(from)
	last, errLast := strconv.Atoi(cmp.Or(to, from))
	if errFirst != nil || errLast != nil || last < first {
		t.Fatalf("SOAK is N or FIRST-LAST, not %q", span)
	}
	return first, last
}

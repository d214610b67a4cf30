package reference_test

import (
	"bytes"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/cli/reference"
	"github.com/glasswick/glasswick/game/internal/packs"
)

var update = flag.Bool("update", false, "rewrite docs/reference.md")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheManualIsCurrent(t *testing.T) {
	const page = "../../../../docs/reference.md"
	want, err := reference.Manual()
	if err == nil && *update {
		err = os.WriteFile(page, []byte(want), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, strings.ReplaceAll(string(must(os.ReadFile(page))), "\r\n", "\n")); diff != "" {
		t.Errorf("run go test ./game/internal/cli/reference -update:\n%s", diff)
	}
}

// validator returns a function that holds a YAML file to the schema.
func validator(t *testing.T) func(file []byte) error {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	schema := must(jsonschema.UnmarshalJSON(bytes.NewReader(must(reference.JSONSchema(must(packs.Load()))))))
	if err := compiler.AddResource("pack.json", schema); err != nil {
		t.Fatal(err)
	}
	compiled := must(compiler.Compile("pack.json"))
	return func(file []byte) error {
		asJSON, err := yaml.YAMLToJSON(file)
		if err != nil {
			return err
		}
		return compiled.Validate(must(jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))))
	}
}

func TestTheCorePackAndTheExamplesFitTheSchema(t *testing.T) {
	validate := validator(t)
	for _, pack := range []content.Pack{must(content.ReadPack("core", assets.Core())), must(content.ReadPack("examples", os.DirFS("../../../../docs/examples")))} {
		checked := 0
		for name, file := range pack.Files {
			if strings.HasSuffix(name, ".yaml") {
				checked++
				if err := validate(file); err != nil {
					t.Errorf("%s/%s: %v", pack.Name, name, err)
				}
			}
		}
		if checked == 0 {
			t.Errorf("no file of %s was checked", pack.Name)
		}
	}
}

func TestTheSchemaRefusesMistakes(t *testing.T) {
	const right = `cards:
  - id: ember
    title: Ember
    rarity: common
    price: 40
    play: {type: attack, cost: 1, then: shattered -> discard, effects: [{do: damage, amount: 2 -> 3}]}
    pane: {rules: [{modify: gold, multiply: 1.5 -> 2}]}
oils: [{id: tar, title: Tar, price: 5, effects: [{do: heal, amount: 7}]}]
`
	validate := validator(t)
	if err := validate([]byte(right)); err != nil {
		t.Fatal(err)
	}
	for _, slip := range [][2]string{
		{"amount: 2", "amuont: 2"}, {"cards:", "crads:"}, {"do: damage", "do: damge"}, {"2 -> 3", "2 -> x"}, {"-> discard", "-> bin"},
		{"cost: 1, ", ""}, {"price: 40", "price: 40 -> 50"}, {"amount: 7", "amount: 7 -> 8"}, {"cost: 1", "cost: 1.5"},
	} {
		if validate([]byte(strings.Replace(right, slip[0], slip[1], 1))) == nil {
			t.Errorf("the schema accepts %q for %q", slip[1], slip[0])
		}
	}
}

func TestTheSchemaAndTheLoaderAgreeOnEachSpelling(t *testing.T) {
	validate := validator(t)
	card := func(play string) string {
		return "cards: [{id: it, title: It, rarity: special, play: {type: skill, " + play + "}}]"
	}
	effect := func(fields string) string { return card("cost: 0, effects: [{" + fields + "}]") }
	pane := func(fields string) string {
		return "cards: [{id: it, title: It, rarity: special, play: {type: skill, cost: 0}, pane: {" + fields + "}}]"
	}
	oil := func(fields string) string {
		return "oils: [{id: it, title: It, price: 1, effects: [{" + fields + "}]}]"
	}
	for file, want := range map[string]bool{
		card("cost: x"): true, card("cost: X -> 2"): true, card("cost: y"): false, card("cost: -1"): false,
		card("keywords: [unplayable]"): true, card("cost: 0, keywords: [none -> opening]"): true, card("then: hand"): false,

		effect("do: shield, per: gold -> card_in_hand"):                       true,
		effect("do: shield, per: {value: hp -> max_hp, of: keeper}"):          true,
		effect("do: shield, per: 3"):                                          false,
		effect("do: shield, amount: 9, per: turn, each: -2 -> −1"):            true,
		effect("do: shield, amount: -9"):                                      false,
		effect("do: summon, enemy: gnat, hp: 3 -> missing_hp"):                true,
		effect("do: change, cards: hand -> draw, cost_by: -1"):                true,
		effect("do: change, cards: hand, cost: x"):                            false,
		effect("do: discard, cards: {pick: top}"):                             false,
		effect("do: draw, if: {count: gold, at_least: 3 -> hp}"):              true,
		effect("do: draw, if: {count: 3, is: gold}"):                          false,
		effect("do: draw, if: {not: {any: [{last: {all: [{free: true}]}}]}}"): true,
		effect("do: draw, if: {not: {any: [{last: {all: [{fre: true}]}}]}}"):  false,
		effect("do: choose, options: [{effects: [{do: draw, amount: 1 -> 2}]}, {title: B, effects: [{do: energy, only: tempered}, {do: draw}]}]"): true,

		oil("do: draw, if: {count: {cards: hand}, below: 3}"): true, oil("do: draw, per: gold -> turn"): false,
		pane("mirrors: left"): true, pane("stacking: add"): false,
		pane("rules: [{modify: shield, multiply: 2, per: turn, each: -0.25}]"):         true,
		pane("rules: [{modify: shield, multiply: 2, per: turn, each: -0.5 -> -0.25}]"): true,
		pane("rules: [{modify: shield, multiply: -2}]"):                                false,
		"statuses: [{id: it, title: It}]":                                              true, "twists: [{id: it, title: It}]": false,
	} {
		if loaded, err := loads(file), validate([]byte(file)); loaded != want || (err == nil) != want {
			t.Errorf("%s\nloads: %v, want %v; the schema gives %.300v", file, loaded, want, err)
		}
	}
}

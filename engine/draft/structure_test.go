package draft_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/engine/starter"
)

// styles has a card in block style, one in flow style, and an enemy with a list of several lines in brackets.
const styles = `cards:
  # The first.
  - id: block
    title: Block
    rarity: special
    tags: [a, b]
    play:
      type: skill
      cost: 1
      effects:
        # Shield first.
        - do: shield # how
          amount: 5 # much
        - {do: draw} # then this

  - {id: flow, title: Flow, rarity: special, play: {type: skill, cost: 0}, pane: {cap: 2, stacking: cap, rules: [{modify: gold, add: 1}]}}

enemies:
  - id: imp
    title: Imp
    hp: 5
    hp_up_to: 6
    moves: [
      {title: Nip, next: Bite}, # small
      {title: Bite} # large
    ]
`

type plan func(draft.Field) draft.Change

func setting(value string) plan {
	return func(f draft.Field) draft.Change { return f.Setting(draft.Plain, value) }
}

// by begins a group with one of its keys.
func by(key, value string) plan {
	return func(f draft.Field) draft.Change {
		ways := f.Ways()
		return ways[slices.IndexFunc(ways, func(way draft.Field) bool { return way.Key == key })].Setting(draft.Plain, value)
	}
}

func earlier(f draft.Field) draft.Change { return f.Moving(true) }

func TestStructureIsEditedInPlace(t *testing.T) {
	const block, flow, imp = 0, 1, 2
	const shield, draw = "        # Shield first.\n        - do: shield # how\n          amount: 5 # much\n", "        - {do: draw} # then this\n"
	edits := []struct {
		name       string
		definition int
		path       string
		plan       plan
		oldNew     []string
	}{
		{"an effect brings its amount and a target", block, "play.effects", by("do", "damage"),
			[]string{draw, draw + "        - {do: damage, amount: 6}\n", "cost: 1\n", "cost: 1\n      target: enemy\n"}},
		{"a first effect, in brackets", flow, "play.effects", by("do", "draw"), []string{"cost: 0}", "cost: 0, effects: [{do: draw, amount: 1}]}"}},
		{"a pane", block, "pane", by("modify", "shield"), []string{draw, draw + "    pane:\n      rules:\n        - {modify: shield, add: 1}\n"}},
		{"a rule with effects", block, "pane", by("on", "turn_end"),
			[]string{draw, draw + "    pane:\n      rules:\n        - on: turn_end\n          effects:\n            - {do: shield, amount: 5}\n"}},
		{"a condition in a block", block, "play.effects[1].if", by("hp_below", "50"), []string{"# much\n", "# much\n          if: {hp_below: 50}\n"}},
		{"a comparison brings its count", block, "play.effects[2].if", by("above", "3"), []string{"{do: draw}", "{do: draw, if: {above: 3, count: turn}}"}},
		{"a tag", block, "tags", setting("c: d"), []string{"[a, b]", `[a, b, "c: d"]`}},
		{"a move", imp, "moves", draft.Field.Adding, []string{"Bite} # large\n", "Bite}, # large\n      {title: Move 3}\n"}},

		{"a verb drops what it does not take", block, "play.effects[1].do", setting("end_turn"), []string{"do: shield", "do: end_turn", "amount: 5 # much", "# much"}},
		{"a verb brings what it needs", block, "play.effects[2].do", setting("summon"), []string{"do: draw", "do: summon, enemy: imp"}},
		{"a rarity brings its price", block, "rarity", setting("rare"), []string{"    rarity: special\n", "    rarity: rare\n    price: 50\n"}},
		{"one sum takes the place of another", flow, "pane.rules[1].multiply", setting("2"), []string{"add: 1", "multiply: 2"}},
		{"a range follows its least", imp, "hp", setting("9"), []string{"hp: 5", "hp: 9", "hp_up_to: 6", "hp_up_to: 9"}},
		{"what names a move follows it", imp, "moves[2].title", setting("Maul"), []string{"Bite", "Maul"}},

		{"a removed block leaves its comments", block, "play.effects[1]", draft.Field.Removing, []string{"- do: shield # how\n          amount: 5 # much", "# how\n        # much"}},
		{"a cap takes its stacking along", flow, "pane.cap", draft.Field.Removing, []string{"cap: 2, stacking: cap, ", ""}},
		{"the last tag", block, "tags[2]", draft.Field.Removing, []string{"[a, b]", "[a]"}},
		{"a move in brackets", imp, "moves[1]", draft.Field.Removing, []string{"{title: Nip, next: Bite}, ", ""}},
		{"a whole pane", flow, "pane", draft.Field.Removing, []string{", pane: {cap: 2, stacking: cap, rules: [{modify: gold, add: 1}]}", ""}},

		{"a copy", block, "play.effects[2]", draft.Field.Copying, []string{draw, draw + "        - {do: draw}\n"}},
		{"a copy of a move has its own title", imp, "moves[1]", draft.Field.Copying, []string{"# small\n", "# small\n      {title: Nip 3, next: Bite},\n"}},
		{"comments move with their items", block, "play.effects[2]", earlier, []string{shield + draw, draw + shield}},
		{"a swap in brackets", block, "tags[2]", earlier, []string{"[a, b]", "[b, a]"}},
	}
	for name, saved := range savings {
		d := open(saved.save(styles))
		for _, e := range edits {
			edit, err := e.plan(field(t, d, e.definition, e.path)).Edit()
			if err == nil {
				_, err = d.With(edit)
			}
			if err != nil {
				t.Errorf("%s: %s: %v", name, e.name, err)
			} else if diff := cmp.Diff(string(saved.save(strings.NewReplacer(e.oldNew...).Replace(styles))), string(edit.After)); diff != "" {
				t.Errorf("%s: %s:\n%s", name, e.name, diff)
			}
		}
	}
}

func TestAChangeSaysWhatElseItDid(t *testing.T) {
	d := open([]byte(styles))
	for want, change := range map[string]draft.Change{
		"target is now enemy": by("do", "damage")(field(t, d, 0, "play.effects")),
		"amount is left out":  setting("end_turn")(field(t, d, 0, "play.effects[1].do")),
		"":                    by("on", "turn_end")(field(t, d, 0, "pane")),
	} {
		if got := strings.Join(change.Also(), "; "); got != want {
			t.Errorf("it says %q, want %q", got, want)
		}
	}
}

func TestNewTextFollowsTheFile(t *testing.T) {
	const oil = "id: tar\ntitle: Tar\nprice: 1\neffects:\n  - {do: draw}"
	for before, want := range map[string]string{
		"":                                 "oils:\n  - id: tar\n    title: Tar\n    price: 1\n    effects:\n      - {do: draw}\n",
		"# Mine":                           "# Mine\noils:\n  - id: tar\n    title: Tar\n    price: 1\n    effects:\n      - {do: draw}\n",
		"oils: [] # none\n":                "oils: # none\n  - id: tar\n    title: Tar\n    price: 1\n    effects:\n      - {do: draw}\n",
		"OILS:\r\n":                        "OILS:\r\n  - id: tar\r\n    title: Tar\r\n    price: 1\r\n    effects:\r\n      - {do: draw}\r\n",
		"{oils: []}":                       "{oils: [{id: tar, title: Tar, price: 1, effects: [{do: draw}]}]}",
		"counters:\n- {id: c, title: C}\n": "counters:\n- {id: c, title: C}\n\noils:\n- id: tar\n  title: Tar\n  price: 1\n  effects:\n  - {do: draw}\n",
		"---\ncounters:\n    -   id: c\n        title: C\n": "---\ncounters:\n    -   id: c\n        title: C\n\noils:\n    -   id: tar\n        title: Tar\n        price: 1\n        effects:\n            -   {do: draw}\n",
	} {
		d := open([]byte(before))
		edit, err := d.Append("CARDS.yaml", "oils", oil)
		if err != nil || edit.File != "cards.yaml" || string(edit.After) != want {
			t.Errorf("%q became %q (%v), want %q", before, edit.After, err, want)
		}
	}
	edit := must(open(nil).Append("a/b.yaml", "oils", "# Sticky.\n"+oil+" # one"))
	if want := "oils:\n  # Sticky.\n  - id: tar\n    title: Tar\n    price: 1\n    effects:\n      - {do: draw} # one\n"; !edit.Creates || string(edit.After) != want {
		t.Errorf("the edit is %+v, want a new file of %q", edit, want)
	}
}

func TestAFileIsMadeOnlyWhereAPackCouldHaveIt(t *testing.T) {
	d := open(nil)
	made := d.Write("motifs/a.svg", []byte("<svg/>"))
	if back := must(must(d.With(made)).With(made.Reverse())); len(back.Pack().Files) != 1 {
		t.Errorf("after an undo the pack has %d files", len(back.Pack().Files))
	}
	for _, name := range []string{"../a.yaml", "/a.yaml", `..\a.yaml`, "c:a.yaml", ".git/a.yaml", "a.txt", ""} {
		if _, err := d.With(d.Write(name, nil)); err == nil {
			t.Errorf("%q was made", name)
		}
	}
}

func TestTypedTextStaysText(t *testing.T) {
	d := open([]byte(styles))
	for _, text := range []string{
		`"Run," she said.`, "a: b", "a #b", "#1", "4 -> 7", "4 → 7", "[x]", "{1}", "a, b", "- a", "it's", "'q'", `back\slash`, "null", "~", "true", "007", "1e3",
		"*a", "&a", "!a", "|", ">", "%a", "@a", "`a`", "? a", "a:", "---", "a\nb", "a\tb", "Ünï 🕯",
	} {
		for definition, path := range []string{"title", "title", "description"} {
			next := must(d.With(must(field(t, d, definition, path).Set(draft.Plain, text))))
			if info := content.InfoOf(next.Definitions[definition]); info.Title != text && info.Description != text {
				t.Errorf("%q became %+v", text, info)
			}
		}
		edit, id, err := d.Add("cards", text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := must(content.Find[*content.Card](must(d.With(edit)).Library, id)).Title; got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func add(t *testing.T, d *draft.Draft, list content.List, title string) (*draft.Draft, string) {
	t.Helper()
	edit, id, err := d.Add(list, title)
	if err == nil {
		d, err = d.With(edit)
	}
	if err != nil {
		t.Fatalf("%s: %v", list, err)
	}
	return d, id
}

// oneOfEach begins with no files, and makes a definition of every kind.
func oneOfEach(t *testing.T) *draft.Draft {
	t.Helper()
	d := must(draft.Open(nil, content.Pack{Name: "mine"}))
	for _, list := range []content.List{"cards", "enemies", "acts"} { // what the others must name
		d, _ = add(t, d, list, "First")
	}
	for _, list := range content.Lists() {
		d, _ = add(t, d, list, "One")
	}
	return d
}

func TestAWholeGameCanBeMadeFromNothing(t *testing.T) {
	d := oneOfEach(t)
	for _, pair := range [][2]string{{"id", "mine"}, {"title", "Mine: a game"}, {"version", "1.0"}, {"standalone", "true"}} {
		f, _ := must(d.Section(content.ManifestKey, "")).Find(pair[0])
		d = must(d.With(must(f.Set(draft.Plain, pair[1]))))
	}
	d = must(draft.Open([]content.Pack{starter.Pack(starter.Card, "under")}, d.Pack()))
	if game := d.Library.Game(); !d.IsGame() || game.Title != "Mine: a game" || game.Version != "1.0" || len(d.Library.Cards) != 2 {
		t.Errorf("the game is %+v, with %d cards", game, len(d.Library.Cards))
	}
	for _, def := range d.Definitions {
		edit, id, err := d.Duplicate(def, "Twin")
		var twinned *draft.Draft
		if err == nil {
			twinned, err = d.With(edit)
		}
		if err == nil {
			edit, err = twinned.Remove(twinned.Library.Definition(content.ListOf(def), id))
		}
		if err != nil {
			t.Errorf("%s: %v", content.ListOf(def), err)
		} else if left := must(twinned.With(edit)); len(left.Definitions) != len(d.Definitions) {
			t.Errorf("%s: %d definitions are left of %d", content.ListOf(def), len(left.Definitions), len(d.Definitions))
		}
	}
}

func TestAnIDIsFreeAndComesFromTheTitle(t *testing.T) {
	d := open([]byte(styles))
	for _, pair := range [][2]string{{"Keeper's  Flask!", "keepers_flask"}, {"BLOCK", "block_2"}, {"Block", "block_3"}, {"?!", "card"}, {"Éclair", "éclair"}, {"Imp", "imp"}} {
		var id string
		if d, id = add(t, d, "cards", pair[0]); id != pair[1] {
			t.Errorf("%q has the id %q, want %q", pair[0], id, pair[1])
		}
	}
	if _, _, err := d.Add("cards", " "); err == nil {
		t.Error("a card has no title")
	}
}

func TestWhatIsStillNeededIsNotRemoved(t *testing.T) {
	d := open([]byte(styles + "keepers:\n  - {id: ann, title: Ann, hp: 5, deck: [block, flow]}\n"))
	_, err := d.Remove(d.Definitions[1])
	if needed, _ := errors.AsType[*draft.NeededError](err); needed == nil || len(needed.Problems) != 1 || needed.Problems[0].Message != `keeper "ann" names it in deck[2]` {
		t.Errorf("the removal gave: %v", err)
	}
}

func TestAnotherPacksDefinitionIsChangedByItsFields(t *testing.T) {
	under := []content.Pack{
		{Name: "base", Files: map[string][]byte{"a.yaml": []byte(styles)}},
		{Name: "mod", Files: map[string][]byte{"a.yaml": []byte("change: {cards: [{id: block, play: {effects: {2: {amount: 3}}}}]}")}},
	}
	d := must(draft.Open(under, content.Pack{Name: "mine"}))
	d = must(d.With(must(d.Borrow(d.Others("cards")[0]))))
	if got := field(t, d, 0, "play.effects[2].amount").Written; got != "3" {
		t.Errorf("the amount that an earlier pack gave is shown as %q", got)
	}
	const start = "change:\n  cards:\n    - id: block\n"
	for _, step := range []struct {
		path string
		plan plan
		want string
	}{
		{"play.cost", setting("2"), "      play: {cost: 2}\n"},
		{"play.cost", setting("1"), ""},
		{"play.effects[1].amount", setting("9"), "      play:\n        effects:\n          1: {amount: 9}\n"},
		{"play.effects", by("do", "energy"), "      play:\n        effects:\n          1: {amount: 9}\n          add:\n            - {do: energy, amount: 1}\n"},
		{"play.effects[3]", draft.Field.Removing, "      play:\n        effects:\n          1: {amount: 9}\n"},
		{"play.effects[2].amount", draft.Field.Removing, "      play:\n        effects:\n          1: {amount: 9}\n          2: {amount: null}\n"},
	} {
		d = must(d.With(must(step.plan(field(t, d, 0, step.path)).Edit())))
		if diff := cmp.Diff(start+step.want, string(d.Pack().Files["changes.yaml"])); diff != "" {
			t.Fatalf("%s:\n%s", step.path, diff)
		}
	}
	if effects := d.Library.Cards[0].Plain.Play.Effects; effects[0].Amount != 9 || effects[1].Amount != 1 {
		t.Errorf("it gives %d shield and draws %d", effects[0].Amount, effects[1].Amount)
	}
	d = must(d.With(must(d.Withdraw(d.Others("cards")[0]))))
	if _, id := add(t, d, "cards", "Flow"); len(d.Library.Cards) != 1 || id != "flow_2" {
		t.Errorf("after a removal there are %d cards, and a new one is %q", len(d.Library.Cards), id)
	}
	d = must(d.With(must(d.Restore("cards", "flow"))))
	d = must(d.With(must(d.Remove(d.Definitions[0]))))
	if left := strings.TrimSpace(string(d.Pack().Files["changes.yaml"])); left != "" || len(d.Library.Cards) != 2 {
		t.Errorf("there are %d cards, and the file has %q", len(d.Library.Cards), left)
	}
}

func TestAnActTakesItsEncountersFromEveryFile(t *testing.T) {
	const fights = "encounters:\n  - {id: a, title: A, act: one, tier: boss, enemies: [imp]}\n"
	d := must(draft.Open(nil, content.Pack{Name: "mine", Files: map[string][]byte{
		"cards.yaml": []byte(styles), "fights.yaml": []byte(fights),
		"acts.yaml": []byte("acts:\n  - {id: one, title: One, number: 1, path: [kiln], rest_percent: 1, boss: {odds: {rare: 1}}}\n"),
	}}))
	edit := must(d.Remove(d.Listed("acts")[0]))
	without := must(d.With(edit))
	if lib := without.Library; len(lib.Acts)+len(lib.Encounters) > 0 {
		t.Errorf("%d acts and %d encounters are left", len(lib.Acts), len(lib.Encounters))
	}
	if diff := cmp.Diff(d.Pack().Files, must(without.With(edit.Reverse())).Pack().Files); diff != "" {
		t.Errorf("after an undo:\n%s", diff)
	}
}

func TestADefinitionThatWouldHaveNothingToNameSaysWhatToMakeFirst(t *testing.T) {
	for list, want := range map[content.List]string{"keepers": "no cards yet", "encounters": "no enemies yet", "acts": "make an enemy first"} {
		if _, _, err := open(nil).Add(list, "One"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", list, err, want)
		}
	}
}

func TestADefinitionMovesAmongItsNeighbours(t *testing.T) {
	d := open([]byte(styles))
	moved := must(d.With(must(d.Move(d.Definitions[1], true))))
	if first := moved.Library.Cards[0].ID; first != "flow" || !strings.Contains(string(moved.Pack().Files["cards.yaml"]), "# The first.\n  - id: block") {
		t.Errorf("%s is first in\n%s", first, moved.Pack().Files["cards.yaml"])
	}
	if _, err := d.Move(d.Definitions[0], true); err == nil {
		t.Error("the first moved up")
	}
}

func TestTextIsQuotedIfACommentWouldSeemToEndIt(t *testing.T) {
	const counter = "counters:\n  - id: a\n    title: A\n    description: %s # to be written.\n"
	for _, old := range []string{"Soon.", ""} {
		d := open(fmt.Appendf(nil, counter, old))
		edit := must(field(t, d, 0, "description").Set(draft.Plain, "Later"))
		if got := content.InfoOf(must(d.With(edit)).Definitions[0]).Description; got != "Later" {
			t.Errorf("the description is %q", got)
		}
	}
}

func TestATemperedValueStepsWithThePlainOne(t *testing.T) {
	const card = "cards:\n  - {id: a, title: A, rarity: special, play: {type: skill, cost: %s}, pane: {rules: [{modify: gold, multiply: %s}]}}\n"
	for _, c := range []struct {
		form         draft.Form
		steps        int64
		before, want [2]string
	}{
		{draft.Plain, 1, [2]string{"1 -> 2", "1.5 → 2"}, [2]string{"2 -> 3", "1.55 → 2.05"}},
		{draft.Plain, 1, [2]string{"2 -> 1", "1.5"}, [2]string{"3 -> 2", "1.55"}},
		{draft.Plain, -1, [2]string{"2 -> 0", "2 -> 3"}, [2]string{"1 -> 0", "1.95 -> 2.95"}}, // no cost is below 0
		{draft.Plain, 1, [2]string{"1 -> x", "2"}, [2]string{"2 -> x", "2.05"}},
		{draft.Tempered, 1, [2]string{"1 -> 2", "2"}, [2]string{"1 -> 3", "2 -> 2.05"}},
	} {
		d := open(fmt.Appendf(nil, card, c.before[0], c.before[1]))
		for i, path := range []string{"play.cost", "pane.rules[1].multiply"} {
			d = must(d.With(must(field(t, d, 0, path).Stepping(c.form, c.steps).Edit())))
			if got := field(t, d, 0, path).Written; got != c.want[i] {
				t.Errorf("%s steps to %s, want %s", c.before[i], got, c.want[i])
			}
		}
	}
	cost := field(t, open(fmt.Appendf(nil, card, "1 -> 3", "2")), 0, "play.cost")
	for typed, want := range map[string]bool{"0": false, "3": false, "4": true, "x": false} {
		if cost.Overtakes(typed) != want {
			t.Errorf("whether %s overtakes 1 -> 3 is not %t", typed, want)
		}
	}
}

func TestARefusalGivesTheReasonThatCouldNotBeMended(t *testing.T) {
	d := open([]byte(styles))
	reasons := map[string]string{}
	for _, path := range []string{"play.effects", "play.effects[2].do"} {
		verb := field(t, d, 0, path)
		if verb.Absent() {
			verb = verb.Ways()[0]
		}
		for _, offer := range verb.Offers(draft.Plain) {
			if offer.Refused != nil {
				reasons[offer.Word] = offer.Refused.Error()
			}
		}
		for word, want := range map[string]string{"offer": "only works between fights", "become": "an enemy's own moves", "steal_pane": "an enemy's moves", "apply": "no statuses yet", "raise": "no counters yet"} {
			if !strings.Contains(reasons[word], want) {
				t.Errorf("at %s, the reason against %s is %q", path, word, reasons[word])
			}
		}
	}
}

package content_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

const ember = `cards:
  - id: ember
    title: Émber
    rarity: common
    price: 40
    tags: [flame]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - do: apply
          status: mark
          amount: 2 -> 3
    pane:
      stacking: add
      rules:
        - modify: damage_dealt
          add: 2
          if: {tag: flame}
`

func problems(t *testing.T, files ...string) content.Problems {
	t.Helper()
	lib, err := content.Load(et.Base(), et.Pack(files...))
	found, ok := errors.AsType[content.Problems](err)
	if !ok || lib != nil {
		t.Fatalf("loading %q gives %v, want problems", files, err)
	}
	return found
}

func card(t *testing.T, lib *content.Library, id string) *content.Card {
	t.Helper()
	found, err := content.Find[*content.Card](lib, id)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAMistakeNamesFileLineCardAndField(t *testing.T) {
	for _, c := range []struct{ right, wrong, want string }{
		{"status: mark", "status: mrak", `13: card "ember": play.effects[1].status: there is no status "mrak"; did you mean "mark"?`},
		{"do: apply", "do: aply", `12: card "ember": play.effects[1].do: unknown word "aply"; did you mean "apply"?`},
		{"target: enemy", "taget: enemy", `10: card "ember": play.taget: unknown field; did you mean "target"?`},
		{"{tag: flame}", "{tag: flam}", `20: card "ember": pane.rules[1].if.tag: no card has the tag "flam"; did you mean "flame"?`},
		{"cost: 1", "cost:", `7: card "ember": play.cost: this field is required`},
		{"cost: 1", "cost: -1", `9: card "ember": play.cost: this cannot be negative, but is -1`},
		{"cost: 1", "cost: 1.5", `9: card "ember": play.cost: expected a whole number, not "1.5"`},
		{"cost: 1", "cost: 9007199254740992", `9: card "ember": play.cost: expected a whole number within ±9007199254740991`},
		{"cost: 1", "cost: [1]", `9: card "ember": play.cost: expected a single value`},
		{"2 -> 3", "2 -> x", `14: card "ember": play.effects[1].amount: expected a whole number`},
		{"[flame]", "[flame]\n    excludes: strike", `7: card "ember": excludes: expected a list`},
		{"{tag: flame}", "flame", `20: card "ember": pane.rules[1].if: expected fields`},
		{"price: 40", "price: 40 -> 50", "5: card \"ember\": price: `plain -> tempered` belongs in a card's play or pane"},
		{"price: 40", "price: &p 40", `5: card "ember": price: YAML anchors, aliases and tags are not used`},
		{"price: 40", "weight: 1", `2: card "ember": price: a common card can turn up in a shop, so it needs a price`},
		{"price: 40", "price: 40\n    icon: none", `6: card "ember": icon: there is no motif none.svg`},
		{"stacking: add", "stacking: multiply", `16: card "ember": pane.stacking: only multipliers can stack as multiply`},
		{"stacking: add", "stacking: cap", "15: card \"ember\": pane.cap: `stacking: cap` and a `cap`"},
		{"add: 2", "multiply: 1.234", `19: card "ember": pane.rules[1].multiply: expected a multiplier with at most two decimals`},
		{"id: ember", "id: em ber", `2: card "em ber": an id is made of letters, digits and underscores`},
		{"id: ember", "description: ember", "2: cards[1]: each card needs an `id`"},
		{"    price", "\tprice", `5: card "ember": this line is indented with a tab`},
		{"price: 40", "price: 40\n    price: 41", `6: card "ember": price: this is already given on line 5`},
		{"2 -> 3", "2 => 3", `14: card "ember": play.effects[1].amount: expected a whole number, not "2 => 3"; a tempered value is written`},
		{"title: Émber", `title: ""`, `2: card "ember": title: this field is required`},
		{"type: attack", "typ: atack", `8: card "ember": play.typ: unknown field; did you mean "type"?`},
		{"modify: damage_dealt", "modify: damage_delt", `18: card "ember": pane.rules[1].modify: unknown word "damage_delt"; did you mean "damage_dealt"?`},
		{"modify: damage_dealt", "change: damage_dealt", `18: card "ember": pane.rules[1].change: unknown field`},
		{"      cost: 1", "       cost: 1", `9: card "ember": this is not valid YAML`},
		{"cards:\n", "", "1: a file holds named lists"},
		{"Émber", "\xd3\xe3\xee\xeb\xfc", "3: this is not UTF-8 text; save the file as UTF-8"},
		{"Émber", "\xc9mber", "3: this is not UTF-8 text; save the file as UTF-8"},
		{"cards:", "c\x00a\x00", "1: this is not UTF-8 text; save the file as UTF-8"},
		{"cards:", "crds: []\ncards:", `1: crds: unknown field; did you mean "cards"?`},
	} {
		found := problems(t, strings.Replace(ember, c.right, c.wrong, 1))
		if want := "test/01.yaml:" + c.want; len(found) != 1 || !strings.HasPrefix(found.Error(), want) {
			t.Errorf("with %q:\n got %v\nwant %s", c.wrong, found, want)
		}
	}
}

func TestWhatCouldNotWorkIsRefusedAtLoad(t *testing.T) {
	rule := func(fields string) string { return et.Pane("it", "{"+fields+"}") }
	skill := func(fields string) string { return et.Skill("it", "{"+fields+"}") }
	play := func(fields string) string { return et.Card("it", "type: skill, cost: 0, "+fields) }
	story := func(fields string) string {
		return et.Define("events", "it", "options: [{title: A, outcome: B, effects: [{"+fields+"}]}]")
	}
	const pay, rules = "effects: [{do: gold, amount: 1}]", "rules: [{modify: gold, add: 1}]"
	for file, want := range map[string]string{
		skill("do: damage, amount: 1"):                                               ".to: an action with no enemy target does not say whom",
		skill("do: shield"):                                                          ".amount: shield needs an amount",
		skill("do: apply"):                                                           ".status: apply needs this field",
		skill("do: draw, times: 2"):                                                  ".times: draw does not take this field",
		skill("do: shield, amount: 3, up_to: 2"):                                     ".up_to: must be from 4 to",
		skill("do: shield, amount: 3, each: 2"):                                      ".each: this needs `per`",
		skill("do: shield, per: own_stacks"):                                         ".status: say which status",
		skill("do: shield, per: event_amount"):                                       ".per: event_amount needs an amount",
		skill("do: create, card: strike, into: play"):                                ".into: use hand, draw or discard",
		skill("do: remove_card"):                                                     ".do: remove_card only works between fights",
		skill("do: cancel_loss"):                                                     ".do: cancel_loss only works in a rule with",
		story("do: draw"):                                                            ".do: draw only works in a fight",
		story("do: offer, amount: 2, rarity: starter"):                               ".rarity: only common, uncommon and rare cards are offered",
		play("requires: {no_shield: true}"):                                          ".requires: this says which enemies",
		play("once: run"):                                                            ".once: a card can be limited",
		play(`text: "Gain {2}.", ` + pay):                                            ".text: {2} has no value to show",
		play("held: {rules: [{on: turn_end, once: run, " + pay + "}]}"):              ".once: a card is held for one fight at most",
		play("held: {rules: [{on: after_win, " + pay + "}]}"):                        ".on: after_win happens between fights, when nobody holds a card",
		rule("on: death, " + pay):                                                    ".on: death is an enemy's own",
		rule("forbid: targeting"):                                                    ".forbid: only an enemy can be",
		rule("modify: cost, add: -1, if: {this_card: true}"):                         ".this_card: only a card in hand",
		et.Status("it", "rules: [{modify: pane_repeats, add: 1, if: {pane: left}}]"): ".pane: only a pane has neighbours",
		rule("on: due, " + pay):                                                      ".on: only a status with a delay",
		rule("modify: gold, add: 2, batch: 2"):                                       ".batch: this needs `per`",
		et.Status("it", "rules: [{modify: gold, add: 1, per: pane_to_left}]"):        ".per: only a pane has neighbours",
		et.Status("it", "rules: [{on: due, "+pay+"}]"):                               "delay: a rule with `on: due` needs",
		et.Status("it", "delay: 2, fade: one, rules: [{on: due, "+pay+"}]"):          "fade: a status with a delay counts down",
		et.Attack("it", "{do: hasten, status: mark}"):                                ".status: mark has no delay",
		et.Skill("it", "{do: fetch, from: hand}"):                                    ".from: use discard, draw or shattered",
		et.Status("keen", "fade: all, fade_on: attack, rules: [{modify: damage_dealt, add: 1}]") + "\n" +
			et.Attack("it", "{do: damage, amount: 1}, {do: apply, status: keen}"): ".status: keen ends after an attack",
		rule("priority: 1"):                                                                                   ".on: a rule needs one of",
		rule("on: turn_end"):                                                                                  ".effects: a rule with `on` needs effects",
		rule("on: fight_end, effects: [{do: discard}]"):                                                       ".do: fight_end cannot stop to ask",
		rule("on: after_win, effects: [{do: offer, amount: 1}]"):                                              ".do: only an event can make an offer",
		rule("on: turn_end, if: {type: attack}, " + pay):                                                      ".type: this condition needs a card",
		rule("on: card_played, if: {killed: true}, " + pay):                                                   ".killed: only a rule with",
		rule("on: card_drawn, if: {first: turn}, " + pay):                                                     ".first: this counts cards played",
		rule("modify: gold, add: 1, multiply: 2"):                                                             ".modify: give exactly one of",
		rule("modify: gold, add: 1, phase: clamp"):                                                            ".phase: `add` always acts in the additive phase",
		et.Ware("it", "rarity: rare, limit: 2"):                                                               "limit: a rare is unique",
		et.Ware("it", "rarity: common, excludes: [it]"):                                                       "excludes: a card cannot exclude itself",
		et.Status("it", "rules: [{on: after_win, "+pay+"}]"):                                                  ".on: after_win happens between fights",
		et.Enemy("it", "hp: 0, moves: [{title: A}]"):                                                          "hp: must be from 1",
		et.Enemy("it", "hp: 1, moves: []"):                                                                    "moves: must be from 1 to 32",
		et.Enemy("gnat", "hp: 1, minion: true, moves: [{title: A}]"):                                          "enemies: these are all minions",
		et.Define("encounters", "boss", "act: first, tier: hard, enemies: [gnat]"):                            "no encounter has this act and tier boss",
		et.Define("dusks", "a", "level: 1, "+rules) + "\n---\n" + et.Define("dusks", "b", "level: 1, "+rules): `level: dusk "a" already has level 1`,
	} {
		if found := problems(t, file); !strings.Contains(found.Error(), want) {
			t.Errorf("%s:\n got %v\nwant %s", file, found, want)
		}
	}
}

func TestEveryMistakeIsReportedOnceAndInOrder(t *testing.T) {
	found := problems(t, strings.NewReplacer("cost: 1", "cost: z", "add: 2", "add: y").Replace(ember), "\n"+et.Skill("ember", ""))
	var places []content.Problem
	for _, p := range found {
		places = append(places, content.Problem{File: p.File, Line: p.Line})
	}
	want := []content.Problem{{File: "test/01.yaml", Line: 9}, {File: "test/01.yaml", Line: 19}, {File: "test/02.yaml", Line: 2}}
	if !slices.Equal(places, want) || !strings.HasSuffix(found[2].Message, "this id is already used at test/01.yaml:2") {
		t.Errorf("the problems are\n%v", found)
	}
}

func TestNoMistakeHidesAnother(t *testing.T) {
	broken := "cards:\n  - id: lost\n    tags: [ash\n  - id: next\n    title Next\n    price: 1\n"
	for name, c := range map[string]struct {
		files []string
		want  []string
	}{
		"bad syntax in one card or file": {
			[]string{
				broken + strings.NewReplacer("cards:\n", "", "cost: 1", "cost: z").Replace(ember),
				et.Ware("it", "rarity: common, excludes: [lost, nowhere]"),
			},
			[]string{`card "lost": this is not valid`, `01.yaml:5: card "next": this is not valid`, `01.yaml:14: card "ember": play.cost`, `no card "nowhere"`},
		},
		"several in one effect": {
			[]string{et.Skill("it", "{do: shield, amount: x, times: 0, into: hand}")},
			[]string{".amount: expected a whole number", ".into: shield does not take", ".times: must be from 1"},
		},
		"one in a face and one in its card": {
			[]string{strings.NewReplacer("price: 40", "weight: 1", "cost: 1", "cost: z", "add: 2", "add: 2\n          once: turn").Replace(ember)},
			[]string{"needs a price", "play.cost: expected", ".once: a rule about damage_dealt does not take"},
		},
		"a card with no id": {
			[]string{strings.NewReplacer("id: ember", "weight: 5", "mark", "mrak").Replace(ember)},
			[]string{"each card needs an `id`", `no status "mrak"`},
		},
		"tabs throughout":     {[]string{strings.ReplaceAll(ember, "  ", "\t")}, []string{`01.yaml:2: card "ember": this line is indented with a tab`}},
		"a tab before a dash": {[]string{strings.Replace(ember, "  - id", "\t- id", 1)}, []string{`01.yaml:2: card "ember": this line is indented with a tab`}},
	} {
		found := problems(t, c.files...)
		if !slices.EqualFunc(found, c.want, func(p content.Problem, want string) bool { return strings.Contains(content.Problems{p}.Error(), want) }) {
			t.Errorf("%s:\n got %v\nwant %q", name, found, c.want)
		}
	}
}

func TestFilesFromAnyEditorLoad(t *testing.T) {
	windows := strings.ReplaceAll(ember, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, file := range map[string]string{
		"BOM": "\ufeff" + ember, "CRLF": windows, "UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"CR": strings.ReplaceAll(ember, "\n", "\r"), "trailing blanks": strings.ReplaceAll(ember, "\n", " \t\n"),
		"non-breaking spaces": strings.ReplaceAll(ember, " ", "\u00a0"), "decomposed": strings.Replace(ember, "É", "E\u0301", 1),
		"full width": strings.NewReplacer("id: ember", "id: ｅｍｂｅｒ", "-> 3", "-> ３").Replace(ember),
		"fenced":     "```yaml\n" + ember + "```\n", "tag in capitals": strings.Replace(ember, "[flame]", "[Flame]", 1),
		"arrow": strings.Replace(ember, "->", "→", 1), "capitals": strings.Replace(ember, "status: mark", "Status: Mark", 1),
	} {
		c := card(t, et.Load(t, file, "", "# nothing yet\n"), "ember")
		if got := c.Title + ": " + wording.Play(&c.Tempered.Play, nil).String(); got != "Émber: Apply 3 Mark." {
			t.Errorf("%s: read as %q", name, got)
		}
	}
	if found := problems(t, strings.Replace(windows, "cost: 1", "cost: z", 1)); found[0].Line != 9 {
		t.Errorf("with CRLF the problem is %v, want it on line 9", found)
	}
}

func TestALaterPackReplacesByID(t *testing.T) {
	lib := et.Load(t, et.Skill("strike", "{do: shield, amount: 9}"))
	strike := card(t, lib, "strike")
	if got := wording.Play(&strike.Tempered.Play, nil).String(); got != "Gain 9 shield." || strike.CanTemper {
		t.Errorf("the replacement reads %q and CanTemper is %v", got, strike.CanTemper)
	}
	if len(lib.Cards) != 3 || lib.Cards[0] != strike || lib.Keepers[0].Deck[0] != strike {
		t.Error("the earlier pack does not use the replacement in the original's place")
	}
}

func TestReadPack(t *testing.T) {
	pack, err := content.ReadPack("mine", fstest.MapFS{
		"a.yaml": {}, "deep/b.YML": {}, "motifs/c.svg": {Data: []byte("<svg/>")}, "notes.txt": {}, ".git/d.yaml": {}, ".e.yaml": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"a.yaml", "deep/b.YML", "motifs/c.svg"}, slices.Sorted(maps.Keys(pack.Files))); diff != "" {
		t.Error(diff)
	}
	if lib, err := content.Load(pack); err != nil || string(lib.Motif("c")) != "<svg/>" {
		t.Errorf("the motif is not loaded: %v", err)
	}
	if _, err := content.ReadPack("bare", fstest.MapFS{"notes.txt": {}}); err == nil || !strings.Contains(err.Error(), "bare has no .yaml") {
		t.Errorf("a folder with no pack gives %v", err)
	}
}

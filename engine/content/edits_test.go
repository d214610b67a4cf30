package content_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func TestAChangeIsTheSameAsACopyWithThoseFields(t *testing.T) {
	describe := func(lib *content.Library) string {
		c := card(t, lib, "ember")
		all := fmt.Sprint(c.Title, c.Price, c.Tags, c.Limit, c.CanTemper, c.HasPane(), slices.Index(lib.Cards, c))
		for _, f := range []*content.Faces{&c.Plain, &c.Tempered} {
			all += fmt.Sprint(f.Play.Cost, wording.Play(&f.Play, wording.Live{}), wording.Pane(f))
		}
		return all
	}
	_, pane, _ := strings.Cut(ember, "    pane:")
	const apply = "        - do: apply\n          status: mark\n          amount: 2 -> 3\n"
	for change, edit := range map[string][2]string{
		"price: 60":                                     {"price: 40", "price: 60"},
		"limit: 2":                                      {"price: 40", "price: 40\n    limit: 2"},
		"play: {cost: 2 -> 1}":                          {"cost: 1", "cost: 2 -> 1"},
		"play: {effects: {1: {amount: 9}}}":             {"2 -> 3", "9"},
		"play: {effects: [{do: draw}]}":                 {apply, "        - do: draw\n"},
		"play: {effects: {add: [{do: draw}]}}":          {apply, apply + "        - do: draw\n"},
		"play: {effects: {1: null, add: [{do: draw}]}}": {apply, "        - do: draw\n"},
		"play: {keywords: {add: [kept]}}":               {"cost: 1", "cost: 1\n      keywords: [kept]"},
		"tags: {add: [ash]}":                            {"[flame]", "[flame, ash]"},
		"pane: {rules: {1: {add: 5, if: null}}}":        {"add: 2\n          if: {tag: flame}", "add: 5"},
		"pane: null":                                    {"    pane:" + pane, ""},
	} {
		original := named("a", ember)
		got := describe(onBase(t, original, named("b", "change: {cards: [{id: ember, "+change+"}]}")))
		want := describe(onBase(t, original, named("b", strings.Replace(ember, edit[0], edit[1], 1))))
		if got != want || got == describe(onBase(t, original)) {
			t.Errorf("%s gives\n%s, want\n%s", change, got, want)
		}
	}
}

func TestEveryBuiltInDefinitionCanBeChanged(t *testing.T) {
	before := et.Core(t)
	var change strings.Builder
	change.WriteString("change:\n")
	for _, kind := range before.WholeFileShape().Fields {
		if kind.Key != "remove" {
			continue
		}
		for _, list := range kind.Fields {
			fmt.Fprintf(&change, "  %s:\n", list.Key)
			for _, id := range list.Choices {
				fmt.Fprintf(&change, "    - {id: %s, description: Changed.}\n", id)
			}
		}
	}
	after := et.Core(t, change.String())
	for i, c := range after.Cards {
		old := before.Cards[i]
		if !c.Changed() || c.Description != "Changed." || wording.Card(c) != wording.Card(old) || wording.Pane(&c.Tempered) != wording.Pane(&old.Tempered) {
			t.Errorf("%s is not as it was, with a new description", c.ID)
		}
	}
	if len(after.Tallies) != len(before.Tallies) || len(after.Scripts) != len(before.Scripts) {
		t.Errorf("there are %d tallies and %d scripts, want %d and %d", len(after.Tallies), len(after.Scripts), len(before.Tallies), len(before.Scripts))
	}
}

func TestARemovalMayBeMadeGoodByTheSameOrALaterPack(t *testing.T) {
	const remove = "remove: {cards: [block]}"
	lib := onBase(t, et.Pack(remove, "change: {keepers: [{id: tester, deck: [strike, study]}]}"), named("again", remove))
	if _, err := content.Find[*content.Card](lib, "block"); err == nil || len(lib.Cards) != 2 || len(lib.Keepers[0].Deck) != 2 || lib.Keepers[0].HP != 50 {
		t.Errorf("there are %d cards, and the keeper is %+v", len(lib.Cards), lib.Keepers[0])
	}
	lib = onBase(t, et.Pack(remove), named("back", et.Skill("block", "{do: draw}")))
	if deck := lib.Keepers[0].Deck; deck[3] != card(t, lib, "block") || deck[3].Rarity != content.Special || len(lib.Cards) != 3 {
		t.Errorf("the keeper's card is %+v, of %d", deck[3], len(lib.Cards))
	}
	tested := named("tested", "scenarios: [{title: Study, given: {hand: [study]}, commands: [{do: end_turn}], expect: {hp: 50}}]")
	if lib = onBase(t, tested, et.Pack("remove: {cards: [study]}")); len(lib.Scenarios) != 0 {
		t.Error("a scenario of a card that is gone is still there")
	}
}

func TestAFaultyChangeOrRemovalIsRefusedAtItsOwnLine(t *testing.T) {
	change := func(fields string) string { return "change:\n  cards:\n    - id: strike\n      " + fields }
	for file, want := range map[string]string{
		"remove:\n  cards:\n    - block":                                           `3: card "block": it cannot be removed while keeper "tester" names it in deck[4] (base/base.yaml:32)`,
		"remove: {encounters: [boss]}":                                             `1: encounter "boss": this leaves act "first" with no boss encounter`,
		"remove: {keepers: [tester]}":                                              `1: keeper "tester": this leaves no keeper`,
		"remove: {acts: [first], encounters: [plain, elite, boss]}":                `1: act "first": this leaves no act`,
		"remove: {cards: [studdy]}":                                                `1: card "studdy": no earlier pack defines it; did you mean "study"?`,
		"remove: {cards: [zebra]}":                                                 "1: card \"zebra\": no earlier pack defines it; if it is another pack's, name that pack under `needs`",
		"remove: {cards: [study, study]}":                                          `1: card "study": this pack already changes or removes it`,
		"remove: {cards: [{id: study}]}":                                           `1: remove.cards[1]: expected the id of a card alone`,
		"change:\noils: [{id: tar, price: 3}]":                                     "1: change: there is nothing under this; if `oils:` belongs to it",
		"remove: [study]":                                                          `1: remove: expected a list for each kind`,
		"remove: {card: [study]}":                                                  `1: remove.card: unknown field; did you mean "cards"?`,
		"remove: {scenarios: [one]}":                                               `1: remove.scenarios: these have no ids`,
		"remove: {cards: [study]}\n" + et.Skill("study", ""):                       `1: card "study": this pack itself defines it`,
		"remove: {cards: [study]}\n" + et.Skill("it", "{do: create, card: study}"): `2: card "it": play.effects[1].card: the card "study" is removed at test/01.yaml:1`,
		"change: {cards: [{price: 1}]}":                                            "1: change.cards[1]: each change needs the `id` of a card",
		"change: {cards: [strike]}":                                                "1: change.cards[1]: each change needs the `id` of a card",
		change("prise: 1"):                                                         `4: card "strike": prise: unknown field; did you mean "price"?`,
		change("prise:"):                                                           `4: card "strike": prise: unknown field; did you mean "price"?`,
		change("play: {cost: -1}"):                                                 `4: card "strike": play.cost: this cannot be negative`,
		change("rarity: common"):                                                   `3: card "strike": price: a common card can turn up in a shop`,
		change("title: null"):                                                      `3: card "strike": title: this field is required`,
		change("play: {effects: {2: {amount: 1}}}"):                                `4: card "strike": play.effects[2]: the places of this list are from 1 to 1`,
		change("play: {effects: {amount: 1}}"):                                     `4: card "strike": play.effects.amount: this is a list`,
		change("play: {effects: {1: {status: mrak}}}"):                             `4: card "strike": play.effects[1].status: `,
	} {
		_, err := content.Load(et.Base(), et.Pack(file))
		if want = "test/01.yaml:" + want; err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s:\ngot  %v\nwant %s", file, err, want)
		}
	}
	wantRefusal(t, `b/01.yaml:1: card "study": it cannot be changed, since the pack "Less" removes it`,
		named("a", "pack: {title: Less}\nremove: {cards: [study]}"), named("b", "change: {cards: [{id: study, price: 1}]}"))
}

func TestTwoPacksThatChangeOneFieldAreNamed(t *testing.T) {
	change := func(fields string) string { return "change: {cards: [{id: study, " + fields + "}]}" }
	copied, own := et.Skill("study", "{do: draw}"), et.Skill("own", "{do: draw}")
	for _, c := range []struct{ first, second, want string }{
		{change("price: 1"), change("price: 2"), `card "study": price`},
		{change("price: 1"), change("limit: 2"), ""},
		{change("play: {cost: 1}"), change("play: {keywords: [kept]}"), ""},
		{change("play: {effects: [{do: draw}]}"), change("play: {effects: {1: {amount: 3}}}"), `card "study": play.effects[1].amount`},
		{change("tags: {add: [a]}"), change("tags: {add: [b]}"), ""},
		{change("tags: {add: [a]}"), change("tags: [b]"), `card "study": tags`},
		{change("price: 1"), copied, `card "study": price`},
		{change("price: 1"), "remove: {cards: [study]}", `card "study": price`},
		{copied, copied, `card "study"`},
		{ember, "change: {cards: [{id: ember, price: 1}]}", ""},
		{own, own + "\npack: {id: second}", `card "own"`},
		{own, own + "\npack: {id: second, needs: [first]}", ""},
		{own, own, ""},
	} {
		var got []string
		for _, conflict := range onBase(t, named("a", "pack: {id: first, title: First}", c.first), named("b", c.second)).Conflicts() {
			got = append(got, conflict.What)
			if p := conflict.Problem; conflict.Earlier != 1 || conflict.Later != 2 || p.File != "b/01.yaml" || !strings.Contains(p.Message, `the pack "First"`) || !strings.Contains(p.Message, "a/02.yaml:1") {
				t.Errorf("%+v does not name both packs", conflict)
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s and then %s: the conflicts are %q, want %q", c.first, c.second, got, c.want)
		}
	}
	both := card(t, onBase(t, named("a", change("price: 1, limit: 3")), named("b", change("price: 2"))), "study")
	if both.Price != 2 || both.Limit != 3 {
		t.Errorf("the price is %d and the limit %d, want the later's 2 and the earlier's 3", both.Price, both.Limit)
	}
}

func TestPlacesAreCountedAsTheirAuthorSawTheList(t *testing.T) {
	three := named("three", et.Skill("it", "{do: shield, amount: 1}, {do: heal, amount: 2}, {do: draw, amount: 3}"))
	change := func(effects string) string {
		return "\nchange: {cards: [{id: it, play: {effects: {" + effects + "}}}]}"
	}
	less, between := named("less", "pack: {id: less}"+change("1: null")), named("between", "pack: {id: between, needs: [less]}")
	for needs, want := range map[string]string{"[]": "heal 9, draw 3", "[less]": "heal 2, draw 9", "[between]": "heal 2, draw 9"} {
		var got []string
		for _, e := range card(t, onBase(t, three, less, between, named("more", "pack: {needs: "+needs+"}"+change("2: {amount: 9}"))), "it").Plain.Play.Effects {
			got = append(got, fmt.Sprint(e.Do, " ", e.Amount))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("with needs: %s, the effects are %q, want %s", needs, got, want)
		}
	}
	wantRefusal(t, `more/01.yaml:2: card "it": play.effects[1]: it cannot be changed, since the pack "less" takes it out`, three, less, named("more", change("1: {amount: 9}")))
}

const secondAct = `
acts: [{id: second, title: Second, number: 2, path: [fight], fight: {odds: {common: 1}}, boss: {odds: {common: 1}}}]
keepers: [{id: other, title: Other, hp: 5, deck: [own]}]
cards: [{id: own, title: Own, keeper: other, rarity: starter, play: {type: skill, cost: 0}}]
challenges: [{id: trial, title: Trial, keeper: other, deck: [own], rules: [{modify: gold, add: 1}]}]
encounters:
  - {id: late, title: Late, act: second, tier: hard, enemies: [gnat]}
  - {id: last, title: Last, act: second, tier: boss, enemies: [gnat]}
  - {id: duel, title: Duel, tier: hard, enemies: [gnat]}
events:
  - {id: both, title: Both, acts: [first, second], options: [{title: A, outcome: B, then: shared}]}
  - {id: only, title: Only, acts: [second], options: [{title: A, outcome: B, then: shared}, {title: C, outcome: D, then: further}]}
  - {id: shared, title: Shared, page: true, options: [{title: A, outcome: B}]}
  - {id: further, title: Further, page: true, options: [{title: A, outcome: B, effects: [{do: fight, encounter: duel}]}, {title: C, outcome: D, then: further}]}
`

func TestARemovalTakesAlongWhatWasOnlyForIt(t *testing.T) {
	whole := onBase(t, et.Pack(secondAct))
	for file, want := range map[string]string{
		"remove: {acts: [second]}":   "late last duel only further second",
		"remove: {events: [only]}":   "duel only further",
		"remove: {keepers: [other]}": "own other trial",
		"remove: {acts: [second]}\nchange: {encounters: [{id: last, act: first}], events: [{id: only, acts: [first]}]}": "late second",
	} {
		lib := onBase(t, et.Pack(secondAct), named("less", file))
		var gone []string
		for _, list := range content.Lists() {
			for _, def := range whole.Definitions(list) {
				if id := content.InfoOf(def).ID; lib.Definition(list, id) == nil {
					gone = append(gone, id)
				}
			}
		}
		if slices.Sort(gone); !slices.Equal(gone, slices.Sorted(strings.FieldsSeq(want))) {
			t.Errorf("%s takes out %q, want %s", file, gone, want)
		}
		if acts := lib.Events[0].Acts; len(acts) != len(lib.Acts) {
			t.Errorf("%s leaves an event of every act in %d of %d", file, len(acts), len(lib.Acts))
		}
	}
	wantRefusal(t, `less/01.yaml:1: keeper "other": the card "own" goes with it, but card "it" names that in play.effects[1].card`,
		et.Pack(secondAct, et.Skill("it", "{do: create, card: own}")), named("less", "remove: {keepers: [other]}"))
	wantRefusal(t, `less/02.yaml:1: encounter "new": act: the act "second" is removed at less/01.yaml:1`,
		et.Pack(secondAct), named("less", "remove: {acts: [second]}", et.Define("encounters", "new", "act: second, tier: hard, enemies: [gnat]")))
}

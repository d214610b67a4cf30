package content_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func named(name string, files ...string) content.Pack {
	pack := et.Pack(files...)
	pack.Name = name
	return pack
}

func onBase(t *testing.T, packs ...content.Pack) *content.Library {
	t.Helper()
	lib, err := content.Load(append([]content.Pack{et.Base()}, packs...)...)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func wantRefusal(t *testing.T, want string, packs ...content.Pack) {
	t.Helper()
	_, err := content.Load(append([]content.Pack{et.Base()}, packs...)...)
	if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func order(lib *content.Library) string {
	var names []string
	for _, p := range lib.Packs() {
		names = append(names, p.Name)
	}
	return strings.Join(names, " ")
}

const smallGame = `pack: {id: tiny, title: Tiny, standalone: true}
cards: [{id: poke, title: Poke, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 1}]}}]
keepers: [{id: me, title: Me, hp: 5, deck: [poke]}]
enemies: [{id: it, title: It, hp: 2, moves: [{title: Wait}]}]
acts: [{id: only, title: Only, number: 1, path: [fight], fight: {odds: {common: 1}}, boss: {odds: {common: 1}}}]
encounters: [{id: a, title: A, act: only, tier: hard, enemies: [it]}, {id: b, title: B, act: only, tier: boss, enemies: [it]}]
`

func TestTheNewFormsReadTheSameHoweverTheyAreSaved(t *testing.T) {
	const clean = "pack:\n  id: my-mod\n  title: My Mod\n  version: 1.10\n  author: Zoë\n  needs: [core]\n  standalone: false\n" +
		"change:\n  cards:\n    - id: strike\n      price: 9\nremove:\n  oils: [tar]\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for how, text := range map[string]string{
		"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "CR": strings.ReplaceAll(clean, "\n", "\r"), "BOM": "\ufeff" + clean, "UTF-16": utf16,
		"capitals": strings.NewReplacer("pack:", "PACK:", "id: my-mod", "ID: My-Mod", "core", "Core", "false", "False", "change", "Change", "strike", "Strike", "remove", "REMOVE", "oils", "Oils", "tar]", "TAR]").Replace(clean),
		"no-break": strings.ReplaceAll(clean, "  ", "\u00a0 "),
		"JSON": `{"pack": {"id": "my-mod", "title": "My Mod", "version": "1.10", "author": "Zoë", "needs": ["core"]},
			"change": {"cards": [{"id": "strike", "price": 9}]}, "remove": {"oils": ["tar"]}}`,
	} {
		pack := named("mod", "# first", strings.ReplaceAll(text, "\t", " "))
		lib := onBase(t, pack)
		for _, m := range []content.Manifest{pack.Manifest(), lib.Manifests()[1]} {
			if m.ID != "my-mod" || m.Title != "My Mod" || m.Version != "1.10" || m.Author != "Zoë" || !slices.Equal(m.Needs, []string{"core"}) || m.Standalone {
				t.Errorf("%s: the manifest is %+v", how, m)
			}
		}
		if card(t, lib, "strike").Price != 9 || len(lib.Oils) != 0 {
			t.Errorf("%s: the change or the removal was not made", how)
		}
	}
}

func TestAPackLoadsAfterThoseThatItNeeds(t *testing.T) {
	top, middle, bottom := named("top", "pack: {id: top, needs: [middle]}"), named("middle", "pack: {id: middle, needs: [bottom]}"), named("bottom", "pack: {id: bottom}")
	lib := onBase(t, named("plain", "# nothing"), top, named("other", "# nothing"), middle, bottom)
	if got, want := order(lib), "base plain bottom middle top other"; got != want {
		t.Errorf("the order is %s, want %s", got, want)
	}
	if again, err := content.Load(lib.Packs()...); err != nil || order(again) != order(lib) {
		t.Errorf("a save's packs load in another order: %v", err)
	}
}

func TestAStandalonePackHasNoneOfTheFirst(t *testing.T) {
	lib := onBase(t, named("mod", "change: {cards: [{id: poke, price: 3}]}"), named("tiny", smallGame))
	if order(lib) != "tiny mod" || len(lib.Cards) != 1 || lib.Cards[0].Price != 3 || len(lib.Acts) != 1 || len(lib.Oils) != 0 || lib.Game().ID != "tiny" {
		t.Errorf("the packs are %s, with %d cards and the game %q", order(lib), len(lib.Cards), lib.Game().ID)
	}
	if game := onBase(t, named("mod", "pack: {id: mod}")).Game(); game.ID != "" {
		t.Errorf("a mod makes the game %q", game.ID)
	}
}

func TestASaveKeepsAManifestThatSharesItsFileWithScenarios(t *testing.T) {
	const scenario = "\nscenarios: [{title: Idle, given: {hand: [strike]}, commands: [{do: end_turn}], expect: {hp: 50}}]"
	for _, head := range []string{"pack: {id: mod}", "remove: {oils: [tar]}", "change: {oils: [{id: tar, price: 1}]}"} {
		if len(onBase(t, et.Pack(head+scenario)).Packs()[1].Files) != 1 {
			t.Errorf("the file with %s is left out", head)
		}
	}
}

func TestAFaultyManifestIsRefusedWithItsCause(t *testing.T) {
	for want, packs := range map[string][]content.Pack{
		`a/01.yaml:1: pack.needs: it needs the pack "botom", which is not loaded; did you mean "bottom"?`:                   {named("a", "pack: {id: a, needs: [botom]}"), named("b", "pack: {id: bottom}")},
		`b/01.yaml:1: pack.needs: no order of loading would do: a needs b needs a`:                                          {named("a", "pack: {id: a, needs: [b]}"), named("b", "pack: {id: b, needs: [a]}")},
		`b/01.yaml:1: pack.id: a has this id too`:                                                                           {named("a", "pack: {id: x}"), named("b", "pack: {id: X}")},
		`b/01.yaml:1: pack.standalone: a is a standalone game too`:                                                          {named("a", smallGame), named("b", strings.Replace(smallGame, "tiny", "other", 1))},
		`b/01.yaml:1: pack.needs: it needs the built-in pack, which a takes the place of`:                                   {named("a", smallGame), named("b", "pack: {id: b, needs: [core]}")},
		`a/02.yaml:1: pack: a pack says this once, and it is already at a/01.yaml:1`:                                        {named("a", "pack: {id: a}", "pack: {id: b}")},
		`a/01.yaml:1: pack.id: a pack's id is made of`:                                                                      {named("a", "pack: {id: ../up}")},
		`a/01.yaml:1: pack.id: this is the built-in pack's id`:                                                              {named("a", "pack: {id: core}")},
		`a/01.yaml:1: pack.id: a standalone game needs an id`:                                                               {named("a", strings.Replace(smallGame, "id: tiny, ", "", 1))},
		`a/01.yaml:1: pack.needs: a standalone game is whole by itself`:                                                     {named("a", strings.Replace(smallGame, "id: tiny, ", "id: tiny, needs: [b], ", 1))},
		`a/01.yaml:1: pack.standalone: a standalone game has none of the built-in content, so it needs at least one keeper`: {named("a", strings.Replace(smallGame, "keepers:", "#", 1))},
		`a/01.yaml:3: keeper "me": deck[1]: there is no card "strike"`:                                                      {named("a", strings.Replace(smallGame, "[poke]", "[strike]", 1))},
		`a/01.yaml:1: pack.verson: unknown field; did you mean "version"?`:                                                  {named("a", "pack: {id: a, verson: 1}")},
		`a/01.yaml:1: pack: expected fields`:                                                                                {named("a", "pack: mine")},
		`a/01.yaml:1: pack.needs: expected a list`:                                                                          {named("a", "pack: {needs: b}")},
		`a/01.yaml:1: pack.title: this holds a control character`:                                                           {named("a", `pack: {title: "a\e[2Jb"}`)},
		`a/01.yaml:1: pack.author: this is longer than 100 characters`:                                                      {named("a", "pack: {author: "+strings.Repeat("ab ", 40)+"}")},
	} {
		wantRefusal(t, want, packs...)
	}
}

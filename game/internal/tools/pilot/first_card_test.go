package pilot_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// wayToCard returns a seed whose first reward offers a card, and the commands that take it.
func wayToCard(t *testing.T, lib *content.Library, card *content.Card) (seed string, commands []engine.Command) {
	t.Helper()
	for n := range 1000 {
		seed, commands = strconv.Itoa(n), nil
		run, _, err := engine.New(lib, engine.Setup{Seed: seed})
		check(t, err)
		for player := bot.New(bot.Greedy, seed); run.Phase() != engine.AtReward && !run.Phase().Over(); {
			commands = append(commands, player.Choose(run))
			_, err := run.Apply(commands[len(commands)-1])
			check(t, err)
		}
		if reward := run.View().Reward; reward != nil && slices.Contains(reward.Cards, card) {
			return seed, append(commands, engine.Command{Type: engine.Take, Item: slices.Index(reward.Cards, card) + 1})
		}
	}
	t.Fatalf("no first reward offers %s", card.ID)
	return "", nil
}

// web/first_card_test.go makes the same journey in a browser.
func TestACardMadeInsideTheGameIsTriedExportedAndMet(t *testing.T) {
	tablet := scenes.Screen{Width: 820, Height: 1180, Density: 2}
	p := pilot.New(core(), "", tablet, &pilot.Store{})
	check(t, p.Use("packs", "new-pack", "pack-title", "key:i", "key:c", "key:e", "confirm", "create", "first"))
	p.Type("Ice Pick")
	check(t, p.Use("confirm", "new:play.effects", "option:damage", "more:plain:play.effects[1].amount",
		"new:play.effects", "option:draw", "new:pane", "option:modify", "option:shield"))
	check(t, p.Use("try", "confirm"))
	wantControl(t, p, "card:1", "Ice Pick")
	check(t, p.Use("card:1", "target:1", "menu", "workshop"))

	p = pilot.New(core(), "", tablet, p.Store)
	check(t, p.Use("packs", "about-pack:0", "edit-pack"))
	wantControl(t, p, "face:0", "Ice Pick")
	check(t, p.UseTool("export-pack"))
	lib := exportedPack(t, p.Store, core())
	card, _ := lib.Definition("cards", "ice_pick").(*content.Card)
	if card == nil || len(card.Plain.Play.Effects) != 2 || !card.HasPane() {
		t.Fatalf("%s has %+v, want a card with two effects and a pane", p.Store.ExportedName, card)
	}

	seed, commands := wayToCard(t, lib, card)
	check(t, p.Use("cancel", "tools", "close-workshop", "cancel", "new-run", "seed"))
	p.Type(seed)
	check(t, p.Use("confirm", "begin"))
	for _, c := range commands {
		check(t, p.Do(c))
	}
	if !slices.ContainsFunc(p.Run().View().Deck, func(c engine.Card) bool { return c.Def.ID == card.ID }) {
		t.Error("the card is not in the deck")
	}
}

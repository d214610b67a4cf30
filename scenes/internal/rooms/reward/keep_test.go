package reward

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

const keepPack = `
lanterns:
  - {id: t_sconce, title: Sconce, slots: 2, wicks: 2, lights: 2}
cards:
  - {id: t_end, title: End, rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 9}]}}
  - {id: t_edge, title: Edge, rarity: special, play: {type: skill, cost: 0}, pane: {stacking: replace, rules: [{modify: damage_dealt, add: 3}]}}
  - {id: t_wall, title: Wall, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{on: card_played, effects: [{do: shield, amount: 2}]}]}}
`

// wonWithLit wins a fight with Edge, which is card 2, and then Wall, which is card 3, on the wicks.
func wonWithLit(t *testing.T, panes string) (*engine.Run, *playtest.Host) {
	run := playtest.Given("lantern: t_sconce, hand: [t_end, t_edge, t_wall], panes: ["+panes+"], enemies: [{hp: 12}]", keepPack)
	var log []engine.Event
	for _, c := range []engine.Command{{Type: engine.Light, Card: 2}, {Type: engine.Light, Card: 3}, {Type: engine.Play, Card: 1, Target: 1}} {
		log = append(log, playtest.Must(run.Apply(c))...)
	}
	r := playtest.OnPhone(t, run, New)
	r.Play(run, log)
	r.Rest()
	return run, r
}

func uids(cards []engine.Card) (list []engine.UID) {
	for _, card := range cards {
		list = append(list, card.UID)
	}
	slices.Sort(list)
	return list
}

func TestAnyLitCardIsKeptInPlaceOfACard(t *testing.T) {
	for id, want := range map[string]struct{ set, deck []engine.UID }{
		"keep:1": {[]engine.UID{3}, []engine.UID{1, 2}},
		"keep:2": {[]engine.UID{2}, []engine.UID{1, 3}},
	} {
		run, r := wonWithLit(t, "")
		r.WantDrawn("Keep one that you lit", "Or take one card instead")
		r.Tap(id)
		r.WantDrawn("take no card")
		r.Tap("confirm")
		if v := run.View(); !slices.Equal(uids(v.SetCards()), want.set) || !slices.Equal(uids(v.Deck), want.deck) || v.Reward != nil {
			t.Errorf("%s leaves panes %v and deck %v, in the %s", id, uids(v.SetCards()), uids(v.Deck), run.Phase())
		}
	}
}

func TestKeepingInAFullLanternAsksWhichPaneMakesRoom(t *testing.T) {
	run, r := wonWithLit(t, "t_wall, t_wall")
	r.Tap("keep:2")
	r.Tap("pick:5")
	r.WantDrawn("Wall returns to it.")
	r.Tap("confirm")
	if v := run.View(); !slices.Equal(uids(v.SetCards()), []engine.UID{2, 4}) || !slices.Equal(uids(v.Deck), []engine.UID{1, 3, 5}) {
		t.Errorf("the panes are %v, and the deck %v", uids(v.SetCards()), uids(v.Deck))
	}
}

func TestEachKeepIsLedToByItsOwnCardAlone(t *testing.T) {
	_, r := wonWithLit(t, "")
	for c, want := range map[engine.Command]string{
		{Type: engine.Keep}: "keep:1", {Type: engine.Keep, Card: 3}: "keep:1", {Type: engine.Keep, Card: 2, Swap: 4}: "keep:2",
	} {
		for _, control := range r.Input().Controls() {
			if control.LeadsTo(c) != (control.ID == want) {
				t.Errorf("%s leads to %+v: %v", control.ID, c, control.LeadsTo(c))
			}
		}
	}
}

func TestKeepingSaysWhatThePaneDid(t *testing.T) {
	_, r := wonWithLit(t, "")
	r.WantDrawn("This fight: 3 damage.")
}

func TestKeepingACopyThatWouldNotCountSaysSo(t *testing.T) {
	_, r := wonWithLit(t, "t_edge")
	r.WantDrawn("Dark in your lantern. Another Edge already does this.")
	r.Tap("keep:2")
	r.WantDrawn("It does nothing", "Keep it anyway")
}

func TestEveryOfferShowsBothFacesOnEveryScreen(t *testing.T) {
	run, r := wonWithLit(t, "")
	reward := run.View().Reward
	for _, size := range [][2]float64{{360, 640}, {390, 844}, {844, 390}, {1280, 720}} {
		r.Resize(size[0], size[1])
		for i, def := range reward.Cards {
			r.Reveal(ui.ID("reward", i+1))
			r.WantDrawn(wording.Play(&def.Plain.Play, nil).String(), wording.Passive(&def.Plain.Pane, 1))
		}
	}
}

func TestThreeOffersAndAKeepFitASmallPhone(t *testing.T) {
	const wordy = "rarity: special, play: {type: skill, cost: 0, effects: [{do: shield, amount: 13}]}, " +
		"pane: {rules: [{on: pane_lit, if: {this_card: true}, effects: [{do: energy}]}, {on: card_played, effects: [{do: shield, amount: 2}]}]}}\n"
	run := playtest.Given("lantern: t_sconce, hand: [t_end, t_flint], enemies: [{hp: 9}]", keepPack+"  - {id: t_flint, title: Flint, "+wordy)
	log := playtest.Must(run.Apply(engine.Command{Type: engine.Light, Card: 2}))
	log = append(log, playtest.Must(run.Apply(engine.Command{Type: engine.Play, Card: 1, Target: 1}))...)
	r := playtest.OnPhone(t, run, func(s *play.Session) screen.Screen {
		flint := s.View.Reward.Lit[0].Def
		s.View.Reward.Cards = []*content.Card{flint, flint, flint} // whatever the core pack would offer
		return New(s)
	})
	r.Play(run, log)
	r.Resize(360, 640)
	r.Rest()
	r.WantDrawn("Once set, it loses its “when lit” part.", "gold")
	for _, id := range []string{"keep:1", "reward:1", "reward:2", "reward:3", "leave"} {
		if c := r.Control(id); c.Visible().H < c.Rect.H-0.01 || c.Rect.Bottom() > 640 {
			t.Errorf("%s is at %v, of which %v shows", id, c.Rect, c.Visible())
		}
	}
}

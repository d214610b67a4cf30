package combat

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

const wickPack = `
lanterns:
  - {id: w_plain, title: Plain, slots: 4}
  - {id: w_ring, title: Hoop, shape: ring, slots: 4}
  - {id: w_lamp, title: Lamp, slots: 8, lit_slots: 2}
  - {id: w_branch, title: Branch, slots: 2, wicks: 3}
  - {id: w_twelve, title: Twelve, slots: 11}
  - {id: w_sealed, title: Sealed, slots: 4, wicks: 0, breaks: 0}
cards:
  - {id: jab, title: Jab, rarity: special, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 10}]}, pane: {stacking: replace, rules: [{modify: damage_dealt, add: 2}]}}
  - {id: wall, title: Wall, rarity: special, play: {type: skill, cost: 2, effects: [{do: shield, amount: 5}]}, pane: {rules: [{on: turn_end, effects: [{do: shield, amount: 3}]}]}}
  - {id: twin, title: Twin, rarity: special, play: {type: skill, cost: 1}, pane: {mirrors: left}}
  - {id: purse, title: Purse, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: anvil, title: Anvil, rarity: special, light_cost: 1, play: {type: skill, cost: 9}, pane: {rules: [{modify: damage_dealt, add: 5}]}}
  - {id: tail, title: Tail, rarity: special, play: {type: skill, cost: 1}, pane: {rules: [{modify: damage_dealt, add: 1, if: {place: rightmost}}]}}
  - {id: ends, title: Ends, rarity: special, play: {type: skill, cost: 1}, pane: {rules: [{on: turn_end, effects: [{do: shield, amount: 1}, {do: draw, if: {place: rightmost}}]}]}}
  - {id: brand, title: Brand, rarity: special, play: {type: skill, cost: 1}, pane: {rules: [{on: pane_lit, effects: [{do: apply, status: soot, amount: 12, to: all_enemies}]}]}}
  - {id: stray, title: Stray, rarity: special, play: {type: skill, cost: 1}, pane: {rules: [{on: turn_end, effects: [{do: damage, amount: 9, to: random_enemy}]}]}}
  - id: essay
    title: Essay
    rarity: special
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 5}, {do: energy, amount: 1}, {do: draw, amount: 4, if: {broken: true}}, {do: heal, amount: 2}, {do: apply, status: soot, amount: 2, to: self}]}
    pane: {rules: [{on: turn_end, effects: [{do: shield, amount: 3}, {do: damage, amount: 2, to: all_enemies, if: {place: leftmost}}]}, {on: pane_broken, effects: [{do: shield, amount: 4}]}]}
statuses:
  - {id: soot, title: Soot, rules: [{modify: damage_dealt, add: -1}]}
enemies:
  - {id: dove, title: Dove, hp: 8, moves: [{title: Peck, effects: [{do: damage, amount: 9}]}]}
  - {id: post, title: Post, hp: 100, moves: [{title: Lean, effects: [{do: damage, amount: 7}]}]}
`

var phoneAndDesk = [][2]float64{{360, 640}, {390, 844}, {844, 390}, {640, 340}, {1280, 720}}

// withLantern opens a fight against a post on a small phone, with 3 energy.
func withLantern(t *testing.T, lantern, hand, panes string) (*playtest.Host, *fight) {
	return against(t, "post", lantern, hand, panes)
}

func against(t *testing.T, enemies, lantern, hand, panes string) (*playtest.Host, *fight) {
	enemies = "{enemy: " + strings.ReplaceAll(enemies, " ", "}, {enemy: ") + "}"
	run := playtest.Given("lantern: w_"+lantern+", energy: 3, hand: ["+hand+"], panes: ["+panes+"], enemies: ["+enemies+"]", wickPack)
	a := playtest.NewHost(t, run.Inspect().Library(), engine.InCombat, New)
	a.Play(run, nil)
	a.Resize(360, 640)
	a.Pass(120)
	s, _ := a.Session.Room.(*fight)
	return a, s
}

func held(s *fight, i int) string { return ui.ID("card", s.session.View.Piles.Hand[i].UID) }

func drag(a *playtest.Host, from, to geom.Point) {
	a.Input().Down(from)
	a.Input().Move(from.Add(0, -30))
	a.Input().Move(to)
	a.Input().Up(to)
	a.Rest()
}

func TestACardIsLitByTapDragOrKeys(t *testing.T) {
	for way, light := range map[string]func(*playtest.Host, string){
		"tap":  func(a *playtest.Host, card string) { a.Tap(card); a.Tap(wickID) },
		"drag": func(a *playtest.Host, card string) { drag(a, a.Rect(card).Centre(), a.Rect(wickID).Centre()) },
		"keys": func(a *playtest.Host, _ string) {
			for _, key := range []ui.Key{ui.Digit(0), ui.Next, ui.Confirm} {
				a.Input().Press(key)
				a.Rest()
			}
		},
	} {
		for _, size := range phoneAndDesk {
			a, s := withLantern(t, "plain", "wall", "jab, purse")
			a.Resize(size[0], size[1])
			light(a, held(s, 0))
			if v := s.session.View; len(v.LitPanes()) != 1 || v.Energy != 1 || v.Fighters[engine.Keeper].Shield != 0 {
				t.Fatalf("by %s at %v, %d are lit and %d energy is left", way, size, len(v.LitPanes()), v.Energy)
			}
			a.Tap("undo")
			if len(s.lamp.now.LitPanes()) != 0 || s.session.Shown().Energy != 3 {
				t.Errorf("by %s at %v, Undo leaves it lit", way, size)
			}
		}
	}
}

func TestTheWickShowsItsResultFirst(t *testing.T) {
	for _, c := range []struct{ hand, panes, want string }{
		{"wall", "", "You take 7 → 4."},
		{"anvil, jab", "", "Jab 10 → 15."},
		{"jab", "jab", "It would be dark."},
		{"twin", "wall", "Links with Wall."},
		{"purse", "", "Its pane acts only at fight start or between fights."},
	} {
		a, s := withLantern(t, "plain", c.hand, c.panes)
		a.Tap(held(s, 0))
		a.WantDrawn(c.want)
		if wick := a.Control(wickID); !strings.Contains(wick.Name(), c.want) {
			t.Errorf("the wick reads %q, and not %q", wick.Name(), c.want)
		}
	}
}

func TestTheWickNamesTheCardThatWouldGoOut(t *testing.T) {
	a, s := withLantern(t, "plain", "wall, jab", "")
	a.Tap(held(s, 0))
	a.Tap(wickID)
	a.Tap(held(s, 0))
	a.WantDrawn("No more lighting this turn.")
	before := s.session.Run().Hash()
	if a.Tap(wickID); s.session.Run().Hash() != before || s.selected.card == 0 {
		t.Error("a refusing wick did more than say why")
	}
	a.Tap("end-turn")
	a.Tap(held(s, 0))
	a.WantDrawn("Wall goes out.")
}

func TestACardThatCannotBePlayedCanBeLit(t *testing.T) {
	a, s := withLantern(t, "plain", "anvil", "")
	for _, key := range []ui.Key{ui.Digit(0), ui.Confirm} {
		a.Input().Press(key)
		a.Rest()
	}
	if v := s.session.View; len(v.LitPanes()) != 1 || v.Energy != 2 {
		t.Errorf("%d are lit, and %d energy is left", len(v.LitPanes()), v.Energy)
	}
}

func TestAPaneIsBrokenInThreeSteps(t *testing.T) {
	a, s := withLantern(t, "plain", "wall", "jab, twin, wall")
	a.Tap("slot:0")
	a.WantDrawn("goes back to your deck", "Deal 10 damage")
	a.Tap("break")
	a.WantDrawn("100 → 90", "Twin goes dark.")
	a.Tap("target:1")
	if v := s.session.View; v.Fighters[1].HP != 90 || len(v.Lantern) != 2 || v.Energy != 3 {
		t.Fatalf("the post has %d HP, with %d panes and %d energy", v.Fighters[1].HP, len(v.Lantern), v.Energy)
	}
	a.WantDrawn("Twin is dark.")
	a.Tap("slot:1")
	if a.WantDrawn("No more breaking this turn."); !a.Control("break").Disabled {
		t.Error("a second pane can be broken")
	}
	a.Tap("undo")
	if len(s.lamp.now.Lantern) != 3 || s.session.Shown().Fighters[1].HP != 100 {
		t.Error("Undo did not put the pane back")
	}
}

func TestNoTapDoubleTapOrDragBreaksAPane(t *testing.T) {
	for _, size := range phoneAndDesk {
		a, s := withLantern(t, "plain", "", "jab, wall")
		a.Resize(size[0], size[1])
		gestures := map[string]func(geom.Point){
			"tap":        a.TapAt,
			"double tap": func(p geom.Point) { a.Click(p); a.Pass(8); a.TapAt(p) },
			"two taps":   func(p geom.Point) { a.TapAt(p); a.TapAt(p) },
			"drag": func(p geom.Point) {
				drag(a, p, s.layOut().stands[1].figure.Centre())
				drag(a, p, s.layOut().keeper.Centre())
			},
		}
		// Each is tried with nothing selected, and with each pane selected.
		for _, pane := range append([]engine.Pane{{}}, s.session.View.Lantern...) {
			for _, id := range []string{"slot:0", "slot:1", "fighter:0", "fighter:1", "break"} {
				for name, gesture := range gestures {
					if s.deselect(); pane.UID != 0 {
						s.choose(selection{pane: pane.UID})
					} else if id == "break" {
						continue
					}
					if gesture(a.Rect(id).Centre()); len(s.session.View.Lantern) != 2 {
						t.Fatalf("at %v, a %s on %s broke a pane", size, name, id)
					}
				}
			}
		}
	}
}

func TestHammeringConfirmBreaksNoPane(t *testing.T) {
	a, s := withLantern(t, "plain", "", "jab")
	a.Tap("slot:0")
	for range 10 {
		a.Input().Press(ui.Confirm)
		a.Pass(6)
	}
	if len(s.session.View.Lantern) != 1 {
		t.Fatal("it broke")
	}
	a.Rest()
	if a.Input().Press(ui.Confirm); len(s.session.View.Lantern) != 0 {
		t.Error("a press after a pause does not break it")
	}
}

func TestALanternWithNoWickOrBreaksOffersNeither(t *testing.T) {
	a, s := withLantern(t, "sealed", "jab", "wall")
	for _, id := range []string{held(s, 0), "slot:0"} {
		a.Tap(id)
		for _, c := range a.Input().Controls() {
			if c.ID == wickID || c.ID == "break" || c.Command.Type == engine.Break || len(c.Also) > 0 {
				t.Errorf("after %s, %s offers %+v", id, c.ID, c.Command)
			}
		}
	}
}

func TestAPaneShowsWhatItHasDoneUntilThatIsUndone(t *testing.T) {
	a, s := withLantern(t, "plain", "jab, jab", "jab")
	for range 2 {
		a.Tap(held(s, 0))
		a.Tap("target:1")
	}
	a.Tap("slot:0")
	a.WantDrawn("4 damage")
	a.Tap("undo")
	a.Tap("slot:0")
	a.WantDrawn("2 damage")
}

func TestARingsEndsAreLinkedByItsHoop(t *testing.T) {
	_, s := withLantern(t, "ring", "", "twin, jab, wall")
	if links := s.lamp.now.links(); len(links) != 1 || !links[0].Round || links[0].From != 0 || links[0].To != 2 {
		t.Errorf("the links are %+v", links)
	}
}

func TestTheBeamSaysWhereItGoesNext(t *testing.T) {
	a, _ := withLantern(t, "lamp", "", "jab, purse, wall, anvil")
	a.WantDrawn("Next turn the beam reaches Wall.")
	a.Tap("end-turn")
	a.WantDrawn("Next turn the beam reaches Anvil.")
}

func TestEveryPaneCanBeTappedAndNothingCoversTheLantern(t *testing.T) {
	for lantern, panes := range map[string]int{"plain": 4, "lamp": 8, "branch": 2, "twelve": 11} {
		for _, filled := range []int{1, max(1, panes-2), panes - 1, panes} {
			a, s := withLantern(t, lantern, strings.Repeat("jab, ", 9)+"jab", strings.Repeat("anvil, ", filled-1)+"anvil")
			for _, size := range phoneAndDesk {
				a.Resize(size[0], size[1])
				s.deselect()
				l := s.layOut()
				for _, r := range []geom.Rect{l.ledger, l.detail, l.hand, s.AdviceSpot(&ui.Frame{Metrics: a.Metrics()})} {
					if !r.Intersect(l.housing.Body).Empty() {
						t.Errorf("%s at %v: %v lies over the lantern", lantern, size, r)
					}
				}
				for slot, pane := range s.session.View.Lantern {
					r := a.Rect(ui.ID("slot", slot))
					if a.TapAt(l.housing.Places[slot].Centre()); s.selected.pane != pane.UID || min(r.W, r.H) < ui.Touch-0.01 {
						t.Errorf("%s with %d panes at %v: slot %d, at %v, is small or selects %+v", lantern, filled, size, slot, r, s.selected)
					}
					s.deselect()
				}
			}
		}
	}
}

func TestABrokenPaneHoldsItsPlaceUntilItBursts(t *testing.T) {
	a, s := withLantern(t, "plain", "", "jab, wall")
	pane := s.session.View.Lantern[0].UID
	s.session.Issue(engine.Command{Type: engine.Break, Card: pane, Target: 1})
	var inPlace, out []int
	for tick := 0; s.session.Shown().Fighters[1].HP == 100; tick++ {
		if paneIndex(s.glazingShown(nil).Collection, pane) == 0 {
			inPlace = append(inPlace, tick)
		}
		if _, seen := s.hand.poses[pane]; seen {
			out = append(out, tick)
		}
		a.Pass(1)
	}
	if len(inPlace) != playback.BurstsAfter || len(out) == 0 || slices.Contains(inPlace, out[0]) {
		t.Errorf("the pane was in place at %v, and its card was out at %v", inPlace, out)
	}
}

func TestTheWickTellsLossesBeforeGains(t *testing.T) {
	for _, c := range []struct{ lantern, panes, want string }{
		{"ring", "twin, jab, wall", "Unlinks Twin from Wall."},
		{"plain", "tail", "Tail goes dark."},
		{"plain", "ends", "Part of Ends stops working."},
	} {
		a, s := withLantern(t, c.lantern, "anvil, jab", c.panes)
		a.Tap(held(s, 0))
		a.WantDrawn(strings.SplitAfter(c.want, ".")[0])
		if wick := a.Control(wickID); !strings.HasPrefix(wick.Name(), "Light Anvil for 1 energy. "+c.want) {
			t.Errorf("the wick reads %q, and not %q", wick.Name(), c.want)
		}
	}
}

func TestNoGainIsToldWhileALossIsLeftOut(t *testing.T) {
	fits := func(text string) bool { return len([]rune(text)) <= 14 }
	if got := whatFits([]string{"Loss.", "A longer loss."}, []string{"Gain."}, fits); got != "Loss. A longe…" {
		t.Errorf("it reads %q", got)
	}
	if got := whatFits([]string{"Loss."}, []string{"A longer gain.", "Gain."}, fits); got != "Loss. Gain." {
		t.Errorf("it reads %q", got)
	}
}

func TestAStatusThatOnlyTheFocusedWickShowsIsExplainedByTheWick(t *testing.T) {
	a, s := withLantern(t, "plain", "brand", "")
	for _, key := range []ui.Key{ui.Digit(0), ui.Next} {
		a.Input().Press(key)
		a.Rest()
	}
	if focus, chips := a.Input().Focus(), s.figures[1].chips.rows; focus != wickID || len(chips) != 1 {
		t.Fatalf("the focus is on %s, and the post has the chips %v", focus, chips)
	}
	if slices.ContainsFunc(a.Input().Controls(), func(c ui.Control) bool { return strings.HasPrefix(c.ID, "status:") }) {
		t.Error("the chip has a tip that the focus cannot reach")
	}
	if wick := a.Control(wickID); !slices.ContainsFunc(wick.Tip(), func(n ui.Note) bool { return n.Title == "Soot" }) {
		t.Errorf("the wick's tip is %v", wick.Tip())
	}
}

func TestLightingIsExplainedUntilACardHasBeenLit(t *testing.T) {
	a, s := withLantern(t, "plain", "wall", "jab")
	a.WantDrawn("To light a card")
	a.Tap(held(s, 0))
	if a.Tap(wickID); s.newToLighting {
		t.Error("it is still explained")
	}
}

func TestAPanesSheetLeavesItsCardAndItsOwnWordsWhole(t *testing.T) {
	for _, size := range phoneAndDesk {
		for _, pane := range []string{"jab", "essay"} {
			for _, leftHanded := range []bool{false, true} {
				a, _ := withLantern(t, "plain", "", pane)
				a.Resize(size[0], size[1])
				a.Settings().LeftHanded = leftHanded
				a.Tap("slot:0")
				card, button := a.Rect("detail"), a.Rect("break")
				if !card.Intersect(button).Empty() || min(button.W, button.H) < ui.Touch {
					t.Errorf("%s at %v: Break is at %v, and the card at %v", pane, size, button, card)
				}
				a.WantDrawn("free")
				for _, text := range a.Drawn() {
					if strings.Contains(text.Text, "free") && (!text.Box.Intersect(card).Empty() || strings.HasSuffix(text.Text, "…")) {
						t.Errorf("%s at %v: %q, at %v, is cut short or lies on the card", pane, size, text.Text, text.Box)
					}
				}
			}
		}
	}
}

func TestTheLastStepOfABreakSaysThatItIsThePaneThatBreaks(t *testing.T) {
	for pane, want := range map[string]string{"jab": "Tap an enemy to aim its card.", "wall": "Tap your keeper to confirm."} {
		a, _ := withLantern(t, "plain", "", pane)
		a.Tap("slot:0")
		a.Tap("break")
		a.WantDrawn("The pane will break. "+want, "Cancel keeps the pane.")
	}
}

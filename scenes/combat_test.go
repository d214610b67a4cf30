package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
)

const sparring = `
cards:
  - {id: t_jab, title: Jab, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 40}]}, pane: {rules: [{modify: damage_dealt, add: 2}]}}
  - {id: t_hail, title: Hail, rarity: starter, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 1, times: 20}]}, pane: {rules: [{modify: card_repeats, add: 24}]}}
  - {id: t_prism, title: Prism, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, multiply: 2}]}}
  - id: t_bargain
    title: Bargain
    rarity: starter
    play: {type: skill, cost: 0}
    pane: {rules: [{modify: energy, add: 1}, {modify: enemy_hp, add: 5}, {modify: cost, add: -1}, {modify: damage_taken, add: 1}]}
enemies:
  - {id: t_post, title: Post, hp: 900, moves: [{title: Topple, effects: [{do: damage, amount: 5000}]}]}
`

// spar opens a fight against a post, and waits for the deal. UIDs count from 1 through the hand and then the panes.
func spar(t *testing.T, hand, panes string) (*App, *combatScene) {
	t.Helper()
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core, content.Pack{Name: "test", Files: map[string][]byte{"sparring.yaml": []byte(sparring), "runaways.yaml": []byte(runaways)}})
	if err != nil {
		t.Fatal(err)
	}
	run, events, err := engine.NewFight(lib, engine.Fixture{Hand: strings.Fields(hand), Panes: strings.Fields(panes), Enemies: []string{"t_post"}})
	if err != nil {
		t.Fatal(err)
	}
	a := New(Config{Profile: newProfile(lib)})
	a.sit(&trial{lib: lib, run: run}, events)
	pass(a, 60)
	s, _ := a.scene.(*combatScene)
	return a, s
}

func pass(a *App, ticks int) {
	for range ticks {
		a.Update(nil)
	}
}

func controlWithID(t *testing.T, a *App, id string) Control {
	t.Helper()
	i := slices.IndexFunc(a.Controls(), func(c Control) bool { return c.ID == id })
	if i < 0 {
		t.Fatalf("there is no %q among %+v", id, a.Controls())
	}
	return a.Controls()[i]
}

// tapInOneTick presses and releases a control within a single update.
func tapInOneTick(t *testing.T, a *App, id string) {
	t.Helper()
	c := controlWithID(t, a, id)
	x, y := c.X+c.Width/2, c.Y+c.Height/2
	a.Update([]Input{{Kind: PointerDown, X: x, Y: y}, {Kind: PointerUp, X: x, Y: y}})
}

func TestATapShowsOnTheNextFrameEvenDuringAnAnimation(t *testing.T) {
	a, s := spar(t, "t_jab t_jab", "t_jab")
	for played, card := range []engine.UID{1, 2} {
		resting := s.hand.poses[card]
		tapInOneTick(t, a, id("card", card))
		if now := s.hand.poses[card]; !a.stale || now.rect.H <= resting.rect.H {
			t.Errorf("card %d has not begun to lift: %v, from %v", card, now, resting)
		}
		if got, want := s.shown().Fighters[1].HP, int64(900-42*played); got != want {
			t.Errorf("on selecting card %d the post shows %d HP, want %d", card, got, want)
		}
		tapInOneTick(t, a, "target:1")
		if b := s.shown(); len(b.Piles.Play) != 1 || b.Energy != int64(2-played) || !s.player.Busy() {
			t.Fatalf("card %d is not shown in play and paid for, with its blow to come: %+v", card, b)
		}
	}
}

func TestPanesFlareOneByOneInResolverOrder(t *testing.T) {
	const prism, jab = 2, 3 // the multiplier hangs first, but acts last
	a, s := spar(t, "t_jab", "t_prism t_jab")
	s.issue(engine.Command{Type: engine.Play, Card: 1, Target: 1})
	var lit []engine.UID
	var totals []int64
	for ; s.shown().Fighters[1].HP == 900; a.Update(nil) {
		if s.tally.event == nil {
			continue
		}
		totals = append(totals, s.tally.event.Ledger.After(s.tally.counted))
		for pane := range s.flares {
			if !slices.Contains(lit, pane) {
				lit = append(lit, pane)
			}
		}
		if len(lit) != s.tally.counted {
			t.Fatalf("panes %v have flared with %d lines counted", lit, s.tally.counted)
		}
	}
	if totals = slices.Compact(totals); !slices.Equal(lit, []engine.UID{jab, prism}) || !slices.Equal(totals, []int64{40, 42, 84}) {
		t.Errorf("the panes flared as %v while the number went %v", lit, totals)
	}
}

func TestAChainOf500HitsIsNot500Animations(t *testing.T) {
	for speed, mostTicks := range map[playback.Speed]int{1: 360, 2: 180, 4: 90, playback.Instant: 0} {
		a, s := spar(t, "t_hail", "t_hail")
		a.settings.Speed = speed
		s.issue(engine.Command{Type: engine.Play, Card: 1, Target: 1})
		ticks, busiest := 0, s.fx.Playing()
		for ; s.player.Busy(); ticks++ {
			a.Update(nil)
			busiest = max(busiest, s.fx.Playing())
		}
		if hp := s.shown().Fighters[1].HP; hp != 400 || ticks > mostTicks || busiest > 12 {
			t.Errorf("at speed %d the post has %d HP after %d ticks, with up to %d sights at once", speed, hp, ticks, busiest)
		}
	}
}

func TestReducedMotionLeavesTheFieldStill(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		a, s := spar(t, "t_jab", "")
		a.settings.ReducedMotion = reduced
		a.layOut()
		s.issue(engine.Command{Type: engine.Play, Card: 1, Target: 1})
		shook, moved := false, false
		for range 90 {
			a.Update(nil)
			l := s.layOut()
			shook, moved = shook || l.shake != geom.Point{}, moved || s.figurePose(l, 1) != pose{rect: l.stands[1].figure}
		}
		if shook == reduced || moved == reduced {
			t.Errorf("with reduced motion %v, shook is %v and moved is %v", reduced, shook, moved)
		}
	}
}

func TestChangedNumbersHaveLedgers(t *testing.T) {
	a, _ := spar(t, "t_jab", "t_bargain")
	tips := map[string]string{}
	for _, c := range a.control.Controls() {
		if c.Tip != nil {
			for _, note := range c.Tip() {
				tips[c.ID] += note.Body + "\n"
			}
		}
	}
	for _, c := range []struct{ control, want string }{
		{"energy", "3 base, +1 Bargain pane = 4"},
		{"card:1", "1 base, −1 Bargain pane = 0"},
		{"fighter:1", "900 base, +5 Bargain pane = 905"},
		{"fighter:1", "5000 base, +1 Bargain pane = 5001"},
		{"end-turn", "5001"},
	} {
		if !strings.Contains(tips[c.control], c.want) {
			t.Errorf("the tip of %s lacks %q:\n%s", c.control, c.want, tips[c.control])
		}
	}
	if label := controlWithID(t, a, "end-turn").Label; !strings.Contains(label, "you will die") {
		t.Errorf("a lethal End turn says %q", label)
	}
}

func TestTheLeftHandedFightIsAMirror(t *testing.T) {
	a, _ := spar(t, "t_jab", "")
	for _, screen := range []Screen{{Width: 360, Height: 640}, {Width: 390, Height: 844}, {Width: 844, Height: 390}, {Width: 1280, Height: 720}} {
		a.Resize(screen)
		for _, id := range []string{"end-turn", "undo", "pile:draw", "fighter:1"} {
			var middles [2]float64
			for i := range middles {
				a.settings.LeftHanded = i == 1
				a.layOut()
				c := controlWithID(t, a, id)
				middles[i] = c.X + c.Width/2
			}
			if off := middles[0] + middles[1] - screen.Width; max(off, -off) > 0.01 {
				t.Errorf("at %v, %s is at %v for the two hands", screen, id, middles)
			}
		}
	}
}

func TestALessonNamesAnEnemyThatIsYetToBeShown(t *testing.T) {
	_, s := spar(t, "t_jab", "")
	s.shown().Fighters = s.shown().Fighters[:1] // as while a summons is still to be played
	if lesson := (&fightLesson{combatScene: s}); !strings.Contains(lesson.intentPrompt().text, "Choose Post") {
		t.Errorf("it says %q", lesson.intentPrompt().text)
	}
}

package pilot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// brisk is the ticks between the presses of a quick or an impatient hand, and pause is those of a moment's thought.
const brisk, pause = 10, 32

// waysToEndTheTurn each return a press that ends the turn on the screen as it is now.
var waysToEndTheTurn = map[string]func(*testing.T, *pilot.Pilot) func(){
	"key": func(_ *testing.T, p *pilot.Pilot) func() { return func() { p.PressNamed("E") } },
	"gamepad": func(_ *testing.T, p *pilot.Pilot) func() {
		p.Device = pilot.Gamepad
		return func() { p.Press(scenes.KeyEndTurn) }
	},
	"tap": func(t *testing.T, p *pilot.Pilot) func() {
		at := middle(t, p, scenes.PointerDown, "end-turn")
		return func() { p.TapAt(at.X, at.Y) }
	},
}

func enemiesActing(p *pilot.Pilot) bool {
	_, acting := p.Find("hurry")
	return acting
}

// digitFor is the key of a card in hand.
func digitFor(p *pilot.Pilot, uid engine.UID) scenes.KeyName {
	place := slices.IndexFunc(p.Run().View().Piles.Hand, func(card engine.Card) bool { return card.UID == uid })
	return scenes.KeyName(fmt.Sprint((place + 1) % 10))
}

func typeBriskly(p *pilot.Pilot, keys ...scenes.KeyName) {
	for _, key := range keys {
		p.PressNamed(key)
		p.Wait(brisk)
	}
}

func TestALateOrRepeatedEndTurnEndsOneTurn(t *testing.T) {
	for slip, again := range map[string]func(*pilot.Pilot, func()){
		"during the enemies' turn": func(p *pilot.Pilot, press func()) { p.Wait(pause); press() },
		"just after it": func(p *pilot.Pilot, press func()) {
			for enemiesActing(p) {
				p.Tick()
			}
			p.Wait(brisk)
			press()
		},
		"hammered": func(p *pilot.Pilot, press func()) {
			for range 30 {
				p.Wait(brisk)
				press()
			}
		},
	} {
		for way, aim := range waysToEndTheTurn {
			p, _ := playUntil(t, firstTurn)
			press := aim(t, p)
			press()
			again(p, press)
			if p.Run().View().Turn != 2 || enemiesActing(p) {
				t.Errorf("%s, %s: it is turn %d, and the animation playing is %v", way, slip, p.Run().View().Turn, enemiesActing(p))
			}
			p.Wait(pause)
			press()
			if p.Run().View().Turn != 3 {
				t.Errorf("%s, %s: after a pause it leads to turn %d", way, slip, p.Run().View().Turn)
			}
		}
	}
}

func TestConfirmDuringTheEnemiesTurnOnlySkipsIt(t *testing.T) {
	p, _ := playUntil(t, firstTurn)
	typeBriskly(p, "E", "Space")
	if _, selected := p.Find("cancel"); selected || enemiesActing(p) {
		t.Error("Space did not simply skip the animation")
	}
}

func TestAQuickHandIsNotHeldUpInOrdinaryPlay(t *testing.T) {
	p, _ := playUntil(t, firstTurn)
	typeBriskly(p, "E")
	saves, plays := p.Store.Saves, 0
	for ; plays < 2; plays++ {
		legal := p.Run().Legal(nil)
		i := slices.IndexFunc(legal, func(c engine.Command) bool {
			return c.Type == engine.Play && c.Target == engine.Keeper && twinAfter(p.Run(), c).Phase() == engine.InCombat
		})
		if i < 0 {
			break
		}
		typeBriskly(p, digitFor(p, legal[i].Card), "Enter")
	}
	typeBriskly(p, "E")
	if plays == 0 || p.Store.Saves != saves+plays+1 || p.Run().View().Turn != 3 {
		t.Errorf("%d plays and End turn made %d commands", plays, p.Store.Saves-saves)
	}
}

func TestADoubledConfirmPlaysOnlyWhatCanBeUndone(t *testing.T) {
	for _, undoable := range []bool{true, false} {
		p, c := playUntil(t, func(run *engine.Run, c engine.Command) bool {
			return c.Type == engine.Play && undoable == (twinAfter(run, c).Check(engine.Command{Type: engine.Undo}) == engine.Allowed)
		})
		p.Device = pilot.Gamepad
		before := p.Run().Hash()
		check(t, p.Use(pilot.Route(p.Run(), c)[0]))
		p.Wait(brisk)
		p.Press(scenes.KeyConfirm)
		if (p.Run().Hash() != before) != undoable {
			t.Errorf("for a play with undoable %v, played is %v", undoable, !undoable)
		}
	}
}

// Each command of a run that brings a new screen or a pick is followed by the keys of a hand that has not noticed.
func TestKeysMeantForOneScreenDoNothingFinalOnTheNext(t *testing.T) {
	t.Parallel()
	plan := richRun(0)
	p := begin(t, plan, phone, &pilot.Store{})
	p.Device = pilot.Keyboard
	habits := [][]scenes.KeyName{{"1", "Enter"}, {"Enter"}, {"2", "1"}, {"Space", "Enter", "E"}}
	for i, c := range plan.Commands[:len(plan.Commands)-1] {
		picking := p.Run().View().Choice != nil
		check(t, p.Do(c))
		if c.Type == engine.MovePane { // it brings no new screen: the player closes its page
			continue
		}
		if newPick := !picking && p.Run().View().Choice != nil; p.Run().Phase() == engine.InCombat && !newPick {
			continue
		}
		before, habit := p.Run().Hash(), habits[i%len(habits)]
		typeBriskly(p, slices.Repeat(habit, 4)...)
		if p.Run().Hash() != before {
			t.Fatalf("after %+v, %q changed the run", c, habit)
		}
		for p.Settle(); enabled(p, "cancel"); p.Settle() {
			check(t, p.Use("cancel"))
		}
	}
}

func TestATapJustAfterAVictoryDoesNotLeaveTheReward(t *testing.T) {
	p, c := playUntil(t, func(run *engine.Run, c engine.Command) bool {
		return run.Phase() == engine.InCombat && twinAfter(run, c).Phase() == engine.AtReward
	})
	check(t, p.Do(c))
	for _, there := p.Find("leave"); !there; _, there = p.Find("leave") {
		p.Tick()
	}
	leave := middle(t, p, scenes.PointerDown, "leave")
	p.Wait(brisk)
	p.TapAt(leave.X, leave.Y)
	if p.Run().Phase() != engine.AtReward {
		t.Fatal("the reward was left")
	}
	p.Wait(pause)
	p.TapAt(leave.X, leave.Y)
	if p.Run().Phase() == engine.AtReward {
		t.Error("the reward cannot be left after a pause")
	}
}

func TestADigitSelectsAnotherCardAndTheArrowsChooseItsTarget(t *testing.T) {
	lib := pilot.With(pilot.Crowd())
	for _, screen := range screens {
		p := pilot.New(lib, "crowd", screen, &pilot.Store{})
		check(t, p.Begin(""))
		check(t, p.Do(p.Run().Legal(nil)[0]))
		p.Settle()
		before, hand := p.Run().Hash(), p.Run().View().Piles.Hand
		aimed := hand[slices.IndexFunc(hand, func(card engine.Card) bool { return card.Def.ID == "spark" })].UID
		for _, other := range hand {
			if other.UID == aimed {
				continue
			}
			typeBriskly(p, digitFor(p, aimed), digitFor(p, other.UID))
			if p.Run().Hash() != before {
				t.Fatalf("the digit of %s played a card", other.Title())
			}
		}
		p.PressNamed(digitFor(p, aimed))
		for _, play := range slices.DeleteFunc(p.Run().Legal(nil), func(c engine.Command) bool { return c.Type != engine.Play || c.Card != aimed }) {
			if got := p.Focused().ID; got != fmt.Sprint("target:", play.Target) {
				t.Fatalf("on %+v, the focus is on %s in place of target %d", screen, got, play.Target)
			}
			p.PressNamed("Right")
		}
	}
}

func TestASecondTapOnCancelUndoesNothing(t *testing.T) {
	for _, screen := range screens {
		p, _ := playUntil(t, func(run *engine.Run, _ engine.Command) bool {
			return run.Check(engine.Command{Type: engine.Undo}) == engine.Allowed && run.View().Choice == nil
		})
		p.Resize(screen)
		before := p.Run().Hash()
		check(t, p.Use(fmt.Sprint("card:", p.Run().View().Piles.Hand[0].UID)))
		cancel := middle(t, p, scenes.PointerDown, "cancel")
		for range 2 {
			p.Wait(pause)
			p.TapAt(cancel.X, cancel.Y)
		}
		if p.Run().Hash() != before {
			t.Errorf("on %+v, the play was undone", screen)
		}
	}
}

package scenes

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestAStakeSaysWhoseSideItIsOn(t *testing.T) {
	curse, gift := &content.Card{}, &content.Card{}
	curse.Plain.Play.Type, gift.Plain.Play.Type = content.Curse, content.Skill
	for name, c := range map[string]struct {
		effect content.Effect
		want   content.Bearing
	}{
		"gold":             {content.Effect{Do: content.DoGold}, content.Gain},
		"a price":          {content.Effect{Do: content.DoLoseGold}, content.Cost},
		"a wound":          {content.Effect{Do: content.DoLoseMaxHP}, content.Cost},
		"a card":           {content.Effect{Do: content.DoAddCard, Card: gift}, content.Gain},
		"a curse":          {content.Effect{Do: content.DoAddCard, Card: curse}, content.Cost},
		"a chosen removal": {content.Effect{Do: content.DoRemoveCard}, content.Gain},
		"a random removal": {content.Effect{Do: content.DoRemoveCard, Random: true}, content.Gamble},
	} {
		c.effect.Amount, c.effect.Times = 1, 1
		if got := stakesOf([]content.Effect{c.effect})[0]; got.look != bearingLooks[c.want] || got.glyph == nil {
			t.Errorf("%s has the sign %q and a glyph of %d bytes, want %q", name, got.look.sign, len(got.glyph), bearingLooks[c.want].sign)
		}
	}
}

func TestSpeechIsGildedOnlyWhenItsMarksPairUp(t *testing.T) {
	plain := func(s string) paint.Span { return paint.Span{Text: s, Colour: paint.Parchment} }
	for prose, want := range map[string][]paint.Span{
		`He says "no" twice.`: {plain("He says "), {Text: "“no”", Colour: paint.Gold}, plain(" twice.")},
		`A 6" nail.`:          {plain(`A 6" nail.`)},
	} {
		if got := speechSpans(prose); !slices.Equal(got, want) {
			t.Errorf("%s is set as %v", prose, got)
		}
	}
}

func TestAStopwatchKeepsToTheSpeedSetting(t *testing.T) {
	for speed, want := range map[playback.Speed]float64{1: 0.25, 2: 0.5, 4: 1, playback.Instant: 1} {
		a := &App{clock: 8, settings: settings{Speed: speed}}
		var w stopwatch
		w.read(a)
		if a.clock += 0.25; w.read(a).through(0, 1) != want {
			t.Errorf("at speed %d a quarter of a second is %v of one, want %v", speed, w.read(a), want)
		}
	}
}

func TestNothingFliesWithReducedMotion(t *testing.T) {
	from, to := geom.R(0, 0, 10, 10), geom.R(100, 0, 10, 10)
	f := &ui.Frame{}
	if got := flown(f, from, to, 0.5); got != from.Move(50, 0) {
		t.Errorf("halfway is %v", got)
	}
	if f.ReducedMotion = true; flown(f, from, to, 0.5) != to {
		t.Error("it flies with reduced motion")
	}
}

func TestTheFullestStallHasRoomForEveryTouch(t *testing.T) {
	for _, screen := range []geom.Rect{{W: 360, H: 600}, {W: 390, H: 844}, {W: 640, H: 340}, {W: 844, H: 390}, {W: 1180, H: 660}, {W: 2560, H: 1440}} {
		for _, leftHanded := range []bool{false, true} {
			m := ui.Measure(screen, screen)
			m.LeftHanded = leftHanded
			l := layOutStall(m, 6, 3, 4)
			places := []geom.Rect{l.exit}
			for _, b := range l.berths {
				places = append(places, b.whole)
			}
			for i, r := range places {
				overlaps := slices.ContainsFunc(places[:i], func(s geom.Rect) bool { return !r.Inset(0.01, 0.01).Intersect(s).Empty() })
				if overlaps || min(r.W, r.H) < ui.Touch || r.KeptIn(m.Safe) != r {
					t.Errorf("on %v, place %d is %v (overlapping: %v)", screen, i, r, overlaps)
				}
			}
		}
	}
}

package story

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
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
		"a chosen removal": {content.Effect{Do: content.DoRemoveCard, Cards: &content.Selector{In: content.InDeck, Pick: content.PickPlayer}}, content.Gain},
		"a random removal": {content.Effect{Do: content.DoRemoveCard, Cards: &content.Selector{In: content.InDeck, Pick: content.PickRandom}}, content.Gamble},
		"a pane removed":   {content.Effect{Do: content.DoRemoveCard, Cards: &content.Selector{In: content.InLantern, Pick: content.PickPlayer}}, content.Cost},
	} {
		c.effect.Amount, c.effect.Times = 1, 1
		if got := Stakes([]content.Effect{c.effect})[0]; got.look != bearingLooks[c.want] || got.glyph == nil {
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
		if got := Speech(prose); !slices.Equal(got, want) {
			t.Errorf("%s is set as %v", prose, got)
		}
	}
}

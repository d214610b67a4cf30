package wording_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func TestASlotShowsTheSameThingInBothForms(t *testing.T) {
	const hit, block = "{do: damage, amount: 6, to: all_enemies}, ", "{do: shield, amount: 4 -> 5}"
	for _, c := range [][4]string{
		{hit + "{do: draw, only: tempered}, " + block, "{1} {2}", "6 4", "6 5"},
		{hit + "{do: lose_hp, amount: 2, only: untempered}, " + block, "{1} {2} {3}", "6 2 4", "6 0 5"},
		{hit + "{do: draw, only: untempered}, {do: energy, amount: 3, only: tempered}, " + block, "{1} {2} {3}", "6 1 4", "6 3 5"},
		{hit + "{do: energy, amount: 3, only: tempered}, {do: draw, only: untempered}, " + block, "{1} {2} {3}", "6 1 4", "6 3 5"},
		{"{do: lose_hp, amount: 2, only: untempered}, " + block + ", {do: draw, only: tempered}", "{1} {2}", "2 4", "0 5"},
		{"{do: shield, amount: 0 -> 3, each: 2, per: pane}, {do: shield, amount: 0, each: 7, per: pane}", "{1} {2}", "0 7", "3 7"},
	} {
		text := `text: "` + c[1] + `", `
		passive := "{" + text + "rules: [{on: turn_end, effects: [" + c[0] + "]}]}"
		it := card(t, et.Load(t, et.Define("cards", "it", "rarity: special, play: {type: skill, cost: 0, "+text+"effects: ["+c[0]+"], held: "+passive+"}, pane: "+passive)), "it")
		for i, f := range []*content.Faces{&it.Plain, &it.Tempered} {
			if got, want := [3]string{wording.Play(&f.Play, nil).String(), wording.Passive(f.Play.Held, 1), wording.Passive(&f.Pane, 1)}, c[2+i]; got != [3]string{want, want, want} {
				t.Errorf("%s: form %d reads %q, want %q", c[0], i, got, want)
			}
		}
	}
}

func TestARuleOfOneFormShiftsNoSlot(t *testing.T) {
	it := card(t, et.Load(t, et.Define("cards", "it", "rarity: special, "+et.IdlePlay+`, pane: {text: "{1} {2} {3} {4}", rules: [`+
		"{on: turn_end, only: tempered, effects: [{do: draw}, {do: energy}]}, {modify: shield, add: 2}, "+
		"{modify: cost, add: 1, only: untempered}, {modify: gold, multiply: 0.5, only: untempered}, {on: turn_end, effects: [{do: heal, amount: 7}]}]}")), "it")
	if got, want := wording.Passive(&it.Plain.Pane, 1)+", "+wording.Passive(&it.Tempered.Pane, 1), "+2 +1 ×0.5 7, +2 +0 ×1 7"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALiveNumberFollowsItsSlot(t *testing.T) {
	it := card(t, et.Load(t, et.Card("it", `type: skill, cost: 0, text: "Block {1}.", effects: [{do: draw, only: tempered}, {do: shield, amount: 4}]`)), "it")
	if got := wording.Play(&it.Tempered.Play, wording.Live{{Min: 1, Max: 1}, {Min: 9, Max: 9}}).String(); got != "Block 9." {
		t.Errorf("got %q", got)
	}
}

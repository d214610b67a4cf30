package wording

import (
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Lantern states a lantern's size, and each way in which it differs from a row with one light, break and kiln setting.
func Lantern(l *content.Lantern) string {
	size := say.Plural(l.Slots, "%d slot", "%d slots", l.Slots)
	if l.MostSlots > l.Slots {
		size = say.Text("%s, growing to %d,", size, l.MostSlots)
	}
	wicks := say.Plural(l.Wicks, "a wick", "%d wicks", l.Wicks)
	if l.Wicks == 0 {
		wicks = say.Text("no wick")
	}
	all := []string{both([]string{size, wicks})}
	add := func(holds bool, sentence string) {
		if holds {
			all = append(all, sentence)
		}
	}
	var twice []string
	for _, slot := range l.Twice {
		twice = append(twice, strconv.FormatInt(slot, 10))
	}
	add(l.Shape == content.Ring, say.Text("the ends are neighbours"))
	if len(twice) > 0 {
		all = append(all, say.Plural(int64(len(twice)), "slot %s counts twice", "slots %s count twice", both(twice)))
	}
	add(l.LitSlots > 0, say.Plural(l.LitSlots, "in fights, only %d set pane shines, in turn", "in fights, only %d set panes shine, in turn", l.LitSlots))
	add(l.Brittle, say.Text("a set pane that cracks is gone for good"))
	add(l.Lights > 1 && l.Wicks > 0, say.Plural(l.Lights, "you can light %d card a turn", "you can light %d cards a turn", l.Lights))
	add(l.Breaks > 1, say.Plural(l.Breaks, "you can break %d pane a turn", "you can break %d panes a turn", l.Breaks))
	add(l.Breaks == 0, say.Text("its panes cannot be broken"))
	add(l.KilnSets > 1, say.Plural(l.KilnSets, "a kiln sets %d card for free", "a kiln sets %d cards for free", l.KilnSets))
	add(l.KilnSets == 0, say.Text("setting a card uses up a kiln"))
	if len(l.Passive.Rules) == 0 {
		return sentences(all)
	}
	return say.Sentences(sentences(all), runRule(&l.Passive, false))
}

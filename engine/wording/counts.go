package wording

import (
	"reflect"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// counts has a phrase for a batch of one, and one that is given the batch. Stacks are also given their status.
var counts = map[string]struct{ one, many say.Phrase }{
	"Shield":        {say.Mark("per shield you have"), say.Mark("per %d shield you have")},
	"OwnStacks":     {say.Mark("per %s you have"), say.Mark("per %d %s you have")},
	"TargetStacks":  {say.Mark("per %s on the target"), say.Mark("per %d %s on the target")},
	"Pane":          {say.Mark("per pane"), say.Mark("per %d panes")},
	"CardInHand":    {say.Mark("per card in hand"), say.Mark("per %d cards in hand")},
	"CardPlayed":    {say.Mark("per card played this turn"), say.Mark("per %d cards played this turn")},
	"Shattered":     {say.Mark("per shattered card"), say.Mark("per %d shattered cards")},
	"Enemy":         {say.Mark("per enemy"), say.Mark("per %d enemies")},
	"Energy":        {say.Mark("per unspent energy"), say.Mark("per %d unspent energy")},
	"TurnNumber":    {say.Mark("per turn so far"), say.Mark("per %d turns so far")},
	"EventAmount":   {say.Mark("per point of it"), say.Mark("per %d points of it")},
	"Blocked":       {say.Mark("per point blocked"), say.Mark("per %d points blocked")},
	"MissingHP":     {say.Mark("per missing HP"), say.Mark("per %d missing HP")},
	"Gold":          {say.Mark("per gold you hold"), say.Mark("per %d gold you hold")},
	"DrawPile":      {say.Mark("per card in the draw pile"), say.Mark("per %d cards in the draw pile")},
	"DiscardPile":   {say.Mark("per card in the discards"), say.Mark("per %d cards in the discards")},
	"CardDiscarded": {say.Mark("per discard this turn"), say.Mark("per %d discards this turn")},
	"CrackedPane":   {say.Mark("per cracked pane"), say.Mark("per %d cracked panes")},
	"EmptySlot":     {say.Mark("per empty slot"), say.Mark("per %d empty slots")},
	"PaneToLeft":    {say.Mark("per pane to my left"), say.Mark("per %d panes to my left")},
	"PaneToRight":   {say.Mark("per pane to my right"), say.Mark("per %d panes to my right")},
}

func countName(c *content.Count) string {
	switch {
	case countsStacks(c, content.AimTarget):
		return "TargetStacks"
	case c.Kind == content.CountStacks:
		return "OwnStacks"
	case c.Happened == content.CardPlayed:
		return "CardPlayed"
	case c.Happened == content.CardDiscarded:
		return "CardDiscarded"
	case c.Kind == content.CountCards && c.Cards.Where != nil:
		return "CrackedPane"
	case c.Kind == content.CountCards:
		return map[content.Zone]string{content.InLantern: "Pane", content.InHand: "CardInHand", content.InShattered: "Shattered", content.InDraw: "DrawPile", content.InDiscard: "DiscardPile", content.PanesToLeft: "PaneToLeft", content.PanesToRight: "PaneToRight"}[c.Cards.In]
	}
	return map[content.Gauge]string{content.GaugeShield: "Shield", content.GaugeEnemies: "Enemy", content.GaugeEnergy: "Energy", content.GaugeTurn: "TurnNumber", content.GaugeEventAmount: "EventAmount", content.GaugeBlocked: "Blocked", content.GaugeMissingHP: "MissingHP", content.GaugeGold: "Gold", content.GaugeEmptySlots: "EmptySlot"}[c.Value]
}
func countsStacks(c *content.Count, of content.Aim) bool {
	return c != nil && c.Kind == content.CountStacks && c.Of == of
}
func countPhrase(c *content.Count, batch int64) string {
	switch spec := counts[countName(c)]; {
	case spec.one == "":
		return ""
	case c.Stacks != nil && batch > 1:
		return spec.many.Text(batch, c.Stacks.Title)
	case c.Stacks != nil:
		return spec.one.Text(c.Stacks.Title)
	case batch > 1:
		return spec.many.Text(batch)
	default:
		return spec.one.Text()
	}
}
func fields(c *content.Condition) (keys []string) {
	for _, v := range []reflect.Value{reflect.ValueOf(c).Elem(), reflect.ValueOf(&c.Written).Elem()} {
		for field, value := range v.Fields() {
			if key := field.Tag.Get("yaml"); key != "" && key[0] != ',' && !value.IsZero() {
				keys = append(keys, key)
			}
		}
	}
	return keys
}
func gave(c *content.Condition) func(string) bool {
	keys := fields(c)
	return func(key string) bool { return slices.Contains(keys, key) }
}

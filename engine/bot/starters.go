package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// SetOnlyStarters gives the bot a fixed pane policy, to measure its own against: it
// sets a starter card whenever a slot is free, and sets no other. Under half HP it may rest instead.
func (b *Bot) SetOnlyStarters() { b.startersOnly = true }

func (b *Bot) pickSettingStarters(legal []engine.Command) engine.Command {
	in := b.imagined.Inspect()
	pick := waitingDeckPick(in)
	var allowed, setting []engine.Command
	for _, c := range legal {
		switch {
		case c.Type == engine.TakePane || c.Type == engine.Keep || c.Type == engine.Unset:
		case c.Type != engine.Set && (c.Type != engine.Choose || pick != setsCard || c.Card == 0):
			allowed = append(allowed, c)
		case c.Swap == 0 && cardIn(in.Collection().Deck, c.Card).Def.Rarity == content.Starter:
			setting = append(setting, c)
		}
	}
	keeper := in.Vitals(engine.Keeper)
	switch rest := (engine.Command{Type: engine.Rest}); {
	case len(setting) > 0 && 2*keeper.HP < keeper.MaxHP && slices.Contains(allowed, rest):
		return b.pick(append(setting, rest))
	case len(setting) > 0:
		return b.pick(setting)
	case len(allowed) > 0:
		return b.pick(allowed)
	}
	return b.pick(legal) // an event demands a setting, and no starter will do
}

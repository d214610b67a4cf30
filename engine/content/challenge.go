package content

import "cmp"

// A Challenge is a set run: its keeper, deck, lantern, panes and rule are fixed, and only the seed varies.
type Challenge struct {
	origin
	Info    `yaml:",inline"`
	Keeper  *Keeper  `yaml:"keeper,required"`
	Lantern *Lantern `yaml:"lantern"`
	// HP and Gold are the keeper's own, unless they are given.
	HP      int64   `yaml:"hp"`
	Gold    int64   `yaml:"gold"`
	Deck    []Copy  `yaml:"deck,required"`
	Panes   []Copy  `yaml:"panes"`
	Passive Passive `yaml:",inline"`
	// OnEnemies gives the rules to each enemy in place of the keeper.
	OnEnemies bool `yaml:"on_enemies"`
}

func (c *compiler) challenge(ch *Challenge) {
	if ch.Lantern == nil && len(c.lib.Lanterns) > 0 {
		ch.Lantern = c.lib.Lanterns[0]
	}
	if ch.gave("hp") {
		c.checkRange(&ch.origin, "hp", ch.HP, 1, MaxNumber)
	} else if ch.Keeper != nil {
		ch.HP = ch.Keeper.HP
	}
	if !ch.gave("gold") && ch.Keeper != nil {
		ch.Gold = ch.Keeper.Gold
	}
	c.fitPanes(ch)
	ch.Passive.origin = ch.origin
	c.passive(&ch.Passive, runRuleOwner(ch.OnEnemies), scope{keepers: !ch.OnEnemies})
}

// fitPanes reports the panes that a challenge cannot begin with. Where a later pack is the cause, by replacing
// a card or the lantern, they go to the deck instead: that pack need not know of the challenge.
func (c *compiler) fitPanes(ch *Challenge) {
	lantern := cmp.Or(ch.Lantern, PlainLantern)
	var fitted []Copy
	for _, pane := range ch.Panes {
		switch full := int64(len(fitted)) >= lantern.Slots; {
		case pane.Def == nil: // it has been reported
		case !full && pane.Def.HasPane():
			fitted = append(fitted, pane)
		case full && lantern.PackIndex() > ch.PackIndex(), !full && pane.Def.PackIndex() > ch.PackIndex():
			ch.Deck = append(ch.Deck, pane)
		case !full:
			c.checkHasPane(&ch.origin, "panes", pane.Def)
		case lantern.Slots > 0: // one with none has been reported
			c.fail(&ch.origin, "panes", "there are %d, but the lantern starts with room for %d", len(ch.Panes), lantern.Slots)
			return
		}
	}
	ch.Panes = fitted
}

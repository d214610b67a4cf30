package engine

// IfSet returns the lantern with a card in its first empty slot, which is where setting would put it.
// The card need not be owned. It reports false if there is no such slot, or the card has no pane.
func (c Collection) IfSet(card Card) (after Collection, ok bool) {
	set := len(c.SetPanes())
	if set >= c.Slots || !card.Def.HasPane() {
		return after, false
	}
	if card.UID == 0 {
		card.UID = -1 // conditions take 0 for no card at all
	}
	c.Lantern = c.SetPanes()
	return c.withPane(set, Pane{Card: card}), true
}

package content

// demands is a condition with its numbers and switches as warnings read them:
// 0 and false demand nothing.
type demands struct {
	*Condition
	minCost, nth, turn, every, maxFoes, hpBelow        int64
	free, tempered, owned, killed, noShield, emptyHand bool
}

func demandsOf(c *Condition) demands {
	if c == nil {
		c = &Condition{}
	}
	return demands{
		Condition: c,
		minCost:   c.MinCost, nth: c.Nth, turn: c.Turn, every: c.Every, maxFoes: c.MaxFoes, hpBelow: c.HPBelow,
		free: c.Free, tempered: c.Tempered, owned: c.Owned, killed: c.Killed, noShield: c.NoShield, emptyHand: c.EmptyHand,
	}
}

// realCard reports whether only a card will do, and not an enemy's move.
func (d demands) realCard() bool {
	return d.Type != AnyType && d.Type != Attack || d.Tag != "" || d.Rarity != AnyRarity || d.First != Always ||
		d.minCost > 0 || d.nth > 0 || d.free || d.tempered || d.owned
}

func (d demands) cardOrMove() bool { return d.Type == Attack || d.realCard() }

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
	number := func(n *int64) int64 {
		if n == nil {
			return 0
		}
		return *n
	}
	return demands{
		Condition: c,
		minCost:   number(c.MinCost), nth: number(c.Nth), turn: number(c.Turn), every: number(c.Every), maxFoes: number(c.MaxFoes), hpBelow: number(c.HPBelow),
		free: c.Free == Yes, tempered: c.Tempered == Yes, owned: c.Owned == Yes,
		killed: c.Killed == Yes, noShield: c.NoShield == Yes, emptyHand: c.EmptyHand == Yes,
	}
}

// realCard reports whether only a card will do, and not an enemy's move.
func (d demands) realCard() bool {
	return d.Type != AnyType && d.Type != Attack || d.Tag != "" || d.Rarity != AnyRarity || d.First != Always ||
		d.minCost > 0 || d.nth > 0 || d.free || d.tempered || d.owned
}

func (d demands) cardOrMove() bool { return d.Type == Attack || d.realCard() }

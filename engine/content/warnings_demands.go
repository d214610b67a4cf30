package content

// demands is a condition with its numbers and switches as warnings read them:
// 0 and false demand nothing.
type demands struct {
	*Condition
	*WrittenTests
	minCost, nth, turn, every, maxFoes, hpBelow        int64
	free, tempered, owned, killed, noShield, emptyHand bool
}

func demandsOf(c *Condition) demands {
	if c == nil {
		c = &Condition{}
	}
	w := new(c.Written)
	if w.Count != nil {
		w.Every = nil // it is not of the turn
	}
	number := func(n *int64) int64 {
		if n == nil {
			return 0
		}
		return *n
	}
	return demands{
		Condition: c, WrittenTests: w,
		minCost: number(w.MinCost), nth: number(w.Nth), turn: number(w.Turn), every: number(w.Every), maxFoes: number(w.MaxFoes), hpBelow: number(w.HPBelow),
		free: w.Free == Yes, tempered: c.Tempered == Yes, owned: c.Owned == Yes,
		killed: w.Killed == Yes, noShield: w.NoShield == Yes, emptyHand: w.EmptyHand == Yes,
	}
}

// realCard reports whether only a card will do, and not an enemy's move.
func (d demands) realCard() bool {
	return d.Type != AnyType && d.Type != Attack || d.Tag != "" || d.Rarity != AnyRarity || d.First != Always ||
		d.minCost > 0 || d.nth > 0 || d.free || d.tempered || d.owned
}

func (d demands) cardOrMove() bool { return d.Type == Attack || d.realCard() }

package content

// mark notes on each effect of a list what the engine must keep track of for it, so that the others pay nothing.
func (c *compiler) mark(effects []Effect, sc scope) {
	visit := func(v Visitor) { v.Effects(effects) }
	remembers, reads := needsMemory(visit), readsCards(visit)
	mark := func(e *Effect) {
		e.Remembers, e.ReadsCards, e.inMove = remembers, reads, sc.enemy != nil
		e.Basic = !remembers && e.Cards == nil && e.TimesPer == nil && e.When == Now && !e.Do.has(leadsOn)
		e.Fixed = e.If == nil && e.Per == nil && e.UpTo == 0
	}
	visit(Visitor{Effect: func(e *Effect) {
		mark(e)
		if e.When != Now {
			later := *e
			later.When, later.If, later.Per, later.Amount, later.UpTo = Now, nil, nil, 1, 0
			mark(&later)
			e.Later = c.script(&e.origin, &[]Effect{later}, sc)
		}
	}})
}

// markConditions notes on each condition which groups of fields it leaves out.
func (c *compiler) markConditions() {
	Visitor{Condition: (*Condition).mark}.Library(c.lib)
}

func (c *Condition) mark() {
	c.AnyCard = !c.DescribesCard()
	c.OnlyParts = c.Chance == 0 && c.AnyCard && c.Type == AnyType && c.Status == nil && c.Harmful == Unasked &&
		c.From == AnyCause && c.Pane == NoSide && c.Room == NoRoom
	c.OnlyFields = c.Chance == 0 && len(c.Tests) == 0 && c.Not == nil && c.Any == nil && c.All == nil
}

// needsMemory reports whether effects ask what earlier ones did, or have to note their own picks.
func needsMemory(visit func(Visitor)) (needs bool) {
	visit(Visitor{
		Effect: func(e *Effect) {
			needs = needs || e.Do == DoChoose || e.HP != nil || e.Cards != nil && !e.Do.has(repicks) && e.Cards.In != ThisCard
		},
		Count:    func(c *Count) { needs = needs || c.Kind == CountResult },
		Selector: func(s *Selector) { needs = needs || s.In == ThoseCards || s.Among > 0 },
	})
	return needs
}

// readsCards reports whether it could matter to some content which cards are drawn or picked, and not only how many.
func readsCards(visit func(Visitor)) (reads bool) {
	hidden := func(s *Selector) bool {
		return s != nil && zones[s.In].places&(inPiles|inDeck) != 0 && s.In != ThisCard && s.In != ThatCard
	}
	visit(Visitor{
		Effect: func(e *Effect) {
			reads = reads || e.Do == DoPlay || e.Do == DoEndTurn || e.Cards != nil && (e.Do == DoChange || e.Counter != nil) && hidden(e.Cards)
		},
		Count: func(c *Count) {
			reads = reads || c.Kind != CountCards && hidden(c.Cards) || c.Tally != nil && c.Where != nil
		},
		Selector: func(s *Selector) { reads = reads || s.Where != nil && hidden(s) },
	})
	return reads
}

package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// These methods log the events that are frequent or costly to build. Each builds nothing in a quiet run.
// The most frequent leave the building to another method, so that the test for that is inlined.

// board logs an event that has the whole board.
func (l *eventLog) board(kind EventKind) {
	if !l.quiet() {
		l.add(Event{Kind: kind, Board: new(l.state.board())})
	}
}

// vitals logs a change to a fighter together with where it leaves them.
func (l *eventLog) vitals(kind EventKind, source Source, who int, n Number, blocked int64) {
	if !l.quiet() {
		l.addVitals(kind, source, who, n, blocked)
	}
}

func (l *eventLog) addVitals(kind EventKind, source Source, who int, n Number, blocked int64) {
	l.add(Event{Kind: kind, Source: source, Fighter: who, Amount: n.Result, Ledger: n.Ledger, Blocked: blocked, Vitals: new(l.state.Fighters[who].Vitals)})
}

// collection logs a change to the deck or the lantern, with both as they now are. A trial only counts it.
func (l *eventLog) collection(e *Event) {
	if l.mode == logAll {
		e.Cards = l.state.collection()
	}
	if !l.quiet() {
		l.add(*e)
	}
}

// worn logs a change to an enemy's panes, with all that it now wears.
func (l *eventLog) worn(kind EventKind, source Source, who int, card Card) {
	if !l.quiet() {
		l.collection(&Event{Kind: kind, Source: source, Fighter: who, Card: card, Worn: slices.Clone(l.state.Fighters[who].Worn)})
	}
}

// marks logs a change to the counters or to a card, with all the marks as they now are.
func (l *eventLog) marks(e *Event) {
	if l.mode == logAll {
		e.Marks = new(l.state.Notes.clone())
	}
	if !l.quiet() {
		l.add(*e)
	}
}

// change describes what an effect has done to a card.
func (l *eventLog) change(e *content.Effect, card Card) *Change {
	if l.quiet() {
		return nil
	}
	c := &Change{Card: card.UID, Lasts: e.For, Keyword: e.Keyword, Tag: e.Tag}
	if changesCost(e, card) {
		c.SetsCost, c.Cost = true, l.state.Notes.Cost(card)
	}
	return c
}

// oils logs a change to the oils, with those that are now carried.
func (l *eventLog) oils(kind EventKind, oil *content.Oil, target int) {
	if !l.quiet() {
		l.add(Event{Kind: kind, Oil: oil, Oils: slices.Clone(l.state.Oils), Fighter: target})
	}
}

func (l *eventLog) goldChanged(source Source, change int64, ledger *Ledger) {
	if !l.quiet() {
		l.add(Event{Kind: GoldChanged, Source: source, Amount: change, Total: l.state.Gold, Ledger: ledger})
	}
}

func (l *eventLog) turnStarted(energy *Ledger) {
	if !l.quiet() {
		l.add(Event{Kind: TurnStarted, Amount: l.state.Fight.Turn, Total: l.state.Fight.Energy, Ledger: energy})
	}
}

func (l *eventLog) turnEnded() {
	if !l.quiet() {
		l.add(Event{Kind: TurnEnded})
	}
}

func (l *eventLog) energyGained(source Source, amount int64) {
	if !l.quiet() {
		l.add(Event{Kind: EnergyGained, Source: source, Amount: amount, Total: l.state.Fight.Energy})
	}
}

func (l *eventLog) cardPlayed(card *Card, from content.Pile, target int, cost Number) {
	if !l.quiet() {
		l.addCardPlayed(card, from, target, cost)
	}
}

func (l *eventLog) addCardPlayed(card *Card, from content.Pile, target int, cost Number) {
	l.add(Event{
		Kind: CardPlayed, Card: *card, From: from, To: content.PlayArea, Fighter: target,
		Amount: cost.Result, Total: l.state.Fight.Energy, Ledger: cost.Ledger,
	})
}

func (l *eventLog) repeated(card Card, target int) {
	if !l.quiet() {
		l.add(Event{Kind: Repeated, Card: card, Fighter: target})
	}
}

func (l *eventLog) cardMoved(source Source, card *Card, from, to content.Pile) {
	if !l.quiet() {
		l.add(Event{Kind: CardMoved, Source: source, Card: *card, From: from, To: to})
	}
}

// cardsMoved is cardMoved for each of some cards.
func (l *eventLog) cardsMoved(source Source, cards []Card, from, to content.Pile) {
	if !l.quiet() {
		l.addCardsMoved(source, cards, from, to)
	}
}

func (l *eventLog) addCardsMoved(source Source, cards []Card, from, to content.Pile) {
	for i := range cards {
		l.cardMoved(source, &cards[i], from, to)
	}
}

func (l *eventLog) shuffled() {
	if !l.quiet() {
		l.add(Event{Kind: Shuffled, Amount: int64(len(l.state.Fight.Piles[content.DrawPile]))})
	}
}

func (l *eventLog) statusChanged(source Source, who int, now Stack, change int64, ledger *Ledger) {
	if !l.quiet() {
		l.add(Event{Kind: StatusChanged, Source: source, Fighter: who, Status: now.Def, Amount: change, Total: now.Count, Wait: now.Wait, Ledger: ledger})
	}
}

func (l *eventLog) countedDown(source Source, who int, now Stack) {
	if !l.quiet() {
		l.add(Event{Kind: CountedDown, Source: source, Fighter: who, Status: now.Def, Total: now.Count, Wait: now.Wait})
	}
}

func (l *eventLog) enemyActed(enemy Source, move *content.Move) {
	if !l.quiet() {
		l.add(Event{Kind: EnemyActed, Source: enemy, Fighter: enemy.Fighter, Move: move.Title})
	}
}

func (l *eventLog) triggered(source Source, owner int) {
	if !l.quiet() {
		l.add(Event{Kind: Triggered, Source: source, Fighter: owner})
	}
}

func (l *eventLog) died(cause Source, who int) {
	if !l.quiet() {
		l.add(Event{Kind: Died, Source: cause, Fighter: who})
	}
}

// chainCut names what was acting, unless that is the zero source, and then the reactions around the cut.
func (l *eventLog) chainCut(acting Source, around []reaction) {
	const mostNamed = 20
	if l.quiet() {
		return
	}
	var sources []Source
	if acting.Kind != FromRules {
		sources = append(sources, acting)
	}
	for i := range around {
		if re := &around[i]; len(sources) < mostNamed && !slices.Contains(sources, re.source) {
			sources = append(sources, re.source)
		}
	}
	l.add(Event{Kind: ChainCut, Sources: sources})
}

// offered logs the offer that a trace from newOfferTrace describes.
func (l *eventLog) offered(trace *OfferTrace) {
	if trace == nil {
		return
	}
	offer := &Offer{Floor: l.state.Stats.Floors, Room: l.state.Visit.Room, IDs: []string{}, Trace: trace}
	for _, draw := range trace.Draws {
		offer.IDs = append(offer.IDs, draw.Def.ID)
	}
	if trace.Drop != nil {
		offer.IDs = slices.Insert(offer.IDs, 0, trace.Drop.ID)
	}
	l.add(Event{Kind: Offered, Offer: offer})
}

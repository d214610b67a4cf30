package content

import "slices"

// This file has the short names of counts and comparisons. The loader rewrites each into
// its general form, and nothing outside this package knows them.

// shortCounts has the words that stand for a count, besides those of the gauges. status is the one written beside it.
var shortCounts = []shortCount{
	{"own_stacks", func(status *Status) Count { return stacksOf(AimSelf, status) }},
	{"target_stacks", func(status *Status) Count { return stacksOf(AimTarget, status) }},
	{"pane", meaning(cardsIn(InLantern, nil))},
	{"card_in_hand", meaning(cardsIn(InHand, nil))},
	{"card_played", meaning(playsOf(AnyType, PerTurn))},
	{"shattered", meaning(cardsIn(InShattered, nil))},
	{"enemy", meaning(gaugeOf(AimSelf, GaugeEnemies))},
	{"draw_pile", meaning(cardsIn(InDraw, nil))},
	{"discard_pile", meaning(cardsIn(InDiscard, nil))},
	{"card_discarded", meaning(discards)},
	{"cracked_pane", meaning(cardsIn(InLantern, &Condition{Cracked: Yes}))},
	{"empty_slot", meaning(gaugeOf(AimSelf, GaugeEmptySlots))},
	{"pane_to_left", meaning(cardsIn(PanesToLeft, nil))},
	{"pane_to_right", meaning(cardsIn(PanesToRight, nil))},
}

type shortCount struct {
	word  string
	means func(status *Status) Count
}

// countWords are all that a count may be written as.
var countWords = slices.Concat(gaugeWords[1:], wordsOf(shortCounts, func(s shortCount) string { return s.word }))

// countNamed returns the general form of one of countWords.
func countNamed(word string, status *Status) Count {
	if i := slices.Index(gaugeWords, word); i > 0 {
		return gaugeOf(AimSelf, Gauge(i))
	}
	return shortCounts[slices.Index(countWords, word)-len(gaugeWords[1:])].means(status)
}

// namesStacks reports whether the count is a word that needs a `status` beside it.
func (c *Count) namesStacks() bool {
	return c != nil && (c.name == "own_stacks" || c.name == "target_stacks")
}

// WrittenTests are the keys of a condition that become its [Test] list: the general
// comparison, and then the short names. A number is a pointer where 0 asks something.
type WrittenTests struct {
	Count   *Count `yaml:"count"`
	Is      *Count `yaml:"is"`
	AtLeast *Count `yaml:"at_least"`
	AtMost  *Count `yaml:"at_most"`
	Above   *Count `yaml:"above"`
	Below   *Count `yaml:"below"`
	// Every is of the turn, unless there is a Count.
	Every *int64 `yaml:"every"`

	MinCost       *int64     `yaml:"min_cost"`
	Free          Switch     `yaml:"free"`
	First         Span       `yaml:"first"`
	Nth           *int64     `yaml:"nth"`
	Last          *Condition `yaml:"last"`
	Unblocked     Switch     `yaml:"unblocked"`
	Killed        Switch     `yaml:"killed"`
	Has           *Status    `yaml:"has"`
	HPBelow       *int64     `yaml:"hp_below"`
	HPAtLeast     int64      `yaml:"hp_at_least"`
	NoShield      Switch     `yaml:"no_shield"`
	MinShield     int64      `yaml:"min_shield"`
	MinEnergy     int64      `yaml:"min_energy"`
	EmptyHand     Switch     `yaml:"empty_hand"`
	Discarded     Switch     `yaml:"discarded"`
	Turn          *int64     `yaml:"turn"`
	MinTurn       int64      `yaml:"min_turn"`
	MinFoes       int64      `yaml:"min_enemies"`
	MaxFoes       *int64     `yaml:"max_enemies"`
	TargetHas     *Status    `yaml:"target_has"`
	TargetHPBelow *int64     `yaml:"target_hp_below"`
	TargetAttacks Switch     `yaml:"target_attacks"`
	Place         Place      `yaml:"place"`
	Beside        string     `yaml:"beside"`
	WhileLit      Switch     `yaml:"while_lit"`
}

// shortConditions has what each short name needs to be known, and the test that it stands for. t is the condition's `type`.
var shortConditions = map[string]struct {
	timing timing
	needs  facts
	means  func(w *WrittenTests, t CardType) Test
}{
	"min_cost": {anywhere, aCard, func(w *WrittenTests, _ CardType) Test { return limit(cardsCost, AtLeast, w.MinCost) }},
	"free":     {anywhere, aCard, func(w *WrittenTests, _ CardType) Test { return isNone(cardsCost, w.Free) }},
	"first":    {inFight, aCard, func(w *WrittenTests, t CardType) Test { return nthPlay(t, w.First, 1) }},
	"nth":      {inFight, aCard, func(w *WrittenTests, t CardType) Test { return nthPlay(t, PerTurn, *w.Nth) }},
	"last":     {inFight, 0, func(w *WrittenTests, _ CardType) Test { return isSome(cardsIn(LastPlayed, w.Last), Yes) }},

	"unblocked": {anywhere, anAmount, func(w *WrittenTests, _ CardType) Test { return isSome(own(GaugeEventAmount), w.Unblocked) }},
	"killed":    {inFight, 0, func(w *WrittenTests, _ CardType) Test { return isSome(own(GaugeKilled), w.Killed) }},

	"has":         {inFight, 0, func(w *WrittenTests, _ CardType) Test { return isSome(stacksOf(AimSelf, w.Has), Yes) }},
	"hp_below":    {anywhere, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeHPPercent), Below, w.HPBelow) }},
	"hp_at_least": {anywhere, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeHPPercent), AtLeast, &w.HPAtLeast) }},
	"no_shield":   {inFight, 0, func(w *WrittenTests, _ CardType) Test { return isNone(own(GaugeShield), w.NoShield) }},
	"min_shield":  {inFight, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeShield), AtLeast, &w.MinShield) }},

	"min_energy":  {inFight, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeEnergy), AtLeast, &w.MinEnergy) }},
	"empty_hand":  {inFight, 0, func(w *WrittenTests, _ CardType) Test { return isNone(cardsIn(InHand, nil), w.EmptyHand) }},
	"discarded":   {inFight, 0, func(w *WrittenTests, _ CardType) Test { return isSome(discards, w.Discarded) }},
	"turn":        {inFight, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeTurn), Equal, w.Turn) }},
	"min_turn":    {inFight, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeTurn), AtLeast, &w.MinTurn) }},
	"every":       {inFight, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeTurn), MultipleOf, w.Every) }},
	"min_enemies": {inFight, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeEnemies), AtLeast, &w.MinFoes) }},
	"max_enemies": {inFight, 0, func(w *WrittenTests, _ CardType) Test { return limit(own(GaugeEnemies), AtMost, w.MaxFoes) }},

	"target_has": {inFight, aTarget, func(w *WrittenTests, _ CardType) Test { return isSome(stacksOf(AimTarget, w.TargetHas), Yes) }},
	"target_hp_below": {inFight, aTarget, func(w *WrittenTests, _ CardType) Test {
		return limit(gaugeOf(AimTarget, GaugeHPPercent), Below, w.TargetHPBelow)
	}},
	"target_attacks": {inFight, aTarget, func(w *WrittenTests, _ CardType) Test {
		return isSome(gaugeOf(AimTarget, GaugeAttacking), w.TargetAttacks)
	}},

	"place": {anywhere, 0, func(w *WrittenTests, _ CardType) Test {
		return isNone(cardsIn([...]Zone{Leftmost: PanesToLeft, Rightmost: PanesToRight}[w.Place], nil), Yes)
	}},
	"while_lit": {anywhere, 0, func(w *WrittenTests, _ CardType) Test {
		return isSome(cardsIn(ThisCard, &Condition{Lit: Yes}), w.WhileLit)
	}},
	"beside": {anywhere, 0, func(w *WrittenTests, _ CardType) Test {
		return isSome(cardsIn(PanesBeside, &Condition{Tag: w.Beside}), Yes)
	}},
}

var (
	cardsCost = gaugeOf(AimSelf, GaugeCost)
	discards  = Count{Kind: CountHappened, Happened: CardDiscarded, This: PerTurn, Of: AimSelf}
)

func meaning(c Count) func(*Status) Count { return func(*Status) Count { return c } }

func own(g Gauge) Count { return gaugeOf(AimSelf, g) }

func gaugeOf(whose Aim, g Gauge) Count {
	c := Count{Kind: CountValue, Value: g, Of: whose}
	if g.OfCard() {
		c.Cards = &Selector{In: ThatCard, Pick: PickAll}
	}
	return c
}

func stacksOf(whose Aim, status *Status) Count {
	return Count{Kind: CountStacks, Stacks: status, Of: whose}
}

func cardsIn(zone Zone, where *Condition) Count {
	return Count{Kind: CountCards, Cards: &Selector{In: zone, Where: where, Pick: PickAll}, Of: AimSelf}
}

func playsOf(t CardType, this Span) Count {
	c := Count{Kind: CountHappened, Happened: CardPlayed, This: this, Of: AimSelf}
	if t != AnyType {
		c.Where = &Condition{Type: t}
	}
	return c
}

func number(n int64) *Count { return &Count{Number: n} }

func limit(c Count, is Relation, n *int64) Test {
	return Test{Count: &c, Is: is, Other: number(*n), Blank: *n == 0}
}

// isSome tests that a count is 1 or more, or with No that it is 0. isNone is the reverse.
func isSome(c Count, s Switch) Test { return presence(c, s == Yes, s) }
func isNone(c Count, s Switch) Test { return presence(c, s == No, s) }

func presence(c Count, some bool, s Switch) Test {
	if some {
		return Test{Count: &c, Is: AtLeast, Other: number(1), Blank: s == No}
	}
	return Test{Count: &c, Is: Equal, Other: number(0), Blank: s == No}
}

func nthPlay(t CardType, this Span, n int64) Test {
	return Test{Count: new(playsOf(t, this)), Is: Equal, Other: number(n - 1), Ordinal: true, Blank: n == 0}
}

package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// A PlayView is how a card in hand stands.
type PlayView struct {
	Card UID    `json:"card"`
	Cost Number `json:"cost"`
	// Refusal is why it cannot be played at any target.
	Refusal Reason `json:"refusal,omitempty"`
	// Light is nil if the lantern has no wick.
	Light *LightView `json:"light,omitempty"`
	// Keywords are all that it has now, with those that rules grant or waive.
	Keywords []content.Keyword `json:"keywords,omitempty"`
	// Tags are likewise all that it has now, perhaps with repeats.
	Tags []string `json:"-"`
	Numbers
}

// An Intent is what an enemy will do if the turn ends now.
type Intent struct {
	Fighter int `json:"fighter"`
	// Move is as its pack wrote it, with any action that it mimics. Effects are those of it that will happen, with the numbers that will land.
	Move    *content.Move    `json:"-"`
	Effects []content.Effect `json:"-"`
	// Panes has for each of Effects those that it will loosen, or the one that it will make leftmost. It has none if chance decides.
	Panes [][]Card `json:"-"`
	Title string   `json:"title"`
	Text  string   `json:"text"`
	// Lapses is set when the enemy dies, or the fight ends, before it can act.
	Lapses bool `json:"lapses,omitempty"`
	// MayLapse is set when chance decides that. The rest is then what happens if it does act.
	MayLapse bool `json:"may_lapse,omitempty"`
	// Pane is the keeper's pane that the move is to steal or mimic, if there is one.
	Pane Card `json:"pane,omitzero"`
	// Worn has those of the enemy's panes that will act.
	Worn []WornIntent `json:"worn,omitempty"`
	Numbers
}

// Numbers is what a list of effects comes to. Each list has an entry for each effect.
type Numbers struct {
	// Ranges has the amount each time that the effect happens, over every roll and target. It is −1 where that is unknown.
	Ranges []Range `json:"ranges"`
	// Amounts has the same where it is one number, and otherwise −1.
	Amounts []int64 `json:"amounts"`
	// Ledgers is nil where nothing modifies the amount, or it is not one number.
	Ledgers []*Ledger `json:"ledgers"`
	// Estimate is as in a [Preview].
	Estimate bool `json:"estimate,omitempty"`

	live wording.Live
}

var unknown = Range{-1, -1}

func (n *Numbers) add(amount Range, ledger *Ledger) {
	if ledger != nil && amount != (Range{ledger.Result, ledger.Result}) {
		ledger = nil
	}
	if !amount.Exact() {
		n.Amounts = append(n.Amounts, unknown.Min)
	} else {
		n.Amounts = append(n.Amounts, amount.Min)
	}
	n.Ranges, n.live, n.Ledgers = append(n.Ranges, amount), append(n.live, wording.LiveAmount{Min: amount.Min, Max: amount.Max}), append(n.Ledgers, ledger)
}

func newNumbers(estimate bool) Numbers {
	return Numbers{Ranges: []Range{}, Amounts: []int64{}, Ledgers: []*Ledger{}, Estimate: estimate}
}

// Live returns the amounts for rule text to show.
func (n *Numbers) Live() wording.Live { return n.live }

func (r *Run) playViews() []PlayView {
	var views []PlayView
	for _, card := range r.s.Fight.Piles[content.Hand] {
		view := PlayView{Card: card.UID, Cost: r.cost(&card), Light: r.lightView(&card), Keywords: slices.Collect(r.keywords(&card).All()), Tags: r.tags(&card)}
		view.Refusal, view.Numbers = r.tryAtTargets(Command{Type: Play, Card: card.UID}, &card, r.checkCard(&card), view.Cost.Result)
		views = append(views, view)
	}
	return views
}

// tryAtTargets returns the numbers of a command that plays a card, and its refusal, which is NoTarget if it has no other and nothing to aim at.
func (r *Run) tryAtTargets(c Command, card *Card, refusal Reason, cost int64) (Reason, Numbers) {
	face := &card.Faces().Play
	aims := r.appendAimed(nil, c, face.Target, card)
	if len(aims) == 0 {
		aims, refusal = r.appendAimed(nil, c, face.Target, nil), cmp.Or(refusal, NoTarget)
	}
	return refusal, r.numbers(newMeter(card.source(FromCard), face.Effects), aims, cost)
}

func (r *Run) oilViews() []Numbers {
	var views []Numbers
	for i, oil := range r.s.Oils {
		aims := r.appendAimed(nil, Command{Type: UseOil, Item: i + 1}, oil.Target, nil)
		views = append(views, r.numbers(newMeter(Source{Kind: FromOil, Def: &oil.Info}, oil.Effects), aims, 0))
	}
	return views
}

// optionNumbers is for one option of the choose that is waiting.
func (r *Run) optionNumbers(source Source, e *content.Effect, option int) Numbers {
	return r.numbers(newMeter(source, e.Options[option].Effects), []Command{{Type: Choose, Item: option + 1}}, 0)
}

// numbers tries a card or an oil at each of its targets, with the energy that it needs and whatever forbids it.
func (r *Run) numbers(m *meter, aims []Command, energy int64) Numbers {
	t, numbers := &trial{rollEnumerator: rollEnumerator{alike: alikeInFight}, limit: quickTrial, trace: m.trace, counted: m.count, observe: m.observe}, newNumbers(false)
	for _, c := range aims {
		estimate := r.explore(t, func(sample *Run) {
			if c.Type != Choose {
				sample.dropAction()
			}
			sample.s.Fight.Energy = max(sample.s.Fight.Energy, energy)
			sample.executeInTrial(c)
			m.endTry(t.tries == 0)
		})
		numbers.Estimate = numbers.Estimate || estimate
	}
	for i := range m.readings {
		switch e, read := &m.effects[i], &m.readings[i]; {
		case read.possible.Times.Max == 0 || e.Asks() || e.TakesAll:
			numbers.add(unknown, nil)
		case read.measured.Times.Max > 0 && !verbs[e.Do].drainsHP: // a price in HP reads in full, even if it is fatal
			numbers.add(m.outcome(i).Each, read.ledger)
		default:
			numbers.add(read.possible.Each, read.ledger)
		}
		if !numbers.Estimate {
			m.settle(i, &numbers.live[i])
		}
	}
	return numbers
}

// intentMeters follow all that one enemy does.
type intentMeters struct {
	move, mimicked *meter
	worn           []wornMeter
	// acted is of the try in progress.
	acted bool
}

// intents ends the turn in a trial, and reads what each enemy's move does in it.
func (r *Run) intents() []Intent {
	var intents []Intent
	var byEnemy []intentMeters
	var meters []*meter
	for who := Keeper + 1; who < len(r.s.Fighters); who++ {
		if f := &r.s.Fighters[who]; f.alive() && f.Move != noMove {
			move, source := &f.Enemy.Moves[f.Move], r.enemySource(who)
			intents = append(intents, Intent{Fighter: who, Move: move, Title: move.Title, Lapses: true, Pane: f.Named.Card})
			own := intentMeters{move: newMeter(source, move.Effects), mimicked: newMeter(source, r.mimicked(f)), worn: r.wornMeters(who)}
			byEnemy, meters = append(byEnemy, own), append(meters, own.move, own.mimicked)
			for _, m := range own.worn {
				meters = append(meters, m.meter)
			}
		}
	}
	t := &trial{rollEnumerator: rollEnumerator{alike: alikeInFight}, limit: fullTrial, survives: true, oneRound: true}
	t.trace = func(s tracedEffect) {
		for _, m := range meters {
			m.trace(s)
		}
	}
	t.observe = func(e Event) {
		t.unfinished = t.unfinished || e.harmsHiddenHP(len(r.s.Fighters))
		for _, m := range meters {
			m.observe(e)
		}
		for i := range byEnemy {
			byEnemy[i].acted = byEnemy[i].acted || e.Kind == EnemyActed && e.Fighter == intents[i].Fighter
		}
	}
	estimate := r.explore(t, func(sample *Run) {
		sample.endTurnInTrial()
		for i := range byEnemy {
			byEnemy[i].endTry(&intents[i], t.tries == 0)
		}
	})
	for i := range intents {
		intents[i].MayLapse = intents[i].MayLapse && !intents[i].Lapses
		intents[i].read(&byEnemy[i], estimate)
	}
	return intents
}

// Threat is what the intent announces for one of its Effects, after "Will".
func (intent *Intent) Threat(i int) string {
	if panes := intent.Panes[i]; len(panes) > 0 {
		return wording.PaneThreat(intent.Effects[i].Do, titles(panes))
	}
	return wording.Threat(&intent.Effects[i])
}

func titles(cards []Card) (list []string) {
	for _, card := range cards {
		list = append(list, card.Title())
	}
	return list
}

func (m *intentMeters) endTry(intent *Intent, first bool) {
	for _, worn := range m.worn {
		worn.endTry(first)
	}
	if !m.acted {
		intent.MayLapse = true
		return
	}
	m.move.endTry(intent.Lapses) // which it does until the first try in which it acts
	m.mimicked.endTry(intent.Lapses)
	intent.Lapses, m.acted = false, false
}

// endTurnInTrial ends the turn, or goes on with one that is ending already.
func (r *Run) endTurnInTrial() {
	if r.s.noted().Closing > 0 && r.s.Action.waiting() {
		r.executeInTrial(r.trialPick())
		return
	}
	r.dropAction()
	r.executeInTrial(Command{Type: EndTurn})
}

func (intent *Intent) read(m *intentMeters, estimate bool) {
	intent.Numbers, intent.Worn = newNumbers(estimate), wornIntents(m.worn)
	for i := range m.move.effects {
		intent.readEffect(m.move, i)
		if m.move.effects[i].Do != content.DoMimic {
			continue
		}
		for j := range m.mimicked.effects {
			intent.readEffect(m.mimicked, j)
		}
		whole := *intent.Move
		whole.Effects = slices.Concat(whole.Effects[:i+1], m.mimicked.effects, whole.Effects[i+1:])
		intent.Move = &whole
	}
	if !slices.ContainsFunc(intent.Effects, func(e content.Effect) bool { return e.NamesPane() }) {
		intent.Pane = Card{}
	}
	intent.Text = wording.Effects(intent.Effects, nil).String()
	for i, panes := range intent.Panes {
		if len(panes) > 0 {
			intent.Text = say.Sentences(intent.Text, wording.PanesAffected(intent.Effects[i].Do, titles(panes)))
		}
	}
	switch {
	case intent.Lapses:
		intent.Text = say.Text("It will not get to act.")
	case intent.Text == "":
		intent.Text = say.Text("It will do nothing.")
	case intent.MayLapse:
		intent.Text = say.Sentences(intent.Text, say.Text("It may not live to act."))
	}
}

func (intent *Intent) readEffect(m *meter, i int) {
	e, outcome := &m.effects[i], m.outcome(i)
	amount, times := outcome.Total, int64(1)
	switch {
	case verbs[e.Do].counted():
	case e.To == content.AimAllEnemies || e.To == content.AimRandomEnemy: // a total over several fighters would mislead
		amount, times = outcome.Each, max(1, e.Times)
		if outcome.Times.Min == 0 {
			amount.Min = 0
		}
	case outcome.Times.Exact() && outcome.Even():
		amount, times = outcome.Each, max(1, outcome.Times.Max)
	}
	if e.TakesAll {
		amount = unknown
	}
	intent.add(amount, m.readings[i].ledger)
	announced := amount.Max != 0 || verbs[e.Do].shownAtZero
	if l := verbs[e.Do].landing; l != nil && l.named { // one that takes all there is may find none
		announced = outcome.Total.Max > 0
	}
	if announced && m.readings[i].measured.Times.Max > 0 {
		settled := e.Settled(amount.Min, amount.Max, times)
		if e.NamesPane() {
			settled.Card = intent.Pane.Def
		}
		intent.Effects = append(intent.Effects, settled)
		intent.Panes = append(intent.Panes, m.readings[i].panes)
	}
}

package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// A Choice is an effect that waits for the player to pick cards, or one of its options.
type Choice struct {
	Verb   content.Verb `json:"verb"`
	Source Source       `json:"source"`
	Picks  int64        `json:"picks"`
	// Cards are in the order of the draw pile, top first, if they are its top few. Otherwise their order tells nothing of it.
	Cards []Card `json:"cards"`
	// LeftOut names the cards that are not among them because no more of each may be owned.
	LeftOut string `json:"left_out,omitempty"`
	// MayStop is set if Choose with no card ends the picking early.
	MayStop bool `json:"may_stop,omitempty"`
	// Options are picked by Choose with an Item, counted from 1.
	Options []ChoiceOption  `json:"options,omitempty"`
	Effect  *content.Effect `json:"-"`
}

// A ChoiceOption is one option of a choose. Its title may be empty.
type ChoiceOption struct {
	Title string `json:"title,omitempty"`
	Text  string `json:"text"`
}

func (r *Run) choiceView() *Choice {
	e, by := r.awaited()
	c := &Choice{Verb: e.Do, Source: by.source, Picks: r.s.Action.Picks, Cards: []Card{}, MayStop: mayStop(e), Effect: e}
	if e.Cards != nil {
		c.Cards, c.LeftOut = slices.Clone(r.candidates(e, &by)), r.leftOut(e, &by)
	}
	for i := range e.Options {
		numbers := r.optionNumbers(by.source, e, i)
		c.Options = append(c.Options, ChoiceOption{e.Options[i].Title, wording.Effects(e.Options[i].Effects, numbers.Live()).String()})
	}
	return c
}

func (r *Run) leftOut(e *content.Effect, by *actor) string {
	if !verbs[e.Do].pick.gains || e.Cards.In == content.InPool || e.Cards.Among > 0 {
		return ""
	}
	start := len(r.listed)
	r.list(e.Cards, &by.origin, &by.about)
	var titles []string
	for _, card := range r.listed[start:] {
		if !r.mayOwn(card.Def) {
			titles = append(titles, card.Def.Title)
		}
	}
	if r.listed = r.listed[:start]; len(titles) == 0 {
		return ""
	}
	slices.Sort(titles)
	return say.Text("Not listed, as you may own no more copies: %s.", say.List(slices.Compact(titles)...))
}

func mayStop(e *content.Effect) bool { return e.Cards != nil && e.Cards.Pick == content.PickAny }

// picksWanted readies an effect to ask the player, and returns how many picks it takes: 0 if there is no point in asking.
func (r *Run) picksWanted(e *content.Effect, by *actor) int64 {
	switch {
	case r.fightIsWon():
		return 0
	case e.Cards == nil:
		return 1
	}
	picks := int64(1)
	if e.Counter == nil {
		picks = min(r.rolledAmount(e, by, &by.about), mostFightCards)
	}
	if open := verbs[e.Do].pick.open; picks == 0 || open != nil && !open(r, e) {
		return 0
	}
	if e.Cards.Among > 0 {
		r.narrow(e, by)
	}
	var room [usualCandidates]Card
	cards := int64(len(r.candidatesIn(room[:0], e, by)))
	if cards == 0 || e.TakesAll && e.Counter == nil {
		return cards
	}
	return picks
}

func (r *Run) fightIsWon() bool { return r.s.Phase == InCombat && r.enemiesBeaten() }

// awaited returns the effect that waits for a pick, and who performs it.
func (r *Run) awaited() (*content.Effect, actor) {
	var by actor
	effects := r.actionEffects(&by)
	e := &effects[r.s.Action.Next]
	if p := &r.s.noted().Progress; p.Option > 0 {
		e = &e.Options[p.Option-1].Effects[p.Inner]
	}
	return e, by
}

func (r *Run) checkChoice(c Command) Reason {
	e, by := r.awaited()
	var room [usualCandidates]Card
	switch {
	case c.Type != Choose:
		return NotNow
	case e.Cards == nil:
		return cmp.Or(NoSuchThing.unless(listed(e.Options, c.Item)), Malformed.unless(c.Card == 0 && c.Swap == 0))
	case c.Item != 0:
		return Malformed
	case (c.Card != 0 || !mayStop(e)) && indexOf(r.candidatesIn(room[:0], e, &by), c.Card) < 0:
		return NoSuchThing
	case verbs[e.Do].sets():
		return r.checkSet(c)
	}
	return Malformed.unless(c.Swap == 0)
}

func (r *Run) legalChoices(list []Command) []Command {
	e, by := r.awaited()
	for i := range e.Options {
		list = append(list, Command{Type: Choose, Item: i + 1})
	}
	if e.Cards == nil {
		return list
	}
	var room [usualCandidates]Card
	for _, card := range r.candidatesIn(room[:0], e, &by) {
		if c := (Command{Type: Choose, Card: card.UID}); verbs[e.Do].sets() {
			list = r.appendWithSwaps(list, c)
		} else {
			list = append(list, c)
		}
	}
	if mayStop(e) {
		list = append(list, Command{Type: Choose})
	}
	return list
}

func (r *Run) choose(c Command) {
	a := &r.s.Action
	e, by := r.awaited()
	r.countPick()
	if e.Cards == nil {
		r.notes().Progress.Option, a.Picks = c.Item, 0
		r.log.add(Event{Kind: OptionTaken, Source: by.source, Amount: int64(c.Item), Move: e.Options[c.Item-1].Title})
		r.resolveAction()
		return
	}
	a.Picks--
	var room [usualCandidates]Card
	if c.Card != 0 {
		cards, amount := r.candidatesIn(room[:0], e, &by), int64(0)
		if e.Counter != nil {
			amount = r.rolledAmount(e, &by, &by.about)
		}
		r.take(e, &by, cards[indexOf(cards, c.Card)], c.Swap, amount)
		r.drain()
	}
	if r.s.Phase == Lost || a.Picks > 0 && c.Card != 0 && !r.fightIsWon() && len(r.candidatesIn(room[:0], e, &by)) > 0 {
		return
	}
	a.Picks = 0
	r.endEffect(e, &by)
	if r.s.noted().Progress.Option > 0 {
		r.s.Notes.Progress.Inner++
	} else {
		a.Next++
	}
	r.resolveAction()
}

// countPick counts a pick against the limits that keep a card or a chain of tasks from asking for ever.
func (r *Run) countPick() {
	if a := &r.s.Action; a.Repeats > 1 && r.bounded() {
		a.Picked++
	}
	if !r.s.noted().Progress.Task.IsZero() {
		r.s.Notes.Picked++
	}
}

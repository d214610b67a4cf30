package combat

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// fighterLabel says all that is shown of a fighter, for a reader who cannot see it.
func (s *fight) fighterLabel(who int) string {
	fighter := &s.session.Shown().Fighters[who]
	facts := []string{say.Text("%s, %s of %s HP", s.fighterInfo(who).Title, say.Exact(fighter.HP), say.Exact(fighter.MaxHP))}
	if fighter.Shield > 0 {
		facts = append(facts, say.Text("%d shield", fighter.Shield))
	}
	for _, stack := range fighter.Statuses {
		facts = append(facts, tips.StackTitle(stack))
	}
	for _, counter := range s.tokensOf(who).counters {
		facts = append(facts, cards.CounterTitle(counter))
	}
	label := say.Text("%s.", say.List(facts...))
	if intent := s.intentOf(who); intent != nil {
		label = say.Text("%s. Next: %s", say.List(facts...), intentWords(intent))
	}
	label = say.Sentences(label, widget.NotesLabel(s.wornNotes(who)))
	if who == engine.Keeper {
		label = say.Sentences(label, widget.NotesLabel(s.pending.notes()))
	}
	return label
}

// aimLabel says whom a play is aimed at, and what would come of it.
func (s *fight) aimLabel(a *aim, name string) string {
	parts := []string{say.Text("Play on %s.", name)}
	if s.selected.breaking {
		parts = slices.Concat([]string{say.Text("Play on %s. The pane will break.", name)}, s.breakage.losses, s.breakage.gains)
	}
	for _, who := range s.standing() {
		parts = append(parts, s.outcomeWords(who, &a.preview.Fighters[who]))
	}
	if s.selectedAim() == content.AimEnemy {
		parts = append(parts, say.Text("Now: %s", s.fighterLabel(a.command.Target)))
	}
	return say.Sentences(parts...)
}

// outcomeWords is a sentence for how a preview changes a fighter, or empty if it does not.
func (s *fight) outcomeWords(who int, o *engine.Outcome) string {
	fighter, name := &s.session.Shown().Fighters[who], s.fighterInfo(who).Title
	if o.HP.Max == 0 {
		return goneWords(fighter, name, o)
	}
	var changes []string
	if o.Transforms && o.HP.Exact() {
		changes = append(changes, say.Text("a new form"))
	} else if o.Transforms {
		changes = append(changes, say.Text("perhaps a new form"))
	}
	if o.HP != tips.Exactly(fighter.HP) {
		changes = append(changes, say.Text("%s HP", phrase.Span(o.HP)))
	}
	if o.Shield != tips.Exactly(fighter.Shield) {
		changes = append(changes, say.Text("%s shield", phrase.Span(o.Shield)))
	}
	for _, status := range o.Statuses {
		changes = append(changes, say.Text("%s %s", phrase.Span(status.Stacks), status.Def.Title)+tips.CapAside(status.Def, status.Stacks.Max))
	}
	putsOn, sheds := wearingWords(name, o)
	if s.selected.breaking { // the break's own words have them
		putsOn = nil
	}
	words := say.Sentences(append(putsOn, sheds...)...)
	if len(changes) == 0 {
		return words
	}
	words = say.Sentences(say.Text("%s will have %s.", name, say.List(changes...)), words)
	if o.Flees {
		return say.Sentences(words, say.Text("%s may leave the fight.", name))
	}
	return words
}

// goneWords is a sentence for an outcome that leaves a fighter no HP.
func goneWords(fighter *engine.Fighter, name string, o *engine.Outcome) string {
	switch {
	case !o.Flees:
		return say.Text("%s dies.", name)
	case o.Harm.Max < fighter.HP:
		return say.Text("%s leaves the fight.", name)
	}
	return say.Text("%s dies or leaves the fight.", name)
}

func (s *fight) fighterNotes(who int) []ui.Note {
	fighter, info := &s.session.Shown().Fighters[who], s.fighterInfo(who)
	notes := []ui.Note{{Title: say.Text("%s, %s of %s HP", info.Title, say.Exact(fighter.HP), say.Exact(fighter.MaxHP)), Body: info.Description}}
	if say.Brief(fighter.MaxHP) != say.Exact(fighter.MaxHP).Spelt { // a title has one line
		notes[0].Title, notes[0].Body = info.Title, say.Sentences(say.Text("%s of %s HP.", say.Exact(fighter.HP), say.Exact(fighter.MaxHP)), info.Description)
	}
	notes[0].Body = say.Sentences(notes[0].Body, s.adviceOn(who))
	if i := slices.IndexFunc(s.barred, func(b barredEnemy) bool { return b.who == who }); i >= 0 {
		notes = append(notes, ui.Note{Title: say.Text("Not a target"), Body: s.barred[i].why})
	}
	if len(s.aims) == 1 && s.selectedAim() != content.AimEnemy && who != engine.Keeper { // the ledger has room for only one of them
		notes = slices.Concat(s.harmNotes(s.aims[0].preview), tips.AccountNotes(s.aims[0].preview.Fighters[who].Damage), notes)
	}
	if arrival := s.lastEvent(engine.Arrived, who); arrival != nil && arrival.Ledger != nil {
		notes = append(notes, ui.Note{Title: say.Text("Why %d max HP", arrival.Amount), Body: arrival.Ledger.String()})
	}
	if who != engine.Keeper && fighter.Enemy.Minion {
		notes = append(notes, tips.TermNote(wording.TermMinion))
	}
	if intent := s.intentOf(who); intent != nil {
		notes = append(notes, ui.Note{Title: say.Text("Next: %s", intent.Title), Icon: paint.Scenery("word_intent"), Body: intentWords(intent)})
		effects := intent.Move.Effects
		notes = slices.Concat(notes, s.intentLedgerNotes(intent), s.session.StatusDefinitions(content.Mentions(effects)), tips.RuleNotes(effects), s.session.GivenCards(effects))
	}
	notes = append(notes, s.wornNotes(who)...)
	if fighter.Shield > 0 {
		note := tips.TermNote(wording.TermShield)
		note.Title, note.General = say.Text("Shield %s", say.Exact(fighter.Shield)), false
		notes = append(slices.DeleteFunc(notes, func(n ui.Note) bool { return n.Body == note.Body }), note)
	}
	for _, stack := range fighter.Statuses {
		note := s.session.StackNote(stack)
		note.General = true // its chip has the same tip
		notes = append(notes, note)
	}
	notes = append(notes, s.session.CounterNotes(s.tokensOf(who).counters...)...)
	if who == engine.Keeper {
		return append(notes, s.pending.notes()...)
	}
	for _, note := range s.session.EnemyRules(fighter.Enemy) {
		if !slices.ContainsFunc(notes, func(n ui.Note) bool { return n.Body == note.Body }) {
			notes = append(notes, note)
		}
	}
	return notes
}

func (s *fight) energyNotes() []ui.Note {
	notes := []ui.Note{tips.TermNote(wording.TermEnergy)}
	if start := s.lastEvent(engine.TurnStarted, engine.Keeper); start != nil && start.Ledger != nil {
		notes = append(notes, ui.Note{Title: say.Text("Why %d this turn", start.Total), Body: start.Ledger.String()})
	}
	return notes
}

// aimNotes explains what picking one enemy does to the keeper, to it, and to the others.
func (s *fight) aimNotes(a *aim) []ui.Note {
	target := a.command.Target
	notes := slices.Concat(s.harmNotes(a.preview), tips.AccountNotes(a.preview.Fighters[target].Damage))
	var others []string
	for _, who := range s.standing() {
		if words := s.outcomeWords(who, &a.preview.Fighters[who]); words != "" && who != target && who != engine.Keeper {
			others = append(others, words)
		}
	}
	if len(others) > 0 {
		notes = append(notes, ui.Note{Title: say.Text("The others"), Body: say.Sentences(others...)})
	}
	notes = append(notes, s.fighterNotes(target)...)
	for _, note := range s.newStatusNotes(a.preview) {
		if !slices.ContainsFunc(notes, func(n ui.Note) bool { return n.Body == note.Body }) {
			notes = append(notes, note)
		}
	}
	return notes
}

// intentLedgerNotes explains an intent's numbers, and gives the move as it is written where that says more.
func (s *fight) intentLedgerNotes(intent *engine.Intent) []ui.Note {
	notes := tips.LedgerNotes(intent.Ledgers...)
	effects := intent.Move.Effects
	unexplained := len(intent.Effects) != len(effects)
	for i := 0; i < len(effects) && !unexplained; i++ {
		e, settled := &effects[i], &intent.Effects[i]
		unexplained = e.If != nil || e.Per != nil || e.Times != settled.Times ||
			intent.Ledgers[i] == nil && (e.Amount != settled.Amount || e.UpTo != settled.UpTo)
	}
	if unexplained {
		notes = append(notes, ui.Note{Title: say.Text("The move itself"), Body: wording.Effects(effects, nil).String()})
	}
	return notes
}

// harmNotes itemises the HP that a command would cost the keeper.
func (s *fight) harmNotes(p *engine.Preview) []ui.Note {
	keeper := &p.Fighters[engine.Keeper]
	if len(keeper.Damage.Parts) == 0 {
		return nil
	}
	lines := tips.PartLines(keeper.Damage)
	if keeper.Blocked.Max > 0 {
		lines = append(lines, say.Text("Your shield: %s", minus(keeper.Blocked)))
	}
	return []ui.Note{{Title: say.Text("You take %s", phrase.Span(keeper.Unblocked)), Body: strings.Join(lines, "\n")}}
}

func minus(r engine.Range) string {
	if r.Exact() {
		return "−" + phrase.Span(r)
	}
	return "−(" + phrase.Span(r) + ")"
}

// endTurnNotes itemises what End turn would cost.
func (s *fight) endTurnNotes() []ui.Note {
	if s.endCost == nil {
		return nil
	}
	keeper, after := &s.session.View.Fighters[engine.Keeper], &s.endCost.Fighters[engine.Keeper]
	body := say.Text("You would go from %d HP to %s.", keeper.HP, phrase.Span(after.HP))
	if after.HP == tips.Exactly(keeper.HP) {
		body = say.Text("You would stay at %d HP.", keeper.HP)
	}
	if after.HP.Max > keeper.HP-after.Harm.Min {
		body = say.Sentences(body, say.Text("That counts what you would heal."))
	}
	for who := engine.Keeper + 1; who < len(s.session.View.Fighters); who++ {
		if enemy := &s.session.View.Fighters[who]; enemy.HP > 0 && s.endCost.Fighters[who].HP.Max == 0 {
			body = say.Sentences(body, goneWords(enemy, enemy.Enemy.Title, &s.endCost.Fighters[who]))
		}
	}
	return append([]ui.Note{{Title: say.Text("If you end the turn now"), Body: body}}, s.harmNotes(s.endCost)...)
}

func (s *fight) handNotes(card engine.Card) []ui.Note {
	var notes []ui.Note
	if why := s.obstacleTo(card); why != "" {
		notes = append(notes, ui.Note{Title: s.handFace(card).Why(), Body: why})
	}
	if view := s.session.PlayView(card.UID); view != nil {
		if view.Cost.Ledger != nil {
			notes = append(notes, ui.Note{Title: say.Text("Why it costs %d", view.Cost.Result), Body: view.Cost.Ledger.String()})
		}
		notes = append(notes, tips.LedgerNotes(view.Ledgers...)...)
	}
	return append(notes, s.session.FaceNotes(s.handFace(card))...)
}

// lastEvent finds the latest event of a kind that happened to a fighter in this room.
func (s *fight) lastEvent(kind engine.EventKind, who int) *engine.Event {
	for i := len(s.session.Log) - 1; i >= 0; i-- {
		if e := &s.session.Log[i]; e.Kind == kind && e.Fighter == who {
			return e
		}
	}
	return nil
}

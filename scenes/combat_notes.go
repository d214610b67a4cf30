package scenes

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// fighterLabel says all that is shown of a fighter, for a reader who cannot see it.
func (s *combatScene) fighterLabel(who int) string {
	fighter := &s.shown().Fighters[who]
	facts := []string{say.Text("%s, %d of %d HP", s.fighterInfo(who).Title, fighter.HP, fighter.MaxHP)}
	if fighter.Shield > 0 {
		facts = append(facts, say.Text("%d shield", fighter.Shield))
	}
	for _, stack := range fighter.Statuses {
		facts = append(facts, stackTitle(stack))
	}
	if intent := s.intentOf(who); intent != nil {
		return say.Text("%s. Next: %s", say.List(facts...), intent.Text)
	}
	return say.Text("%s.", say.List(facts...))
}

// aimLabel says whom a play is aimed at, and what would come of it.
func (s *combatScene) aimLabel(a *aim, name string) string {
	parts := []string{say.Text("Play on %s.", name)}
	for _, who := range s.standing() {
		parts = append(parts, s.outcomeWords(who, &a.preview.Fighters[who]))
	}
	if s.selectedAim() == content.AimEnemy {
		parts = append(parts, say.Text("Now: %s", s.fighterLabel(a.command.Target)))
	}
	return say.Sentences(parts...)
}

// outcomeWords is a sentence for how a preview changes a fighter, or empty if it does not.
func (s *combatScene) outcomeWords(who int, o *engine.Outcome) string {
	fighter, name := &s.shown().Fighters[who], s.fighterInfo(who).Title
	if o.HP.Max == 0 {
		return say.Text("%s dies.", name)
	}
	var changes []string
	if o.HP != exactly(fighter.HP) {
		changes = append(changes, say.Text("%s HP", span(o.HP)))
	}
	if o.Shield != exactly(fighter.Shield) {
		changes = append(changes, say.Text("%s shield", span(o.Shield)))
	}
	for _, status := range o.Statuses {
		changes = append(changes, say.Text("%s %s", span(status.Stacks), status.Def.Title))
	}
	if len(changes) == 0 {
		return ""
	}
	return say.Text("%s will have %s.", name, say.List(changes...))
}

func (s *combatScene) fighterNotes(who int) []ui.Note {
	fighter, info := &s.shown().Fighters[who], s.fighterInfo(who)
	notes := []ui.Note{{Title: say.Text("%s, %d of %d HP", info.Title, fighter.HP, fighter.MaxHP), Body: info.Description}}
	if i := slices.IndexFunc(s.barred, func(b barredEnemy) bool { return b.who == who }); i >= 0 {
		notes = append(notes, ui.Note{Title: say.Text("Not a target"), Body: s.barred[i].why})
	}
	if len(s.aims) == 1 && s.selectedAim() != content.AimEnemy && who != engine.Keeper { // the ledger has room for only one of them
		notes = slices.Concat(s.harmNotes(s.aims[0].preview), accountNotes(s.aims[0].preview.Fighters[who].Damage), notes)
	}
	if arrival := s.lastEvent(engine.Arrived, who); arrival != nil && arrival.Ledger != nil {
		notes = append(notes, ui.Note{Title: say.Text("Why %d max HP", arrival.Amount), Body: arrival.Ledger.String()})
	}
	if who != engine.Keeper && fighter.Enemy.Minion {
		notes = append(notes, termNote(wording.TermMinion))
	}
	if intent := s.intentOf(who); intent != nil {
		notes = append(notes, ui.Note{Title: say.Text("Next: %s", intent.Title), Icon: paint.Scenery("word_intent"), Body: intent.Text})
		effects := intent.Move.Effects
		notes = slices.Concat(notes, s.intentWorking(intent), s.glossary(content.Mentions(effects)), ruleNotes(effects), s.givenCards(effects))
	}
	if fighter.Shield > 0 {
		note := termNote(wording.TermShield)
		note.Title = say.Text("Shield %d", fighter.Shield)
		notes = append(slices.DeleteFunc(notes, func(n ui.Note) bool { return n.Body == note.Body }), note)
	}
	for _, stack := range fighter.Statuses {
		notes = append(notes, s.stackNote(stack))
	}
	return notes
}

// lastEvent finds the latest event of a kind that happened to a fighter in this room.
func (t *table) lastEvent(kind engine.EventKind, who int) *engine.Event {
	for i := len(t.log) - 1; i >= 0; i-- {
		if e := &t.log[i]; e.Kind == kind && e.Fighter == who {
			return e
		}
	}
	return nil
}

func (s *combatScene) energyNotes() []ui.Note {
	notes := []ui.Note{termNote(wording.TermEnergy)}
	if start := s.lastEvent(engine.TurnStarted, engine.Keeper); start != nil && start.Ledger != nil {
		notes = append(notes, ui.Note{Title: say.Text("Why %d this turn", start.Total), Body: start.Ledger.String()})
	}
	return notes
}

// aimNotes explains what picking one enemy does to the keeper, to it, and to the others.
func (s *combatScene) aimNotes(a *aim) []ui.Note {
	target := a.command.Target
	notes := slices.Concat(s.harmNotes(a.preview), accountNotes(a.preview.Fighters[target].Damage))
	var others []string
	for _, who := range s.standing() {
		if words := s.outcomeWords(who, &a.preview.Fighters[who]); words != "" && who != target && who != engine.Keeper {
			others = append(others, words)
		}
	}
	if len(others) > 0 {
		notes = append(notes, ui.Note{Title: say.Text("The others"), Body: say.Sentences(others...)})
	}
	return append(notes, s.fighterNotes(target)...)
}

// intentWorking explains an intent's numbers, and gives the move as it is written where that says more.
func (s *combatScene) intentWorking(intent *engine.Intent) []ui.Note {
	notes := ledgerNotes(intent.Ledgers...)
	effects := intent.Move.Effects
	unexplained := len(intent.Effects) != len(effects)
	for i := 0; i < len(effects) && !unexplained; i++ {
		e, settled := &effects[i], &intent.Effects[i]
		unexplained = e.If != nil || e.Per != content.PerNothing || e.Times != settled.Times ||
			intent.Ledgers[i] == nil && (e.Amount != settled.Amount || e.UpTo != settled.UpTo)
	}
	if unexplained {
		notes = append(notes, ui.Note{Title: say.Text("The move itself"), Body: wording.Effects(effects, nil).String()})
	}
	return notes
}

// harmNotes itemises the HP that a command would cost the keeper.
func (s *combatScene) harmNotes(p *engine.Preview) []ui.Note {
	keeper := &p.Fighters[engine.Keeper]
	if len(keeper.Damage.Parts) == 0 {
		return nil
	}
	lines := partLines(keeper.Damage)
	if keeper.Blocked.Max > 0 {
		lines = append(lines, say.Text("Your shield: %s", minus(keeper.Blocked)))
	}
	return []ui.Note{{Title: say.Text("You take %s", span(keeper.Unblocked)), Body: strings.Join(lines, "\n")}}
}

func minus(r engine.Range) string {
	if r.Exact() {
		return "−" + span(r)
	}
	return "−(" + span(r) + ")"
}

// endTurnNotes itemises what End turn would cost.
func (s *combatScene) endTurnNotes() []ui.Note {
	if s.endCost == nil {
		return nil
	}
	keeper, after := &s.view.Fighters[engine.Keeper], &s.endCost.Fighters[engine.Keeper]
	body := say.Text("You would go from %d HP to %s.", keeper.HP, span(after.HP))
	if after.HP == exactly(keeper.HP) {
		body = say.Text("You would stay at %d HP.", keeper.HP)
	}
	if after.HP.Max > keeper.HP-after.Harm.Min {
		body = say.Sentences(body, say.Text("That counts what you would heal."))
	}
	for who := engine.Keeper + 1; who < len(s.view.Fighters); who++ {
		if enemy := &s.view.Fighters[who]; enemy.HP > 0 && s.endCost.Fighters[who].HP.Max == 0 {
			body = say.Sentences(body, say.Text("%s dies.", enemy.Enemy.Title))
		}
	}
	return append([]ui.Note{{Title: say.Text("If you end the turn now"), Body: body}}, s.harmNotes(s.endCost)...)
}

func (s *combatScene) handNotes(card engine.Card) []ui.Note {
	var notes []ui.Note
	if view := s.playView(card.UID); view != nil {
		if view.Cost.Ledger != nil {
			notes = append(notes, ui.Note{Title: say.Text("Why it costs %d", view.Cost.Result), Body: view.Cost.Ledger.String()})
		}
		notes = append(notes, ledgerNotes(view.Ledgers...)...)
	}
	return append(notes, s.cardNotes(card)...)
}

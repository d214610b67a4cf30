package workshop

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// sandboxSetup is how the author has asked for cards to be tried.
type sandboxSetup struct {
	asPane, tempered   bool
	encounter, lantern string
	fights             int
}

// encounter returns the one that was picked, or else an easy one of the first act. It is nil only if there are none.
func (w *Workshop) encounter() *content.Encounter {
	all := w.draft.Library.Encounters
	if len(all) == 0 {
		return nil
	}
	i := slices.IndexFunc(all, func(e *content.Encounter) bool { return e.ID == w.sandbox.encounter })
	if i < 0 {
		i = slices.IndexFunc(all, func(e *content.Encounter) bool { return e.Act == w.draft.Library.Acts[0] && e.Tier == content.EasyTier })
	}
	return all[max(0, i)]
}

// lantern returns the one that was picked, or else the first. It is nil only if there are none.
func (w *Workshop) lantern() *content.Lantern {
	all := w.draft.Library.Lanterns
	if len(all) == 0 {
		return nil
	}
	return all[max(0, slices.IndexFunc(all, func(l *content.Lantern) bool { return l.ID == w.sandbox.lantern }))]
}

// fixture sets the card among its keeper's starting deck: in the opening hand, or as the only pane.
func (w *Workshop) fixture() (engine.Fixture, error) {
	lib := w.draft.Library
	if w.card() == nil || w.encounter() == nil || len(lib.Keepers) == 0 {
		return engine.Fixture{}, errors.New("a fight needs a card, a keeper and an encounter")
	}
	keeper, tried := cmp.Or(w.card().Keeper, lib.Keepers[0]), []string{w.card().ID}
	if w.sandbox.tempered && w.card().CanTemper {
		tried[0] += "+"
	}
	f := engine.Fixture{Setup: engine.Setup{Seed: "workshop-" + strconv.Itoa(w.sandbox.fights), Keeper: keeper.ID}, Hand: tried}
	if l := w.lantern(); l != nil {
		f.Lantern = l.ID
	}
	if w.sandbox.asPane && w.card().HasPane() {
		f.Hand, f.Panes = nil, tried
	}
	for i, card := range keeper.Deck {
		if i%2 == 0 && len(f.Hand) < engine.TurnHand { // every other card, since a deck lists like ones together
			f.Hand = append(f.Hand, card.ID)
		} else {
			f.Draw = append(f.Draw, card.ID)
		}
	}
	for _, enemy := range w.encounter().Enemies {
		f.Enemies = append(f.Enemies, enemy.ID)
	}
	return f, nil
}

// mayTry reports whether the definition that is picked can be tried out.
func (w *Workshop) mayTry() bool { return w.card() != nil }

func (w *Workshop) tryIt() { w.host.Open(&sandboxDialog{w}) }

func (w *Workshop) fight() {
	w.sandbox.fights++
	var run *engine.Run
	var events []engine.Event
	fixture, err := w.fixture()
	if err == nil {
		run, events, err = engine.NewFight(w.draft.Library, fixture)
	}
	if err != nil {
		w.host.Toasts().Warn(phrase.Sentence(err.Error()))
		return
	}
	w.host.Play(play.Sandbox(w.draft.Library, run, fixture.Setup), events)
}

// EndFight goes back to the workshop once the fight is over.
func (w *Workshop) EndFight(view *engine.View, phase engine.Phase) {
	w.show()
	if phase == engine.Lost {
		w.host.Toasts().Tell("The fight was lost.")
	} else {
		keeper := view.Fighters[engine.Keeper]
		w.host.Toasts().Tell("The fight was won, with " + phrase.Number(keeper.HP) + " of " + phrase.Number(keeper.MaxHP) + " HP left.")
	}
}

// FightButtons stand in the pause menu for those that leave a run.
func (w *Workshop) FightButtons() []ui.Button {
	return []ui.Button{
		{Control: ui.Control{ID: "again", Label: "Fight again", Tap: w.fight}},
		{Control: ui.Control{ID: "workshop", Label: "Back to the workshop", Tap: w.show}},
	}
}

// A sandboxDialog sets up a sandbox fight.
type sandboxDialog struct{ *Workshop }

func (d *sandboxDialog) Build(f *ui.Frame) {
	rows := 3.0
	if d.lantern() != nil {
		rows++
	}
	r := widget.Window(d.host, f, "Sandbox fight", min(380, f.Safe.W-48), rows*(fieldRow+cellGap)+56)
	footer := r.CutBottom(48)
	row := func(label string) geom.Rect {
		cell := r.CutTop(fieldRow+cellGap).Inset(0, 4)
		f.Text(label, theme.Small, cell.CutLeft(64), paint.Left, paint.Mist)
		return cell
	}
	d.buildEither(f, row("As a"), &d.sandbox.asPane, d.card() != nil && d.card().HasPane(), "play", "pane")
	d.buildEither(f, row("Form"), &d.sandbox.tempered, d.card() != nil && d.card().CanTemper, "plain", "tempered")
	if e := d.encounter(); e != nil {
		f.Button(ui.Button{Control: ui.Control{ID: "encounter", Label: e.Title, Rect: row("Against"), Tap: d.pickEncounter}})
	}
	if l := d.lantern(); l != nil {
		f.Button(ui.Button{Control: ui.Control{ID: "lantern", Label: l.Title, Rect: row("Lantern"), Tap: d.pickLantern}})
	}
	widget.AddRow(f, footer, 170, []ui.Button{
		widget.CloseButton(d.host, "Cancel", ui.NoKey),
		{Look: ui.Bright, Control: ui.Control{ID: "confirm", Label: "Fight", Primary: true, Tap: d.fight}},
	})
}

// buildEither offers two words, of which the second sets a flag and may not be possible.
func (d *sandboxDialog) buildEither(f *ui.Frame, r geom.Rect, flag *bool, possible bool, words ...string) {
	for i, cell := range r.Row(2, r.W, cellGap) {
		second := i == 1
		f.Button(ui.Button{Control: ui.Control{ID: words[i], Label: phrase.Capital(words[i]), Rect: cell, Disabled: second && !possible, Tap: func() { *flag = second }}})
		if second == (*flag && possible) {
			f.Stroke(cell, 9, 2.5, paint.Gold)
			f.Dot(geom.Pt(cell.X+12, cell.Centre().Y), 4, paint.Gold)
		}
	}
}

func (d *sandboxDialog) pickEncounter() {
	lib := d.draft.Library
	var options []option
	for _, e := range lib.Encounters {
		options = append(options, option{id: e.ID, label: e.Title, art: lib.Motif(e.Enemies[0].Icon), then: func() { d.sandbox.encounter = e.ID }})
	}
	d.openPicker("Against", options, slices.Index(lib.Encounters, d.encounter()))
}

func (d *sandboxDialog) pickLantern() {
	lib := d.draft.Library
	var options []option
	for _, l := range lib.Lanterns {
		options = append(options, option{id: l.ID, label: l.Title, art: lib.Motif(l.Icon), then: func() { d.sandbox.lantern = l.ID }})
	}
	d.openPicker("Lantern", options, slices.Index(lib.Lanterns, d.lantern()))
}

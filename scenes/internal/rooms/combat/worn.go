package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// wornRects places an enemy's n panes in a row across its hem, or over its intent if that is there.
func wornRects(st stand, n int) []geom.Rect {
	const gap, aspect = 2, 1.3
	room := min(st.status.W-4, max(st.figure.W, st.bar.W))
	width := min(geom.Clamp(st.figure.H*0.2, 24, 40), room/float64(n)-gap)
	row := geom.Around(st.figure.Centre(), float64(n)*(width+gap)-gap, width*aspect)
	if row.Y = st.figure.Bottom() - row.H; !row.Intersect(st.intent).Empty() {
		row.Y = st.intent.Y - row.H
	}
	return row.Row(n, width, gap)
}

// buildWorn draws the panes that an enemy wears. A preview, which may be nil, fades those that it would shed and adds those that it would put on.
func (s *fight) buildWorn(f *ui.Frame, st stand, who int, outcome *engine.Outcome) {
	board := s.session.Shown()
	worn, turn := board.Fighters[who].Worn, board.Turn
	var coming, going []engine.Card
	if outcome != nil && s.selected != (selection{}) {
		coming, going = outcome.PutsOn, outcome.Sheds
	}
	if len(worn)+len(coming) == 0 {
		return
	}
	rects := wornRects(st, len(worn)+len(coming))
	for i, pane := range worn {
		f.Explain(ui.ID(ui.ID("worn", who), i), rects[i], func() []ui.Note { return s.session.WornNotes(worn, i, turn) })
		shown, state := s.wornPane(pane.Card), engine.WornStateOf(worn, i, turn)
		shown.Flare = s.figures[who].glowOf(&pane.Def.Info)
		if state == engine.WornWaiting {
			shown.Shutter = 1
		}
		shown.Dark = state == engine.WornUseless || state == engine.WornOutranked
		shown.Draw(f.Canvas, rects[i], f.Ambient())
		if slices.Contains(going, pane.Card) {
			f.Outline(paint.Arch, rects[i], 3, paint.Mint)
			f.Shape(paint.Triangle, rects[i].Within(16, 14), paint.White, paint.Mint)
		} else if state == engine.WornWorks {
			f.Outline(paint.Arch, rects[i], 2, paint.Rose)
		}
	}
	for i, card := range coming {
		r := rects[len(worn)+i]
		f.Window(s.session.Art(&card.Def.Info), r, paint.White.Alpha(0.45+0.3*f.Pulse()))
		f.Outline(paint.Arch, r, 2, paint.Lilac)
	}
}

func (s *fight) wornPane(card engine.Card) lantern.Pane {
	card.Spent = 0 // what is spent for the keeper's run is not for the wearer
	return lantern.Pane{Pane: engine.Pane{Card: card}, Art: s.session.Art(&card.Def.Info)}
}

// wornPlace is where an enemy wears a card, or the enemy itself if it does not.
func (s *fight) wornPlace(who int, uid engine.UID) place {
	if i := slices.IndexFunc(s.session.Shown().Fighters[who].Worn, func(p engine.WornPane) bool { return p.UID == uid }); i >= 0 {
		return place{onWorn, who*content.MostWorn + i}
	}
	return place{onFighter, who}
}

func (s *fight) locateWorn(l *frameLayout, p place) geom.Rect {
	who, i := p.index/content.MostWorn, p.index%content.MostWorn
	if st, ok := l.stands[who]; ok && i < len(s.session.Shown().Fighters[who].Worn) {
		return wornRects(st, len(s.session.Shown().Fighters[who].Worn))[i]
	}
	return s.locate(l, place{onFighter, who})
}

func (s *fight) wornNotes(who int) (notes []ui.Note) {
	board := s.session.Shown()
	for i := range board.Fighters[who].Worn {
		notes = append(notes, s.session.WornNote(board.Fighters[who].Worn, i, board.Turn))
	}
	return notes
}

// intentWords is all that an intent says: the move, and then what each worn pane will do.
func intentWords(intent *engine.Intent) string {
	words := intent.Text
	for _, pane := range intent.Worn {
		words = say.Sentences(words, say.Text("Its %s pane: %s", pane.Card.Title(), pane.Text))
	}
	return words
}

// wearingWords has a sentence for each pane that an outcome would put on an enemy or take off it.
func wearingWords(name string, o *engine.Outcome) (putsOn, sheds []string) {
	for _, card := range o.PutsOn {
		putsOn = append(putsOn, say.Text("%s will wear %s: %s", name, card.Title(), tips.WornText(card)))
	}
	for _, card := range o.Sheds {
		sheds = append(sheds, say.Text("%s will shed %s.", name, card.Title()))
	}
	return putsOn, sheds
}

// namer returns the intent that is to steal or mimic a pane, or nil.
func (s *fight) namer(uid engine.UID) *engine.Intent {
	if i := slices.IndexFunc(s.intents, func(i engine.Intent) bool { return i.Pane.UID == uid && !i.Lapses }); i >= 0 && s.intents[i].Fighter < len(s.session.Shown().Fighters) {
		return &s.intents[i]
	}
	return nil
}

// namingWords is a sentence for what an enemy means to do with a pane, or "".
func (s *fight) namingWords(pane engine.Pane) string {
	switch intent := s.namer(pane.UID); {
	case intent == nil:
		return ""
	case intent.Move.Names.Mimics:
		return say.Text("%s will mimic %s, unless you break it.", s.fighterInfo(intent.Fighter).Title, pane.Title())
	default:
		return say.Text("%s will steal %s, unless you break it.", s.fighterInfo(intent.Fighter).Title, pane.Title())
	}
}

// turnedNotes says what the enemies mean to do with a card of the keeper's, and what they could make of it.
func (s *fight) turnedNotes(pane engine.Pane) []ui.Note {
	var enemies []*content.Enemy
	for _, who := range s.standing() {
		if who != engine.Keeper {
			enemies = append(enemies, s.session.Shown().Fighters[who].Enemy)
		}
	}
	notes := tips.TurnedNotes(pane.Card, enemies)
	if words := s.namingWords(pane); words != "" {
		notes = slices.Insert(notes, 0, ui.Note{Title: say.Text("It is marked"), Icon: paint.Scenery("word_intent"), Body: words})
	}
	return notes
}

// animateWearing tells an event of a pane that an enemy puts on, mimics or gives up.
func (s *fight) animateWearing(e *engine.Event) {
	at, slot := place{onFighter, e.Fighter}, s.panePlace(e.Card.UID)
	caption := func(at place, word string, colour paint.Colour) {
		s.fx.ShowCaption(at, fx.Caption{Word: word, Colour: colour, Size: 20})
	}
	if e.Kind == engine.PaneWorn || e.Kind == engine.PaneStolen {
		s.fx.Show(s.wornPlace(e.Fighter, e.Card.UID), fx.Animation{Look: fx.Mend, Colour: paint.Lilac})
	}
	if e.Kind == engine.PaneStolen {
		s.fx.Jolt(0.4)
		s.fx.Show(slot, fx.Animation{Look: fx.Slash, Colour: paint.Rose})
		caption(slot, say.Text("Stolen"), paint.Rose)
	}
	if e.Kind == engine.PaneReturned {
		s.fx.Show(slot, fx.Animation{Look: fx.Mend, Colour: paint.Mint})
		caption(slot, say.Text("Returned"), paint.Mint)
	}
	if e.Kind == engine.PaneMimicked {
		s.fx.Show(slot, fx.Animation{Look: fx.Ripple, Colour: paint.Lilac})
		s.fx.Show(at, fx.Animation{Look: fx.Stamp, Colour: paint.Lilac, Icon: s.session.Art(&e.Card.Def.Info)})
	}
	if e.Kind == engine.PaneShed {
		caption(at, say.Text("Sheds %s", e.Card.Title()), paint.Mint)
	}
}

package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A stake is one effect of an event's option, as it is taken in at a glance.
type stake struct {
	text  string
	glyph paint.Art
	look  stakeLook
}

type stakeLook struct {
	sign   string
	colour paint.Colour
}

var (
	bearingLooks = [...]stakeLook{content.Gamble: {"?", paint.Lilac}, content.Gain: {"+", paint.Mint}, content.Cost: {"−", paint.Rose}}
	// refusalLook is not that of an effect, but of why the option cannot be taken.
	refusalLook = stakeLook{"×", paint.Rose}
)

// verbSigns has the scenery that pictures each effect that an event can have.
var verbSigns = map[content.Verb]string{
	content.DoHeal:          "sign_hp",
	content.DoLoseHP:        "sign_hp",
	content.DoGold:          "sign_gold",
	content.DoLoseGold:      "sign_gold",
	content.DoAddCard:       "sign_card",
	content.DoMaxHP:         "sign_max_hp",
	content.DoLoseMaxHP:     "sign_max_hp",
	content.DoOil:           "sign_oil",
	content.DoOffer:         "sign_cards",
	content.DoCopyCard:      "sign_cards",
	content.DoRemoveCard:    "sign_remove",
	content.DoTemperCard:    "sign_temper",
	content.DoSlot:          "sign_slot",
	content.DoSetCard:       "word_pane",
	content.DoTransformCard: "sign_transform",
}

func stakesOf(effects []content.Effect) []stake {
	stakes := make([]stake, len(effects))
	for i := range effects {
		e, s := &effects[i], &stakes[i]
		s.text, s.look = wording.Effects(effects[i:i+1], nil).String(), bearingLooks[e.Bearing()]
		if sign, ok := verbSigns[e.Do]; ok {
			s.glyph = paint.Scenery(sign)
		}
		if e.Card != nil && e.Bearing() == content.Cost {
			s.glyph = paint.Scenery("word_curse")
		}
	}
	return stakes
}

// indent is the room that a stake's sign and glyph take.
func (s stake) indent(font typeset.Font) float64 {
	if s.glyph == nil {
		return font.Size
	}
	return font.Size*2.3 + 4
}

// flowStakes places stakes along lines of a width, from the origin, and returns the height of them all.
func flowStakes(stakes []stake, font typeset.Font, width float64) (places []geom.Rect, height float64) {
	const gap, air = 14, 4
	var at geom.Point
	for _, s := range stakes {
		indent := s.indent(font)
		w := min(width, indent+font.Width(s.text)+2)
		if at.X+w > width {
			at = geom.Pt(0, height)
		}
		r := geom.R(at.X, at.Y, w, font.Height(s.text, w-indent)+air)
		places, height, at.X = append(places, r), max(height, r.Bottom()), r.Right()+gap
	}
	return places, height
}

func (s stake) draw(f *ui.Frame, font typeset.Font, r geom.Rect, dim bool) {
	look, tint := s.look, paint.White
	if dim && s.look != refusalLook {
		look.colour, tint = paint.Slate.Mix(paint.Mist, 0.45), paint.Grey(0.5)
	}
	large := f.Large(font)
	signs := r.CutLeft(s.indent(large))
	signs.H = large.Leading() + 4
	f.Text(look.sign, typeset.Bold.At(font.Size+2), signs.CutLeft(large.Size*0.85), paint.Left, look.colour)
	if s.glyph != nil {
		f.Motif(s.glyph, signs.CutLeft(large.Size*1.45), tint)
	}
	f.Paragraph(s.text, font, r, paint.Left, look.colour)
}

// effectNotes explains every card and keyword that effects name.
func (l lore) effectNotes(effects []content.Effect) []ui.Note {
	var notes []ui.Note
	add := func(more ...ui.Note) {
		for _, note := range more {
			if !slices.ContainsFunc(notes, func(n ui.Note) bool { return n.Title == note.Title && n.Body == note.Body }) {
				notes = append(notes, note)
			}
		}
	}
	for i := range effects {
		if def := effects[i].Card; def != nil {
			add(l.cardSummary(def)...)
		}
		if term := wording.EventTerm(effects[i].Do); term != wording.NoTerm {
			add(ui.Note{Title: term.Name(), Icon: paint.Scenery(verbSigns[effects[i].Do]), Body: term.Meaning()})
		}
	}
	add(l.glossary(content.Mentions(effects))...)
	return notes
}

// cardSummary tells both faces of a card that is not in view, and explains its words.
func (l lore) cardSummary(def *content.Card) []ui.Note {
	play := &def.Plain.Play
	body := say.Sentences(say.Text("%s. Costs %d.", wording.Kind(play), play.Cost), wording.Play(play, nil).String())
	return append([]ui.Note{{Title: def.Title, Icon: l.art(&def.Info), Body: body}}, l.cardNotes(engine.Card{Def: def})...)
}

// givenCards explains, in brief, the cards that effects would give the player.
func (lore) givenCards(effects []content.Effect) []ui.Note {
	var notes []ui.Note
	for i := range effects {
		if def := effects[i].Card; def != nil {
			play := &def.Plain.Play
			notes = append(notes, ui.Note{Title: def.Title, Body: say.Sentences(say.Text("Costs %d.", play.Cost), wording.Play(play, nil).String())})
			if effects[i].Do == content.DoAddCard { // it stays, and so can be set
				notes = append(notes, ui.Note{Title: say.Text("As a pane"), Body: wording.Passive(&def.Plain.Pane, 1)})
			}
		}
	}
	return notes
}

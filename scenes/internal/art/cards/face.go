// Package cards draws cards: whole, as a plaque that lies on its side, as a row
// of a list, as a small tile, and as a pane of the lantern.
package cards

import (
	"cmp"
	"encoding/binary"
	"reflect"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// A Face is a card as it is to be shown.
type Face struct {
	Card engine.Card
	Art  paint.Art
	Cost int64
	Live wording.Live
	// Keywords are all that it has now, and Gains those, with the tags, that are not printed.
	Keywords content.Keywords
	Gains    []Gain
	Counters []engine.CounterValue
	Changes  []engine.Change
	// Refusal is why the card cannot be played now.
	Refusal engine.Reason
	// Lit gives it the bright rim of a selected card.
	Lit bool
	// Wordy gives the room of a plaque's picture to its text.
	Wordy bool
	Fit   Fit
}

// Printed returns a card as it stands outside a fight.
func Printed(lib *content.Library, card engine.Card) Face {
	play := &card.Faces().Play
	return Face{Card: card, Art: lib.Motif(card.Def.Icon), Cost: play.Cost, Keywords: play.Has, Counters: engine.Marks{}.OnCard(card)}
}

// InHand returns the face with the numbers and the refusal that the engine gives it now.
func (f Face) InHand(view *engine.PlayView) Face {
	f.Cost, f.Live, f.Refusal = view.Cost.Result, view.Live(), view.Refusal
	f.granted(view)
	return f
}

func (f Face) play() *content.Play { return &f.Card.Faces().Play }

func (f Face) paneText() string { return wording.Pane(f.Card.Faces()) }

// Label says all that the face shows, for a reader who cannot see it.
func (f Face) Label() string {
	name := say.Text("%s, cost %s.", f.Card.Title(), f.costText())
	switch {
	case f.Keywords.Has(content.Unplayable):
		name = say.Text("%s.", f.Card.Title())
	case f.costChange() != 0:
		name = say.Text("%s, cost %d, usually %d.", f.Card.Title(), f.Cost, f.play().Cost)
	}
	label := say.Sentences(name, say.Text("%s.", wording.Kind(f.play())), f.rules().String(), CounterWords(f.shownCounters()))
	if f.Card.Def.HasPane() {
		label = say.Sentences(label, say.Text("As a pane: %s", f.paneWords()), f.Fit.Remark.Text)
	}
	if f.Refusal != engine.Allowed {
		return say.Text("%s %s.", label, f.Why())
	}
	return label
}

// Why is the refusal as the card shows it.
func (f Face) Why() string { return f.why()[0] }

// refusalWords has the refusals that a card words itself: in full, and short enough for a tile.
var refusalWords = map[engine.Reason][2]say.Phrase{
	engine.NoTarget:    {say.Mark("No target"), say.Mark("no target")},
	engine.Silenced:    {say.Mark("Silenced"), say.Mark("silenced")},
	engine.DeckLocked:  {say.Mark("Deck locked"), say.Mark("locked")},
	engine.AlreadyUsed: {say.Mark("Already used"), say.Mark("used")},
	engine.Unplayable:  {say.Mark("Unplayable"), say.Mark("can't play")},
	engine.Forbidden:   {say.Mark("Forbidden"), say.Mark("barred")},
	engine.Unmet:       {say.Mark("Not now"), say.Mark("not now")},
	engine.NoSuchThing: {say.Mark("Not a choice"), say.Mark("can't pick")},
}

// why returns the refusal in full, and short enough for a tile.
func (f Face) why() [2]string {
	if f.Refusal == engine.NotEnoughEnergy {
		return [2]string{say.Text("Needs %d energy", f.Cost), say.Text("needs %d", f.Cost)}
	}
	if words, ok := refusalWords[f.Refusal]; ok {
		return [2]string{words[0].Text(), words[1].Text()}
	}
	return [2]string{f.Refusal.Label(), f.Refusal.Label()}
}

// Format is a way of drawing a card.
type Format uint8

// The formats.
const (
	Whole Format = iota
	Plaque
	Tile
	Row
)

// overhang is how far the cost gem and the rim may stick out of a card.
const overhang = 10

// A Picture is a card baked at one size.
type Picture struct {
	sprite paint.Sprite
	w, h   float64
}

// Bake draws the face at the given size, or finds it already drawn.
func (f Face) Bake(c paint.Canvas, format Format, w, h float64) Picture {
	return f.BakeOr(Picture{}, c, format, w, h)
}

// BakeOr is Bake, but returns a stand-in if the frame has no time to draw the face.
func (f Face) BakeOr(standIn Picture, c paint.Canvas, format Format, w, h float64) Picture {
	if !c.UsesText() {
		return Picture{}
	}
	name := f.name(format)
	if c.DefersBake(name, w+2*overhang, h+2*overhang, standIn.sprite) {
		return standIn
	}
	return Picture{w: w, h: h, sprite: c.Bake(name, w+2*overhang, h+2*overhang, func(c paint.Canvas) {
		[...]func(paint.Canvas, geom.Rect){f.drawWhole, f.drawPlaque, f.drawTile, f.drawRow}[format](c, geom.R(overhang, overhang, w, h))
	})}
}

// name tells the face from any that looks different. It is wanted for every card in every frame, so it avoids fmt.
func (f Face) name(format Format) string {
	name := append(make([]byte, 0, 96), "card "...)
	name = strconv.AppendBool(strconv.AppendBool(name, f.Card.Tempered), f.Lit)
	name = append(strconv.AppendBool(strconv.AppendBool(name, f.Fit.Unlightable), f.Fit.Dark), f.Fit.Remark.Text...)
	name = strconv.AppendBool(name, f.Wordy)
	for _, n := range [...]int64{
		int64(reflect.ValueOf(f.Card.Def).Pointer()), f.Cost, int64(f.Refusal), int64(format),
		int64(f.Card.Again), int64(f.Keywords), int64(len(f.Counters)), int64(len(f.Gains)),
	} {
		name = binary.AppendVarint(name, n)
	}
	for _, c := range f.Counters {
		name = binary.AppendVarint(binary.AppendVarint(name, int64(reflect.ValueOf(c.Def).Pointer())), c.Value)
	}
	for _, g := range f.Gains {
		name = append(append(name, g.Tag...), 0, byte(g.Keyword), byte(g.Lasts))
	}
	for _, amount := range f.Live {
		name = strconv.AppendBool(append(name, byte(amount.Odds)), amount.Counted)
		name = binary.AppendVarint(binary.AppendVarint(binary.AppendVarint(name, amount.Min), amount.Max), amount.Times)
	}
	return string(name)
}

func (p Picture) padded(r geom.Rect) geom.Rect { return r.Inset(-overhang*r.W/p.w, -overhang*r.H/p.h) }

// Draw draws the picture over r, turned by an angle.
func (p Picture) Draw(c paint.Canvas, r geom.Rect, angle float64, tint paint.Colour) {
	if c.UsesText() {
		c.Sprite(p.sprite, p.padded(r), angle, tint)
	}
}

// Shatter draws the picture flying apart, a fraction t of the way.
func (p Picture) Shatter(c paint.Canvas, r geom.Rect, t float64) {
	if c.Draws() {
		c.Shards(p.sprite, p.padded(r), t)
	}
}

// Draw draws the face to fill r.
func (f Face) Draw(c paint.Canvas, format Format, r geom.Rect, tint paint.Colour) {
	if c.Transcribing() {
		c.Say(f.Label(), r)
		return
	}
	if f.Lit && (format == Plaque || format == Row) {
		c.Glow(r, 9, 16, paint.Amber.Alpha(0.9))
	} else if f.Lit {
		c.ArchGlow(r, paint.Amber)
	}
	f.Bake(c, format, r.W, r.H).Draw(c, r, 0, tint)
}

func (f Face) rim() paint.Colour {
	switch {
	case f.Lit:
		return paint.Gold
	case f.Card.Def.Rarity == content.Rare:
		return paint.Amber
	case f.Card.Def.Rarity == content.Uncommon:
		return paint.RGB(0x7fa8cf)
	case f.play().Type == content.Curse:
		return paint.Slate
	}
	return paint.Brass
}

func (f Face) titleColour() paint.Colour {
	if f.Card.Tempered {
		return paint.Mint
	}
	return paint.Gold
}

func (f Face) artTint() paint.Colour {
	if f.Refusal != engine.Allowed {
		return paint.Grey(0.42)
	}
	return paint.White
}

func (f Face) paper(c paint.Canvas) paint.Colour {
	switch {
	case f.Refusal == engine.Allowed:
		return paint.Parchment
	case c.IsHighContrast():
		return paint.Mist
	}
	return paint.RGB(0xa39c9c)
}

// spans colours the numbers that differ from the printed ones.
func spans(text wording.Text, worse, same, better paint.Colour) []paint.Span {
	list := make([]paint.Span, len(text))
	for i, piece := range text {
		list[i] = paint.Span{Text: piece.Text, Colour: [...]paint.Colour{worse, same, better}[piece.Change+1]}
	}
	return list
}

// costText is what the gem says.
func (f Face) costText() string {
	switch {
	case f.Keywords.Has(content.Unplayable):
		return "–"
	case f.play().CostsAll:
		return cmp.Or(wording.Cost(f.play()), strconv.FormatInt(f.Cost, 10))
	}
	return strconv.FormatInt(f.Cost, 10)
}

// costChange is the sign of the cost's difference from the printed one.
func (f Face) costChange() int {
	if f.play().CostsAll || f.Keywords.Has(content.Unplayable) {
		return 0
	}
	return cmp.Compare(f.Cost, f.play().Cost)
}

func (f Face) drawCost(c paint.Canvas, at geom.Point, size float64) {
	change := f.costChange()
	light, dark := [...]paint.Colour{paint.White, paint.Gold, paint.White}[change+1], [...]paint.Colour{paint.Mint, paint.Amber, paint.Rose}[change+1]
	if change != 0 { // an arrowhead, so that colour is not the only sign
		tip := at.Add(0, size*(0.68-0.1*float64(change)))
		for _, pen := range [...]struct {
			width  float64
			colour paint.Colour
		}{{size*0.1 + 3, paint.Lead}, {size * 0.1, dark}} {
			for _, side := range [...]float64{-1, 1} {
				c.Line(tip, tip.Add(side*size*0.24, size*0.2*float64(change)), pen.width, pen.colour)
			}
		}
	}
	if f.Refusal != engine.Allowed || f.Keywords.Has(content.Unplayable) {
		light, dark = paint.Mist, paint.Slate.Mix(paint.Mist, 0.4)
	}
	c.Gem(at, size, light, dark)
	c.Text(f.costText(), typeset.Bold.At(max(typeset.Smallest, size*0.56)), geom.Around(at, size, size), paint.Centre, paint.Lead)
}

// drawRarity marks an uncommon card with one diamond and a rare with two, so
// that the rim's colour is not the only sign.
func (f Face) drawRarity(c paint.Canvas, at geom.Point) {
	count := map[content.Rarity]int{content.Uncommon: 1, content.Rare: 2}[f.Card.Def.Rarity]
	for _, r := range geom.Around(at, 40, 13).Row(count, 11, 1) {
		c.Shape(paint.Diamond, r, paint.White, f.rim())
		c.Outline(paint.Diamond, r, 1.2, paint.Lead)
	}
}

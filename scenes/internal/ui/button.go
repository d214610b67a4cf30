package ui

import (
	"cmp"
	"strconv"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// Look is how a button is drawn.
type Look uint8

// The looks.
const (
	Plain  Look = iota
	Bright      // the thing to do next
	Danger
	Bare   // text alone, for the top bar
	Chosen // the one in force, of several
	unlit  // disabled
)

// A Button is a control with a label, and perhaps a smaller line under it.
type Button struct {
	Control
	Look   Look
	Detail string
	// Caption, if set, is written in place of a label that says more.
	Caption string
	// Icon, if set, stands to the left of the label.
	Icon paint.Art
	// Unwritten leaves the label off, for a button whose sign is drawn over it.
	Unwritten bool
}

// A glazing is the colours of a look.
type glazing struct{ top, bottom, backlight, ink, faint paint.Colour }

var glazings = [...]glazing{
	Plain:  {paint.RGB(0x45316e), paint.RGB(0x231740), paint.Gloam.Alpha(0.5), paint.Parchment, paint.Mist},
	Bright: {paint.RGB(0xffcf68), paint.RGB(0xe2851f), paint.RGB(0xfff0b0).Alpha(0.75), paint.Lead, paint.RGB(0x4a0a1a)},
	Danger: {paint.RGB(0xc22840), paint.RGB(0x66132f), paint.Flame.Alpha(0.45), paint.White, paint.Parchment},
	Bare:   {ink: paint.Mist, faint: paint.Mist},
	Chosen: {paint.RGB(0x2b62cc), paint.RGB(0x1a2a70), paint.Sky.Alpha(0.4), paint.White, paint.Parchment},
	unlit:  {top: paint.RGB(0x1f1829), bottom: paint.Lead, ink: paint.RGB(0x8a80a0), faint: paint.RGB(0x8a80a0)},
}

// starkGlass is the one flat colour that each look has in high contrast.
var starkGlass = [len(glazings)]paint.Colour{
	Plain: paint.Night, Bright: paint.Gold, Danger: paint.RGB(0x66102a), Bare: paint.Night, Chosen: paint.RGB(0x14287a), unlit: paint.Night,
}

// Button draws a button and adds its control.
func (f *Frame) Button(b Button) {
	title := cmp.Or(b.Caption, b.Label)
	if b.Caption == "" && b.Detail != "" {
		b.Label = say.List(b.Label, b.Detail)
	}
	r, look := b.Rect, b.Look
	if b.Disabled && look != Bare {
		look = unlit
	}
	room := b.room()
	b.legible = !f.Enlarged() || b.Detail == "" && f.Large(b.font()).Width(title) <= room.W
	state := f.Add(b.Control)
	if !f.UsesText() {
		return
	}
	if b.Disabled {
		state = State{}
	}
	if state.Pressed {
		r, room = r.Inset(1, 1).Move(0, 1), room.Move(0, 1.5)
	}
	colours := glazings[look]
	switch {
	case look != Bare:
		f.glaze(look, b.Rect, r, state)
	case b.Disabled:
		colours = glazings[unlit]
	case state.Hot:
		colours.ink = paint.Gold
		f.Light(r.Inset(-8, 0), paint.Amber.Alpha(0.35))
		f.Fill(geom.Around(geom.Pt(r.Centre().X, r.Centre().Y+14), r.W*0.6, 2), 1, paint.Gold)
	}
	if b.Unwritten {
		return
	}
	if b.Icon != nil {
		f.Motif(b.Icon, geom.R(room.X-iconWidth, room.Y, iconWidth, room.H).Within(32, 32), paint.White)
	}
	f.letter(title, b.Detail, b.font(), room, colours)
}

const iconWidth = 34

// room is where a button's words go.
func (b *Button) room() geom.Rect {
	if b.Look == Bare {
		return b.Rect.Inset(2, 0).Within(b.Rect.W, b.Rect.W/3) // so that words in a row grow alike
	}
	r := b.Rect.Inset(geom.Clamp(b.Rect.W/16, 4, 12), 2)
	if b.Icon != nil {
		r.CutLeft(iconWidth)
	}
	return r
}

func (b *Button) font() typeset.Font {
	if b.Look == Bare {
		return typeset.Bold.At(geom.Clamp(b.Rect.W/3.6, 14, 16))
	}
	return typeset.Bold.At(17)
}

// letter writes a button's title over its detail, both as large as there is room for.
func (f *Frame) letter(title, detail string, font typeset.Font, r geom.Rect, colours glazing) {
	if detail == "" {
		f.Text(title, font, r, paint.Centre, colours.ink)
		return
	}
	small := typeset.Bold.At(typeset.Smallest)
	if colours == glazings[Plain] {
		small = typeset.Regular.At(14).Shrunk(detail, r.W)
	}
	percent := max(100, f.TextSize)
	titleHeight := func() float64 { return font.Enlarged(percent).Size + 3 }
	height := func() float64 { return titleHeight() + small.Enlarged(percent).Height(detail, r.W) }
	for percent > 100 && height() > r.H-4 {
		percent -= 5
	}
	r = r.Within(r.W, height())
	f.Text(title, font.Enlarged(percent), r.CutTop(titleHeight()), paint.Centre, colours.ink)
	f.Paragraph(detail, small.Enlarged(percent), r, paint.Centre, colours.faint)
}

// glaze draws a button's glass and frame over r. It is baked at the size of rest.
func (f *Frame) glaze(look Look, rest, r geom.Rect, state State) {
	if !f.Draws() || r.Empty() {
		return
	}
	if f.HighContrast {
		f.glazeStarkly(look, r, state)
		return
	}
	tint := paint.White
	switch {
	case state.Pressed:
		tint = paint.Grey(0.8)
	case state.Hot:
		tint = paint.Grey(1.16)
		f.Glow(r, 7, 12, paint.Amber.Alpha(0.75))
	case look == Bright:
		f.Glow(r, 7, 12, paint.Flame.Alpha(0.5))
	default:
		f.Glow(r.Move(0, 3), 7, 7, paint.Night.Alpha(0.8))
	}
	f.Sprite(f.Bake("button "+strconv.Itoa(int(look)), rest.W, rest.H, func(c paint.Canvas) {
		drawButton(c, look, geom.R(0, 0, rest.W, rest.H))
	}), r, 0, tint)
}

func (f *Frame) glazeStarkly(look Look, r geom.Rect, state State) {
	rim, width := paint.Parchment, 2.0
	switch {
	case look == unlit:
		rim, width = paint.Slate, 1
	case state.Hot:
		rim, width = paint.Amber, 4
	}
	f.Fill(r, 7, starkGlass[look])
	f.Stroke(r, 7, width, rim)
	if look == Chosen {
		drawJewel(f.Canvas, geom.Pt(r.Centre().X, r.Bottom()-5), 10, paint.White)
	}
}

func drawButton(c paint.Canvas, look Look, r geom.Rect) {
	colours, lustre := glazings[look], 0.45
	switch look {
	case Bright, Chosen:
		lustre = 1
	case unlit:
		lustre = 0
	case Plain, Danger, Bare:
	}
	glass := r.Inset(3, 3)
	c.Gradient(glass, 3, colours.top, colours.bottom)
	inside := c.Clipped(glass)
	drawQuarries(inside, glass, min(glass.H, 44), 1)
	inside.Light(geom.Around(glass.Centre().Add(0, glass.H*0.2), glass.W*1.1, glass.H*2), colours.backlight)
	c.Gradient(geom.R(glass.X, glass.Y, glass.W, min(glass.H*0.45, 22)), 3, paint.White.Alpha(0.04+0.14*lustre), paint.White.Alpha(0.01))
	drawBrass(c, r, 7, lustre)
	if r.W >= 130 && look != unlit {
		for _, x := range [...]float64{r.X + 5, r.Right() - 5} {
			drawJewel(c, geom.Pt(x, r.Centre().Y), 13, [...]paint.Colour{Plain: paint.Amber, Bright: paint.Ruby, Danger: paint.Amber, Chosen: paint.Sky}[look])
		}
	}
	if look == Chosen { // so that colour is not the only sign
		drawJewel(c, geom.Pt(r.Centre().X, r.Bottom()-6), 11, paint.Gold)
	}
}

// Package theme names the fonts and the colours that screens share. A screen picks one by its
// role, and sizes type for itself only to fit a space that it has measured. The plain
// hues are paint's palette.
package theme

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// Running text, from the smallest.
var (
	Footnote = typeset.Regular.At(typeset.Smallest)
	Caption  = typeset.Regular.At(14)
	Small    = typeset.Regular.At(15)
	Body     = typeset.Regular.At(16)
	Large    = typeset.Regular.At(17)
	Motto    = typeset.Regular.At(18)
	Lead     = typeset.Regular.At(21)
)

// Labels and numbers, from the smallest.
var (
	Badge       = typeset.Bold.At(typeset.Smallest)
	Tag         = typeset.Bold.At(14)
	Label       = typeset.Bold.At(15)
	Strong      = typeset.Bold.At(16)
	RowTitle    = typeset.Bold.At(17)
	Key         = typeset.Bold.At(19)
	Entry       = typeset.Bold.At(20)
	WideTitle   = typeset.Bold.At(21)
	LargeNumber = typeset.Bold.At(22)
)

// Names and headings, from the smallest.
var (
	TinyName    = typeset.Smallcaps.At(typeset.Smallest)
	SmallName   = typeset.Smallcaps.At(15)
	GroupName   = typeset.Smallcaps.At(16)
	Name        = typeset.Smallcaps.At(17)
	LargeName   = typeset.Smallcaps.At(18)
	Section     = typeset.Smallcaps.At(19)
	OptionTitle = typeset.Smallcaps.At(20)
	Subheading  = typeset.Smallcaps.At(21)
	PanelTitle  = typeset.Smallcaps.At(22)
	Outcome     = typeset.Smallcaps.At(26)
	Headline    = typeset.Smallcaps.At(28)
)

// Inks for text that stands back, from the dimmest.
var (
	Future      = paint.Slate.Mix(paint.Mist, 0.3)
	Placeholder = paint.Slate.Mix(paint.Mist, 0.4)
	Disabled    = paint.Slate.Mix(paint.Mist, 0.45)
	Aside       = paint.Slate.Mix(paint.Mist, 0.55)
	Quiet       = paint.Slate.Mix(paint.Mist, 0.6)
)

// A Fade is the colours at the top and the bottom of a gradient.
type Fade struct{ Top, Bottom paint.Colour }

// The gradients of particular things.
var (
	Health     = Fade{paint.RGB(0xe8455a), paint.RGB(0xa81f3a)}
	HealthRisk = Fade{paint.RGB(0xe09a2c), paint.RGB(0x9c5c14)}
	Shield     = Fade{paint.RGB(0xd6efff), paint.Sky}
	Energy     = Fade{paint.RGB(0xffe9b8), paint.RGB(0xf59a28)}
	Wick       = Fade{paint.RGB(0x6a3014), paint.RGB(0x3a1610)}
	Advice     = Fade{paint.RGB(0x14443e), paint.RGB(0x0e2828)}
	Option     = Fade{paint.RGB(0x33264a), paint.RGB(0x1b1428)}
	OpenTab    = Fade{paint.Ink, paint.RGB(0x5a3426)}
	DawnWall   = Fade{paint.RGB(0x2c1c50), paint.RGB(0xa8485a)}
	DawnFloor  = Fade{paint.RGB(0x6a3048), paint.RGB(0x1b1028)}
)

// The colours of particular things.
var (
	Niche       = paint.RGB(0x35255c)
	ChosenNiche = paint.RGB(0x43246e)
	LaterActRim = paint.RGB(0x7fa8cf)
	BeforeDawn  = paint.RGB(0x100c2a)
	// WhiteHot is a tint that is brighter than white, for a card being tempered.
	WhiteHot = paint.Colour{R: 3, G: 1.7, B: 0.7, A: 1}
)

// A Panel is the corner and the rim of a pane of dark glass.
type Panel struct {
	radius float64
	rim    paint.Colour
}

// The panels.
var (
	TextPanel    = Panel{12, paint.Sepia}
	FactsPanel   = Panel{12, paint.Brass}
	ToolPanel    = Panel{12, paint.Plum}
	RowPanel     = Panel{9, paint.Sepia}
	KeyRowPanel  = Panel{9, paint.Brass}
	ListRowPanel = Panel{10, paint.Plum}
)

// Draw draws the panel over r.
func (p Panel) Draw(f *ui.Frame, r geom.Rect) { f.Panel(r, p.radius, p.rim) }

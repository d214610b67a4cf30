package shop

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// chandlerShown is how much of the chandler's height shows above the counter.
const chandlerShown = 0.79

// A remark is something that the chandler says, and the face that goes with it.
type remark struct {
	lines []say.Phrase
	// face is the scenery that is laid over the chandler's own, if any.
	face string
}

// plainLines has what the keeper of another game's shop says for each remark, who may be no owl and sell no light.
var plainLines = map[*remark]say.Phrase{
	onArriving: say.Mark("Look all you like. I do."), onCardSold: say.Mark("A wise choice, and I would know."),
	onRareSold: say.Mark("Oh, I shall miss it. Briefly."), onOilSold: say.Mark("Save it for a bad moment."),
	onCardRemoved: say.Mark("What card? I saw no card."), onPaneSet: say.Mark("Hold still. There. It suits you."),
	onSlotSold: say.Mark("Room for one more."), onRestocking: say.Mark("I may have more in the back."),
	onTooLittle: say.Mark("I can hear your purse from here."), onTooManyOils: say.Mark("And carry it in what? Your hat?"),
}

func pleased(lines ...say.Phrase) *remark { return &remark{lines, "chandler_pleased"} }

func stern(lines ...say.Phrase) *remark { return &remark{lines, "chandler_stern"} }

var (
	onArriving = &remark{lines: []say.Phrase{
		say.Mark("Open all night. It is all night."),
		say.Mark("Mind the candles. They are stock."),
		say.Mark("The dark has been very good for trade."),
		say.Mark("Look all you like. I do."),
	}}
	onCardSold    = pleased(say.Mark("A wise choice, and I would know."), say.Mark("Hardly cracked at all."), say.Mark("It came from a very good window."))
	onRareSold    = pleased(say.Mark("I had been sitting on that one."), say.Mark("Oh, I shall miss it. Briefly."))
	onOilSold     = pleased(say.Mark("Do not drink it. People do."), say.Mark("Pressed it with my own feet."))
	onCardRemoved = pleased(say.Mark("It will line the nest nicely."), say.Mark("What card? I saw no card."))
	onPaneSet     = pleased(say.Mark("Hold still. There. It suits you."))
	onSlotSold    = pleased(say.Mark("More room for light. I sell light."))
	onRestocking  = &remark{lines: []say.Phrase{say.Mark("I may have more in the back."), say.Mark("Particular, are we? Try these.")}}
	onTooLittle   = stern(say.Mark("Credit? To whom? To whooom?"), say.Mark("I can hear your purse from here."), say.Mark("Come back heavier."))
	onTooManyOils = stern(say.Mark("And carry it in what? Your hat?"))
)

var remarks = map[engine.EventKind]*remark{
	engine.CardGained: onCardSold, engine.OilGained: onOilSold, engine.CardRemoved: onCardRemoved, engine.PaneSet: onPaneSet, engine.SlotGained: onSlotSold,
}

// remarkOn returns the chandler's answer to an event, or nil.
func remarkOn(e *engine.Event) *remark {
	if e.Kind == engine.CardGained && e.Card.Def.Rarity == content.Rare {
		return onRareSold
	}
	return remarks[e.Kind]
}

// remarkOnRefusal returns the chandler's reason for not selling, or nil.
func remarkOnRefusal(why engine.Reason) *remark {
	return map[engine.Reason]*remark{engine.NotEnoughGold: onTooLittle, engine.OilsFull: onTooManyOils}[why]
}

// The chandler keeps the shop, and has a word for whatever happens in it.
type chandler struct {
	remark *remark
	// turn counts remarks, so that the same line does not come twice running.
	turn  int
	since widget.Stopwatch
	// standalone is set in a game that is not Glasswick, and own is that game's picture for its shopkeeper, if it has one.
	standalone bool
	own        paint.Art
}

func newChandler(s *play.Session) chandler {
	c := chandler{remark: onArriving, turn: s.View.Stats.Floors, standalone: s.Lib.Game().Standalone}
	if picture := s.Lib.Theme().Shopkeeper; picture != "" {
		c.own = s.Host.Backdrop().Palette.Picture(s.Lib, picture)
	}
	return c
}

func (c *chandler) name() string {
	if c.standalone {
		return say.Text("The Shopkeeper")
	}
	return say.Text("The Chandler")
}

func (c *chandler) art() paint.Art {
	if c.own != nil {
		return c.own
	}
	return paint.Scenery("chandler")
}

// line picks one way of making a remark.
func (c *chandler) line(r *remark) string {
	if c.standalone {
		return plainLines[r].Text()
	}
	return r.lines[c.turn%len(r.lines)].Text()
}

func (c *chandler) answer(r *remark) {
	if r != nil {
		c.remark, c.since = r, widget.Stopwatch{}
		c.turn++
	}
}

func (c *chandler) quoted() string {
	return say.Text("%s says: “%s”", c.name(), c.line(c.remark))
}

func (c *chandler) draw(f *ui.Frame, booth, speech geom.Rect) {
	clock, age := f.Ambient(), c.since.Read(f)
	side := booth.H / chandlerShown
	figure := geom.R(booth.Centre().X-side/2, booth.Y+side*0.012*(1+math.Sin(clock*1.6)), side, side)
	if !f.ReducedMotion {
		figure.Y -= side * 0.04 * math.Sin(math.Pi*age.Through(0, 0.3))
	}
	face := c.remark.face
	if face == "" && math.Mod(clock, 4.3) > 4.15 {
		face = "chandler_blink"
	}
	f.Light(decor.Scaled(booth, 1.7), paint.Amber.Alpha(0.4+0.04*decor.Flicker(clock)))
	behind := f.Clipped(geom.R(0, 0, f.Bounds.W, booth.Bottom()))
	behind.Motif(c.art(), figure, paint.White)
	if face != "" && c.own == nil {
		behind.Motif(paint.Scenery(face), figure, paint.White)
	}

	line, font := c.line(c.remark), f.Large(typeset.Regular.At(geom.Clamp(speech.W/12, 15, 19)))
	font = widget.Fitted(line, font, speech.Inset(7, 3))
	bubble := speech.Within(speech.W, font.Height(line, speech.W-14)+font.Size*1.2)
	speaker := geom.Pt(booth.Centre().X, bubble.Centre().Y)
	if speech.Bottom() <= booth.Y {
		bubble.Y, speaker = speech.Bottom()-bubble.H, booth.Centre()
	}
	decor.Bubble(f.Canvas, bubble, speaker)
	f.Say(c.quoted(), bubble)
	defer f.Mute()()
	measure, _ := widget.EvenMeasure(line, font, bubble.W-14)
	f.Canvas.Paragraph(line, font, bubble.Within(measure, bubble.H), paint.Centre, paint.Ink.Alpha(age.Through(0, 0.25)))
}

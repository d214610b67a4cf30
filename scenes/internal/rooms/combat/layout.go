package combat

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// layout places the parts of a fight.
type layout struct {
	horizon         float64
	keeper, enemies geom.Rect
	figure          float64 // an ordinary enemy's size

	// lantern is the room for its housing, and plinth the plate under that.
	lantern, plinth geom.Rect

	hand geom.Rect
	fan  bool // whole cards in a fan, in place of tiles
	// detail is where what is selected is shown. On a phone, the oils and the buttons that lie in it then give way.
	detail geom.Rect
	// ledger may lie over the top bar.
	ledger geom.Rect
	banner geom.Point

	energy, draw, discard, undo, end geom.Rect
	// cancel takes the place of the hint or the piles, where a tap too many issues no command.
	cancel geom.Rect
	// viewer opens the lantern's page.
	hint, oils, viewer geom.Rect
}

// A load is what a layout has to make room for.
type load struct {
	hand  int
	owned engine.Collection
	reach lantern.Reach
	// advice is set while a lesson or a hint is speaking.
	advice bool
	// paneless is set in a game that shows no lantern, whose room then goes to the fighters.
	paneless bool
}

// mostInFan is how many whole cards overlap without hiding a cost or a name.
const mostInFan = 6

// The plinth holds two lines, and is at least as wide as on the narrowest phone.
const plinthWidth, plinthHeight = 348, 35

func layOut(m ui.Metrics, holds load) layout {
	var l layout
	hud := play.LayOutHUD(m)
	switch m.Form {
	case ui.Wide:
		l = layOutWide(hud.Body, holds)
	case ui.Portrait:
		l = layOutPortrait(m.Safe, holds)
	case ui.Compact:
		l = layOutCompact(hud.Body, holds)
	}
	if m.LeftHanded {
		l.mirror(m.Safe)
	}
	l.banner = l.detail.Centre()
	switch m.Form { // the top bar is never mirrored
	case ui.Wide:
		l.oils, l.viewer = hud.Oils, hud.Lantern.CutLeft(140).Within(140, ui.Touch)
	case ui.Portrait:
		l.banner = geom.Pt(m.Safe.Centre().X, l.detail.Y+29) // above the keeper's HP
	case ui.Compact:
		l.oils, l.ledger = hud.Oils, hud.Lantern.Union(hud.Oils)
		l.viewer = hud.Lantern.CutLeft(110)
	}
	return l
}

// mirror swaps left and right within an area, so that End turn and the enemies come under a left thumb.
func (l *layout) mirror(area geom.Rect) {
	for _, r := range [...]*geom.Rect{
		&l.keeper, &l.enemies, &l.lantern, &l.plinth, &l.hand, &l.detail, &l.ledger,
		&l.energy, &l.draw, &l.discard, &l.undo, &l.cancel, &l.end, &l.hint, &l.oils, &l.viewer,
	} {
		r.X = area.X + area.Right() - r.Right()
	}
}

// housingHeight is the height that a lantern of some width is given: what there is to spare, or the least that it needs.
func (holds load) housingHeight(width, spare float64) float64 {
	if holds.reach.Staggers(holds.owned, width) {
		return max(spare, 2*ui.Touch+20)
	}
	return max(spare, 80)
}

func layOutWide(body geom.Rect, holds load) layout {
	body = body.Within(1500, body.H)
	l := layout{figure: 205, fan: holds.hand <= mostInFan}
	table := body.CutBottom(cards.Height + 14)
	body.H -= 16 + max(0, body.H-470)*0.35 // clear of a lifted card
	l.horizon = body.Bottom() - fighterFooter - 28

	left, right := table.CutLeft(186).Inset(28, 20), table.CutRight(196).Inset(20, 20)
	l.hand = table.Inset(0, 6)
	l.draw = left.CutBottom(50)
	l.cancel = left.CutBottom(62).Inset(0, 6).Move(0, -6)
	l.hint = l.cancel
	l.energy = left.Within(96, 96).Move(0, -8)
	l.discard = right.CutBottom(50)
	l.end = right.CutBottom(98).Inset(0, 18)
	l.undo = right.CutBottom(50)

	l.enemies = body.CutRight(body.W*0.44).Inset(10, 0)
	l.enemies.CutTop(8)
	l.keeper = body.CutLeft(200).Inset(10, 0).Move(8, 0)
	l.keeper.CutTop(76)
	middle := body.Inset(8, 0)
	l.ledger = middle.CutTop(62).Inset(0, 4)
	l.detail = middle.CutBottom(middle.H*0.3).Within(380, 130).Move(0, 6)
	l.plinth = middle.CutBottom(plinthHeight + 5)
	l.lantern = middle
	return l
}

func layOutPortrait(safe geom.Rect, holds load) layout {
	body := safe.Inset(6, 0)
	l := layout{figure: 165, ledger: body.CutTop(ui.Touch).Inset(-3, 1)}
	// The choice does not depend on the hand, so that drawing a card never moves the buttons.
	tall := body.H >= 710
	buttons := body.CutBottom(56).Inset(0, 4)
	housing := geom.Clamp((body.H-540)*0.24+104, 80, 156)
	switch {
	case holds.hand <= 5:
		l.hand = body.CutBottom(geom.Clamp(body.H*0.19, 104, 114))
	case tall:
		l.hand, housing = body.CutBottom(158), housing-24
	default:
		l.hand, housing = body.CutBottom(136), housing-24
	}
	body.CutBottom(4)

	l.end = buttons.CutRight(buttons.W * 0.33)
	buttons.CutRight(4)
	l.energy = buttons.CutLeft(48)
	small := buttons.Row(3, buttons.W, 4)
	l.draw, l.discard, l.undo = small[0], small[1], small[2]
	l.cancel = l.draw.Union(l.discard)

	table := body.CutBottom(geom.Clamp(body.H*0.22, 98, 132))
	l.keeper = table.CutLeft(104)
	l.detail = table.Inset(4, 3).Move(3, 1)
	spare := l.detail.Within(l.detail.W, 2*ui.Touch+2)
	upper, lower := spare.CutTop(ui.Touch), spare.CutBottom(ui.Touch)
	l.oils, l.hint = upper.CutRight(content.MostOils*ui.Touch), lower.CutRight(84)
	l.viewer = lower.CutRight(102).Inset(3, 0).Move(-1, 0)

	field := body
	l.plinth = body.CutBottom(plinthHeight)
	l.lantern = body.CutBottom(holds.housingHeight(safe.W, housing))
	if holds.paneless {
		body.H, housing, l.figure = field.H-max(12, field.H-400), 0, 205
	}
	if places := holds.owned.Slots + int(holds.owned.Form().Wicks); float64(places+1)*ui.Touch > body.W { // it needs the margins too
		l.lantern = l.lantern.Inset(-6, 0)
	}
	body.CutTop(3)
	overhang := 10.0 // the statuses may hang beside the handle
	if holds.advice && !tall {
		overhang = 22
	}
	body.H += geom.Clamp(housing-82, 0, overhang)
	if tall || holds.advice {
		l.ledger = body.CutTop(52).Inset(2, 2)
	}
	l.enemies = body
	l.horizon = body.Bottom() - fighterFooter - 16
	return l
}

func layOutCompact(body geom.Rect, holds load) layout {
	body = body.Inset(6, 0)
	l := layout{figure: 130}
	table := body.CutBottom(106).Inset(0, 4)
	left, right := table.CutLeft(116), table.CutRight(112)
	l.hand = table.Inset(4, 0)
	piles := left.CutBottom(46).Row(2, left.W, 4)
	upper := left.CutTop(48).Row(2, left.W, 4)
	l.draw, l.discard, l.energy, l.hint = piles[0], piles[1], upper[0], upper[1]
	l.end, l.undo = right.CutBottom(48), right.CutTop(ui.Touch)
	l.cancel = l.draw.Union(l.discard)

	l.horizon = body.Bottom() - fighterFooter - 12
	side := body.CutLeft(geom.Clamp(body.W*0.5, 362, 440))
	l.enemies = body.Inset(2, 0).Move(2, 0)
	field := side
	l.lantern = side.CutTop(holds.housingHeight(side.W, min(side.H-plinthHeight-102, 130)))
	l.plinth = side.CutTop(plinthHeight)
	if holds.paneless {
		side = field.Within(field.W, 160)
	}
	l.keeper = side.CutLeft(116)
	l.detail = side.Inset(3, 2).Move(2, 2)
	return l
}

// A pose is where a card is drawn.
type pose struct {
	rect  geom.Rect
	angle float64
}

func (p pose) towards(q pose, t float64) pose {
	a, b := p.rect, q.rect
	return pose{geom.R(geom.Lerp(a.X, b.X, t), geom.Lerp(a.Y, b.Y, t), geom.Lerp(a.W, b.W, t), geom.Lerp(a.H, b.H, t)), geom.Lerp(p.angle, q.angle, t)}
}

// settling is towards, but arrives once it is near.
func (p pose) settling(q pose, t float64) pose {
	p = p.towards(q, t)
	if p.rect.Centre().Distance(q.rect.Centre())+math.Abs(p.rect.W-q.rect.W) < 0.5 {
		return q
	}
	return p
}

func (p pose) scaled(k float64) pose {
	return pose{geom.Around(p.rect.Centre(), p.rect.W*k, p.rect.H*k), p.angle}
}

// handPoses places a hand of n cards, of which the one at index selected, if any, stands out.
func (l *layout) handPoses(form ui.Form, n, selected int) []pose {
	poses := make([]pose, n)
	if !l.fan {
		columns, gap := n, 4.0
		if n > 5 && form != ui.Wide {
			columns = (n + 1) / 2
		}
		area := l.hand
		if form == ui.Wide {
			area = area.CutBottom(190)
		}
		width := max(92, area.H*0.62)
		if columns < n && form == ui.Compact { // the tiles lie on their sides
			width = 140
		}
		for i, r := range area.Grid(n, columns, width, 170, gap) {
			if i == selected {
				r.Y -= 6
			}
			poses[i].rect = r
		}
		return poses
	}
	const lift, gutter = 1.14, 18
	spacing := min(cards.Width+4, (l.hand.W-cards.Width)/float64(max(1, n-1)))
	for i := range poses {
		off := float64(i) - float64(n-1)/2
		centre := geom.Pt(l.hand.Centre().X+off*spacing, l.hand.Bottom()-cards.Height/2-14+off*off*2.2)
		if selected >= 0 && i != selected {
			centre.X += math.Copysign(gutter, float64(i-selected))
		}
		poses[i] = pose{geom.Around(centre, cards.Width, cards.Height), off * 0.028}
		if i == selected {
			poses[i] = pose{rect: geom.Around(geom.Pt(centre.X, l.hand.Bottom()-cards.Height*lift/2), cards.Width*lift, cards.Height*lift)}
		}
	}
	return poses
}

// fighterFooter is the height of what is under a figure: its bar, its name and a row of statuses.
const fighterFooter = 64

// A stand is one fighter's place on the field.
type stand struct {
	// whole is all of it, which is what a finger aims at.
	whole                             geom.Rect
	intent, figure, bar, name, status geom.Rect
	// shieldBeside keeps the shield at the end of a narrow bar, where the room over it is needed for statuses.
	shieldBeside bool
	// intentRunsOn is set where the intent has the width for several of its parts in a row.
	intentRunsOn bool
}

func (s stand) moved(dx, dy float64) stand {
	for _, r := range [...]*geom.Rect{&s.whole, &s.intent, &s.figure, &s.bar, &s.name, &s.status} {
		*r = r.Move(dx, dy)
	}
	return s
}

// keeperStand has no name on a phone, where the figure also stands behind its bar.
func (l *layout) keeperStand(form ui.Form) stand {
	if form == ui.Wide {
		return newStand(l.keeper, l.figure*0.85, 0)
	}
	s, r := stand{whole: l.keeper}, l.keeper
	s.status = r.CutBottom(22)
	size := min(r.W, r.H-8)
	s.figure = geom.R(r.Centre().X-size/2, r.Bottom()-size-6, size, size)
	s.bar = r.CutBottom(19).Inset(9, 0).Move(8, 0)
	s.shieldBeside = true
	return s
}

// newStand fits a figure of at most the given size into a slot, under an intent of the given height.
func newStand(slot geom.Rect, size, intent float64) stand {
	var s stand
	r := slot
	s.status, s.name = r.CutBottom(22), r.CutBottom(19)
	s.bar = r.CutBottom(23).Within(min(r.W-10, 170), 19)
	size = max(24, min(size, r.W*1.1, r.H-intent-2))
	s.figure = geom.R(r.Centre().X-size/2, r.Bottom()-size-2, size, size)
	s.intent = geom.R(r.X, s.figure.Y-intent, r.W, intent)
	s.whole = geom.R(slot.X, s.intent.Y, slot.W, slot.Bottom()-s.intent.Y)
	return s
}

// enemyStands shares the field among enemies of the given sizes, in percent.
func (l *layout) enemyStands(sizes []float64) []stand {
	const leastShare, greatSize, beside = 95, 120, 160
	total := 0.0
	for _, size := range sizes {
		total += max(size, leastShare)
	}
	unit := min(l.enemies.W/total, l.figure*1.3/100)
	row := l.enemies.Within(total*unit, l.enemies.H)
	intent := 28.0
	if l.enemies.H >= 235 {
		intent = 52
	}
	stands := make([]stand, len(sizes))
	for i, size := range sizes {
		slot := row.CutLeft(max(size, leastShare) * unit)
		stands[i] = newStand(slot, l.figure*size/100, intent)
		// A great enemy that its intent would dwarf takes all the height. It has the
		// intent at its side if it is alone and there is room, and otherwise on its hem.
		if whole := newStand(slot, l.figure*size/100, 0); size > greatSize && whole.figure.H > stands[i].figure.H*1.25 {
			whole.intent = geom.R(slot.X, whole.figure.Bottom()-intent, slot.W, intent)
			if len(sizes) == 1 && l.enemies.W >= whole.figure.W+beside+80 {
				whole = whole.moved(min(0, l.enemies.Right()-beside-whole.figure.Right()), 0)
				whole.intent = geom.R(whole.figure.Right(), whole.figure.Y+8, beside, 82)
				whole.whole = whole.whole.Union(whole.intent).Intersect(l.enemies)
			}
			stands[i] = whole
		}
	}
	return stands
}

package combat

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// layout places the parts of a fight.
type layout struct {
	horizon float64
	// The keeper stands at keeperAtEase until a selected card needs the room.
	keeper, keeperAtEase geom.Rect
	enemies              geom.Rect
	figure               float64 // an ordinary enemy's size

	hand geom.Rect
	fan  bool // whole cards in a fan, in place of tiles
	// detail is where a selected tile's card is shown, in detailFormat.
	detail       geom.Rect
	detailFormat cards.Format
	ledger       geom.Rect
	banner       geom.Point

	energy, draw, discard, undo, end geom.Rect
	// cancel takes the place of the hint or the piles, where a tap too many issues no command.
	cancel geom.Rect
	// hint may lie in a place that a selection needs, and then gives way.
	hint geom.Rect
}

// mostInFan is how many whole cards overlap without hiding a cost or a name.
const mostInFan = 6

func layOut(m ui.Metrics, handSize int) layout {
	var l layout
	hud := play.LayOutHUD(m)
	switch m.Form {
	case ui.Wide:
		l = layOutWide(hud.Body, handSize)
	case ui.Portrait:
		l = layOutPortrait(hud, handSize)
	case ui.Compact:
		l = layOutCompact(hud)
	}
	if m.LeftHanded {
		l.mirror(m.Safe)
	}
	switch m.Form {
	case ui.Wide:
		l.banner = geom.Pt(m.Safe.Centre().X, l.ledger.Centre().Y-16)
	case ui.Portrait:
		l.banner = geom.Pt(m.Safe.Centre().X, l.detail.Y+26) // above the keeper's HP
		if !l.ledger.Empty() {
			l.banner.Y = l.ledger.Centre().Y + 4
		}
	case ui.Compact:
		l.banner = l.detail.Centre()
	}
	if l.ledger.Empty() { // it lies over the HUD, which is never mirrored
		l.ledger = hud.Lantern.Union(hud.Oils)
	}
	return l
}

// mirror swaps left and right within an area, so that End turn and the enemies come under a left thumb.
func (l *layout) mirror(area geom.Rect) {
	for _, r := range [...]*geom.Rect{
		&l.keeper, &l.keeperAtEase, &l.enemies, &l.hand, &l.detail, &l.ledger,
		&l.energy, &l.draw, &l.discard, &l.undo, &l.cancel, &l.end, &l.hint,
	} {
		r.X = area.X + area.Right() - r.Right()
	}
}

func layOutWide(body geom.Rect, handSize int) layout {
	body = body.Within(1500, body.H)
	l := layout{figure: 205, fan: handSize <= mostInFan, detailFormat: cards.Whole}
	table := body.CutBottom(cards.Height + 14)
	body.H -= 16 + max(0, body.H-430)*0.35 // clear of a lifted card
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

	l.enemies = geom.R(body.X+body.W*0.5, body.Y+8, body.W*0.485, body.H-8)
	l.keeper = geom.R(body.X+body.W*0.18-115, body.Y+76, 230, body.H-76)
	l.keeperAtEase = l.keeper
	between := geom.R(l.keeper.Right(), body.Y, l.enemies.X-l.keeper.Right(), body.H)
	l.detail = between.CutBottom(cards.Height+4).Within(cards.Width, cards.Height)
	l.ledger = between.CutBottom(70).Inset(-60, 7)
	return l
}

func layOutPortrait(hud play.HUDLayout, handSize int) layout {
	body := hud.Body.Inset(6, 0)
	l := layout{figure: 165}
	// The choice does not depend on the hand, so that drawing a card never moves the buttons.
	tall := body.H >= 660
	buttons := body.CutBottom(58).Inset(0, 5)
	if handSize > 5 {
		l.hand = body.CutBottom(158)
	} else {
		l.hand = body.CutBottom(geom.Clamp(body.H*0.2, 104, 114))
	}
	body.CutBottom(6)

	l.end = buttons.CutRight(buttons.W * 0.33)
	buttons.CutRight(4)
	if !tall {
		l.energy = buttons.CutLeft(46)
	}
	small := buttons.Row(3, buttons.W, 4)
	l.draw, l.discard, l.undo = small[0], small[1], small[2]

	if tall {
		middle := body.CutBottom(cards.Height + 4)
		l.ledger = body.CutBottom(50).Inset(4, 1)
		l.detail, l.detailFormat = middle.Within(cards.Width, cards.Height), cards.Whole
		l.keeper = geom.R(middle.X, middle.Y, l.detail.X-middle.X-6, middle.H)
		l.keeperAtEase = geom.R(middle.X+middle.W*0.08, middle.Y, middle.W*0.5, middle.H)
		side := geom.R(l.detail.Right()+10, middle.Y, middle.Right()-l.detail.Right()-10, middle.H).Within(120, 170)
		l.cancel, l.energy = side.CutTop(50), side.CutBottom(80)
		l.hint = l.cancel
	} else {
		middle := body.CutBottom(geom.Clamp(body.H*0.4, 130, 170))
		l.keeper = middle.CutLeft(112)
		l.keeperAtEase = geom.R(l.keeper.X+20, l.keeper.Y, 170, l.keeper.H)
		l.detail, l.detailFormat = middle.Inset(6, 4), cards.Plaque
		l.cancel = l.draw.Union(l.discard)
		l.hint = geom.R(middle.Right()-84, middle.Bottom()-ui.Touch-14, 84, ui.Touch)
	}
	l.enemies = body
	l.horizon = body.Bottom() - fighterFooter - 16
	return l
}

func layOutCompact(hud play.HUDLayout) layout {
	body := hud.Body.Inset(6, 0)
	l := layout{figure: 130, detailFormat: cards.Plaque}
	table := body.CutBottom(106).Inset(0, 4)
	left, right := table.CutLeft(116), table.CutRight(112)
	l.hand = table.Inset(4, 0)
	piles := left.CutBottom(46).Row(2, left.W, 4)
	upper := left.CutTop(48).Row(2, left.W, 4)
	l.draw, l.discard, l.energy, l.hint = piles[0], piles[1], upper[0], upper[1]
	l.end, l.undo = right.CutBottom(48), right.CutTop(ui.Touch)
	l.cancel = l.draw.Union(l.discard)

	l.horizon = body.Bottom() - fighterFooter - 12
	l.keeper = body.CutLeft(geom.Clamp(body.W*0.17, 104, 150))
	l.keeperAtEase = geom.R(l.keeper.X+60, l.keeper.Y, 170, l.keeper.H)
	l.detail = body.CutLeft(geom.Clamp(body.W*0.3, 190, 230)).Inset(8, 8)
	l.enemies = body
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
}

func (s stand) moved(dx, dy float64) stand {
	for _, r := range [...]*geom.Rect{&s.whole, &s.intent, &s.figure, &s.bar, &s.name, &s.status} {
		*r = r.Move(dx, dy)
	}
	return s
}

// keeperStand is the keeper's, a fraction of the way from at ease to making room for a card.
func (l *layout) keeperStand(opened float64) stand {
	return newStand(pose{rect: l.keeperAtEase}.towards(pose{rect: l.keeper}, opened).rect, l.figure*1.05, 0)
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
				whole.whole = whole.whole.Union(whole.intent)
			}
			stands[i] = whole
		}
	}
	return stands
}

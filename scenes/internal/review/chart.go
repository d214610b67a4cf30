package review

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A chart is the prospects as a window: a bay for each act that was reached, and in it a
// column of leaded glass for each floor, as high as the chance to win.
type chart struct {
	*review.Report
	plot geom.Rect
}

func (p *page) buildChart(f *ui.Frame, r geom.Rect) {
	theme.FactsPanel.Draw(f, r)
	r = r.Inset(padding, gap)
	title, titleFont, font := say.Text("Chance to win"), f.Large(theme.Section), f.Large(theme.Footnote)
	heading := r.CutTop(titleFont.Leading())
	f.Canvas.Text(title, titleFont, heading.CutLeft(titleFont.Width(title)+gap), paint.Left, paint.Gold)
	if outcome := p.route.Outcome; font.Width(outcome) <= heading.W {
		f.Canvas.Text(outcome, font, heading, paint.Right, paint.Mist)
	} else {
		f.Paragraph(outcome, font, r.CutTop(font.Height(outcome, r.W)), paint.Left, paint.Mist)
	}
	if legend := r.CutBottom(font.Leading() + 2); len(p.mistakes()) > 0 {
		drawLegend(f, legend)
	}
	r.CutTop(font.Leading()/2 + 3)
	actNames, floors := r.CutBottom(font.Leading()+2), r.CutBottom(font.Leading()+2)
	scale := r.CutLeft(font.Width(percent(1)) + 8)
	r.CutRight(6)
	c := chart{p.pending.Report(), r}
	c.addActs(f)

	defer f.Mute()()
	f.Gradient(r, 0, paint.Night, paint.Lead)
	for _, chance := range [...]float64{0, 0.5, 1} {
		f.Fill(geom.R(r.X, c.y(chance)-0.5, r.W, 1), 0, paint.Plum)
		f.Canvas.Text(percent(chance), font, geom.R(scale.X-2, c.y(chance)-font.Leading()/2, scale.W-5, font.Leading()), paint.Right, theme.Quiet)
	}
	c.drawGlass(f)
	c.drawActs(f, floors, actNames)
	c.drawLine(f)
	c.drawMistakes(f)
}

func percent(chance float64) string { return say.As("chance", "%d%%", review.Percent(chance)) }

func (c chart) x(floor int) float64 {
	return c.plot.X + c.plot.W*float64(floor)/float64(c.Acts[len(c.Acts)-1].LastFloor)
}

func (c chart) y(chance float64) float64 { return c.plot.Bottom() - c.plot.H*chance }

func (c chart) at(p review.Prospect) geom.Point { return geom.Pt(c.x(p.Floor), c.y(p.Chance)) }

func (c chart) bay(act review.Act) geom.Rect {
	return geom.R(c.x(act.FirstFloor-1), c.plot.Y, c.x(act.LastFloor)-c.x(act.FirstFloor-1), c.plot.H)
}

// addActs gives each act a control, whose tip has its figures floor by floor.
func (c chart) addActs(f *ui.Frame) {
	for i, act := range c.Acts {
		in := slices.DeleteFunc(slices.Clone(c.Prospects), func(p review.Prospect) bool { return p.Floor < act.FirstFloor-1 || p.Floor > act.LastFloor })
		if len(in) == 0 {
			continue
		}
		title := say.Authored(act.Title)
		label := say.Text("%s: chance to win from %s to %s", title, percent(in[0].Chance), percent(in[len(in)-1].Chance))
		f.Add(ui.Control{ID: ui.ID("act", i+1), Label: label, Rect: c.bay(act), Tip: func() []ui.Note { return []ui.Note{{Title: title, Body: figures(in)}} }})
	}
}

func figures(prospects []review.Prospect) string {
	var lines []string
	for _, p := range prospects {
		where := say.Text("At the door")
		if p.Floor > 0 {
			where = say.List(say.Text("Floor %d", p.Floor), wording.Room(p.Room))
		}
		lines = append(lines, phrase.Labelled(where, percent(p.Chance)))
	}
	return strings.Join(lines, "\n")
}

// glassColour runs from the red of embers, through gold, to green.
func glassColour(chance float64) paint.Colour {
	stops := [...]paint.Colour{paint.Wine, paint.Ruby, paint.Flame, paint.Amber, paint.Gold, paint.Mint}
	along := geom.Clamp(chance, 0, 0.999) * float64(len(stops)-1)
	return stops[int(along)].Mix(stops[int(along)+1], along-float64(int(along)))
}

// drawGlass fills the space under the line with quarries, each of its own brightness.
func (c chart) drawGlass(f *ui.Frame) {
	if !f.Draws() || len(c.Prospects) == 0 {
		return
	}
	courses := max(5, int(c.plot.H/30))
	slant := min(0.7, (c.x(1)-c.x(0))*float64(courses)/c.plot.H)
	// joint is the height of a course's lower edge where it meets a floor's lead.
	joint := func(p review.Prospect, course int) geom.Point {
		height := (float64(course) + slant*(paint.Noise(p.Floor*31+course)-0.5)*float64(min(course, 1))) / float64(courses)
		return geom.Pt(c.x(p.Floor), c.y(min(height, p.Chance)))
	}
	for i := 1; i < len(c.Prospects); i++ {
		left, right := c.Prospects[i-1], c.Prospects[i]
		top := c.at(left).Towards(c.at(right), 0.5)
		f.Light(geom.Around(top, 70, 70), glassColour(right.Chance).Alpha(0.1))
	}
	for i := 1; i < len(c.Prospects); i++ {
		left, right := c.Prospects[i-1], c.Prospects[i]
		for course := 0; course <= courses; course++ {
			corners := [4]geom.Point{joint(left, course+1), joint(right, course+1), joint(left, course), joint(right, course)}
			if corners[0] == corners[2] && corners[1] == corners[3] {
				break
			}
			colour := glassColour((float64(course)+0.5)/float64(courses)).Mix(paint.Lead, 0.38*paint.Noise(i*17+course*101))
			f.Quad(corners, colour, colour.Mix(paint.Lead, 0.22))
			f.Line(corners[2], corners[3], 1.2, paint.Lead.Alpha(0.85))
		}
		f.Line(c.at(left), geom.Pt(c.x(left.Floor), c.plot.Bottom()), 1.4, paint.Lead)
	}
}

// drawActs frames each bay, and writes its floors and its name under it. If any name is too long, all go by number.
func (c chart) drawActs(f *ui.Frame, floors, names geom.Rect) {
	font, nameFont := f.Large(theme.Footnote), f.Large(theme.TinyName)
	room := font.Width("000") + 4
	numbered := slices.ContainsFunc(c.Acts, func(act review.Act) bool { return nameFont.Width(say.Authored(act.Title)) > c.bay(act).W-4 })
	for i, act := range c.Acts {
		bay, name := c.bay(act), say.Authored(act.Title)
		f.Fill(geom.R(bay.Right()-1, bay.Y, 2, bay.H), 0, paint.Brass)
		length, step := act.LastFloor-act.FirstFloor+1, 1
		for step <= length && (length%step != 0 || c.x(step)-c.x(0) < room) { // an even step, with room for a number
			step++
		}
		for floor := act.FirstFloor + step - 1; floor <= act.LastFloor; floor += step {
			f.Canvas.Text(strconv.Itoa(floor), font, geom.R(c.x(floor)-room/2, floors.Y+2, room, floors.H-2), paint.Centre, theme.Quiet)
		}
		if numbered {
			name = widget.FirstThatFits(nameFont, bay.W-4, say.Text("Act %d", i+1), "")
		}
		f.Canvas.Text(name, nameFont, geom.R(bay.X, names.Y, bay.W, names.H), paint.Centre, paint.Parchment)
	}
	f.Stroke(c.plot.Inset(-1, -1), 0, 2, paint.Brass)
}

func (c chart) drawLine(f *ui.Frame) {
	for _, stroke := range [...]struct {
		width  float64
		colour paint.Colour
	}{{5.5, paint.Lead}, {2.5, paint.Parchment}} {
		for i, p := range c.Prospects {
			f.Line(c.at(c.Prospects[max(0, i-1)]), c.at(p), stroke.width, stroke.colour)
			f.Dot(c.at(p), stroke.width/2, stroke.colour)
		}
	}
	if n := len(c.Prospects); n > 0 {
		last := c.Prospects[n-1]
		f.Light(geom.Around(c.at(last), 44, 44), glassColour(last.Chance).Alpha(0.8))
		drawEnd(f, c.at(last), paint.Parchment)
	}
}

// drawMistakes draws each as a drop from the better move's chance to the played one's, with its gem nearby.
func (c chart) drawMistakes(f *ui.Frame) {
	const apart = 11 // drops that would overlap stand side by side
	var tops, feet []geom.Point
	for _, m := range c.Mistakes {
		x, aside := c.x(m.Floor), float64(apart)
		crowds := func(other geom.Point) bool { return math.Abs(other.X-x) < apart-1 }
		if i := slices.IndexFunc(tops, crowds); x > c.plot.Right()-2*apart || i >= 0 && x < tops[i].X && x > c.plot.X+2*apart {
			aside = -apart
		}
		for slices.ContainsFunc(tops, crowds) {
			x += aside
		}
		tops, feet = append(tops, geom.Pt(x, c.y(m.Better.Chance))), append(feet, geom.Pt(x, c.y(m.Played.Chance)))
	}
	var gems []geom.Point
	for i := range c.Mistakes {
		gem := c.placeGem(tops[i], feet[i], slices.Concat(tops, feet), gems)
		gems = append(gems, gem)
		f.Line(geom.Pt(tops[i].X, geom.Clamp(gem.Y, tops[i].Y, feet[i].Y)), gem, 1.5, paint.Parchment)
	}
	for i, top := range tops {
		f.Line(top, feet[i], 6, paint.Lead)
		f.Line(top, feet[i], 3, paint.Rose)
		drawEnd(f, top, paint.Mint)
		drawEnd(f, feet[i], paint.Rose)
	}
	for i, gem := range gems {
		drawGem(f, gem, i, &c.Mistakes[i])
	}
}

// placeGem finds the nearest place over or under a drop that is on the chart and hides no end of a drop, nor another gem.
// It goes aside only if the drop's column is full, because a gem to one side reads as another floor's.
func (c chart) placeGem(top, foot geom.Point, ends, gems []geom.Point) geom.Point {
	const reach = gemSize/2 + 9
	within := c.plot.Inset(gemSize/2, gemSize/2)
	near := func(points []geom.Point, at geom.Point, distance float64) bool {
		return slices.ContainsFunc(points, func(other geom.Point) bool { return other.Distance(at) < distance })
	}
	for aside := 0.0; aside < c.plot.W; aside = nextAside(aside) {
		x := geom.Clamp(top.X+aside, within.X, within.Right())
		for away := 0.0; away < c.plot.H; away += gemSize / 2 {
			for _, at := range [...]geom.Point{geom.Pt(x, top.Y-reach-away), geom.Pt(x, foot.Y+reach+away), geom.Pt(x, (top.Y+foot.Y)/2)} {
				if at.Y >= within.Y && at.Y <= within.Bottom() && !near(ends, at, reach-2) && !near(gems, at, gemSize+2) {
					return at
				}
			}
		}
	}
	return top.Towards(foot, 0.5)
}

// nextAside steps outward from a column, to the left and the right in turn.
func nextAside(aside float64) float64 {
	if aside < 0 {
		return -aside
	}
	return -aside - gemSize/2
}

func drawEnd(f *ui.Frame, at geom.Point, colour paint.Colour) {
	f.Dot(at, 6, paint.Lead)
	f.Dot(at, 4, colour)
}

// drawLegend names the two ends of a drop.
func drawLegend(f *ui.Frame, r geom.Rect) {
	const dotWidth = 16
	font, better, yours := f.Large(theme.Footnote), say.Text("better move"), say.Text("your move")
	r = r.Within(font.Width(better)+font.Width(yours)+2*(dotWidth+gap), r.H)
	entry := func(text string, colour paint.Colour) {
		drawEnd(f, r.CutLeft(dotWidth).Centre(), colour)
		f.Canvas.Text(text, font, r.CutLeft(font.Width(text)+gap), paint.Left, colour)
	}
	entry(better, paint.Mint)
	entry(yours, paint.Rose)
}

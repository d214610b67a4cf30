package review

import (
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
	f.Canvas.Text(widget.FirstThatFits(font, heading.W, p.route.Outcome, ""), font, heading, paint.Right, paint.Mist)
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
		f.Dot(c.at(last), 6, paint.Lead)
		f.Dot(c.at(last), 4, paint.Parchment)
	}
}

// drawMistakes hangs each one's gem over the floor that it affected, or under it where there is more room.
func (c chart) drawMistakes(f *ui.Frame) {
	var gems []geom.Point
	for _, m := range c.Mistakes {
		foot := c.at(c.Prospects[min(m.Floor, len(c.Prospects)-1)])
		gem, step := geom.Pt(geom.Clamp(foot.X, c.plot.X+gemSize/2, c.plot.Right()-gemSize/2), foot.Y), -(gemSize + 3.0)
		if foot.Y < c.plot.Centre().Y {
			step = -step
		}
		gem.Y += step
		for slices.ContainsFunc(gems, func(other geom.Point) bool { return other.Distance(gem) < gemSize+2 }) {
			switch {
			case gem.Y+step > c.plot.Y && gem.Y+step < c.plot.Bottom()-gemSize/2:
				gem.Y += step
			case foot.X > c.plot.Centre().X:
				gem.X -= gemSize
			default:
				gem.X += gemSize
			}
		}
		gems = append(gems, gem)
		f.Line(foot, gem, 1.5, paint.Parchment)
		f.Dot(foot, 5.5, paint.Lead)
		f.Dot(foot, 3.5, paint.Rose)
	}
	for i, gem := range gems {
		drawGem(f, gem, i, &c.Mistakes[i])
	}
}

package scenes

import (
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// dailyScene shows the run of one date. It keeps that date past midnight, so
// that the run which begins is the one that was shown.
type dailyScene struct {
	app    *App
	day    time.Time
	lib    *content.Library
	setup  engine.Setup
	kit    *kit
	twists []*content.Twist
	scroll ui.Scroll
}

func dateOf(t time.Time) string { return t.UTC().Format(time.DateOnly) }

func (a *App) showDaily() {
	s, err := a.newDaily()
	if err != nil {
		a.cannotStart(err)
		return
	}
	a.show(s)
}

func (a *App) newDaily() (s *dailyScene, err error) {
	s = &dailyScene{app: a, day: a.now().UTC(), lib: a.profile.Library()}
	if packs := s.lib.Packs(); len(packs) > 1 { // everyone must get the same run
		if s.lib, err = content.Load(packs[0]); err != nil {
			return nil, err
		}
	}
	a.translate(s.lib)
	s.setup = engine.Daily(s.lib, dateOf(s.day))
	run, _, err := engine.New(s.lib, s.setup)
	if err != nil {
		return nil, err
	}
	s.twists = run.View().Twists
	s.kit, err = a.newKit(s.lib, s.setup.Keeper)
	return s, err
}

// dailyStanding says in a few words how today's daily stands.
func (a *App) dailyStanding() string {
	date := dateOf(a.now())
	switch result, played := a.profile.History.Daily(date); {
	case len(a.profile.Daily(date)) > 0:
		return say.Text("in progress")
	case result != nil:
		return say.Text("scored %d", result.Score)
	case played:
		return say.Text("played")
	default:
		return dayName(a.now().UTC())
	}
}

func (s *dailyScene) begin() {
	a := s.app
	session, events, err := record.Start(s.lib, s.setup)
	if err != nil {
		a.cannotStart(err)
		return
	}
	a.askToReplace(say.Text("Start again?"), func() { a.begin(session, a.profile.DailyMarks(dateOf(s.day)), events) })
}

func (s *dailyScene) build(f *ui.Frame) {
	a, date := s.app, dateOf(s.day)
	result, played := a.profile.History.Daily(date)
	begin := ui.Button{Look: ui.Bright, Control: ui.Control{ID: "begin", Label: say.Text("Begin"), Primary: true, Final: true, Tap: s.begin}}
	buttons := []ui.Button{a.backToTitle()}
	headline, detail := say.Text("One run for everyone"), say.Text("Seed %s. Your first try counts. A new one comes at midnight UTC.", s.setup.Seed)
	switch runs := a.profile.Daily(date); {
	case len(runs) > 0:
		begin.ID, begin.Label, begin.Tap = "continue", say.Text("Continue"), func() { a.resume(runs) }
		headline, detail = say.Text("In progress"), progress(runs[0])
		if played {
			detail = say.Text("The try that ended first counts. Another is still in progress: %s.", detail)
		}
	case played:
		begin.Label, headline, detail = say.Text("Practise"), say.Text("Played today"), say.Text("Another try is a practice run.")
	}
	if result != nil {
		headline, detail = say.Text("You scored %d", result.Score), titled(outcomeLine(result), detail)
		buttons = append(buttons, a.shareButton(result))
	}

	l := a.setPorch(f, say.Facts(say.Text("Daily"), dateName(s.day)), 216)
	s.kit.buildNiche(f, ui.Control{ID: "keeper", Rect: l.figures.Within(l.figures.H*0.8, l.figures.H)}, true)
	s.kit.build(f, l.description, l.kit)
	s.buildTerms(f, l.terms, headline, detail)
	addRow(f, l.footer, 190, append(buttons, begin))
}

// buildTerms shows the twists, and under them how the day stands.
func (s *dailyScene) buildTerms(f *ui.Frame, r geom.Rect, headline, detail string) {
	const heading, gap = 32, 6
	font, twists := typeset.Regular.At(14), twistNotes(s.twists)
	standingHeight := font.Height(detail, r.W-20) + 38
	needed := heading + heightOf(ruleStrips(f, r.W-4, twists, paint.Gold, paint.Parchment)) + 10
	if f.Form == ui.Compact {
		r = r.Within(r.W, needed+gap+standingHeight)
	}
	panel := r.CutTop(min(needed, r.H-gap-standingHeight))
	f.Panel(panel, 9, paint.Sepia)
	f.Text(say.Text("Today's twists"), typeset.Smallcaps.At(19), panel.CutTop(heading), paint.Centre, paint.Gold)
	buildRules(f, &s.scroll, panel.Inset(2, 2), twists, nil)

	r.CutTop(gap)
	panel = r.CutTop(standingHeight)
	f.Add(ui.Control{ID: "standing", Label: titled(headline, detail), Rect: panel})
	f.Panel(panel, 9, paint.Brass)
	panel = panel.Inset(10, 6)
	f.Text(headline, typeset.Bold.At(17), panel.CutTop(24), paint.Centre, paint.Gold)
	f.Paragraph(detail, font, panel, paint.Centre, paint.Mist)
}

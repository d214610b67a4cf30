package newrun

import (
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A daily shows the run of one date. It keeps that date past midnight, so
// that the run which begins is the one that was shown.
type daily struct {
	host   screen.Host
	day    time.Time
	lib    *content.Library
	setup  engine.Setup
	keeper *keeperPreview
	twists []*content.Twist
	scroll ui.Scroll
}

// ShowDaily shows today's daily.
func ShowDaily(host screen.Host) {
	s, err := newDaily(host)
	if err != nil {
		play.CannotStart(host, err)
		return
	}
	host.Show(s)
}

func newDaily(host screen.Host) (s *daily, err error) {
	s = &daily{host: host, day: host.Device().Now().UTC(), lib: host.Profile().Library()}
	if packs := s.lib.Packs(); len(packs) > 1 { // everyone must get the same run
		s.lib, err = content.Load(packs[0])
		if err != nil {
			return nil, err
		}
	}
	s.lib.Translate(say.Current())
	s.setup = engine.Daily(s.lib, summary.DateOf(s.day))
	run, _, err := engine.New(s.lib, s.setup)
	if err != nil {
		return nil, err
	}
	s.twists = run.View().Twists
	s.keeper, err = newKeeperPreview(host, s.lib, s.setup.Keeper, s.setup.Lantern)
	return s, err
}

func (*daily) IsCoreOnly() {}

func (s *daily) begin() {
	host := s.host
	session, events, err := record.Start(s.lib, s.setup)
	if err != nil {
		play.CannotStart(host, err)
		return
	}
	play.AskToReplace(host, say.Text("Start again?"), func() {
		host.Go(screen.Begin{Run: session, Marks: host.Profile().DailyMarks(summary.DateOf(s.day)), Events: events})
	})
}

func (s *daily) Build(f *ui.Frame) {
	host, date := s.host, summary.DateOf(s.day)
	result, played := host.Profile().History.Daily(date)
	begin := ui.Button{Look: ui.Bright, Control: ui.Control{ID: "begin", Label: say.Text("Begin"), Primary: true, Final: true, Tap: s.begin}}
	buttons := []ui.Button{menus.BackToTitle(host)}
	headline, detail := say.Text("One run for everyone"), say.Text("Seed %s. Your first try counts. A new one comes at midnight UTC.", s.setup.Seed)
	switch runs := host.Profile().Daily(date); {
	case len(runs) > 0:
		begin.ID, begin.Label, begin.Tap = "continue", say.Text("Continue"), screen.To(host, screen.Continue{Runs: runs})
		headline, detail = say.Text("In progress"), summary.Progress(runs[0])
		if played {
			detail = say.Text("The try that ended first counts. Another is still in progress: %s.", detail)
		}
	case played:
		begin.Label, headline, detail = say.Text("Practise"), say.Text("Played today"), say.Text("Another try is a practice run.")
	}
	if result != nil {
		headline, detail = say.Text("You scored %d", result.Score), phrase.Titled(summary.OutcomeLine(result), detail)
		buttons = append(buttons, summary.ShareButton(host, result))
	}

	l := drawFrame(host, f, say.Facts(say.Text("Daily"), summary.DateName(s.day)), 216)
	s.buildFigures(f, l.figures, l.description)
	s.keeper.buildBelongings(f, l.belongings)
	s.buildTerms(f, l.terms, headline, detail)
	widget.AddRow(f, l.footer, 190, append(buttons, begin))
}

// buildFigures stands the lantern beside the keeper, over its rule.
func (s *daily) buildFigures(f *ui.Frame, r, description geom.Rect) {
	lantern := s.keeper.view.Kind
	if lantern == nil {
		s.keeper.buildNiche(f, ui.Control{ID: "keeper", Rect: r.Within(r.H*0.8, r.H)}, true)
		drawDescription(f, s.keeper.view.Keeper.Description, description)
		return
	}
	niches := r.Row(2, r.H*0.8, r.W/20)
	s.keeper.buildNiche(f, ui.Control{ID: "keeper", Rect: niches[0]}, true)
	buildLanternNiche(f, s.lib, lantern, niches[1])
	defer f.Mute()()
	drawDescription(f, wording.Lantern(lantern), description)
}

// buildTerms shows the twists, and under them how the day stands.
func (s *daily) buildTerms(f *ui.Frame, r geom.Rect, headline, detail string) {
	const heading, gap = 32, 6
	font, twists := theme.Caption, tips.TwistNotes(s.twists)
	standingHeight := font.Height(detail, r.W-20) + 38
	needed := heading + widget.HeightOf(ruleStrips(f, r.W-4, twists, paint.Gold, paint.Parchment)) + 10
	if f.Form == ui.Compact {
		r = r.Within(r.W, needed+gap+standingHeight)
	}
	panel := r.CutTop(min(needed, r.H-gap-standingHeight))
	theme.RowPanel.Draw(f, panel)
	f.Text(say.Text("Today's twists"), theme.Section, panel.CutTop(heading), paint.Centre, paint.Gold)
	buildRules(f, &s.scroll, panel.Inset(2, 2), twists, nil)

	r.CutTop(gap)
	panel = r.CutTop(standingHeight)
	f.Add(ui.Control{ID: "standing", Label: phrase.Titled(headline, detail), Rect: panel})
	theme.KeyRowPanel.Draw(f, panel)
	panel = panel.Inset(10, 6)
	f.Text(headline, theme.RowTitle, panel.CutTop(24), paint.Centre, paint.Gold)
	f.Paragraph(detail, font, panel, paint.Centre, paint.Mist)
}

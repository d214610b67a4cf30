package newrun

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A fixedRun shows a run that leaves the player nothing to choose: a daily, a challenge or a link's.
type fixedRun struct {
	host   screen.Host
	lib    *content.Library
	setup  engine.Setup
	keeper *menus.KeeperPreview
	twists []*content.Twist
	scroll ui.Scroll
}

// A sheet is what is said around a fixedRun. The headline and the detail stand under the rules.
type sheet struct {
	heading, rulesTitle, headline, detail string
	buttons                               []ui.Button
}

// newFixedRun names the keeper and the lantern in the setup, as New run does.
func newFixedRun(host screen.Host, lib *content.Library, setup engine.Setup) (fixedRun, error) {
	run, _, err := engine.New(lib, setup)
	if err != nil {
		return fixedRun{}, err
	}
	view := run.View()
	setup.Keeper, setup.Lantern = view.Keeper.ID, view.Form().ID
	keeper, err := menus.NewKeeperPreview(host, lib, setup)
	return fixedRun{host: host, lib: lib, setup: setup, keeper: keeper, twists: view.Twists}, err
}

// beginWith begins the run without asking the profile to admit it. Its marks are asked for last, since they may depend on the run that is given up.
func (s *fixedRun) beginWith(marks func() record.Marks) {
	session, events, err := record.Start(s.lib, s.setup)
	if err != nil {
		play.CannotStart(s.host, err)
		return
	}
	play.AskToReplace(s.host, say.Text("Start again?"), func() { s.host.Go(screen.Begin{Run: session, Marks: marks(), Events: events}) })
}

// rules are those of the challenge and its panes, the twists, and the Dusk levels from the highest.
func (s *fixedRun) rules() []ui.Note {
	var notes []ui.Note
	if view := s.keeper.View; view.Challenge != nil {
		notes = append(notes, ui.Note{Title: say.Text("Rule"), Body: wording.Challenge(view.Challenge)})
		for i := 0; len(view.Lantern) > 1 && i < len(view.Lantern); i++ { // a single pane is written out with the deck
			pane := view.Lantern[i]
			notes = append(notes, ui.Note{Title: say.Text("%s pane", pane.Title()), Body: wording.Passive(&pane.Faces().Pane, 1)})
		}
	}
	dusks := tips.DuskNotes(s.lib, s.setup.Dusk)
	slices.Reverse(dusks)
	return slices.Concat(notes, tips.TwistNotes(s.twists), dusks)
}

func (s *fixedRun) build(f *ui.Frame, said sheet) {
	rules := s.rules()
	if len(rules) == 0 {
		rules = plainRules(s.lib)
	}
	const besideTerms = 380 // the least that all else takes on an upright screen
	forRules, forStanding := termsHeights(f, min(f.Safe.W-2*margin, portraitWidth), rules, said)
	l := drawFrame(s.host, f, said.heading, min(forRules+forStanding, min(f.Safe.H, 860)-besideTerms))
	s.buildFigures(f, l.figures, l.description)
	s.keeper.BuildBelongings(f, l.belongings)
	s.buildTerms(f, l.terms, rules, said)
	widget.AddRow(f, l.footer, 190, said.buttons)
}

// buildFigures stands the lantern beside the keeper, over its rule.
func (s *fixedRun) buildFigures(f *ui.Frame, r, description geom.Rect) {
	lantern := s.keeper.View.Kind
	if lantern == nil {
		s.keeper.BuildNiche(f, ui.Control{ID: "keeper", Rect: r.Within(r.H*0.8, r.H)}, true, nil)
		drawDescription(f, s.keeper.View.Keeper.Description, description)
		return
	}
	niches := r.Row(2, max(r.H*0.8, 104), r.W/20)
	s.keeper.BuildNiche(f, ui.Control{ID: "keeper", Rect: niches[0]}, true, nil)
	buildLanternNiche(f, s.lib, lantern, niches[1])
	defer f.Mute()()
	drawDescription(f, wording.Lantern(lantern), description)
}

const termsHeading = 30

// termsHeights returns what the two panels of the terms need at a width. The second includes the gap between them.
func termsHeights(f *ui.Frame, width float64, rules []ui.Note, said sheet) (forRules, forStanding float64) {
	forRules = widget.HeightOf(ruleStrips(f, width-4, rules, paint.Gold, paint.Parchment)) + 14
	if said.rulesTitle != "" {
		forRules += termsHeading - 4
	}
	return forRules, theme.Caption.Height(said.detail, width-20) + 38 + listGap
}

// buildTerms shows the rules, and under them how the run stands.
func (s *fixedRun) buildTerms(f *ui.Frame, r geom.Rect, rules []ui.Note, said sheet) {
	forRules, forStanding := termsHeights(f, r.W, rules, said)
	if f.Form == ui.Compact {
		r = r.Within(r.W, forRules+forStanding)
	}
	panel := r.CutTop(min(forRules, r.H-forStanding))
	theme.RowPanel.Draw(f, panel)
	if said.rulesTitle == "" {
		panel.CutTop(4)
	} else {
		f.Text(said.rulesTitle, theme.Section, panel.CutTop(termsHeading), paint.Centre, paint.Gold)
	}
	buildRules(s.host, f, &s.scroll, panel.Inset(2, 2), rules, nil)

	panel = r.CutTop(forStanding)
	panel.CutTop(listGap)
	f.Add(ui.Control{ID: "standing", Label: phrase.Titled(said.headline, said.detail), Rect: panel})
	theme.KeyRowPanel.Draw(f, panel)
	panel = panel.Inset(10, 6)
	f.Text(said.headline, theme.RowTitle, panel.CutTop(24), paint.Centre, paint.Gold)
	f.Paragraph(said.detail, theme.Caption, panel, paint.Centre, paint.Mist)
}

package combat

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/vitals"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

func (s *fight) fighterInfo(who int) *content.Info {
	if who == engine.Keeper {
		return &s.session.View.Keeper.Info
	}
	return &s.session.Shown().Fighters[who].Enemy.Info
}

// standing lists the fighters that are shown alive.
func (s *fight) standing() []int {
	return slices.DeleteFunc(append([]int{engine.Keeper}, s.seats...), func(who int) bool { return s.session.Shown().Fighters[who].HP == 0 })
}

// drawFigures draws those who are striking, or the others. The first pass in front of the lantern.
func (s *fight) drawFigures(f *ui.Frame, l *frameLayout, striking bool) {
	for _, who := range append([]int{engine.Keeper}, s.seats...) {
		if s.figures[who].thrust > 0 == striking {
			s.drawFigure(f, l, who)
		}
	}
}

func (s *fight) buildFighters(f *ui.Frame, l *frameLayout) {
	s.drawFigures(f, l, false)
	for _, who := range s.standing() {
		st := l.stands[who]
		control := ui.Control{ID: s.FighterID(who), Rect: st.whole, Tip: func() []ui.Note { return s.fighterNotes(who) }}
		if s.selected == (selection{}) || f.Transcribing() {
			control.Wording = func() string { return s.fighterLabel(who) }
		}
		f.Add(control)
		if intent := s.intentOf(who); intent != nil {
			s.drawIntent(f, s.standShown(l, who).intent.Move(0, s.intentBob(f, who)), intent, st.intentRunsOn)
		}
	}
	if st, ok := l.stands[s.acting.who]; ok && s.acting.move != "" {
		font := theme.Name
		r := geom.Around(st.intent.CutBottom(30).Centre(), font.Width(s.acting.move)+24, 30).KeptIn(f.Safe)
		f.NewTextLayer()
		f.Pill(s.acting.move, font, r.Centre(), r.W, paint.Gold)
	}
}

// previewFor is the preview that a fighter's readings show, if any: that of the wick, a target or End turn, under the pointer or the focus.
func (s *fight) previewFor(f *ui.Frame, who int, focused *aim) *engine.Preview {
	resting := s.restingPreview(who)
	switch {
	case s.offer != nil && s.offer.preview != nil && f.State(wickID).Hot:
		return s.offer.preview
	case focused != nil && f.State(ui.ID("target", focused.command.Target)).Hot:
		return focused.preview
	case resting == nil && !s.session.Player.Busy() && f.State("end-turn").Hot:
		return s.endCost
	}
	return resting
}

// restingPreview is for when the pointer and the focus are elsewhere. Each target shows what
// would happen if it were picked, and the others the range over all targets.
func (s *fight) restingPreview(who int) *engine.Preview {
	switch i := slices.IndexFunc(s.aims, func(a aim) bool { return a.command.Target == who }); {
	case i >= 0 || len(s.aims) == 1:
		return s.aims[max(i, 0)].preview
	case len(s.aims) > 1:
		return s.anyAim
	case s.offer != nil:
		return s.offer.preview
	}
	return nil
}

// buildVitals draws bars, names and statuses. They go over the hand, since a lifted card must not hide its own result.
func (s *fight) buildVitals(f *ui.Frame, l *frameLayout, focused *aim) {
	defer f.Mute()()
	for _, who := range s.standing() {
		st, fighter := s.standShown(l, who).moved(l.shake.X/2, l.shake.Y/2), &s.session.Shown().Fighters[who]
		bar := vitals.Bar{Fighter: fighter, Trailing: s.figures[who].barHP, ShieldBeside: st.shieldBeside}
		if preview := s.previewFor(f, who, focused); preview != nil {
			bar.Outcome, bar.Estimate = &preview.Fighters[who], preview.Estimate
		}
		var changes []engine.StatusOutcome
		if bar.Outcome != nil && s.selected != (selection{}) {
			changes = bar.Outcome.Statuses
		}
		s.buildWorn(f, st, who, bar.Outcome)
		if nameShows := s.buildStatuses(f, st, who, changes); nameShows {
			vitals.DrawName(f, st.name.Inset(2, 0), s.fighterInfo(who).Title)
		}
		bar.Draw(f, st.bar)
	}
}

// shortName tells an enemy from the others in a word or two.
func (s *fight) shortName(who int) string {
	lastWord := func(who int) string {
		name := s.fighterInfo(who).Title
		return name[strings.LastIndex(name, " ")+1:]
	}
	alike := slices.DeleteFunc(s.standing(), func(other int) bool { return other == engine.Keeper || lastWord(other) != lastWord(who) })
	switch place := slices.Index(alike, who); {
	case len(alike) < 2:
		return lastWord(who)
	case place == 0:
		return say.Text("left %s", lastWord(who))
	case place == len(alike)-1:
		return say.Text("right %s", lastWord(who))
	default:
		return say.As("enemy, its place from the left", "%s %d", lastWord(who), place+1)
	}
}

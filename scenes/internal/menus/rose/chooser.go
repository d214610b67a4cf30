package rose

import (
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A chooser asks which pane of a won run's lantern goes into the Window.
type chooser struct {
	host screen.Host
	run  *history.Summary
	// slot is the pane that is selected, or −1.
	slot   int
	done   func()
	scroll ui.Scroll
}

// Choose asks for the pane of a run that has just been won, and then shows it in the Window.
func Choose(host screen.Host, run *history.Summary) {
	host.Open(&chooser{host: host, run: run, slot: -1, done: func() {
		s := &page{host: host}
		s.showNewest()
		host.Open(s)
	}})
}

func (s *chooser) Build(f *ui.Frame) {
	f.Scope = "lead"
	buttons := []ui.Button{
		widget.CloseButton(s.host, say.Text("Later"), ui.NoKey),
		{Look: ui.Bright, Control: ui.Control{ID: "lead-it", Label: say.Text("Lead it in"), Disabled: s.slot < 0, Final: true, Tap: s.lead}},
	}
	widget.Page(s.host, f, say.Text("Lead a Pane"), s.host.Close, buttons, func(r geom.Rect) {
		r = r.Within(460, r.H)
		r = r.Within(r.W, widget.HeightOf(s.strips(f, r.W-40))+32)
		theme.TextPanel.Draw(f, r)
		widget.ScrollStrips(f, &s.scroll, r.Inset(8, 4), s.strips)
	})
}

func (s *chooser) strips(f *ui.Frame, width float64) []widget.Strip {
	run := s.run
	strips := []widget.Strip{
		widget.TextStrip(f, "run", say.Facts(say.Authored(run.Keeper.Title), tips.DuskName(run.Dusk), summary.DayName(run.Ended)), f.Large(theme.Name), width, paint.Gold),
		widget.TextStrip(f, "about", say.Text("Choose one pane of this lantern, to stay in the Window for good."), f.Large(theme.Small), width, paint.Mist),
	}
	for slot, card := range run.Lantern {
		control := ui.Control{ID: ui.ID("slot", slot), Primary: slot == 0, Tap: func() { s.slot = slot }}
		name, detail := card.Name, say.Text("Slot %d", slot+1)
		if slot == s.slot {
			detail = say.Facts(detail, say.Text("chosen"))
		}
		strips = append(strips, paneStrip(s.host, f, control, name, run.Dusk, detail, slot == s.slot))
	}
	return strips
}

func (s *chooser) lead() {
	s.host.Close()
	if err := s.host.Profile().Lead(s.run, s.slot); err != nil {
		s.host.Open(&widget.Dialog{Host: s.host, Title: say.Text("Not leaded"), Body: phrase.Sentence(err.Error())})
		return
	}
	s.done()
}

package newrun

import (
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A daily shows the run of one date. It keeps that date past midnight, so
// that the run which begins is the one that was shown.
type daily struct {
	fixedRun
	day time.Time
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

func newDaily(host screen.Host) (*daily, error) {
	lib, err := coreLibrary(host) // everyone must get the same run
	if err != nil {
		return nil, err
	}
	s := &daily{day: host.Device().Now().UTC()}
	s.fixedRun, err = newFixedRun(host, lib, engine.Daily(lib, summary.DateOf(s.day)))
	return s, err
}

// coreLibrary is the content without the player's packs.
func coreLibrary(host screen.Host) (lib *content.Library, err error) {
	lib = host.Profile().Library()
	if packs := lib.BuiltIn(); len(packs) < len(lib.Packs()) {
		if lib, err = content.Load(packs...); err != nil {
			return nil, err
		}
	}
	lib.Translate(say.Current())
	return lib, nil
}

func (*daily) IsCoreOnly() {}

func (s *daily) begin() {
	s.beginWith(func() record.Marks { return s.host.Profile().DailyMarks(summary.DateOf(s.day)) })
}

func (s *daily) Build(f *ui.Frame) {
	host, date := s.host, summary.DateOf(s.day)
	result, played := host.Profile().History.Daily(date)
	begin := beginButton(s.begin)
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

	var rulesTitle string
	if len(s.twists) > 0 {
		rulesTitle = say.Text("Today's twists")
	}
	s.build(f, sheet{
		heading: say.Facts(say.Text("Daily"), summary.DateName(s.day)), rulesTitle: rulesTitle,
		headline: headline, detail: detail, buttons: append(buttons, begin),
	})
}

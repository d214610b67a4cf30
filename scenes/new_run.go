package scenes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// newRunScene is where a run's keeper, Dusk and seed are chosen.
type newRunScene struct {
	app     *App
	lib     *content.Library
	keepers []*kit
	chosen  int
	dusk    duskPicker
	seed    textField
}

func (a *App) showNewRun() {
	var last engine.Setup
	if run := a.profile.Current(); run != nil {
		last = run.Setup()
	}
	a.offerRun(engine.Setup{Seed: a.config.Seed, Keeper: last.Keeper, Dusk: last.Dusk})
}

// offerRun shows the screen with today's packs, and as much of a setup as they allow.
func (a *App) offerRun(setup engine.Setup) {
	s := &newRunScene{app: a, lib: a.profile.Library(), seed: textField{
		id: "seed", title: say.Text("Seed"), blank: say.Text("random"), text: setup.Seed, capitals: true,
		note: func(string) string { return say.Text("The same seed gives the same run. Capitals count.") },
	}}
	for _, keeper := range s.lib.Keepers {
		kit, err := a.newKit(s.lib, keeper.ID)
		if err != nil {
			a.showTitle()
			a.cannotStart(err)
			return
		}
		s.keepers = append(s.keepers, kit)
	}
	s.dusk = duskPicker{app: a, lib: s.lib, level: setup.Dusk}
	s.choose(max(0, slices.IndexFunc(s.lib.Keepers, func(k *content.Keeper) bool { return k.ID == setup.Keeper })))
	a.table = nil
	a.show(s)
}

func (s *newRunScene) setup() engine.Setup {
	return engine.Setup{Seed: s.seed.text, Keeper: s.lib.Keepers[s.chosen].ID, Dusk: s.dusk.level}
}

func (s *newRunScene) refresh() { s.app.offerRun(s.setup()) }

func (s *newRunScene) choose(i int) {
	s.chosen = i
	s.dusk.offerTo(s.lib.Keepers[i])
}

func (s *newRunScene) begin() {
	setup := s.setup()
	if setup.Seed == "" {
		const sevenLetters = 36 * 36 * 36 * 36 * 36 * 36 * 36
		setup.Seed = strings.ToUpper(strconv.FormatUint(s.app.config.Entropy()%sevenLetters, 36))
	}
	s.app.start(setup)
}

func (s *newRunScene) build(f *ui.Frame) {
	begin := ui.Button{Look: ui.Bright, Control: ui.Control{ID: "begin", Label: say.Text("Begin"), Primary: true, Final: true, Tap: s.begin}}
	if s.dusk.locked() {
		begin.Disabled, begin.Detail = true, say.Text("Dusk %d is locked", s.dusk.level)
	}
	kit := s.keepers[s.chosen]
	l := s.app.setPorch(f, say.Text("Choose a Keeper"), geom.Clamp(f.Safe.H-490, 150, 340))
	s.buildNiches(f, l.figures)
	kit.build(f, l.description, l.kit)
	seed := l.terms.CutBottom(ui.Touch + 2)
	l.terms.CutBottom(6)
	s.dusk.build(f, l.terms)
	s.app.buildField(f, &s.seed, seed)
	addRow(f, l.footer, 190, []ui.Button{s.app.backToTitle(), begin})
}

// buildNiches shows three keepers at a time. Packs may bring more, and arrows then lead through them.
func (s *newRunScene) buildNiches(f *ui.Frame, r geom.Rect) {
	const abreast = 3
	count, arrows := len(s.keepers), []ui.Button(nil)
	if count > abreast {
		arrow := func(id, sign, label string, step int, r geom.Rect) ui.Button {
			return ui.Button{Look: ui.Bare, Caption: sign, Control: ui.Control{ID: id, Label: label, Rect: r.Within(r.W, 88), Repeats: true, Tap: func() {
				s.choose((s.chosen + step + count) % count)
			}}}
		}
		arrows = []ui.Button{arrow("previous-keeper", "◄", say.Text("Previous keeper"), -1, r.CutLeft(ui.Touch)), arrow("next-keeper", "►", say.Text("Next keeper"), 1, r.CutRight(ui.Touch))}
	}
	first := max(0, min(s.chosen-1, count-abreast))
	for place, cell := range r.Row(min(count, abreast), r.H*0.8, r.W/40) {
		i := first + place
		control := ui.Control{ID: "keeper:" + s.lib.Keepers[i].ID, Rect: cell, Key: ui.Digit(place), Tap: func() { s.choose(i) }}
		s.keepers[i].buildNiche(f, control, i == s.chosen)
	}
	for _, arrow := range arrows {
		f.Button(arrow)
	}
}

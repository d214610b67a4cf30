// Package newrun has the screens before a run: the choice of keeper, lantern, Dusk, twists and seed, and the runs
// that are chosen already: the daily, a challenge and a link's.
package newrun

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// A menu is where a run's keeper, lantern, Dusk, twists and seed are chosen.
type menu struct {
	host    screen.Host
	lib     *content.Library
	keepers []*menus.KeeperPreview
	chosen  int
	lantern *content.Lantern // nil if the packs define none
	dusk    duskPicker
	twists  []*content.Twist // in the library's order
	seed    widget.TextField
}

// Show shows the choice, starting from the last run's.
func Show(host screen.Host) {
	var last engine.Setup
	if run := host.Profile().Current(); run != nil {
		last = run.Setup()
	}
	offerRun(host, engine.Setup{Seed: cmp.Or(host.Device().LinkedSeed, host.Device().Seed), Keeper: last.Keeper, Lantern: last.Lantern, Dusk: last.Dusk})
}

// offerRun shows the screen with today's packs, and as much of a setup as they allow.
func offerRun(host screen.Host, setup engine.Setup) {
	s := &menu{host: host, lib: host.Profile().Library(), seed: widget.TextField{
		ID: "seed", Title: say.Text("Seed"), Blank: say.Text("random"), Text: setup.Seed, Capitals: true,
		Note: func(string) string { return say.Text("The same seed gives the same run. Capitals count.") },
	}}
	if all := s.lib.Lanterns; len(all) > 0 {
		s.lantern = all[max(0, slices.IndexFunc(all, func(l *content.Lantern) bool { return l.ID == setup.Lantern && s.lanternLock(l) == nil }))]
	}
	if err := s.previewKeepers(); err != nil {
		host.Go(screen.Title)
		play.CannotStart(host, err)
		return
	}
	s.twists = twistsAmong(s.lib, setup.Twists)
	s.dusk = duskPicker{host: host, lib: s.lib, level: setup.Dusk}
	s.choose(max(0, slices.IndexFunc(s.lib.Keepers, func(k *content.Keeper) bool { return k.ID == setup.Keeper && s.keeperLock(k) == nil })))
	host.Show(s)
}

// previewKeepers sets each keeper out with the chosen lantern, whose rules may change what they begin with.
func (s *menu) previewKeepers() error {
	var previews []*menus.KeeperPreview
	for _, keeper := range s.lib.Keepers {
		preview, err := menus.NewKeeperPreview(s.host, s.lib, engine.Setup{Keeper: keeper.ID, Lantern: s.lanternID()})
		if err != nil {
			return err
		}
		previews = append(previews, preview)
	}
	s.keepers = previews
	return nil
}

func (s *menu) lanternID() string {
	if s.lantern == nil {
		return ""
	}
	return s.lantern.ID
}

func (s *menu) carry(lantern *content.Lantern) {
	was := s.lantern
	s.lantern = lantern
	if err := s.previewKeepers(); err != nil {
		s.lantern = was
		play.CannotStart(s.host, err)
	}
}

func (s *menu) setup() engine.Setup {
	return engine.Setup{Seed: s.seed.Text, Keeper: s.lib.Keepers[s.chosen].ID, Lantern: s.lanternID(), Dusk: s.dusk.level, Twists: twistIDs(s.twists)}
}

func (s *menu) Refresh() { offerRun(s.host, s.setup()) }

func (s *menu) choose(i int) {
	s.chosen = i
	s.dusk.offerTo(s.lib.Keepers[i])
}

func (s *menu) begin() {
	setup := s.setup()
	setup.Seed = seedOrRandom(s.host, setup.Seed)
	play.Start(s.host, setup)
}

func seedOrRandom(host screen.Host, seed string) string {
	if seed != "" {
		return seed
	}
	const sevenLetters = 36 * 36 * 36 * 36 * 36 * 36 * 36
	return strings.ToUpper(strconv.FormatUint(host.Device().Entropy()%sevenLetters, 36))
}

func beginButton(tap func()) ui.Button {
	return ui.Button{Look: ui.Bright, Control: ui.Control{ID: "begin", Label: say.Text("Begin"), Primary: true, Final: true, Tap: tap}}
}

const seedHeight = ui.Touch + 2

func (s *menu) Build(f *ui.Frame) {
	begin := beginButton(s.begin)
	if len(s.twists) > 0 {
		begin.Detail = say.Text("custom run")
	}
	if s.dusk.locked() {
		begin.Disabled, begin.Detail = true, say.Text("Dusk locked")
	}
	preview := s.keepers[s.chosen]
	description := preview.View.Keeper.Description
	if feat := s.keeperLock(preview.View.Keeper); feat != nil {
		begin.Disabled, begin.Detail, description = true, say.Text("locked"), menus.HowToOpen(feat)
	}
	lanternHeight := s.lanternRowHeight(f, min(f.Safe.W-2*margin, portraitWidth))
	heading, termsHeight := say.Text("Choose a Keeper"), geom.Clamp(f.Safe.H-490, 160+lanternHeight, 340)
	if len(s.keepers) == 1 {
		heading = say.Text("New run")
	}
	bare := len(s.lib.Dusks) == 0 && len(s.twists) == 0 // there are no rules to list
	if bare {
		termsHeight = lanternHeight + seedHeight + 6
	}
	l := drawFrame(s.host, f, heading, termsHeight)
	s.buildNiches(f, l.figures)
	drawDescription(f, description, l.description)
	preview.BuildBelongings(f, l.belongings)
	if s.lantern != nil {
		s.buildLanternRow(f, l.terms.CutTop(s.lanternRowHeight(f, l.terms.W)))
	}
	if bare {
		l.terms = l.terms.CutTop(seedHeight)
	}
	seed := l.terms.CutBottom(seedHeight)
	l.terms.CutBottom(6)
	s.dusk.build(f, l.terms, tips.TwistNotes(s.twists))
	if len(s.lib.Twists) > 0 {
		s.buildTwistsButton(f, seed.CutLeft(seed.W*0.36))
		seed.CutLeft(6)
	}
	s.seed.Build(s.host, f, seed)
	buttons := []ui.Button{menus.BackToTitle(s.host)}
	if len(s.lib.Challenges) > 0 {
		buttons = append(buttons, challengesButton(s.host))
	}
	widget.AddRow(f, l.footer, 190, append(buttons, begin))
}

// buildNiches shows up to four keepers at a time. Packs may bring more, and arrows then lead through them.
func (s *menu) buildNiches(f *ui.Frame, r geom.Rect) {
	abreast, count, arrows := 4, len(s.keepers), []ui.Button(nil)
	if count > abreast {
		abreast-- // the arrows take the room of one
		arrow := func(id, sign, label string, step int, r geom.Rect) ui.Button {
			return ui.Button{Look: ui.Bare, Caption: sign, Control: ui.Control{ID: id, Label: label, Rect: r.Within(r.W, 88), Repeats: true, Tap: func() {
				s.choose((s.chosen + step + count) % count)
			}}}
		}
		arrows = []ui.Button{arrow("previous-keeper", "◄", say.Text("Previous keeper"), -1, r.CutLeft(ui.Touch)), arrow("next-keeper", "►", say.Text("Next keeper"), 1, r.CutRight(ui.Touch))}
	}
	first := max(0, min(s.chosen-1, count-abreast))
	for place, cell := range r.Row(min(count, abreast), r.H*0.8, r.W/80) {
		i := first + place
		control := ui.Control{ID: "keeper:" + s.lib.Keepers[i].ID, Rect: cell, Key: ui.Digit(place), Tap: func() { s.choose(i) }}
		s.keepers[i].BuildNiche(f, control, i == s.chosen, s.keeperLock(s.lib.Keepers[i]))
	}
	for _, arrow := range arrows {
		f.Button(arrow)
	}
}

package scenes

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

// A sitting is a thousand gestures on one device, all decided by its number.
type sitting struct {
	*monkey
	*device
	t *testing.T
	// compared is the last view that the shown board was held against.
	compared *engine.View
	helped   bool // see playOut
}

const sittingGestures = 1000

// newSitting starts most devices with a run saved on some floor, so that late acts are seen as much as early ones.
func newSitting(t *testing.T, stock *stock, n int) *sitting {
	dice := rand.New(rand.NewPCG(uint64(n), 1))
	d := stock.newDevice(n%5 != 0)
	if n%25 == 4 {
		d.openWorkshop()
	} else if player := profileIn(d, stock.core); n%8 != 0 {
		lib := player.Library()
		floors := 0
		for _, act := range lib.Acts {
			floors += int(act.Floors)
		}
		floor, phase := dice.IntN(floors+1), engine.Phase(dice.IntN(int(engine.Won)))
		if n%10 == 1 {
			floor = math.MaxInt // the last boss, so that the first few sittings see a win
		}
		setup := engine.Setup{Seed: "soak-" + strconv.Itoa(n), Keeper: oneOf(dice, lib.Keepers).ID, Dusk: dice.IntN(len(lib.Dusks) + 1)}
		player.Begin(playtest.PlayedTo(lib, setup, func(run *engine.Run) bool {
			g := run.Inspect()
			if n%10 == 3 { // few floors have a spare oil
				return hasSpareOil(run)
			}
			return g.Floor() >= floor && run.Phase() == phase || g.ActsLeft() == 0 && g.Room() == content.BossRoom
		}), record.Marks{})
		if n%10 == 7 { // a second run, as an import can leave
			stray, _, err := record.Start(lib, setup)
			playtest.Must(playtest.Must(stray, err).Apply(oneOf(dice, stray.Run().Legal(nil))))
			player.Resume(stray)
		}
	}
	return &sitting{monkey: newMonkey(d.launch(dice), dice), device: d, t: t, helped: n%20 == 11}
}

func hasSpareOil(run *engine.Run) bool {
	return run.Check(engine.Command{Type: engine.SwapOil, Item: 1}) == engine.Allowed
}

// playOut has a bot finish the saved run through its session, since random taps seldom beat the last boss.
func (s *sitting) playOut() {
	s.tick(Input{Kind: Activate, Control: "continue"})
	for player := bot.New(bot.Greedy, ""); s.session != nil && !s.session.Run().Phase().Over(); s.wait(3) {
		s.session.Issue(player.Choose(s.session.Run()))
	}
}

func (s *sitting) play(reached map[string]int) (err error) {
	var step int
	g := &gesture{name: "launch"}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
		if err != nil {
			err = fmt.Errorf("gesture %d (%s), on %s at %+v: %w", step, g.name, nameOf(s.top()), s.size, err)
		}
	}()
	if s.helped {
		s.playOut()
	}
	for s.runErrand(); step < sittingGestures && err == nil; step++ {
		g = s.choose()
		saves := s.saves
		s.perform(g)
		if g.idle && s.saves != saves {
			return errors.New("it changed the run")
		}
		s.note(reached)
		if err = s.checkScreen(); err != nil {
			return err
		}
		switch roll := s.dice.IntN(1000); {
		case roll < 3:
			reached["relaunches"]++
			if err = s.relaunch(); err == nil {
				s.runErrand()
			}
		case roll < 25:
			reached["ways on"]++
			err = s.leadOn()
		}
	}
	reached["saves"] += s.saves
	return err
}

// errands are ways from the title to screens that random taps would seldom find, by kinds of control.
var errands = [][]string{
	{"continue"}, {"continue"}, {"continue"}, {"continue"}, {"history", "run", "watch"}, {"history", "run", "watch", "floors"},
	{"history", "run", "floor"}, {"packs", "add-pack"}, {"settings"}, {"daily"}, {},
}

func (s *sitting) runErrand() {
	errand := oneOf(s.dice, errands)
	if run := s.profile.Current(); run != nil && hasSpareOil(run.Run()) {
		errand = []string{"continue", "spare-oil"}
	}
	for _, kind := range errand {
		if found := slices.DeleteFunc(s.Controls(), func(c Control) bool { return kindOf(c) != kind }); len(found) > 0 {
			s.tick(Input{Kind: Activate, Control: oneOf(s.dice, found).ID})
			s.wait(25)
		}
	}
}

// optionPage is drawn within its room. No core card leads to it, so [TestSoakOfTheExamples] must reach it.
const optionPage = "play.optionPage"

func (s *sitting) note(reached map[string]int) {
	reached["gestures"]++
	reached[nameOf(s.top())]++
	switch t := s.session; {
	case s.replay != nil:
		reached["replay"]++
	case t != nil && t.IsCurrent():
		reached[t.Phase.String()]++
		reached[t.View.Act.ID]++
		reached[t.View.Keeper.ID]++
		if t.Choosing() && len(t.View.Choice.Options) > 0 {
			reached[optionPage]++
		}
		if s.guide.Hinting() {
			reached["hint"]++
		}
		if s.guide.Lesson() != "" {
			reached[string(s.guide.Lesson())+" lesson"]++
		}
	}
}

// everyScreen reads the source, so that a new screen cannot be left out.
func everyScreen() (names []string) {
	builds := regexp.MustCompile(`(?m)^func \(\w* ?\*(\w+)\) Build\(f \*ui\.Frame\)`)
	for _, file := range slices.Concat(playtest.Must(filepath.Glob("internal/*/*.go")), playtest.Must(filepath.Glob("internal/*/*/*.go"))) {
		for _, found := range builds.FindAllSubmatch(playtest.Must(os.ReadFile(file)), -1) {
			if !strings.HasSuffix(file, "_test.go") {
				names = append(names, filepath.Base(filepath.Dir(file))+"."+string(found[1]))
			}
		}
	}
	return names
}

// TestSoak plays the sittings that $SOAK numbers, as N or FIRST-LAST. With none,
// it plays from the first until it has seen every phase and act of a run, and a replay.
func TestSoak(t *testing.T) {
	_, long := os.LookupEnv("SOAK")
	first, last := playtest.SoakSpan(t, "1-50")
	defer say.Use(say.Current())
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	stock, reached := newStock(), map[string]int{}
	wanted := []string{"replay", "settings.page", "workshop.Workshop"}
	for phase := engine.OnMap; phase <= engine.Lost; phase++ {
		wanted = append(wanted, phase.String())
	}
	for _, act := range stock.core.Acts {
		if act.If == nil { // no bot pays the way to an optional act
			wanted = append(wanted, act.ID)
		}
	}
	if long {
		wanted = slices.Concat(wanted, everyScreen(), []string{"hint", "fight lesson", "kiln lesson"})
		wanted = slices.DeleteFunc(wanted, func(place string) bool { return place == optionPage })
	}
	for n := first; n <= last && (long || len(wanted) > 0); n++ {
		if err := newSitting(t, stock, n).play(reached); err != nil {
			t.Errorf("%v\nRepeat it with: SOAK=%d go test ./scenes -run Soak", err, n)
		}
		wanted = slices.DeleteFunc(wanted, func(place string) bool { return reached[place] > 0 })
	}
	var report []string
	for _, place := range slices.Sorted(maps.Keys(reached)) {
		report = append(report, fmt.Sprintf("%s %d", place, reached[place]))
	}
	t.Log("reached: " + strings.Join(report, ", "))
	if len(wanted) > 0 && last-first >= 49 {
		t.Errorf("the monkey never reached %v", wanted)
	}
}

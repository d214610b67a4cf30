package combat

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A reader plays by touch alone, and knows only the text that is drawn.
type reader struct {
	*playtest.Host
	// seen counts what has been compared, without which passing would say little.
	seen map[string]int
}

func newReader(t *testing.T, lib *content.Library, size [2]float64, seen map[string]int) reader {
	h := playtest.NewHost(t, lib, engine.InCombat, New)
	h.Settings().Speed = prefs.Instant
	h.Resize(size[0], size[1])
	return reader{h, seen}
}

// open shows a copy of a run, and returns the copy.
func (r reader) open(run *engine.Run) *engine.Run {
	twin := new(engine.Run)
	run.CopyTo(twin)
	r.Play(twin, nil)
	r.Rest()
	return twin
}

// A page is the text that one frame draws.
type page []paint.TextEntry

// find returns the groups of the first text in an area that matches, and where it is.
func (p page) find(area geom.Rect, pattern *regexp.Regexp) (groups []string, at geom.Rect) {
	for _, w := range p {
		if groups := pattern.FindStringSubmatch(w.Text); groups != nil && area.Has(w.Box.Centre()) {
			return groups, w.Box
		}
	}
	return nil, geom.Rect{}
}

const spanText = `(\d+(?:–\d+)?)`

var (
	barText    = regexp.MustCompile(`^(?:(\d+)(?: ?/ ?\d+)?|\d* ?→ ?` + spanText + `)$`)
	costText   = regexp.MustCompile(`^(?:(Kills you|Fatal$)|(May kill you|Fatal\?)|(?:You lose |You −|♥−)` + spanText + `(?: HP)?$)`)
	totalText  = regexp.MustCompile(`^(?:.*base.* )?= ` + spanText + `(.*)$`)
	attackText = regexp.MustCompile(`^Attacks for ` + spanText + `(?:×(\d+))?$`)
	wickText   = regexp.MustCompile(`You take \S+ → ` + spanText)
	endText    = regexp.MustCompile(`^you (?:take (\d+)|are safe)$`)
	anyText    = regexp.MustCompile(`^[a-z].*`)
)

func covers(text string, times, n int64) bool {
	least, most, _ := strings.Cut(text, "–")
	return playtest.Must(strconv.ParseInt(least, 10, 64))*times <= n && n <= playtest.Must(strconv.ParseInt(cmp.Or(most, least), 10, 64))*times
}

// A result is what one fighter went through.
type result struct{ hp, harm, damage, shield, dealt int64 }

// follow returns the results, by fighter, of what is then done to a run in its fight.
func follow(run *engine.Run) []result {
	results, over := make([]result, run.Inspect().Fighters()), false
	for who := range results {
		results[who].hp = run.Inspect().Vitals(who).HP
	}
	run.Observe(func(e engine.Event) {
		over = over || e.Kind == engine.FightWon
		if over || e.Vitals == nil || e.Fighter >= len(results) {
			return
		}
		r := &results[e.Fighter]
		if e.Kind == engine.Fled { // which is no harm
			r.hp = 0
		}
		lost := max(0, r.hp-e.Vitals.HP)
		r.hp, r.harm = e.Vitals.HP, r.harm+lost
		if e.Kind == engine.ShieldGained {
			r.shield += e.Amount
			return
		}
		if e.Kind != engine.Damaged {
			r.damage += lost
			return
		}
		r.damage += e.Amount
		if e.Source.Kind == engine.FromEnemy && e.Fighter == engine.Keeper && e.Source.Fighter < len(results) {
			results[e.Source.Fighter].dealt += e.Amount
		}
	})
	return results
}

// checkAim taps a card, an oil or a pane and its Break, reads the screen, taps one target, and compares.
func (r reader) checkAim(run *engine.Run, c engine.Command) error {
	twin := r.open(run)
	switch slot := paneIndex(r.Session.View.Collection, c.Card); {
	case slot >= 0:
		r.Tap(ui.ID("slot", slot))
		r.Tap("break")
	case c.Type == engine.Play:
		r.Tap(ui.ID("card", c.Card))
	default:
		r.Tap(ui.ID("oil", c.Item))
	}
	s, _ := r.Session.Room.(*fight)
	l, drawn, standing, results := s.layOut(), page(r.Drawn()), s.standing(), follow(twin)
	a := &s.aims[slices.IndexFunc(s.aims, func(a aim) bool { return a.command == c })]
	touch, _, _ := s.targetArea(l, a)
	aimed, ledger, names, estimate := s.selectedAim(), l.ledger, map[string]int{}, a.preview.Estimate || s.anyAim != nil && s.anyAim.Estimate
	for _, who := range standing {
		names["to "+s.shortName(who)], names["shield at "+s.shortName(who)] = who, who
	}
	r.Tap(ui.ID("target", c.Target))
	asked := r.Stack().Covered()
	if asked {
		r.Tap("confirm")
	}
	if twin.Hash() == run.Hash() && twin.Check(engine.Command{Type: engine.Undo}) != engine.Allowed {
		return errors.New("the taps did nothing")
	}
	for twin.Phase() == engine.InCombat && twin.Check(engine.Command{Type: engine.EndTurn}) != engine.Allowed && !estimate { // its picks
		playtest.Must(twin.Apply(twin.Legal(nil)[0]))
	}
	if estimate || results[engine.Keeper].damage > 1e15 {
		return nil
	}
	r.seen["targets"]++
	keeper := results[engine.Keeper]
	if twin.Phase() == engine.Lost && keeper.hp == 0 {
		r.seen["fatal plays"]++
		if !asked {
			return errors.New("it killed the keeper without asking")
		}
	}
	for _, who := range standing {
		if aimed == content.AimEnemy && who != c.Target && who != engine.Keeper {
			continue // another target shows what would happen if it were picked
		}
		// A range too wide for a narrow bar is drawn as its upper end alone.
		if bar, _ := drawn.find(l.stands[who].bar.Within(20, 10), barText); bar != nil {
			r.seen["bars"]++
			if !covers(bar[1]+bar[2], 1, results[who].hp) {
				return fmt.Errorf("the bar of fighter %d read %q, and it has %d HP", who, bar[0], results[who].hp)
			}
		}
	}
	switch cost, _ := drawn.find(touch, costText); {
	case cost == nil && keeper.harm > 0 && aimed != content.AimSelf:
		return fmt.Errorf("no cost was drawn, and the keeper lost %d HP", keeper.harm)
	case cost == nil:
	case cost[1] != "" && keeper.hp > 0, cost[3] != "" && !covers(cost[3], 1, keeper.harm):
		return fmt.Errorf("the target read %q, and the keeper lost %d HP", cost[0], keeper.harm)
	default:
		r.seen["costs"]++
	}
	total, at := drawn.find(ledger.Inset(0, -40), totalText)
	if total == nil {
		return nil
	}
	label := strings.TrimSpace(total[2])
	if under, _ := drawn.find(geom.R(at.X, at.Bottom(), at.W, 24), anyText); label == "" && under != nil {
		label = under[0]
	}
	who, named := names[label]
	got := results[who].damage
	switch {
	case label == "shield", strings.HasPrefix(label, "shield at ") && who == c.Target:
		got = keeper.shield
	case label == "to any":
		got = results[c.Target].damage
	case label == "to each":
		got = slices.MaxFunc(results[engine.Keeper+1:], func(a, b result) int { return cmp.Compare(a.damage, b.damage) }).damage
	case !named:
		return fmt.Errorf("the ledger's total is labelled %q, which is nobody", label)
	case aimed == content.AimEnemy && who != c.Target:
		return nil // it is another target's, and is checked with that
	}
	r.seen["ledgers"]++
	if got < 1e15 && !covers(total[1], 1, got) {
		return fmt.Errorf("the ledger read %q %s, and it came to %d", total[0], label, got)
	}
	return nil
}

// checkLight reads what the wick says that End turn would cost, lights the card, and compares with what End turn then says.
func (r reader) checkLight(run *engine.Run, c engine.Command) error {
	twin := r.open(run)
	r.Tap(ui.ID("card", c.Card))
	s, _ := r.Session.Room.(*fight)
	l := s.layOut()
	promised, _ := page(r.Drawn()).find(l.plinth, wickText)
	if r.Tap(wickID); r.Stack().Covered() {
		r.Tap("confirm")
	}
	if twin.Hash() == run.Hash() {
		return errors.New("the taps did nothing")
	}
	r.seen["lights"]++
	if now, _ := page(r.Drawn()).find(l.end, endText); promised != nil && now != nil && !covers(promised[1], 1, playtest.Must(strconv.ParseInt(cmp.Or(now[1], "0"), 10, 64))) {
		return fmt.Errorf("the wick read %q, and End turn reads %q", promised[0], now[0])
	}
	return nil
}

// checkEndTurn reads each attack that is announced in words, ends the turn, and compares.
func (r reader) checkEndTurn(run *engine.Run) error {
	twin := r.open(run)
	s, _ := r.Session.Room.(*fight)
	l, drawn, intents, results := s.layOut(), page(r.Drawn()), s.session.View.Intents, follow(twin)
	r.Tap("end-turn")
	if twin.Phase() == engine.Lost {
		return nil
	}
	for _, intent := range intents {
		hits := slices.DeleteFunc(slices.Clone(intent.Move.Effects), func(e content.Effect) bool { return e.Do != content.DoDamage })
		attack, _ := drawn.find(l.stands[intent.Fighter].intent, attackText)
		if attack == nil || len(hits) > 1 || intent.MayLapse && results[intent.Fighter].dealt == 0 {
			continue
		}
		r.seen["attacks"]++
		if !covers(attack[1], playtest.Must(strconv.ParseInt(cmp.Or(attack[2], "1"), 10, 64)), results[intent.Fighter].dealt) {
			return fmt.Errorf("fighter %d read %q, and dealt %d", intent.Fighter, attack[0], results[intent.Fighter].dealt)
		}
	}
	return nil
}

// checkRun has a bot play, and at one in so many of its moves in a fight, tries every target of a card or oil through the screen.
func checkRun(t *testing.T, lib *content.Library, setup engine.Setup, n, every int, seen map[string]int) {
	t.Helper()
	const mostCommands = 1500
	screens := [][2]float64{{390, 844}, {1280, 720}, {360, 640}, {844, 390}}
	run, _, err := engine.New(lib, setup)
	r, player, dice := newReader(t, lib, screens[n%len(screens)], seen), bot.New(bot.Greedy, setup.Seed), rand.New(rand.NewPCG(uint64(n), 2))
	for i := 0; err == nil && i < mostCommands && !run.Phase().Over() && !run.Inspect().RoomState().ChainCut; i++ {
		if legal := run.Legal(nil); slices.Contains(legal, engine.Command{Type: engine.EndTurn}) && dice.IntN(every) == 0 {
			chosen := legal[dice.IntN(len(legal))]
			for _, c := range legal {
				switch {
				case err != nil || c.Type != chosen.Type || c.Card != chosen.Card || c.Item != chosen.Item:
				case c.Type == engine.EndTurn:
					err = r.checkEndTurn(run)
				case c.Type == engine.Light:
					err = r.checkLight(run, c)
				default:
					err = r.checkAim(run, c)
				}
			}
			if err != nil {
				t.Fatalf("run %d, %+v, command %d, %+v: %v", n, setup, i, chosen, err)
			}
		}
		_, err = run.Apply(player.Choose(run))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// TestSoakOfWhatIsDrawn plays the runs that $SOAK numbers, or a few. They go round the keepers, the lanterns, the Dusks and the twists.
func TestSoakOfWhatIsDrawn(t *testing.T) {
	lib, seen := playtest.Library(), map[string]int{}
	first, last := playtest.SoakSpan(t, "1-11")
	for n := first; n <= last; n++ {
		setup := engine.Setup{Seed: fmt.Sprint("drawn-", n), Keeper: lib.Keepers[n%len(lib.Keepers)].ID, Dusk: n % (len(lib.Dusks) + 1)}
		setup.Lantern = lib.Lanterns[n%len(lib.Lanterns)].ID
		setup.Twists = []string{lib.Twists[n%len(lib.Twists)].ID}
		checkRun(t, lib, setup, n, 4, seen)
	}
	t.Log(seen)
	for _, what := range []string{"bars", "costs", "ledgers", "attacks", "lights"} {
		if seen[what] == 0 && last-first >= 10 {
			t.Errorf("no %s were compared", what)
		}
	}
}

// TestWhatIsDrawnOfRandomPacks plays each pack in the folder $PACKS, which `make soak-packs` fills.
func TestWhatIsDrawnOfRandomPacks(t *testing.T) {
	if os.Getenv("PACKS") == "" {
		t.Skip("PACKS names no folder")
	}
	seen := map[string]int{}
	for n, folder := range playtest.Must(filepath.Glob(filepath.Join(os.Getenv("PACKS"), "*"))) {
		lib := playtest.Must(content.Load(playtest.Must(content.ReadPack("stock", os.DirFS(folder+"/stock"))), playtest.Must(content.ReadPack("drawn", os.DirFS(folder+"/drawn")))))
		for _, keeper := range lib.Keepers {
			checkRun(t, lib, engine.Setup{Seed: filepath.Base(folder), Keeper: keeper.ID, Dusk: n % (len(lib.Dusks) + 1)}, n, 2, seen)
		}
	}
	t.Log(seen)
	if seen["targets"] == 0 {
		t.Error("no target was tried")
	}
}

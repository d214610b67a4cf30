package pilot_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/packs/workbench"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

const myCards = `cards: # mine
  - id: pebble
    title: Pebble
    rarity: special
    play: {type: skill, cost: 0, effects: [{do: shield, amount: 1}]}
    pane: {rules: [{modify: gold, add: 1}]}
  - id: quoit
    title: Quoit # a working title
    rarity: special
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: damage, amount: 2 -> 500} # wins at once when tempered
    pane:
      rules: [{modify: damage_dealt, multiply: 1.5, if: {no_shield: true}}]
`

// second is a second in ticks.
const second = 60

var desktop = scenes.Screen{Width: 1280, Height: 720, Density: 1}

// smallGame stands in for the core pack in tests of many edits, since each loads again all that is under it.
func smallGame(t *testing.T) []content.Pack {
	t.Helper()
	base, err := os.ReadFile("../../../../engine/internal/enginetest/base.yaml")
	check(t, err)
	return []content.Pack{{Name: "base", Files: map[string][]byte{"base.yaml": base}}}
}

// An author has the quoit open in the workshop, and its file in an editor.
type author struct {
	*pilot.Pilot
	t      *testing.T
	bench  *workbench.Bench
	dir    string
	screen scenes.Screen
}

func newAuthor(t *testing.T, screen scenes.Screen, device pilot.Device, text string) *author {
	t.Helper()
	return newAuthorOver(t, core().Packs(), screen, device, text)
}

func newAuthorOver(t *testing.T, under []content.Pack, screen scenes.Screen, device pilot.Device, text string) *author {
	t.Helper()
	a := &author{t: t, dir: t.TempDir(), screen: screen}
	a.write("cards.yaml", text)
	a.bench = workbench.Open(a.dir, under, scenes.CheckMotif)
	a.Pilot = pilot.NewWorkshop(a.bench, screen, &pilot.Store{})
	a.Device = device
	if _, narrow := a.Find("list"); narrow && strings.Contains(text, "id: quoit") {
		a.use("list", "option:quoit")
	} else if _, listed := a.Find("pick:quoit"); listed {
		a.use("pick:quoit")
	}
	return a
}

func (a *author) write(name, text string) {
	check(a.t, os.WriteFile(filepath.Join(a.dir, name), []byte(text), 0o600))
}

// use operates controls, first dragging the list that each is in from its top until it shows.
func (a *author) use(ids ...string) {
	a.t.Helper()
	for _, id := range ids {
		a.Settle()
		for step := 0; a.Device != pilot.Keyboard && step < 40; step++ {
			c, _ := a.Find(id)
			if c.Height >= 43 {
				break
			}
			x, y, by := c.X+c.Width/2, a.screen.Height*0.7, -60.0
			if step == 0 {
				by = 5000
			}
			a.Tick(scenes.Input{Kind: scenes.PointerDown, X: x, Y: y}, scenes.Input{Kind: scenes.PointerMove, X: x, Y: y + by},
				scenes.Input{Kind: scenes.PointerMove, X: x, Y: y + by}, scenes.Input{Kind: scenes.PointerUp, X: x, Y: y + by})
		}
		check(a.t, a.Use(id))
	}
}

// wantFile checks that the file is myCards with some replacements.
func (a *author) wantFile(oldNew ...string) {
	a.t.Helper()
	data, err := os.ReadFile(filepath.Join(a.dir, "cards.yaml"))
	check(a.t, err)
	if want := edited(oldNew...); string(data) != want {
		a.t.Fatalf("the file is\n%s\nwant\n%s", data, want)
	}
}

func edited(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(myCards) }

func (a *author) wantShown(id string, parts ...string) {
	a.t.Helper()
	c, _ := a.Find(id)
	for _, part := range parts {
		if !strings.Contains(c.Label, part) {
			a.t.Fatalf("%s shows %q, which lacks %q", id, c.Label, part)
		}
	}
}

func TestTheWorkshopEditsEveryKindOfField(t *testing.T) {
	for i, screen := range screens {
		t.Run(fmt.Sprint(screen.Width, "x", screen.Height), func(t *testing.T) {
			t.Parallel()
			a := newAuthorOver(t, smallGame(t), screen, pilot.Device(i%3), myCards)
			for _, c := range a.App.Controls() {
				if c.Enabled && (c.Width < 43.99 || c.X < screen.Insets.Left || c.X+c.Width > screen.Width-screen.Insets.Right) {
					t.Errorf("%+v is too narrow, or outside the safe area", c)
				}
			}
			a.use("less:tempered:play.cost", "more:plain:play.effects[1].amount", "more:plain:pane.rules[1].multiply",
				"tempered:pane.rules[1].if.no_shield", "plain:play.target", "option:enemy", "add:play.effects[1]", "option:times")
			a.Type("2")
			a.use("confirm", "plain:title")
			a.Type("\b\bé")
			a.Tick(scenes.Input{Kind: scenes.Typed, Rune: ' '}, scenes.Input{Kind: scenes.KeyPress, Name: "Space"})
			a.Type("2")
			a.Press(scenes.KeyLeft)
			a.Type("#")
			a.use("confirm")
			a.wantFile("cost: 1", "cost: 1 -> 0", "2 -> 500}", "3 -> 501, times: 2}", "1.5", "1.55", "true", "true -> false", "all_enemies", "enemy", "Quoit", `"Quoé #2"`)
			a.wantShown("face:0", "Quoé #2, cost 1", "Deal 3 damage")
			a.wantShown("face:1", "Quoé #2+, cost 0", "Deal 501 damage")
			a.use(slices.Repeat([]string{"undo"}, 7)...)
			a.wantFile()
		})
	}
}

func TestTheWorkshopRefusesAnEditThatWouldNotLoad(t *testing.T) {
	a := newAuthor(t, desktop, pilot.Mouse, myCards)
	a.use("less:plain:play.cost", "less:plain:play.cost")
	a.wantFile("cost: 1", "cost: 0")

	a.use("plain:play.cost")
	a.Type("cheap")
	a.use("confirm")
	a.wantShown("note", "Not changed", "play.cost", `"cheap"`)
	a.use("cancel", "new:play.effects")
	if _, offered := a.Find("option:add_card"); offered {
		t.Error("add_card works only between fights, but a card is offered it")
	}
	if c, _ := a.Find("option:create"); !c.Enabled {
		t.Error("a valid choice is not offered")
	}
	a.wantFile("cost: 1", "cost: 0")
}

func TestTheWorkshopFollowsOutsideEdits(t *testing.T) {
	a := newAuthor(t, phone, pilot.Touch, myCards)
	a.Wait(11 * second) // the screen comes to rest
	a.write("cards.yaml", edited("2 -> 500", "7 -> 500"))
	a.Wait(second / 2)
	a.wantShown("face:0", "Deal 7 damage")

	a.write("cards.yaml", edited("amount: 2", "amuont: 8"))
	a.Wait(second / 2)
	a.wantShown("faults", "cards.yaml, line 15", `did you mean "amount"`)
	a.wantShown("face:0", "Deal 7 damage")
	a.use("more:plain:play.cost")
	a.wantFile("amount: 2", "amuont: 8")

	const motif = "<svg viewBox=\"0 0 100 100\">\n<circle cx=\"50\" cy=\"50\" r=\"9\" fill=\"#f00\"/></svg>"
	a.write("cards.yaml", "") // as some editors do on the way
	a.Wait(second / 2)
	a.write("cards.yaml", myCards)
	a.write("quoit.svg", motif)
	a.Wait(second / 2)
	a.wantShown("face:0", "Quoit", "Deal 2 damage")
	if c, shown := a.Find("faults"); shown {
		t.Errorf("a mended pack shows %q", c.Label)
	}
	a.write("quoit.svg", strings.Replace(motif, "circle", "image", 1))
	a.Wait(second / 2)
	a.wantShown("faults", "quoit.svg, line 2")
	if got := string(a.bench.Draft().Library.Motif("quoit")); got != motif {
		t.Errorf("the motif is %q", got)
	}
}

func TestTheWorkshopNamesAFileWithAnAddedEnding(t *testing.T) {
	a := newAuthor(t, phone, pilot.Touch, myCards)
	a.write("more.yaml.txt", "cards: []")
	a.Wait(second / 2)
	a.wantShown("faults", "more.yaml.txt is not read")
	check(t, os.Rename(filepath.Join(a.dir, "more.yaml.txt"), filepath.Join(a.dir, "more.yaml")))
	a.Wait(second / 2)
	if c, shown := a.Find("faults"); shown {
		t.Errorf("a mended pack shows %q", c.Label)
	}
}

func TestTheWorkshopOpensAFaultyPack(t *testing.T) {
	a := newAuthor(t, phone, pilot.Touch, edited("      cost", "\tcost"))
	a.wantShown("faults", "cards.yaml, line 12", "tab")
	a.write("cards.yaml", myCards)
	a.Wait(second / 2)
	a.wantShown("face:0", "Pebble")
}

func TestTheWorkshopNeverOverwritesAnOutsideEdit(t *testing.T) {
	a := newAuthor(t, desktop, pilot.Mouse, myCards)
	a.use("plain:title")
	a.Type("s")
	a.Settle()
	a.write("cards.yaml", edited("# mine", "# ours"))
	a.Press(scenes.KeyConfirm)
	a.wantFile("# mine", "# ours", "Quoit", "Quoits")

	a.use("plain:title")
	a.Type("!")
	a.write("cards.yaml", edited("Quoit", "Meteor"))
	a.use("confirm")
	a.wantShown("note", "changed outside")
	a.use("cancel", "undo")
	a.wantFile("Quoit", "Meteor")
}

func TestAPickerOutlivesItsCard(t *testing.T) {
	a := newAuthor(t, desktop, pilot.Mouse, myCards)
	a.use("add:play.effects[1]")
	a.write("cards.yaml", "cards: []")
	a.Wait(second / 2)
	a.use("option:times")
	a.Type("2")
	a.use("confirm")
	a.wantShown("note", "changed outside")
}

func TestRandomInputLeavesAPackThatLoads(t *testing.T) {
	a, random := newAuthorOver(t, smallGame(t), desktop, pilot.Mouse, myCards), rand.New(rand.NewPCG(1, 2))
	versions := map[string]bool{}
	for range 120 {
		controls := slices.DeleteFunc(a.App.Controls(), func(c scenes.Control) bool {
			return c.Height < 1 || c.ID == "try" || strings.HasPrefix(c.ID, "key:") // so many drawn keys would take nearly every tap
		})
		c := controls[random.IntN(len(controls))]
		a.Type(string([]rune("19:#' {é\b")[random.IntN(9)]))
		a.TapAt(c.X+c.Width/2, c.Y+c.Height/2)
		a.Tick(scenes.Input{Kind: scenes.Scroll, Y: random.Float64()*200 - 100})
		a.Settle()
		a.bench.Refresh()
		check(t, a.bench.Fault())
		text := string(a.bench.Draft().Pack().Files["cards.yaml"])
		for _, comment := range []string{"# mine\n", "# a working title\n", "# wins at once when tempered\n"} {
			versions[text] = true
			if !strings.Contains(text, comment) {
				t.Fatalf("%q is lost from\n%s", comment, text)
			}
		}
	}
	if len(versions) < 10 {
		t.Errorf("the input made only %d versions", len(versions))
	}
}

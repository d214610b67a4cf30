package scenes

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/screen"
)

// A listener is a Mirror that keeps what it is told.
type listener struct {
	shown []Outline
	news  []string
}

func (l *listener) Show(o Outline) { l.shown = append(l.shown, o) }

func (l *listener) Announce(news string) { l.news = append(l.news, news) }

// listenTo starts a listener on a screen that it has already heard.
func listenTo(a *App) *listener {
	l := &listener{}
	a.config.Mirror = l
	a.wake()
	pass(a, restAfter)
	*l = listener{}
	return l
}

func activate(a *App, ids ...string) {
	for _, id := range ids {
		a.Update([]Input{{Kind: Activate, Control: id}})
		for pass(a, stillAfter); a.Busy(); {
			pass(a, stillAfter)
		}
		pass(a, stillAfter)
	}
}

func TestAChainOf500HitsIsReadOutOnceAndBriefly(t *testing.T) {
	a, s := spar(t, "t_hail", "t_hail")
	l := listenTo(a)
	activate(a, "card:1", "target:1")
	pass(a, restAfter)
	news := strings.Join(l.news, " ")
	if hits := strings.Count(news, "damage"); s.Shown().Fighters[1].HP != 400 || hits == 0 || hits > mostSentences {
		t.Errorf("%d hits were read out: %q", hits, news)
	}
	if strings.Count(news, "You play Hail on Post.") != 1 || strings.Count(news, "more events are in the log.") != 1 {
		t.Errorf("the news is %q", news)
	}
}

func TestALongAnimationIsReadOutAsItPlaysAndOutlinedOnceItEnds(t *testing.T) {
	a, _ := spar(t, "t_hail", "t_hail")
	l := listenTo(a)
	activate(a, "card:1")
	*l = listener{}
	a.Update([]Input{{Kind: Activate, Control: "target:1"}})
	pass(a, mostStale)
	if !a.Busy() || len(l.shown) != 0 || !strings.Contains(strings.Join(l.news, " "), "You play Hail on Post.") {
		t.Fatalf("busy: %v; it was shown %d outlines, and told %q", a.Busy(), len(l.shown), l.news)
	}
	for a.Busy() {
		pass(a, 1)
	}
	pass(a, restAfter)
	if len(l.shown) == 0 || !reflect.DeepEqual(l.shown[len(l.shown)-1], a.Outline()) {
		t.Errorf("it was shown %+v", l.shown)
	}
}

func TestAMirrorHearsNothingOfAScreenThatIsLeftAlone(t *testing.T) {
	a, _ := spar(t, "t_jab", "")
	l := listenTo(a)
	a.Update([]Input{{Kind: PointerHover, X: 1, Y: 300}})
	pass(a, 2*restAfter)
	if len(l.shown)+len(l.news) > 0 {
		t.Errorf("it was told %+v", l)
	}
}

func TestAnOutlineThatIsSpreadOverTicksIsOfTheScreenAsItEndsUp(t *testing.T) {
	a, _ := spar(t, "t_jab t_jab", "")
	l := listenTo(a)
	tap := func(id string) {
		c := a.Controls()[slices.IndexFunc(a.Controls(), func(c Control) bool { return c.ID == id })]
		x, y := c.X+c.Width/2, c.Y+c.Height/2
		a.Update([]Input{{Kind: PointerDown, X: x, Y: y}, {Kind: PointerUp, X: x, Y: y}})
	}
	tap("card:1")
	pass(a, stillAfter)
	if a.mirroring.draft == nil {
		t.Fatal("no outline is under way")
	}
	tap("deck")
	pass(a, restAfter/4)
	if len(l.shown) != 1 || !l.shown[0].Dialog || !reflect.DeepEqual(l.shown[0], a.Outline()) {
		t.Errorf("it was shown %+v", l.shown)
	}
}

func TestRefusalsAndToastsAreReadOutEachTime(t *testing.T) {
	a, _ := spar(t, "t_jab t_jab t_jab t_jab", "")
	activate(a, "card:1", "target:1", "card:2", "target:1", "card:3", "target:1")
	l := listenTo(a)
	activate(a, "card:4")
	a.toasts.Tell("Toasted.")
	pass(a, 2*restAfter)
	if want := []string{"Jab cannot be played: Needs 1 energy.", "Toasted."}; !slices.Equal(l.news, want) {
		t.Errorf("the news is %q, want %q", l.news, want)
	}

	a, _ = spar(t, "t_jab", "")
	l = listenTo(a)
	activate(a, "undo", "undo")
	if want := []string{"Not available: Undo", "Not available: Undo"}; !slices.Equal(l.news, want) {
		t.Errorf("the news is %q, want %q", l.news, want)
	}
}

func TestADoubledActivationActsOnce(t *testing.T) {
	a, _ := spar(t, "t_jab", "")
	press := Input{Kind: Activate, Control: "card:1"}
	a.Update([]Input{press, press})
	if a.selection().Card.UID != 1 {
		t.Error("the second press let go of the card")
	}
}

func TestAReaderReachesTheFarEndOfALongList(t *testing.T) {
	a, s := spar(t, "t_jab", "")
	host{a}.Go(screen.Compendium)
	pass(a, 1)
	entries := slices.DeleteFunc(a.Outline().Items, func(item Item) bool { return item.Role != ButtonRole || !strings.HasPrefix(item.ID, "entry:") })
	last := entries[len(entries)-1]
	if want := len(s.Game.Library().Cards); len(entries) != want || last.Height != 0 {
		t.Fatalf("the outline has %d of %d cards, and the last is %+v", len(entries), want, last)
	}
	activate(a, last.ID)
	if o := a.Outline(); !o.Dialog || !strings.HasPrefix(last.Label, o.Title) {
		t.Errorf("pressing %q opened %q", last.Label, o.Title)
	}
}

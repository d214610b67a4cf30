package say_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/say"
)

func TestAGameRenamesNounsButNotWhatItsAuthorWrote(t *testing.T) {
	nouns := say.Nouns{"gold": "chips", "hp": "nerve", "pane": "ace", "panes": "aces", "oil": "tonic"}
	if !say.Rename(nouns) || say.Rename(nouns) {
		t.Error("only the first renaming changes anything")
	}
	t.Cleanup(func() { say.Rename(nil) })
	for _, c := range [][2]string{
		{say.Text("Gain %d gold for %s.", 5, "Fool's Gold"), "Gain 5 chips for Fool's Gold."},
		{say.Text("HP does not come back. Lose %d HP.", 2), "Nerve does not come back. Lose 2 nerve."},
		{say.Text("An oil is not a pane, nor a panel."), "A tonic is not an ace, nor a panel."},
		{say.Text("The gold line is the Pane."), "The gold line is the Ace."},
		{say.Plural(1, "%d pane", "%d panes", 1), "1 ace"},
		{say.Plural(2, "%d pane", "%d panes", 2), "2 aces"},
		{say.As("cost", "%d gold", 3), "3 chips"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if say.Rename(nil); say.Text("%d gold", 1) != "1 gold" {
		t.Error("the nouns outlast their game")
	}
}

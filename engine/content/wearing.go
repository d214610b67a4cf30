package content

import "slices"

// MostWorn is how many panes one enemy can wear.
const MostWorn = 6

// Which says what pane or card an enemy's verb is about.
type Which uint8

// The ways to say it.
const (
	NoWhich Which = iota
	WhichLeftmost
	WhichRightmost
	WhichRarest
	WhichNext // to the right of the one that the enemy named last, going round
	WhichThat // the card concerned
)

var whichWords = []string{"", "leftmost", "rightmost", "rarest", "next", "that"}

func (Which) words() []string { return whichWords }

// A Naming is how a move names one of the keeper's panes as it is chosen. It is zero for most moves.
type Naming struct {
	Which Which
	// Mimics is set if the pane is to be mimicked, and not stolen.
	Mimics bool
}

// NamesPane reports whether the effect is about the pane that its move names.
func (e *Effect) NamesPane() bool { return e.Do.has(namesPane) }

// paneEffect checks the verbs by which an enemy takes, mimics, wears or sheds a pane.
func (c *compiler) paneEffect(e *Effect, sc scope) {
	switch {
	case sc.unknown || e.faulty("which"):
	case e.Do.has(namesPane) && !sc.inMove:
		c.fail(&e.origin, "do", "%s is for an enemy's moves, since the intent must name the pane", e.Do)
	case e.Do.has(namesPane) && e.Which == WhichThat:
		c.fail(&e.origin, "which", "use leftmost, rightmost, rarest or next")
	case e.Do == DoWear && !slices.Contains([]Which{NoWhich, WhichRarest, WhichThat}, e.Which):
		c.fail(&e.origin, "which", "use rarest, for cards of the deck, or that")
	case e.Do == DoShed && e.Which != NoWhich && e.Which != WhichThat:
		c.fail(&e.origin, "which", "use that, or leave this out for the newest panes")
	case e.Which != WhichThat:
	case sc.lacks(anywhere, aCard) != "":
		c.fail(&e.origin, "which", "that %s", sc.lacks(anywhere, aCard))
	case e.gave("amount"):
		c.fail(&e.origin, "amount", "`which: that` is one card, so it takes no amount")
	}
}

// naming notes on a move how it names a pane.
func (c *compiler) naming(move *Move) {
	for i := range move.Effects {
		switch e := &move.Effects[i]; {
		case !e.Do.has(namesPane):
		case move.Names.Which != NoWhich:
			c.fail(&e.origin, "do", "a move names one pane, so it can have only one steal_pane or mimic")
		default:
			move.Names = Naming{e.Which, e.Do == DoMimic}
		}
	}
}

func (c *compiler) ownPanes(e *Enemy) {
	c.checkRange(&e.origin, "panes", int64(len(e.Panes)), 0, MostWorn)
	for _, pane := range e.Panes {
		c.checkHasPane(&e.origin, "panes", pane.Def)
	}
}

package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A DarkReason is why a pane, or one of its rules, does nothing where it is.
type DarkReason uint8

// The reasons.
const (
	NotDark DarkReason = iota
	DarkCracked
	DarkStolen
	DarkShaded
	DarkShadedAtStart // it acts as a fight starts, when the beam is elsewhere
	DarkOutranked
	DarkSpent
	DarkNothingToCopy
	DarkNoNeighbour
	DarkUnfed // no pane where it looks does what it waits for
	DarkNotLeftmost
	DarkNotRightmost
	DarkNoTag
	DarkCountsNothing
	DarkUnlit
	DarkPastLighting // it acts as it is lit, and it is set
	DarkLit
	DarkMisplaced // any other condition on the lantern fails
)

// A darkCause is a reason with what its sentence names.
type darkCause struct {
	reason DarkReason
	side   content.Side
	// feed is what the rule waits for another pane to do, and name a tag or a card's title.
	feed feed
	name string
	// wickFree is set if a card that is lit next would be the missing neighbour.
	wickFree bool
}

func (f paneFinding) standing() PaneStanding {
	if !f.acts {
		return PaneStanding{Dark: true, Reason: f.idle.reason, Why: f.idle.String()}
	}
	return PaneStanding{Note: f.idle.note(), Loses: f.loses(), Links: slices.Compact(slices.Sorted(slices.Values(f.links)))}
}

func (f paneFinding) loses() string {
	switch {
	case f.whenLit && f.whileLit:
		return say.Text("Once set, it loses its “when lit” and “while lit” parts.")
	case f.whenLit:
		return say.Text("Once set, it loses its “when lit” part.")
	case f.whileLit:
		return say.Text("Once set, it loses its “while lit” part.")
	}
	return ""
}

var partNotes = map[DarkReason]say.Phrase{
	NotDark: "", DarkPastLighting: "", DarkUnlit: "", // see [paneFinding.loses]
	DarkSpent: say.Mark("Part of it is spent for the run."), DarkLit: say.Mark("Part of it works only while set."),
}

// note is the cause for a pane that has other rules, which work.
func (c darkCause) note() string {
	if own, ok := partNotes[c.reason]; ok {
		return own.Text()
	}
	return say.Sentences(say.Text("One of its rules is idle."), c.String())
}

func (c darkCause) String() string {
	switch c.reason {
	case DarkCracked:
		return say.Text("It is cracked.")
	case DarkStolen:
		return say.Text("It has been stolen.")
	case DarkShaded:
		return say.Text("It is outside the beam this turn.")
	case DarkShadedAtStart:
		return say.Text("It acts as a fight starts, when the beam is elsewhere.")
	case DarkOutranked:
		return say.Text("Another %s already does this.", c.name)
	case DarkSpent:
		return say.Text("It works once a run, and is spent.")
	case DarkNothingToCopy:
		return say.Text("%s has nothing for it to copy.", paneAt(c.side))
	case DarkNoNeighbour:
		return c.noNeighbour()
	case DarkUnfed:
		return c.unfed()
	case DarkNotLeftmost:
		return say.Text("It works only when leftmost.")
	case DarkNotRightmost:
		return say.Text("It works only when rightmost.")
	case DarkNoTag:
		return say.Text("%s has the %s tag.", noPaneAt(c.side), say.Authored(c.name))
	case DarkCountsNothing:
		if c.side == content.AnyPane {
			return say.Text("Your lantern has too little for it to count.")
		}
		return say.Text("It counts nothing where it is.")
	case DarkUnlit:
		return say.Text("It works only while lit.")
	case DarkPastLighting:
		return say.Text("It acts only when it is lit.")
	case DarkLit:
		return say.Text("It works only while set, not lit.")
	case DarkMisplaced:
		return say.Text("The lantern does not meet its condition.")
	case NotDark:
	}
	return ""
}

func (c darkCause) noNeighbour() string {
	switch {
	case c.side == content.ToLeft:
		return say.Text("There is no pane to its left.")
	case c.side == content.ToRight && c.wickFree:
		return say.Text("There is no pane to its right until you light one.")
	case c.side == content.ToRight:
		return say.Text("There is no pane to its right.")
	case c.wickFree:
		return say.Text("There is no pane beside it until you light one.")
	}
	return say.Text("There is no pane beside it.")
}

func (c darkCause) unfed() string {
	if c.feed == noFeed {
		return say.Text("%s is of any use to it.", noPaneAt(c.side))
	}
	if c.side == content.ToLeft || c.side == content.ToRight {
		return [...]say.Phrase{
			feedTrigger: say.Mark("%s never triggers."), feedReaction: say.Mark("%s never triggers."), feedDamage: say.Mark("%s deals no damage of its own."),
			feedShield: say.Mark("%s gives no shield of its own."), feedStacks: say.Mark("%s applies no status."),
		}[c.feed].Text(paneAt(c.side))
	}
	return [...]say.Phrase{
		feedTrigger: say.Mark("%s ever triggers."), feedReaction: say.Mark("%s ever triggers."), feedDamage: say.Mark("%s deals damage of its own."),
		feedShield: say.Mark("%s gives shield of its own."), feedStacks: say.Mark("%s applies a status."),
	}[c.feed].Text(noPaneAt(c.side))
}

func paneAt(side content.Side) string {
	if side == content.ToLeft {
		return say.Text("The pane to its left")
	}
	return say.Text("The pane to its right")
}

func noPaneAt(side content.Side) string {
	switch side {
	case content.ToLeft:
		return say.Text("No pane to its left")
	case content.ToRight:
		return say.Text("No pane to its right")
	case content.EitherSide:
		return say.Text("No pane beside it")
	case content.NoSide, content.AnyPane:
	}
	return say.Text("No pane in your lantern")
}

package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A PaneStanding is how a pane fares in its place, while the lantern stays as it is.
type PaneStanding struct {
	// Dark is set only if none of the pane's rules can do anything. Reason and Why then give the cause.
	Dark   bool
	Reason DarkReason
	Why    string
	// Note is for a pane that is not dark, but of which some part is idle.
	Note string
	// Loses is for one that is not dark either, and names the part that it has only on a wick.
	Loses string
	// Links has, in order, the slots of the panes that it affects or draws on because of where they are.
	Links []int
}

// Standings has an entry for each pane in Lantern. It is too slow to call on every frame.
func (c Collection) Standings() []PaneStanding {
	standings := make([]PaneStanding, len(c.Lantern))
	for slot, finding := range c.findings() {
		standings[slot] = finding.standing()
	}
	return standings
}

// findings allows for a beam that has yet to be aimed: by shading a stronger copy, it may let a pane count.
func (c Collection) findings() []paneFinding {
	findings, set := surveyLantern(c), int64(countSet(c.Lantern))
	if width := c.Form().LitSlots; width == 0 || set <= width || slices.ContainsFunc(c.Lantern, func(p Pane) bool { return p.Shaded }) {
		return findings
	}
	for turn := range set {
		for slot, then := range surveyLantern(c.onTurn(turn + 1)) {
			if then.acts && !findings[slot].acts {
				findings[slot] = then
			}
		}
	}
	return findings
}

// Prospect is how the pane of a card that is not in the lantern would fare in it: Dark if it would be dark in every
// slot, whichever pane made room, and on a wick. It has no Links. A card that is not yet owned needs no UID.
func (c Collection) Prospect(card Card) PaneStanding {
	if !card.Def.HasPane() {
		return PaneStanding{}
	}
	if card.UID == 0 {
		card.UID = -1 // conditions take 0 for no card at all
	}
	c.Lantern = slices.DeleteFunc(slices.Clone(c.SetPanes()), func(p Pane) bool { return p.UID == card.UID })
	for slot, pane := range c.Lantern {
		c.Lantern[slot] = Pane{Card: pane.Card}
	}
	last := c.withPane(len(c.Lantern), Pane{Card: card})
	last.Slots = max(c.Slots, len(last.Lantern))
	found := last.findings()[len(c.Lantern)]
	cause := found.idle
	// To the left of an equal copy it would work, but only by putting that one out.
	if cause.reason == DarkOutranked {
		return paneFinding{idle: cause}.standing()
	}
	if c.worksInSomeSlot(card) {
		return PaneStanding{Loses: found.loses()}
	}
	if cause.reason == DarkNoNeighbour {
		cause.reason = DarkUnfed
	}
	if cause.reason != DarkNothingToCopy {
		cause.side = content.AnyPane
	}
	if cause.reason == NotDark { // it would work only with more panes than there are slots
		cause.reason = DarkMisplaced
	}
	if c.Form().Wicks > 0 && card.WhyNotLit() == Allowed && c.withPane(len(c.Lantern), Pane{Card: card, Lit: true}).findings()[len(c.Lantern)].acts {
		return PaneStanding{Note: darkCause{reason: DarkUnlit}.String()}
	}
	return paneFinding{idle: cause}.standing()
}

func (c Collection) worksInSomeSlot(card Card) bool {
	if len(c.Lantern) >= c.Slots {
		for out := range c.Lantern {
			rest := c
			if rest.Lantern = without(c.Lantern, out); rest.worksInSomeSlot(card) {
				return true
			}
		}
		return false
	}
	for slot := len(c.Lantern); slot >= 0; slot-- {
		if c.withPane(slot, Pane{Card: card}).findings()[slot].acts {
			return true
		}
	}
	return false
}

func (c Collection) withPane(slot int, pane Pane) Collection {
	c.Lantern = slices.Insert(slices.Clone(c.Lantern), slot, pane)
	return c
}

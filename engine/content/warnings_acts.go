package content

import (
	"fmt"
	"slices"
)

// The shortest maps with a place for each room. A test holds these to the maps that the engine draws.
const (
	floorsForAFight  = 2
	floorsForAnEvent = 5
	floorsForAnElite = 6
)

// acts warns of acts that share a number, and of encounters and events that no map leads to.
func (w *warner) acts() {
	acts := w.lib.Acts
	for i := 1; i < len(acts); i++ {
		if first, second := acts[i-1], acts[i]; compareActs(first, second) == 0 {
			blamed := second
			if !w.inLastPack(&second.origin) {
				blamed = first
			}
			w.warn(blamed.field("number"), "%q and %q are both act %d, and are played in that order; to replace an act, use its id",
				first.ID, second.ID, first.Number)
		}
	}
	for _, e := range w.lib.Encounters {
		if e.Act == nil || w.ledTo[e] {
			continue
		}
		switch field, why := e.Act.whyNoFights(e.Tier); {
		case why == "":
		case w.inLastPack(&e.origin):
			w.warn(e.field("tier"), "this is never met: act %q %s", e.Act.ID, why)
		default:
			w.warn(e.Act.field(field), "the act's %s encounters are never met: it %s", e.Tier, why)
		}
	}
	anywhere := slices.ContainsFunc(acts, (*Act).hasEvents)
	for _, e := range w.lib.Events {
		met := slices.ContainsFunc(e.Acts, (*Act).hasEvents) || len(e.Acts) == 0 && anywhere
		if !met && !e.Opening && e.After == NoRoom && !w.ledTo[e] && len(acts) > 0 {
			w.warn(e.field("acts"), "this is never met: it needs an act with a weight in `rooms.event` and %d floors or more", floorsForAnEvent)
		}
		within := e.Acts
		if len(within) == 0 {
			within = acts
		}
		if e.After != NoRoom && !w.ledTo[e] && len(within) > 0 && !slices.ContainsFunc(within, func(a *Act) bool { return a.mayHave(e.After) }) {
			w.warn(e.field("after"), "this is never met: no act that it belongs to has such a room on its `path`")
		}
	}
}

// mayHave reports false if the act's path rules a room out. An event can turn into a fight of either kind.
func (a *Act) mayHave(room Room) bool {
	return len(a.Path) == 0 || slices.Contains(a.Path, room) || (room == FightRoom || room == EliteRoom) && slices.Contains(a.Path, EventRoom)
}

func (a *Act) hasEvents() bool {
	if len(a.Path) > 0 {
		return slices.Contains(a.Path, EventRoom)
	}
	return a.Rooms.Event > 0 && a.Floors >= floorsForAnEvent
}

// whyNoFights says why the act has no fight of a tier, and which of its fields is the cause.
func (a *Act) whyNoFights(tier Tier) (field, why string) {
	// The boss, the kiln and the reliquary have a floor each, once there is room for them after the first fight.
	fights := max(1, a.Floors-3)
	switch {
	case tier == BossTier, len(a.Path) > 0 && a.needs(tier):
	case len(a.Path) > 0:
		return "path", "has no such fight on its `path`"
	case a.Floors < floorsForAFight:
		return "floors", "has only the boss's floor"
	case tier == EasyTier && a.EasyFights == 0:
		return "easy_fights", "has no `easy_fights`"
	case tier == HardTier && a.EasyFights >= fights:
		return "easy_fights", fmt.Sprintf("has `easy_fights: %d`, and no path has more fights than that", a.EasyFights)
	case tier == EliteTier && a.Rooms.Elite == 0:
		return "rooms", "has no weight in `rooms.elite`"
	case tier == EliteTier && a.Floors < floorsForAnElite:
		return "floors", fmt.Sprintf("has fewer than the %d floors that an elite needs", floorsForAnElite)
	}
	return "", ""
}

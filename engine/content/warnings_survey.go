package content

import "slices"

// A survey is what some part of a library can do, that would make a warning about another part untrue.
type survey struct {
	starting  map[*Card]bool // the panes that keepers and challenges begin with
	givenTags map[string]bool
	// ledTo has the encounters and events that an event leads to.
	ledTo map[Definition]bool
	// handedOut has the counters that some effect raises on a card other than its own.
	raised, lowered, handedOut map[*Counter]bool
	// changesCosts and playsCards are set if some effect does, and kilnsReact if some rule may fire in a kiln.
	changesCosts, playsCards, kilnsReact bool
	// rings is set if some lantern's ends are neighbours.
	rings bool
}

// kilnHooks are the triggers that may fire in a kiln, and whose effects may lead to any other rule.
var kilnHooks = RoomEntered.Hook() | Rested.Hook() | Healed.Hook() | PaneSet.Hook() | CardGained.Hook()

func (lib *Library) survey() *survey {
	s := &survey{
		starting: map[*Card]bool{}, givenTags: map[string]bool{}, ledTo: map[Definition]bool{},
		raised: map[*Counter]bool{}, lowered: map[*Counter]bool{}, handedOut: map[*Counter]bool{},
	}
	s.rings = slices.ContainsFunc(lib.Lanterns, func(l *Lantern) bool { return l.Shape == Ring })
	for _, k := range lib.Keepers {
		s.starting[k.Pane] = true
	}
	for _, ch := range lib.Challenges {
		for _, pane := range ch.Panes {
			s.starting[pane.Def] = true
		}
	}
	for _, e := range lib.Events {
		for i := range e.Options {
			s.ledTo[e.Options[i].Then] = true
		}
	}
	Visitor{Effect: s.effect, Rule: func(r *Rule) {
		s.givenTags[r.GrantTag], s.kilnsReact = true, s.kilnsReact || r.Hook&kilnHooks != 0
	}}.Library(lib)
	return s
}

func (s *survey) effect(e *Effect) {
	s.givenTags[e.Tag], s.ledTo[e.Page], s.ledTo[e.Encounter] = true, true, true
	s.raised[e.Counter] = s.raised[e.Counter] || e.Do == DoRaise
	s.handedOut[e.Counter] = s.handedOut[e.Counter] || e.Do == DoRaise && e.Cards != nil && e.Cards.In != ThisCard
	s.lowered[e.Counter] = s.lowered[e.Counter] || e.Do == DoLower
	s.changesCosts = s.changesCosts || e.Cost != nil || e.CostBy != 0
	s.playsCards = s.playsCards || e.Do == DoPlay
}

var fightRooms = roomsWhere(hasFight, true)

// roomsOf lists where a rule can be consulted.
func (s *survey) roomsOf(hook Hook, spec hookSpec, owner ruleOwner) []Room {
	switch {
	case spec.timing == inFight, hook == AfterWin.Hook(), !slices.Contains([]ruleOwner{aSetCard, aCardsCounter, aLantern, theKeepersRun}, owner):
		return fightRooms
	case hook == RunStart.Hook():
		return nil
	case hook == QPrice.Hook():
		return roomsWhere(hasPrices, true)
	case hook&(Rested.Hook()|BanResting.Hook()|BanTempering.Hook()) != 0:
		return roomsWhere(onlyHeals, true)
	case hook&(kilnHooks|QHealing.Hook()|HPLost.Hook()|QHPLoss.Hook()|GoldGained.Hook()|Grants) != 0, s.kilnsReact && spec.timing == anywhere:
		return slices.Collect(Rooms())
	}
	return roomsWhere(onlyHeals, false)
}

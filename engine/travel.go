package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (r *Run) checkTravel(c Command) Reason {
	if c.Type != Travel {
		return NotNow
	}
	return NoSuchThing.unless(slices.Contains(r.reachable(), c.Item))
}

func (r *Run) travel(node int) {
	journey := &r.s.Journey
	journey.Path = with(journey.Path, node)
	room := journey.Map[node-1].Room
	var event *content.Event
	if room == content.EventRoom {
		if event = r.pickEvent(); event == nil {
			room = content.FightRoom
		}
	}
	r.s.Visit = visit{Room: room, Event: event}
	r.s.Rolls = r.stream(forEffects)
	r.s.Stats.Floors++
	r.emit(Event{Kind: Entered, Room: room, Amount: int64(r.s.Stats.Floors)})

	switch room {
	case content.EventRoom:
		r.s.Phase = AtEvent
	case content.ShopRoom:
		r.openShop()
	case content.KilnRoom:
		r.s.Phase = AtKiln
	case content.ReliquaryRoom:
		r.s.Phase = AtReward
		r.collectSpoils()
	default:
		encounter := r.encounterFor(room)
		journey.Encounters = with(journey.Encounters, encounter)
		r.startFight(encounter.Enemies)
		r.s.Fight.Encounter = encounter
	}
}

func (r *Run) encounterFor(room content.Room) *content.Encounter {
	journey := &r.s.Journey
	rolls := r.stream(forEncounter)
	switch room {
	case content.BossRoom:
		return journey.Boss
	case content.EliteRoom:
		return r.pickEncounter(&rolls, content.EliteTier)
	default:
		if journey.Fights++; journey.Fights <= r.act().EasyFights {
			return r.pickEncounter(&rolls, content.EasyTier)
		}
		return r.pickEncounter(&rolls, content.HardTier)
	}
}

func (r *Run) pickEncounter(rolls *stream, tier content.Tier) *content.Encounter {
	return pickLeastSeen(rolls, r.lib.Encounters, r.s.Journey.Encounters, func(e *content.Encounter) bool {
		return e.Act == r.act() && e.Tier == tier
	})
}

func (r *Run) pickEvent() *content.Event {
	rolls := r.stream(forEvent)
	event := pickLeastSeen(&rolls, r.lib.Events, r.s.Journey.Events, func(e *content.Event) bool {
		return !e.Opening && (len(e.Acts) == 0 || slices.Contains(e.Acts, r.act()))
	})
	if event != nil {
		r.s.Journey.Events = with(r.s.Journey.Events, event)
	}
	return event
}

// enterOpeningEvent sets an opening event before the map, if the packs have any.
func (r *Run) enterOpeningEvent() {
	rolls := r.stream(forEvent)
	if event := pickLeastSeen(&rolls, r.lib.Events, nil, func(e *content.Event) bool { return e.Opening }); event != nil {
		r.s.Phase, r.s.Visit = AtEvent, visit{Room: content.EventRoom, Event: event}
	}
}

// pickLeastSeen picks among the eligible things that have been seen least, or returns nil.
func pickLeastSeen[T any](rolls *stream, all, seen []*T, eligible func(*T) bool) *T {
	var pool []*T
	fewest := len(seen)
	for _, thing := range all {
		if !eligible(thing) {
			continue
		}
		times := 0
		for _, s := range seen {
			if s == thing {
				times++
			}
		}
		if times < fewest {
			fewest, pool = times, pool[:0]
		}
		if times == fewest {
			pool = append(pool, thing)
		}
	}
	if len(pool) == 0 {
		return nil
	}
	return pool[rolls.index(len(pool))]
}

// leave goes back to the map, by way of any offer that an event promised, and
// on to the next act after a boss.
func (r *Run) leave() {
	if r.s.Phase == AtEvent && r.s.Visit.Deferred > 0 {
		r.resolveDeferred()
		return
	}
	if r.s.Visit.Room == content.BossRoom {
		r.s.Journey.Act++
		r.generateMap()
	}
	r.s.Phase, r.s.Visit = OnMap, visit{}
}

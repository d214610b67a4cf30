package engine

import "github.com/glasswick/glasswick/engine/content"

var eventRoom = roomRules{
	fill: func(r *Run, v *visit) {
		v.Event = r.pickEvent()
		if v.Event == nil { // the packs have none for this act
			v.Room = content.FightRoom
		}
	},
	enter:  func(r *Run) { r.s.Phase = AtEvent },
	setUp:  func(r *Run, g *content.Given) { r.s.Phase, r.s.Visit.Event = AtEvent, g.Event },
	weight: func(w *content.RoomWeights) int64 { return w.Event },
}

var eventPhase = phaseRules{
	word: "event",
	commands: commandTable{
		Answer:   {(*Run).checkAnswer, (*Run).answer},
		Leave:    {(*Run).checkLeaveEvent, (*Run).leaveEvent},
		MovePane: movePaneCommand,
	},
	legal: (*Run).legalAtEvent,
	view:  func(r *Run, v *View) { v.Event = r.eventView() },
}

// legalAtEvent checks each option once, since that takes a trial.
func (r *Run) legalAtEvent(list []Command) []Command {
	if r.s.Visit.Answer > 0 {
		return append(list, Command{Type: Leave})
	}
	refusals := r.checkOptions()
	for i, why := range refusals {
		if why == Allowed {
			list = append(list, Command{Type: Answer, Item: i + 1})
		}
	}
	if r.mayWalkAway(refusals) {
		list = append(list, Command{Type: Leave})
	}
	return list
}

func (r *Run) pickEvent() *content.Event {
	rolls := r.stream(forEvent)
	event := pickLeastSeen(&rolls, r.lib.Events, r.s.Journey.Events, func(e *content.Event) bool {
		return e.OnMaps() && r.mayMeet(e)
	})
	if event != nil {
		r.s.Journey.Events = with(r.s.Journey.Events, event)
	}
	return event
}

// enterOpeningEvent sets an opening event before the map, if the packs have any.
func (r *Run) enterOpeningEvent() {
	rolls := r.stream(forEvent)
	event := pickLeastSeen(&rolls, r.lib.Events, nil, func(e *content.Event) bool { return e.Opening && r.mayMeet(e) })
	if event != nil {
		r.s.Phase, r.s.Visit = AtEvent, visit{Room: content.EventRoom, Event: event}
	}
}

// turnTo goes on to another page of an event.
func (r *Run) turnTo(page *content.Event) {
	r.s.Phase, r.s.Visit = AtEvent, visit{Room: content.EventRoom, Event: page, Page: r.s.Visit.Page + 1}
	r.log.add(Event{Kind: PageTurned, Source: Source{Kind: FromEvent, Def: &page.Info}})
}

func (r *Run) checkAnswer(c Command) Reason {
	v := &r.s.Visit
	switch {
	case v.Answer > 0:
		return NotNow
	case !listed(v.Event.Options, c.Item):
		return NoSuchThing
	}
	return r.checkOption(c.Item)
}

func (r *Run) answer(c Command) {
	r.s.Visit.Answer = c.Item
	r.s.Action = action{Repeats: 1}
	r.resolveAction()
}

func (r *Run) checkLeaveEvent(Command) Reason {
	return NotNow.unless(r.s.Visit.Answer > 0 || r.mayWalkAway(r.checkOptions()))
}

// leaveEvent resolves the effect that the answer deferred until its outcome had been read. With none, it goes back to the map.
func (r *Run) leaveEvent(Command) {
	v := &r.s.Visit
	if v.Deferred == 0 {
		r.leave()
		return
	}
	e := &v.Event.Options[v.Answer-1].Effects[v.Deferred-1]
	v.Deferred = 0
	verbs[e.Do].deferred(r, e)
}

package content

import "slices"

func (c *compiler) event(e *Event) {
	c.checkRange(&e.origin, "options", int64(len(e.Options)), 1, mostOptions)
	if e.Opening && len(e.Acts) > 0 {
		c.fail(&e.origin, "acts", "an opening event comes before the first act")
	}
	if e.IsPage && (e.Opening || len(e.Acts) > 0) {
		c.fail(&e.origin, "page", "a page is met only where another event leads to it, so it takes no `acts` or `opening`")
	}
	c.condition(e.If, scope{name: "an event", timing: outOfFight, keepers: true})
	switch {
	case e.IsPage && e.If != nil:
		c.fail(&e.origin, "if", "a page is met whenever an answer leads to it; put the condition on that answer or its `turn_to`")
	case e.After == NoRoom:
	case e.Opening || e.IsPage:
		c.fail(&e.origin, "after", "an event that follows a room is neither `opening` nor a `page`")
	case e.After == BossRoom:
		c.fail(&e.origin, "after", "a boss ends its act, so no event can follow it")
	default:
		c.lib.Following = append(c.lib.Following, e)
	}
	for i := range e.Options {
		option := &e.Options[i]
		c.condition(option.If, scope{name: "an event's option", timing: outOfFight, keepers: true})
		c.effects(option.Effects, scope{name: "an event", timing: outOfFight, asks: true, inEvent: true, rolls: true, keepers: true})
		c.checkLeads(option)
		if option.Then != nil {
			c.ledTo[option.Then] = true
		}
	}
}

// leadOn checks an effect that starts a fight or turns to a page.
func (c *compiler) leadOn(e *Effect) {
	if e.Page != nil {
		c.ledTo[e.Page] = true
	}
	if e.Encounter != nil {
		c.ledTo[e.Encounter] = true
		if e.Encounter.Tier == BossTier {
			c.fail(&e.origin, "encounter", "a boss ends its act, so an event cannot start its fight")
		}
	}
}

// checkLeads reports an offer, a fight or a page that a later one always takes the place of. Two offers are only a warning.
func (c *compiler) checkLeads(o *Option) {
	var sureOffer, sureOther bool // among the later effects
	last := true
	for i := len(o.Effects) - 1; i >= 0; i-- {
		e := &o.Effects[i]
		if !e.Do.has(leadsOn) {
			continue
		}
		if last && e.Do == DoTurnTo && e.If == nil && !e.faulty("if") && o.Then != nil {
			c.fail(&o.origin, "then", "this is never reached, since `turn_to` always leads elsewhere")
		}
		last = false
		if sureOther || sureOffer && e.Do != DoOffer {
			c.fail(&e.origin, "do", "this never happens, since an answer leads only to its last offer, fight or page; for one after another, use `then`")
		}
		if e.If == nil && !e.faulty("if") {
			sureOffer, sureOther = sureOffer || e.Do == DoOffer, sureOther || e.Do != DoOffer
		}
	}
}

// Pages lists the pages that the option may lead to, and says whether it may also end the event.
func (o *Option) Pages() (pages []*Event, mayEnd bool) {
	mayEnd = o.Then == nil
	addOnce(&pages, o.Then)
	for i := range o.Effects {
		if e := &o.Effects[i]; e.Page != nil {
			addOnce(&pages, e.Page)
			mayEnd = mayEnd && e.If != nil
		}
	}
	return pages, mayEnd
}

// checkPages reports a page that nothing leads to, and events from which no answers lead out.
func (c *compiler) checkPages() {
	var ending []*Event
	ends, before := map[*Event]bool{}, map[*Event][]*Event{}
	for _, e := range c.lib.Events {
		if e.IsPage && !c.ledTo[e] && !c.unparsed.contains(e.ID) {
			c.fail(&e.origin, "page", "no `then` or `turn_to` leads to this page")
		}
		ends[e] = len(e.Options) == 0
		for i := range e.Options {
			pages, mayEnd := e.Options[i].Pages()
			ends[e] = ends[e] || mayEnd || slices.ContainsFunc(pages, func(page *Event) bool { return page.ID == "" })
			for _, page := range pages {
				before[page] = append(before[page], e)
			}
		}
		if ends[e] {
			ending = append(ending, e)
		}
	}
	for i := 0; i < len(ending); i++ {
		for _, e := range before[ending[i]] {
			if !ends[e] {
				ends[e], ending = true, append(ending, e)
			}
		}
	}
	for _, e := range c.lib.Events {
		if !ends[e] {
			c.fail(&e.origin, "options", "every answer leads round to more pages, so the event could never end")
		}
	}
}

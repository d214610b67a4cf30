package content

import "cmp"

func (k *Counter) fillDefaults() {
	k.Lasts = cmp.Or(k.Lasts, PerFight)
	if !k.gave("at_most") || k.faulty("at_most") {
		k.AtMost = MaxNumber
	}
}

// known reports whether there is a counter, and no mistake hides what holds it.
func (k *Counter) known() bool { return k != nil && k.ID != "" && !k.faulty("holder") }

func (c *compiler) counter(k *Counter) {
	c.checkRange(&k.origin, "at_most", k.AtMost, max(1, k.Start), MaxNumber)
	if k.Holder == HeldByStatus && k.Lasts == PerRun {
		c.fail(&k.origin, "lasts", "a status lasts one fight at most")
	}
	if k.Holder != HeldByCard && k.gave("rules") && !k.faulty("holder") {
		c.fail(&k.origin, "rules", "only a card's counter has rules; for a fighter's, use a status")
	}
	if k.Start > 0 && k.gave("rules") {
		c.fail(&k.origin, "start", "a counter with rules starts at 0, since any card can hold it")
	}
	k.Passive.origin = k.origin
	c.passive(&k.Passive, aCardsCounter, scope{hasCard: true, keepers: true})
	for i := range k.Passive.Rules {
		if r := &k.Passive.Rules[i]; r.altersOpening() && k.Lasts != PerRun && !k.faulty("lasts") {
			c.fail(&r.origin, r.grantField(), "the counter is 0 as the opening hand is drawn; give it `lasts: run`")
		}
	}
}

// counterEffect checks that an effect names a holder of its counter's kind.
func (c *compiler) counterEffect(e *Effect, sc scope) {
	k := e.Counter
	switch {
	case !k.known() || sc.unknown:
	case e.gave("cards") && k.Holder != HeldByCard:
		c.fail(&e.origin, "cards", "%s is held by %s, not by cards", k.ID, k.Holder.one())
	case e.gave("to") && k.Holder != HeldByFighter:
		c.fail(&e.origin, "to", "%s is held by %s, not by fighters", k.ID, k.Holder.one())
	default:
		c.checkCounterIsThere(&e.origin, k, "change", sc)
	}
}

// checkCounterIsThere reports a counter that is changed or counted where it does not exist.
func (c *compiler) checkCounterIsThere(s *origin, k *Counter, verb string, sc scope) {
	switch {
	case sc.unknown:
	case k.Holder == HeldByStatus && sc.status == nil:
		c.fail(s, "counter", "a status holds %s, so only a status's rules can %s it", k.ID, verb)
	case k.Lasts != PerRun && sc.timing == outOfFight && !k.faulty("lasts"):
		c.fail(s, "counter", "%s lasts a %s, and starts afresh with the next; give it `lasts: run`", k.ID, k.Lasts)
	}
}

// one names a holder of the kind, for a message.
func (h HolderKind) one() string {
	if h == HeldByRun {
		return "the run"
	}
	return "a " + h.String()
}

package content

func (w *warner) lantern(l *Lantern) {
	if l.gave("lights") && l.Wicks == 0 {
		w.warn(l.field("lights"), "this does nothing without a wick")
	}
	if l.LitSlots == l.MostSlots {
		w.warn(l.field("lit_slots"), "this does nothing: the beam covers every slot")
	}
	for i := range l.Passive.Rules {
		r := &l.Passive.Rules[i]
		if field, _ := r.waitsFor(); l.Wicks == 0 && (r.On == PaneLit || r.Forbid == BanLighting) {
			w.warn(r.field(field), "this never applies: the lantern has no wick")
		} else if l.Breaks == 0 && (r.On == PaneBroken || r.Forbid == BanBreaking) {
			w.warn(r.field(field), "this never applies: the lantern allows no `breaks`")
		}
	}
	w.passive(&l.Passive, aLantern, nil)
}

func (w *warner) lightCost(card *Card, f *Faces) {
	switch {
	case f.LightCost == nil:
	case f.Play.Type == Curse:
		w.warn(card.field("light_cost"), "this is never paid: a curse cannot be lit")
	case !f.ActsWhenLit:
		w.warn(card.field("light_cost"), "this is never paid: a pane that acts only at a fight's start or between fights cannot be lit")
	}
}

// wrongWick finds a demand that a card be lit or broken at a moment when it cannot be.
func (at situation) wrongWick(d demands) string {
	var rule Rule
	if at.rule != nil {
		rule = *at.rule
	}
	inHand := rule.Modify == QCost || rule.Forbid == BanLighting || rule.On == CardKept
	inPlay := at.played != nil || rule.On == PaneBroken || rule.On == BeforeCard || rule.On == CardPlayed || rule.Modify == QCardRepeats || rule.Forbid == BanPlaying ||
		rule.Modify == QDamageDealt || rule.Modify == QShield || rule.On == DamageDealt
	switch {
	case d.WhileLit == Yes && at.cursed:
		return "a curse cannot be lit"
	case d.WhileLit == Yes && !rule.actsMidFight():
		return "no card is lit as a fight starts, or between fights"
	case d.WhileLit == Yes && rule.Forbid == BanBreaking && d.ThisCard == Yes, d.Lit == Yes && rule.Forbid == BanBreaking:
		return "a lit card cannot be broken"
	case d.Lit == Yes && (inHand || inPlay):
		return "the card concerned is in hand or being played, and so is not lit; for the pane that has the rule, use `while_lit`"
	case d.Broken == Yes && (inHand || rule.On == PaneLit || rule.Forbid == BanBreaking):
		return "a card is broken only while it is being played from the lantern, which costs nothing"
	case d.Broken == Yes && at.played != nil && !at.played.HasPane():
		return "a card with no pane cannot be broken"
	}
	return ""
}

package bot

import "github.com/glasswick/glasswick/engine/content"

// keywordWorth is what a keyword adds to one play of a card that lacks it.
func keywordWorth(act *activity, k content.Keyword) points {
	worth := max(0, act.worth)
	switch k {
	case content.Unplayable:
		return -max(act.net(), worth.times(banShare))
	case content.Fleeting: // a card that nobody wants is better gone
		return either(worth > 0, -worth.times(0.1), drawWorth.times(0.5))
	case content.Kept:
		return either(worth > 0, worth.times(0.1), -drawWorth)
	case content.Opening:
		return worth.times(either(act.once, 0.25, 0.05))
	case content.Shatters:
		return either(act.once, 0, -act.net().times(0.5))
	case content.NoKeyword:
	}
	return 0
}

// heedKeywords corrects a judged card for its own keywords.
func (a *appraiser) heedKeywords(act *activity) {
	if act.keywords.Has(content.Unplayable) {
		*act = activity{card: act.card, kind: act.kind, keywords: act.keywords, barred: act.worth, unusual: true, output: output{cost: act.cost}}
	}
	if act.worth <= 0 {
		act.once = act.once || act.keywords.Has(content.Fleeting)
		return
	}
	for k := range act.keywords.Without(content.Shatters).All() {
		act.worth += keywordWorth(act, k)
	}
}

// granted judges a rule that gives or waives a keyword, for a turn. A tag is worth what other rules make of it.
func (a *appraiser) granted(r *content.Rule, o owner) (worth points) {
	for _, h := range a.mixFor(o) {
		if h.kind == content.AnyType {
			continue
		}
		var each points
		switch {
		case r.Grant != content.NoKeyword && !h.keywords.Has(r.Grant):
			each = keywordWorth(h.activity, r.Grant)
		case !h.keywords.Has(r.Waive):
		case r.Waive == content.Unplayable:
			each = max(0, h.barred-h.cost.times(energyWorth))
		case r.Waive == content.Shatters:
			each = h.net()
		default:
			each = -keywordWorth(h.activity, r.Waive)
		}
		worth += each.times(either(h.rate > 0, h.rate, a.drawRate())).times(a.fit(r.If, h.activity, o))
	}
	return worth
}

package content

import "slices"

// Mentions lists the statuses that a card's text names, for its glossary.
func (f *Faces) Mentions() []*Status {
	found := f.Pane.mentions(mentions(nil, f.Play.Effects, f.Play.Requires))
	if held := f.Play.Held; held != nil {
		for i := range held.Rules {
			found = mentions(found, held.Rules[i].Effects, held.Rules[i].If)
		}
	}
	return found
}

// Mentions lists the statuses that the rules name.
func (p *Passive) Mentions() []*Status { return p.mentions(nil) }

func (p *Passive) mentions(found []*Status) []*Status {
	for i := range p.Rules {
		rule := &p.Rules[i]
		found = mentions(found, append([]Effect{{Status: rule.Status}}, rule.Effects...), rule.If)
	}
	return found
}

// Mentions lists the statuses that the effects name.
func Mentions(effects []Effect) []*Status { return mentions(nil, effects, nil) }

func mentions(found []*Status, effects []Effect, cond *Condition) []*Status {
	add := func(statuses ...*Status) {
		for _, s := range statuses {
			if s != nil && !slices.Contains(found, s) {
				found = append(found, s)
			}
		}
	}
	if cond != nil {
		add(cond.Status, cond.TargetHas, cond.Has)
	}
	for i := range effects {
		add(effects[i].Status)
		found = mentions(found, nil, effects[i].If)
	}
	return found
}

package content

// A Visitor is told of each part of some content, at any depth. Any of its fields may be nil.
// It does not follow an id to another definition.
type Visitor struct {
	Rule      func(*Rule)
	Effect    func(*Effect)
	Condition func(*Condition)
	Count     func(*Count)
	Selector  func(*Selector)
}

func tell[T any](f func(*T), part *T) {
	if f != nil {
		f(part)
	}
}

// Faces visits both faces of one form of a card.
func (v Visitor) Faces(f *Faces) {
	v.Play(&f.Play)
	v.Passive(&f.Pane)
}

// Play visits a play face, with its held rules.
func (v Visitor) Play(p *Play) {
	v.If(p.Requires)
	v.If(p.OnlyIf)
	v.Effects(p.Effects)
	if p.Held != nil {
		v.Passive(p.Held)
	}
}

// Enemy visits an enemy's moves and rules.
func (v Visitor) Enemy(e *Enemy) {
	for i := range e.Moves {
		v.If(e.Moves[i].If)
		v.Effects(e.Moves[i].Effects)
	}
	v.Passive(&e.Passive)
}

// Passive visits rules.
func (v Visitor) Passive(p *Passive) {
	for i := range p.Rules {
		v.OneRule(&p.Rules[i])
	}
}

// OneRule visits a rule.
func (v Visitor) OneRule(r *Rule) {
	tell(v.Rule, r)
	v.If(r.If)
	v.count(r.Per)
	v.Effects(r.Effects)
}

// Effects visits effects, with those of their options.
func (v Visitor) Effects(effects []Effect) {
	for i := range effects {
		e := &effects[i]
		tell(v.Effect, e)
		v.count(e.Per)
		v.count(e.TimesPer)
		v.count(e.HP)
		v.selector(e.Cards)
		v.If(e.If)
		for j := range e.Options {
			v.Effects(e.Options[j].Effects)
		}
	}
}

// If visits a condition, which may be nil.
func (v Visitor) If(c *Condition) {
	if c == nil {
		return
	}
	tell(v.Condition, c)
	for i := range c.Tests {
		if i == 0 || c.Tests[i].Count != c.Tests[i-1].Count { // several comparisons share a count
			v.count(c.Tests[i].Count)
		}
		v.count(c.Tests[i].Other)
	}
	for part := range c.Parts() {
		v.If(part)
	}
}

func (v Visitor) count(c *Count) {
	if c != nil {
		tell(v.Count, c)
		v.selector(c.Cards)
		v.If(c.Where)
	}
}

func (v Visitor) selector(s *Selector) {
	if s != nil {
		tell(v.Selector, s)
		v.If(s.Where)
	}
}

// Library visits every definition.
func (v Visitor) Library(lib *Library) {
	for _, card := range lib.Cards {
		v.Faces(&card.Plain)
		v.Faces(&card.Tempered)
	}
	for _, s := range lib.Statuses {
		v.Passive(&s.Passive)
	}
	for _, counter := range lib.Counters {
		v.Passive(&counter.Passive)
	}
	for _, d := range lib.Dusks {
		v.Passive(&d.Passive)
	}
	for _, t := range lib.Twists {
		v.Passive(&t.Passive)
	}
	for _, ch := range lib.Challenges {
		v.Passive(&ch.Passive)
	}
	for _, climb := range lib.Climbs {
		v.Passive(&climb.Passive)
	}
	for _, a := range lib.Acts {
		v.If(a.If)
	}
	for _, l := range lib.Lanterns {
		v.Passive(&l.Passive)
	}
	for _, o := range lib.Oils {
		v.Effects(o.Effects)
	}
	for _, e := range lib.Enemies {
		v.Enemy(e)
	}
	for _, e := range lib.Events {
		v.If(e.If)
		for i := range e.Options {
			v.If(e.Options[i].If)
			v.Effects(e.Options[i].Effects)
		}
	}
}

package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// LanternTerms lists the terms of the lantern that some content's text uses. walk shows the content to a visitor.
func LanternTerms(walk func(content.Visitor)) (terms []Term) {
	add := func(used bool, term Term) {
		if used && !slices.Contains(terms, term) {
			terms = append(terms, term)
		}
	}
	happens := func(t content.Trigger) {
		add(t == content.PaneLit, TermLight)
		add(t == content.PaneBroken, TermBreak)
	}
	walk(content.Visitor{
		Rule: func(r *content.Rule) {
			happens(r.On)
			add(r.Forbid == content.BanLighting, TermLight)
			add(r.Forbid == content.BanBreaking, TermBreak)
		},
		Count: func(c *content.Count) { happens(c.Happened) },
		Condition: func(c *content.Condition) {
			add(c.Lit != content.Unasked, TermLight)
			add(c.Broken != content.Unasked, TermBreak)
			add(c.Pane != content.NoSide && c.Pane != content.AnyPane, TermNeighbour)
		},
		Selector: func(s *content.Selector) {
			add(s.In == content.InWick, TermLight)
			add(s.In == content.InWick, TermWick)
			add(s.In == content.LeftPane || s.In == content.RightPane || s.In == content.PanesBeside, TermNeighbour)
		},
	})
	return terms
}

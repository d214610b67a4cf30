package content

// markGrantedTags sets [Condition.TagIsGranted] throughout the library.
func (c *compiler) markGrantedTags() {
	granted := map[string]bool{}
	Visitor{
		Rule:   func(r *Rule) { granted[r.GrantTag] = true },
		Effect: func(e *Effect) { granted[e.Tag] = true },
	}.Library(c.lib)
	Visitor{Condition: func(cond *Condition) { cond.TagIsGranted = cond.Tag != "" && granted[cond.Tag] }}.Library(c.lib)
}

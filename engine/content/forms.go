package content

import "slices"

// A card is read twice, and `only` gives its two forms lists of different lengths.
// This file says which item of one form stands for which of the other.

// counterparts returns, for each item of the plain form, its index in the tempered form or −1. Between
// two items of both forms, those of the tempered form only take the places of those that it lacks, in order.
func counterparts(plain, tempered []form) []int {
	found, next := make([]int, len(plain)), 0
	for i, only := range plain {
		for only == bothForms && next < len(tempered) && tempered[next] != bothForms {
			next++
		}
		found[i] = -1
		if next < len(tempered) && (only == bothForms) == (tempered[next] == bothForms) {
			found[i] = next
			next++
		}
	}
	return found
}

func formsOf[T any](items []T, only func(T) form) []form {
	forms := make([]form, len(items))
	for i, item := range items {
		forms[i] = only(item)
	}
	return forms
}

// passivePairs yields the pane of each form, and then what each does while held.
func (c *Card) passivePairs(yield func(plain, tempered *Passive) bool) {
	plain, tempered := c.Plain.Play.Held, c.Tempered.Play.Held
	if yield(&c.Plain.Pane, &c.Tempered.Pane) && plain != nil && tempered != nil {
		yield(plain, tempered)
	}
}

// identifyRules gives each rule of the tempered form the identity of its counterpart, if it has one.
func (c *Card) identifyRules() {
	only := func(r Rule) form { return r.Only }
	for plain, tempered := range c.passivePairs {
		places := counterparts(formsOf(plain.Rules, only), formsOf(tempered.Rules, only))
		for j := range tempered.Rules {
			tempered.Rules[j].Identity = slices.Index(places, j)
			if tempered.Rules[j].Identity < 0 {
				tempered.Rules[j].Identity = mostRules + j
			}
		}
	}
}

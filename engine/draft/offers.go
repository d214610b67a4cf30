package draft

import "slices"

// An Offer is one answer in a menu, which may be refused.
type Offer struct {
	Change
	// Word is a value, in the menu of a field's values. Field is an absent one, in the menu of what could be added.
	Word  string
	Field Field
}

// Offers works out the change to each of the field's Candidates, in one form.
func (f Field) Offers(form Form) []Offer {
	var offers []Offer
	siblings := f.subject.value.at(f.at.parent())
	for _, word := range f.Candidates() {
		// A second copy of a card or an enemy is one more, but that of a tag or a keyword is nothing.
		repeated := f.List && !f.Refers && f.Type != "Copy" && f.Type != "Room" && word != f.Value(form) &&
			slices.ContainsFunc(siblings.parts, func(item value) bool { return fold(item.text) == word })
		if !repeated {
			offers = append(offers, Offer{Change: f.Setting(form, word), Word: word})
		}
	}
	return offers
}

// Additions works out how each of some absent fields would first be filled in.
func Additions(absent []Field) []Offer {
	offers := make([]Offer, len(absent))
	for i, f := range absent {
		offers[i] = Offer{Change: f.Adding(), Field: f}
	}
	return offers
}

package draft

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// RemoveScenario returns the edit that takes one of the draft's scenarios out of its file.
func (d *Draft) RemoveScenario(s *content.Scenario) (Edit, error) {
	file, _ := s.Source()
	// A scenario has no id, and need not have a title of its own, so it is known by its place.
	place := slices.Index(slices.DeleteFunc(slices.Clone(d.Library.Scenarios), func(other *content.Scenario) bool {
		otherFile, _ := other.Source()
		return otherFile != file
	}), s)
	if place < 0 || d.files[file] == "" {
		return Edit{}, ErrChanged
	}
	return d.rewrite(d.files[file], func(doc *document) (*document, error) {
		for n := range doc.value.parts {
			list := path{}.item(n).field("scenarios")
			count := len(doc.value.at(list).parts)
			if place < count {
				return doc.remove(list.item(place))
			}
			place -= count
		}
		return nil, ErrChanged
	})
}

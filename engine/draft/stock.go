package draft

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Stock is other packs, any of which a draft may come to need. Several goroutines may use it at once.
type Stock struct {
	IDs []string
	// Under returns those that a pack loads on top of. No two have one name.
	Under func(content.Pack) []content.Pack
}

// OpenAmong is [Open] on top of what the pack needs, whatever edits make of that.
func OpenAmong(stock Stock, pack content.Pack) (*Draft, error) {
	d, err := Open(stock.Under(pack), pack)
	if err == nil {
		d.stock = stock
	}
	return d, err
}

// reopen loads another version of the draft's pack.
func (d *Draft) reopen(pack content.Pack) (*Draft, error) {
	sameName := func(a, b content.Pack) bool { return a.Name == b.Name }
	if d.stock.Under != nil && !slices.EqualFunc(d.stock.Under(pack), d.under, sameName) {
		return OpenAmong(d.stock, pack)
	}
	next, err := open(d.under, d.parsed, pack)
	if err == nil {
		next.stock = d.stock
	}
	return next, err
}

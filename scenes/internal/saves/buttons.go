package saves

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// MayTakeOver reports whether another tab has the saves, and can be made to give them up.
func MayTakeOver(host screen.Host) bool {
	return host.Device().Browser != nil && errors.Is(host.Device().Unsaved, store.ErrElsewhere)
}

// PlayHereButton takes the saves from that tab.
func PlayHereButton(host screen.Host) ui.Button {
	return ui.Button{Look: ui.Danger, Control: ui.Control{ID: "play-here", Label: say.Text("Play here"), Tap: host.Device().Browser.TakeOver}}
}

// StorageButton is the title's reminder of saves that are not being stored, or may be cleared.
func StorageButton(host screen.Host) (b ui.Button, needed bool) {
	switch {
	case MayTakeOver(host):
		return PlayHereButton(host), true
	case host.Device().Unsaved != nil:
		return ui.Button{Look: ui.Danger, Control: ui.Control{ID: "unsaved", Label: say.Text("Not saved"), Tap: screen.To(host, screen.Unsaved)}}, true
	default:
		played := host.Profile().Current() != nil || host.Profile().History.Len() > 0 ||
			slices.ContainsFunc(host.Profile().Shelf.Packs(), func(l shelf.Listing) bool { return l.Edited })
		return ui.Button{Control: ui.Control{ID: "keep-saves", Label: say.Text("Keep your saves"), Tap: func() { ExplainDurability(host) }}}, played && host.Device().Durability != store.Durable
	}
}

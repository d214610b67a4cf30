package screen

import (
	"cmp"
	"slices"
)

// A Stack is the screen that is showing and the overlays on it, of which only the last is built.
type Stack struct {
	base     Screen
	overlays []Screen
}

// Reset shows a screen with no overlays.
func (s *Stack) Reset(base Screen) { *s = Stack{base: base} }

// Base returns the screen under the overlays.
func (s *Stack) Base() Screen { return s.base }

// Overlay returns the top overlay, or nil.
func (s *Stack) Overlay() Screen {
	if !s.Covered() {
		return nil
	}
	return s.overlays[len(s.overlays)-1]
}

// Top returns the top overlay, or else the base.
func (s *Stack) Top() Screen { return cmp.Or(s.Overlay(), s.base) }

// Depth is how many overlays are open.
func (s *Stack) Depth() int { return len(s.overlays) }

// Covered reports whether any is.
func (s *Stack) Covered() bool { return len(s.overlays) > 0 }

// Open adds an overlay.
func (s *Stack) Open(overlay Screen) { s.overlays = append(s.overlays, overlay) }

// Close takes away the top overlay.
func (s *Stack) Close() { s.overlays = slices.Delete(s.overlays, len(s.overlays)-1, len(s.overlays)) }

// CloseAll takes away every overlay.
func (s *Stack) CloseAll() { s.overlays = nil }

// Remove takes away an overlay, wherever it is.
func (s *Stack) Remove(overlay Screen) {
	s.overlays = slices.DeleteFunc(s.overlays, func(o Screen) bool { return o == overlay })
}

// Refresh has the base screen made again, and reports whether it can be.
func (s *Stack) Refresh() bool {
	base, ok := s.base.(Refresher)
	if ok {
		base.Refresh()
	}
	return ok
}

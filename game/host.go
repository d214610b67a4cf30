package game

// A Host is the Android or iOS app around the game. Its methods are called off
// the app's main thread, and must not wait for it: it may be waiting for a frame.
type Host interface {
	// ClaimBack says whether Back should go to the game. At first it should not.
	ClaimBack(claimed bool)
	// CopyText puts text on the clipboard.
	CopyText(text string)
	// PickFile lets the player choose a zip or an SVG, for [Game.Receive].
	PickFile()
	// Share offers a file through the share sheet. Data lasts only until it returns.
	Share(name string, data []byte) error
	// Vibrate shakes the phone, with a strength from 0 to 1. Ebitengine's own
	// never restarts the haptic engine that iOS stops in the background.
	Vibrate(seconds, strength float64)
	// ZoneOffset is the clock's seconds east of UTC. On a phone, Go knows no time zone.
	ZoneOffset() int
}

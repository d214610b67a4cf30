// Package mobile is the binding that the apps in android/ and ios/ embed.
//
// A host may call these functions from any thread. Lengths are in dp on Android
// and in points on iOS.
package mobile

import "github.com/glasswick/glasswick/game"

var phone = game.NewPhone()

// A Host does what only the app can. See [game.Host].
type Host interface{ game.Host }

// Attach names the host, and the directory for saves. Call it before showing the game's view.
func Attach(dataDir string, host Host) { phone.Attach(dataDir, host) }

// SetInsets gives the edges that notches and system bars cover. Call it whenever they change.
func SetInsets(top, right, bottom, left float64) { phone.SetInsets(top, right, bottom, left) }

// TouchDown reports that a finger has landed. Touches must come here, and not reach Ebitengine's view.
func TouchDown(finger int, x, y float64) { phone.TouchDown(finger, x, y) }

// TouchMove reports where a finger is now.
func TouchMove(finger int, x, y float64) { phone.TouchMove(finger, x, y) }

// TouchUp reports that a finger has lifted.
func TouchUp(finger int, x, y float64) { phone.TouchUp(finger, x, y) }

// CancelTouch reports that the system has taken the touch in progress.
func CancelTouch() { phone.CancelTouch() }

// Back reports Android's back gesture or button.
func Back() { phone.Back() }

// Receive takes the file that the player picked: exported saves, a pack's zip, or an SVG for the workshop.
func Receive(name string, data []byte) { phone.Receive(name, data) }

// Suspend reports that the app has left the foreground. Call it after the view's suspendGame.
func Suspend() { phone.Suspend() }

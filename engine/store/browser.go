package store

// A Browser keeps the saves on terms of its own, and can have them open in several tabs.
type Browser interface {
	Durability() Durability
	// Install shows the browser's offer to install the game, while that is [Installable].
	Install()
	// OpenTab opens the game in a tab of its own.
	OpenTab()
	// TakeOver takes the saves from another tab.
	TakeOver()
}

// Durability is whether a browser may clear the saves, and what would stop it.
type Durability uint8

// The durabilities.
const (
	Durable     Durability = iota
	Installable            // it may, and it offers to install the game
	HomeScreen             // Safari will after seven days away, unless the game is on the Home Screen
	Evictable              // it may, and any way to install is in its own menus
	Confined               // it may, and the game is in a frame, where it cannot be installed
	Fleeting               // it will when it quits, because the game is in another site's frame
)

// Package clipboard copies text to the platform's clipboard.
package clipboard

import "github.com/glasswick/glasswick/scenes"

// Through makes a clipboard of a function that may block.
func Through(write func(text string) error) scenes.Clipboard {
	return func(text string) <-chan error {
		result := make(chan error, 1)
		start(func() { result <- write(text) })
		return result
	}
}

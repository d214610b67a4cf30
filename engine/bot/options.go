package bot

import "github.com/glasswick/glasswick/engine"

// An option is a command with its worth.
type option struct {
	command engine.Command
	worth   points
}

// sortOptions puts the best first, and keeps the order of equals. The lists are short.
func sortOptions(options []option) {
	for i := 1; i < len(options); i++ {
		o, j := options[i], i
		for ; j > 0 && options[j-1].worth < o.worth; j-- {
			options[j] = options[j-1]
		}
		options[j] = o
	}
}

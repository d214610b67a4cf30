package pilot

import (
	_ "embed"

	"github.com/glasswick/glasswick/engine/content"
)

//go:embed crowd.yaml
var crowd []byte

// Crowd returns a pack that, on top of the core pack, makes the first fight as
// full as a fight can be.
func Crowd() content.Pack {
	return content.Pack{Name: "crowd", Files: map[string][]byte{"crowd.yaml": crowd}}
}
